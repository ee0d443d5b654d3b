// Which move a key or a click on the map means. Each of them either makes a move or says why not.

import { ARROWS } from "../dom.js";
import { last } from "../engine/api.js";
import { move } from "./games.js";
import { state, update } from "./store.js";

/** @import {Choice, Point, Round} from "../engine/api.js" */

/** @param {Point} a @param {Point | null} b */
const isSame = (a, b) => String(a) === String(b);

/** The name of the direction from one cell straight to another, if there is one. @param {Point} from @param {Point} to */
export function wayBetween(from, to) {
  const step = [0, 1].map((axis) => Math.sign(to[axis] - from[axis]));
  return Object.values(ARROWS).find((arrow) => String(arrow.step) === String(step))?.name;
}

/** Whether a move is one of the picked piece, or no piece is picked. @param {{from: Point}} choice */
export const isPicked = ({ from }) => !state.picked || isSame(from, state.picked);

/** Whether a round's moves take pieces along, which are picked first. @param {Round} round */
export const hasLoads = ({ choices }) => choices.some(({ carried }) => carried.length > 0);

/** Whether a game is played with keys, to judge by one of its rounds. @param {Round} round */
export const usesKeys = ({ choices, barred }) =>
  choices.length > 0 ? choices.some(({ key }) => key) : barred.length === 0;

/** The character in a cell. @param {Round} round @param {number[]} at */
export const glyphAt = ({ board }, [x, y]) => String.fromCharCode(board.glyphs[y * board.width + x]);

/** What a click on the map can do with the picked piece: one move, or two in a row. @param {Round} round */
export const clicksIn = ({ choices, double_moves }) =>
  [
    ...choices.map(({ from, to }, index) => ({ from, to, moves: [index] })),
    ...double_moves.map(([from, to, moves]) => ({ from, to, moves })),
  ].filter(isPicked);

/** Makes the move that is like `wanted`. @param {Choice} wanted */
export function choose(wanted) {
  const key = JSON.stringify(wanted);
  move(({ choices }) => [choices.findIndex((choice) => JSON.stringify(choice) === key)].filter((index) => index >= 0));
}

/** @param {string} key A direction, or `space`. */
export const press = (key) => move((round) => byKey(round, key));

/** Picks a piece to take along, or leaves it again. @param {string} at */
export const toggle = (at) => move((round) => changeLoad(round, at));

/** @param {Point} at @param {boolean} isRepeat Whether it comes so soon after another that it may be half of a double click. */
export const tap = (at, isRepeat) => move((round) => (isRepeat && !mayRepeat(round, at) ? [] : byTap(round, at)));

/** @param {Round} round @param {string} key */
function byKey(round, key) {
  if (hasLoads(round)) return withLoad(round, key);
  if (!usesKeys(round)) return "this game has no use for that key; use the map, or a move's button";
  const isIt = (/** @type {Choice} */ choice) =>
    state.picked ? isPicked(choice) && (choice.key ?? wayBetween(choice.from, choice.to)) === key : choice.key === key;
  const index = round.choices.findIndex(isIt);
  if (index >= 0) return [index];
  const why = state.picked ? undefined : round.refusals.find(([refused]) => refused === key)?.[1];
  return `blocked: ${why ?? (key === "space" ? "Space makes no move here" : `no move goes ${key} from here`)}`;
}

/** The move that takes the picked pieces this way, or why there is none. @param {Round} round @param {string} way */
function withLoad(round, way) {
  const load = String([...state.load].sort());
  const index = round.choices.findIndex(
    ({ from, to, carried }) => wayBetween(from, to) === way && String(carried.map(String).sort()) === load,
  );
  if (index >= 0) return [index];
  if (state.load.length === 0) return "first pick what to take along";
  if (way === "space") return "now choose the way to go";
  // A barred move is named by its way and the letters of its pieces.
  const letters = String(state.load.map((at) => glyphAt(round, at.split(",").map(Number))).sort());
  const isIt = (/** @type {string[]} */ words) =>
    words.includes(way) && String(words.filter((word) => word.length === 1).sort()) === letters;
  return `blocked: ${round.barred.find(([name]) => isIt(name.split(" ")))?.[1] ?? `no move goes ${way} with that load`}`;
}

/** @param {Round} round @param {string} at */
function changeLoad({ choices }, at) {
  const load = state.load.includes(at) ? state.load.filter((other) => other !== at) : [...state.load, at];
  const most = Math.max(...choices.map(({ carried }) => carried.length));
  if (load.length > most) return `at most ${most} can go along, so put one back first`;
  update({ load });
  if (load.length === 0) return "";
  return load.length < most ? "pick more, or choose the way to go" : "now choose the way to go";
}

/** Whether a click first picks what is to move: one of the pieces, or one of the starts. @param {Round} round */
const hasPieces = (round) => hasSeveral(round) || !usesKeys(round);

/** @param {Round} round */
const hasSeveral = ({ choices }) => choices.some(({ from }) => !isSame(from, choices[0].from));

/**
 * Quick taps walk on. But the second half of a double click must not pick a piece, nor act on the cell
 * that the first half has just led to.
 * @param {Round} round @param {Point} at
 */
function mayRepeat(round, at) {
  const { steps } = round.trail;
  const hasArrived = isSame(at, last(steps).at) && !isSame(at, steps.at(-2)?.at ?? at);
  return !hasPieces(round) && !hasArrived;
}

/** @param {Round} round @param {Point} at */
function byTap(round, at) {
  const { choices, barred_cells, trail } = round;
  const here = state.picked ?? last(trail.steps).at;
  const why = barred_cells.find(([cell]) => isSame(cell, at))?.[1];
  if (hasLoads(round)) {
    if (choices.some(({ carried }) => carried.some((piece) => isSame(piece, at)))) return changeLoad(round, String(at));
    if (why) return `blocked: ${why}`;
    if (/[a-z]/i.test(glyphAt(round, at))) return "that cannot be taken along from here";
    const way = wayBetween(here, [here[0], at[1]]);
    return way ? withLoad(round, way) : "pick what to take along, and then the way to go";
  }

  const leading = clicksIn(round).filter(({ to }) => isSame(to, at));
  const isPiece = hasPieces(round) && choices.some(({ from }) => isSame(from, at));
  if (isPiece && !(state.picked && leading.length > 0)) {
    update({ picked: at });
    return "now choose one of the marked cells";
  }
  // A click on bare ground does not say which of several pieces is meant.
  const isVague = hasSeveral(round) && !state.picked && glyphAt(round, at) === ".";
  if (leading.length === 1 && !isVague) return leading[0].moves;
  if (why && leading.length === 0) return `blocked: ${why}`;
  const way = wayBetween(here, at);
  if (way && usesKeys(round) && (state.picked || !hasPieces(round))) return byKey(round, way);
  if (state.picked) {
    update({ picked: null });
    return "that piece has no move that ends there";
  }
  if (round.other_starts.length > 0) return "choose a start that has a move, or use the arrows";
  return hasPieces(round)
    ? "choose a piece that can move, and then the cell to move it to"
    : "choose a cell in line with the player, or use the arrows";
}
