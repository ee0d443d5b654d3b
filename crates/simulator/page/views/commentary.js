// What Play says of a game: how to play, why a move is refused, a hint, or how it ended.

import { answering, last } from "../engine/api.js";
import { usesKeys } from "../state/choosing.js";
import { state } from "../state/store.js";
import { capital, counted, routeKind, sentence } from "../words.js";

/** @import {Refusal, Replies, Round, Style} from "../engine/api.js" */
/** @import {Query} from "../engine/queries.js" */
/** @import {Game} from "../state/games.js" */

/** @typedef {[text: string, mood: "" | "note" | "won" | "lost"]} Comment */
/** @typedef {Query<Replies["route"]>} Best The best route: from the start once the game is won, else from here. */

const MAX_REASONS = 4;

/**
 * @param {{style: Style, game: Game, round?: Round, error?: Refusal, first?: Round, best: Best | null}} now
 * @returns {Comment}
 */
export function commentOn({ style, game, round, error, first, best }) {
  if (error && state.typed !== null) return [`${sentence(error.message)} No game can begin with it.`, "lost"];
  if (error) return [sentence(error.message) + (game.moves.length > 0 ? " Undo, or restart." : ""), "lost"];
  if (!round) return ["", ""];
  const remark = round.remark ? sentence(round.remark) : "";
  if (round.won) {
    const [text, mood] = ending(style, game, round, best);
    return [`${text} ${remark}`.trim(), mood];
  }
  if (round.choices.length === 0) return [`${remark} ${stuck(round, first, game)}`.trim(), "lost"];
  if (state.remark) return [state.remark, "note"];
  if (best) return advice(style, game, round, best);
  if (state.autoplay)
    return ["The route is playing itself. Any move stops it, and Undo takes it back.", "note"];
  if (remark) return [remark, "note"];
  return [round.other_starts.length > 0 ? `${style.help} To start on a marked cell, choose it first.` : style.help, ""];
}

/** @param {Style} style @param {Game} game @param {Round} round @param {Best | null} best @returns {Comment} */
function ending(style, { moves, given, method }, round, best) {
  const { cost } = last(round.trail.steps);
  const player = moves.length === given && style.methods.find(({ id }) => id === method);
  if (player) {
    const kind = routeKind(player, style);
    return [`That was the ${kind} route: ${counted(cost, style)}. Undo brings back the game before it.`, "note"];
  }
  const [made, { seeks_longest }] = [`You made it in ${counted(cost, style)}!`, answering(style)];
  if (best?.error) return [`${made} The best route is not known, as ${best.error.message}.`, "won"];
  const target = best?.value?.trail?.steps.at(-1)?.cost;
  if (target === undefined) return [made, "won"];
  if (target === cost) return [`${made} No route is ${seeks_longest ? "longer" : "better"}.`, "won"];
  return [`${made} The ${seeks_longest ? "longest" : "best"} route takes ${counted(target, style)}.`, "won"];
}

/** @param {Round} round @param {Round | undefined} first @param {Game} game */
function stuck({ refusals, barred }, first, { moves }) {
  /** The moves that each reason bars. @type {Map<string, string[]>} */
  const barring = new Map();
  for (const [name, why] of first && !usesKeys(first) ? barred : refusals) {
    barring.set(why, [...(barring.get(why) ?? []), name === "space" ? "waiting" : name]);
  }
  const reasons = [...barring].slice(0, MAX_REASONS).map(([why, names]) => `${capital(names.join(", "))}: ${why}.`);
  return ["Stuck: no move is left.", ...reasons, moves.length > 0 ? "Undo, or restart." : ""].join(" ").trim();
}

/** @param {Style} style @param {Game} game @param {Round} round @param {Best} best @returns {Comment} */
function advice(style, { moves }, { choices }, { value, error }) {
  if (error) return [`There is no hint, as ${error.message}.`, "lost"];
  if (!value) return ["Looking for a hint…", "note"];
  if (!value.trail)
    return [
      moves.length > 0 ? "No route leads to the goal from here. Undo, or restart." : sentence(style.no_route),
      "lost",
    ];
  const { key, label } = choices[value.trail.steps[1].choice];
  const pressed = key === "space" ? "Space" : `the ${key} arrow`;
  const how = !key ? `choose “${label}”` : key === label ? `press ${pressed}` : `press ${pressed} (${label})`;
  const rest = counted(last(value.trail.steps).cost, style);
  return [
    `Hint: ${how}. From here, the ${answering(style).seeks_longest ? "longest" : "best"} route takes ${rest}.`,
    "note",
  ];
}
