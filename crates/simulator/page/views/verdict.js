// What Watch says: what is being compared, and how that ended.

import { last } from "../engine/api.js";
import { need } from "../engine/queries.js";
import { aboutBest } from "../state/table.js";
import { counted, number, routeKind, sentence, several } from "../words.js";

/** @import {Method, Recording, Style} from "../engine/api.js" */
/** @import {Query} from "../engine/queries.js" */
/** @import {SetTable} from "../state/table.js" */

/** @typedef {{method: Method, settled: number, cost?: number, stop?: string | null}} Outcome */

const STATE = "A state is one situation, such as a place and a heading. A search settles a state by trying its moves.";

/** @param {Style} style */
const isRace = ({ methods }) =>
  methods.length > 1 && methods.every((one) => one.seeks_longest === methods[0].seeks_longest);

/** @param {Style} style */
export function introduction(style) {
  if (isRace(style))
    return `These searches race to the same best route, and the one that settles fewer states wins. ${STATE}`;
  if (style.methods.length > 1)
    return `One search looks for the shortest route, and the other for the longest. ${STATE}`;
  return `One search looks for the ${style.methods[0].seeks_longest ? "longest" : "best"} route, and then walks it. ${STATE}`;
}

/** @param {SetTable} table @param {Query<Recording>[]} searches They have all ended. */
export function verdict(table, searches) {
  const { style } = table.scene;
  /** @type {Outcome[]} */
  const outcomes = searches.map(({ value, error }, index) => ({
    method: style.methods[index],
    settled: value ? last(value.frames).settled : 0,
    cost: value?.trail?.steps.at(-1)?.cost,
    stop: value?.halt ?? error?.message,
  }));
  const found = outcomes.filter(({ cost }) => cost !== undefined).sort((a, b) => a.settled - b.settled);
  const stops = outcomes.flatMap(({ method, stop }) =>
    stop ? `${outcomes.length > 1 ? method.title : "The search"} stopped early, as ${stop}.` : [],
  );
  if (found.length === 0) {
    const isProved = outcomes.some(({ stop }) => !stop) || !searches.some(({ value }) => value);
    const why = outcomes.every(({ stop }) => stop) ? (outcomes[0].stop ?? "") : style.no_route;
    return isProved ? `${sentence(why)} ${otherPart(table)}`.trim() : stops.join(" ");
  }
  const results =
    isRace(style) && found.length > 1 ? [race(style, found[0], last(found))] : found.map((one) => finding(style, one));
  return [...results, ...stops].join(" ");
}

/** @param {Style} style @param {Outcome} outcome */
function finding(style, { method, cost = 0, settled }) {
  const kind = routeKind(method, style);
  return `The ${kind} route takes ${counted(cost, style)}, and finding it took ${several(settled, "state")}.`;
}

/** @param {Style} style @param {Outcome} winner @param {Outcome} loser */
function race(style, winner, loser) {
  const route = `Both found a best route of ${counted(winner.cost ?? 0, style)}`;
  if (winner.settled === loser.settled)
    return `It is a draw. ${route}, and each settled ${several(winner.settled, "state")}.`;
  const ratio = loser.settled / winner.settled;
  const margin = ratio < 1.1 ? `${number(loser.settled - winner.settled)} more` : `${ratio.toFixed(1)} times as many`;
  const counts = `${winner.method.title} settled ${several(winner.settled, "state")} and ${loser.method.title} ${number(loser.settled)}`;
  return `${winner.method.title} wins. ${route}, but ${counts}, which is ${margin}.`;
}

/** One part may have a route when the other has none. @param {SetTable} table */
function otherPart({ input, opening, scene: own }) {
  const scene = opening?.scenes.find(({ part }) => part !== own.part);
  const route = scene && need("route", aboutBest({ input, scene })).value?.trail;
  return scene && route
    ? `That holds for part ${own.part} only: part ${scene.part} has a route of ${counted(last(route.steps).cost, scene.style)}.`
    : "";
}
