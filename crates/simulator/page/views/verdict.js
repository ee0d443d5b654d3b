// What Watch says: what is being compared, and how that ended.

import { last } from "../engine/api.js";
import { need } from "../engine/queries.js";
import { aboutBest } from "../state/table.js";
import { counted, number, routeKind, sentence, several } from "../words.js";
import { aboutAnswer } from "./answers.js";

/** @import {Method, Recording, Style} from "../engine/api.js" */
/** @import {Query} from "../engine/queries.js" */
/** @import {SetTable} from "../state/table.js" */

/** @typedef {{method: Method, settled: number, cost?: number, estimate: number, isUneven: boolean, stop?: string | null}} Outcome */

const STATE =
  "A state is one situation, such as a place and a heading, so a cell may hold several. A search settles a state by trying its moves.";

/** Why a search may miss the best route. @type {Record<string, string | undefined>} */
const BLIND_SPOTS = {
  bfs: "it counts moves, and not what they cost",
  greedy: "it goes by its estimate alone, and ignores the cost so far",
};

/** A* has gained little if the other search settles no more than this many times its states. */
const LITTLE_GAIN = 1.5;

/** @param {Method[]} methods */
const isRace = (methods) => methods.length > 1 && methods.every((one) => !one.seeks_longest);

/** @param {Style} style @param {Method[]} methods Those in the panes. */
export function introduction(style, methods) {
  const kind = methods[0].seeks_longest ? "longest" : "best";
  if (isRace(methods)) return `These searches race for the best route, and the one that settles fewer states wins. ${STATE}`;
  if (style.methods.length === 1) return `Only this search applies here. It looks for the ${kind} route. ${STATE}`;
  if (methods[0] === methods[1]) return `Both panes look for the ${kind} route. ${STATE}`;
  return `One search looks for the shortest route, and the other for the longest. ${STATE}`;
}

/** @param {SetTable} table @param {Method[]} methods @param {Query<Recording>[]} searches They have all ended. */
export function verdict(table, methods, searches) {
  const { style } = table.scene;
  /** @type {Outcome[]} */
  const outcomes = searches.map(({ value, error }, index) => ({
    method: methods[index],
    settled: value ? last(value.frames).settled : 0,
    cost: value?.trail?.steps.at(-1)?.cost,
    estimate: value?.estimate ?? 0,
    isUneven: new Set(value?.trail?.steps.slice(1).map(({ cost }, index) => cost - (value.trail?.steps[index].cost ?? 0))).size > 1,
    stop: value?.halt ?? error?.message,
  }));
  const found = outcomes.filter(({ cost }) => cost !== undefined).sort((a, b) => a.settled - b.settled);
  const stops = outcomes.flatMap(({ method, stop }) =>
    stop ? `${outcomes.length > 1 ? method.title : "The search"} stopped early, as ${stop}.` : [],
  );
  if (found.length === 0) {
    if (outcomes.some(({ stop }) => !stop)) return `${sentence(style.no_route)} ${otherPart(table)}`.trim();
    return searches.some(({ value }) => value) ? stops.join(" ") : sentence(outcomes[0].stop ?? "");
  }

  // Two searches that may both miss the best route cannot tell what it costs.
  const exact = found.find(({ method }) => !BLIND_SPOTS[method.id] && !method.seeks_longest);
  const isLongest = found.some(({ method }) => method.seeks_longest);
  const best = isLongest ? undefined : (exact?.cost ?? need("route", aboutBest(table)).value?.trail?.steps.at(-1)?.cost);
  const isTie = isRace(methods) && found.length > 1 && found.every(({ cost }) => cost === best);
  const results = isTie ? [race(style, found[0], found[1])] : found.map((one) => finding(style, one, best));
  const alone = style.methods.length === 1 ? "Only this search applies here." : "";
  const costs = [best, ...found.map(({ cost }) => cost)];
  return [...new Set(results), ...stops, alone, aboutAnswer(table, costs)].filter(Boolean).join(" ");
}

/** @param {Style} style @param {Outcome} outcome @param {number | undefined} best */
function finding(style, { method, cost = 0, settled }, best) {
  const [route, states] = [counted(cost, style), several(settled, "state")];
  if (method.seeks_longest || style.methods.some((other) => other.seeks_longest))
    return `The ${routeKind(method, style)} route takes ${route}, and finding it took ${states}.`;
  if (best === undefined) return `${method.title} found a route of ${route} with ${states}.`;
  if (cost <= best) return `The best route takes ${route}, and ${method.title} found it with ${states}.`;
  const why = BLIND_SPOTS[method.id] ?? "its estimate is too high somewhere";
  return `${method.title} settled ${states}, but its route of ${route} is dearer by ${number(cost - best)}: ${why}.`;
}

/** @param {Style} style @param {Outcome} winner @param {Outcome} loser */
function race(style, winner, loser) {
  const route = `Both found a best route of ${counted(winner.cost ?? 0, style)}`;
  const ratio = loser.settled / winner.settled;
  const margin = ratio < 1.1 ? `${number(loser.settled - winner.settled)} more` : `${ratio.toFixed(1)} times as many`;
  const counts = `${winner.method.title} settled ${several(winner.settled, "state")} and ${loser.method.title} ${number(loser.settled)}`;
  const result =
    ratio === 1
      ? `It is a draw. ${route}, and each settled ${several(winner.settled, "state")}.`
      : `${winner.method.title} wins. ${route}, but ${counts}, which is ${margin}.`;
  return `${result} ${lesson(style, winner, loser)}`.trim();
}

/** @param {Style} style @param {Outcome} winner @param {Outcome} loser */
function lesson(style, winner, loser) {
  const pair = [winner.method.id, loser.method.id].sort().join();
  if (pair === "bfs,dijkstra" && winner.settled === loser.settled)
    return "Where every move costs the same, these two are one search.";
  if (pair.includes("bfs") && winner.isUneven)
    return "Where moves differ in cost, breadth-first search is not sure of the best route, but found it this time.";
  if (pair.includes("greedy")) return "A greedy search is not sure of the best route, but found it this time.";
  if (!["astar,bfs", "astar,dijkstra"].includes(pair)) return "";
  if (winner.method.id === "astar" && loser.settled > LITTLE_GAIN * winner.settled) return "";
  const { estimate, cost = 1 } = winner;
  const share = Math.round((100 * estimate) / (cost || 1));
  const why = share < 80 ? "so it rules out few states" : "but few states lie off the way to the goal";
  return `A* gains little here: its estimate at the start, ${counted(estimate, style)}, is ${share}% of the true cost, ${why}.`;
}

/** One part may have a route when the other has none. @param {SetTable} table */
function otherPart({ input, opening, scene: own }) {
  const scene = opening?.scenes.find(({ part }) => part !== own.part);
  const route = scene && need("route", aboutBest({ input, scene })).value?.trail;
  return scene && route
    ? `That holds for part ${own.part} only: part ${scene.part} has a route of ${counted(last(route.steps).cost, scene.style)}.`
    : "";
}
