// What Watch says: what is being compared, and how that ended.

import { answering, last } from "../engine/api.js";
import { need } from "../engine/queries.js";
import { aboutBest } from "../state/table.js";
import { counted, number, routeKind, sentence, several } from "../words.js";
import { aboutAnswer, answerOf } from "./answers.js";

/** @import {Method, Recording, Style} from "../engine/api.js" */
/** @import {Query} from "../engine/queries.js" */
/** @import {SetTable} from "../state/table.js" */

/** @typedef {{method: Method, settled: number, cost: number, estimate: number, blindSpot: string}} Finding */

const STATE =
  "A state is one situation, such as a place and a heading, so a cell may hold several. A search settles a state by trying its moves.";

/** A* has gained little if the other search settles no more than this many times its states. */
const LITTLE_GAIN = 1.5;

/** An estimate is weak if it is less than this share of the true cost. */
const WEAK = 0.8;

/** Why a search may have missed the best route, if it may. @param {Method} method @param {Recording} recording */
function blindSpotOf({ id }, { is_uneven }) {
  if (id === "greedy") return "it goes by its estimate alone, and ignores the cost so far";
  return id === "bfs" && is_uneven ? "it counts moves, and not what they cost" : "";
}

/** @param {Style} style @param {Method[]} methods Those in the panes. @param {Recording[]} recordings */
export const introduction = (style, methods, recordings) => `${aim(style, methods)} ${STATE} ${aboutWalks(recordings)}`.trim();

/** @param {Style} style @param {Method[]} methods */
function aim(style, [first, second]) {
  const route = `the ${routeKind(first, style)} route`;
  if (!second) return `Only this search applies here. It looks for ${route}.`;
  if (first.seeks_longest !== second.seeks_longest) return "One search looks for the shortest route, and the other for the longest.";
  if (first === second || first.seeks_longest) return `Both panes look for ${route}.`;
  return `These searches race for ${route}. If both are sure to find it, the one that settles fewer states wins.`;
}

/** @param {Recording[]} recordings */
function aboutWalks(recordings) {
  const hasWalks = recordings.some(({ trail }) => trail?.steps.some(({ path }) => path && path.length > 2));
  return hasWalks ? "A move here is a whole walk, not one step." : "";
}

/** @param {SetTable} table @param {Method[]} methods @param {Query<Recording>[]} searches They have all ended. */
export function verdict(table, methods, searches) {
  const { style } = table.scene;
  // Both panes may have the same search.
  const outcomes = [...new Set(methods)].map((method, index) => {
    const { value, error } = searches[index];
    return { method, value, stop: value?.halt ?? error?.message };
  });
  const recordings = outcomes.flatMap(({ value }) => value ?? []);
  const found = outcomes.flatMap(({ method, value }) => {
    if (!value?.trail) return [];
    const [{ settled }, { cost }] = [last(value.frames), last(value.trail.steps)];
    return { method, settled, cost, estimate: value.estimate, blindSpot: blindSpotOf(method, value) };
  });
  const stops = outcomes.flatMap(({ method, stop }) =>
    stop ? `${outcomes.length > 1 ? method.title : "The search"} stopped early, as ${stop}.` : [],
  );
  if (found.length === 0) {
    if (outcomes.some(({ stop }) => !stop)) return `${sentence(style.no_route)} ${otherPart(table)}`.trim();
    return recordings.length > 0 ? stops.join(" ") : sentence(outcomes[0].stop ?? "");
  }

  const shortest = found.filter(({ method }) => !method.seeks_longest);
  const best = shortest.length > 0 ? leastCost(table, shortest) : undefined;
  const isRace = shortest.length > 1 && shortest.every(({ cost, blindSpot }) => cost === best && !blindSpot);
  found.sort((a, b) => Number(Boolean(a.blindSpot)) - Number(Boolean(b.blindSpot)) || a.settled - b.settled);
  const results = isRace ? [race(style, found[0], found[1])] : found.map((one) => finding(style, one, best));
  const isMissed = best !== undefined && shortest.every(({ cost }) => cost > best);
  if (isMissed) results.unshift(`The best route takes ${counted(best, style)}.`);
  const alone = style.methods.length === 1 ? "Only this search applies here." : "";
  const costs = found.map(({ method, cost }) => (method.seeks_longest ? cost : best));
  return [...results, ...stops, aboutWalks(recordings), alone, aboutAnswer(table, costs)].filter(Boolean).join(" ");
}

/** What the best route costs, if that is known. @param {SetTable} table @param {Finding[]} found */
function leastCost(table, found) {
  const { style } = table.scene;
  if (found.some(({ blindSpot }) => !blindSpot)) return Math.min(...found.map(({ cost }) => cost));
  // The tuned solver may know it where no search is within its budget.
  const answer = style.asks_for_cost && answerOf(table);
  if (answer && "Ok" in answer) return Number(answer.Ok);
  if (answering(style).seeks_longest) return undefined;
  return need("route", aboutBest(table)).value?.trail?.steps.at(-1)?.cost;
}

/** @param {Style} style @param {Finding} found @param {number | undefined} best */
function finding(style, { method, cost, settled, blindSpot }, best) {
  const [{ title }, route, states] = [method, counted(cost, style), several(settled, "state")];
  if (method.seeks_longest) return `The longest route takes ${route}, and finding it took ${states}.`;
  if (best === undefined) return `${title} found a route of ${route} with ${states}, which may not be the best.`;
  const why = blindSpot || "its estimate is too high somewhere";
  if (cost > best) return `${title} settled ${states}, but its route of ${route} is dearer by ${number(cost - best)}: ${why}.`;
  if (blindSpot) return `${title} found a best route of ${route} with ${states}, but only by luck: ${why}.`;
  return `The ${routeKind(method, style)} route takes ${route}, and ${title} found it with ${states}.`;
}

/** Both searches are sure of the best route. @param {Style} style @param {Finding} winner @param {Finding} loser */
function race(style, winner, loser) {
  const route = `Both found a ${routeKind(winner.method, style)} route of ${counted(winner.cost, style)}`;
  const ratio = loser.settled / winner.settled;
  const margin = ratio < 1.1 ? `${number(loser.settled - winner.settled)} more` : `${ratio.toFixed(1)} times as many`;
  const counts = `${winner.method.title} settled ${several(winner.settled, "state")} and ${loser.method.title} ${number(loser.settled)}`;
  const result =
    ratio === 1
      ? `It is a draw. ${route}, and each settled ${several(winner.settled, "state")}.`
      : `${winner.method.title} wins. ${route}, but ${counts}, which is ${margin}.`;
  return `${result} ${lesson(style, winner, loser)}`.trim();
}

/** @param {Style} style @param {Finding} winner @param {Finding} loser */
function lesson(style, winner, loser) {
  if (winner.method.id !== "astar" && loser.method.id !== "astar")
    return "Every move here costs the same, so these two are one search.";
  const gain = winner.method.id === "astar" ? loser.settled / winner.settled : 1;
  if (gain > LITTLE_GAIN) return "";
  const [{ estimate, cost }, gains] = [winner, `A* gains ${gain > 1 ? "little" : "nothing"} here`];
  if (estimate >= WEAK * cost) return `${gains}.`;
  return `${gains}: its estimate at the start, ${counted(estimate, style)}, is only ${Math.round((100 * estimate) / cost)}% of the true cost.`;
}

/** One part may have a route when the other has none. @param {SetTable} table */
function otherPart({ input, opening, scene: own }) {
  const scene = opening?.scenes.find(({ part }) => part !== own.part);
  const route = scene && need("route", aboutBest({ input, scene })).value?.trail;
  return scene && route
    ? `That holds for part ${own.part} only: part ${scene.part} has a route of ${counted(last(route.steps).cost, scene.style)}.`
    : "";
}
