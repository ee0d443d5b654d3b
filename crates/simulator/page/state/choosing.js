// Which move a key or a click on the map means. Each of them either makes a move or says why not.

import { ARROWS } from "../dom.js";
import { sentence } from "../words.js";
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

/** Whether a move is one of the picked piece, or no piece is picked. @param {Choice} choice */
export const isPicked = ({ from }) => !state.picked || isSame(from, state.picked);

/** Whether a round's moves take pieces along, which are picked first. @param {Round} round */
export const hasLoads = ({ choices }) => choices.some(({ carried }) => carried.length > 0);

/** Whether a game is played with keys, to judge by one of its rounds. @param {Round} round */
export const usesKeys = ({ choices, barred }) =>
  choices.length > 0 ? choices.some(({ key }) => key) : barred.length === 0;

/** The character in a cell. @param {Round} round @param {number[]} at */
export const glyphAt = ({ board }, [x, y]) => String.fromCharCode(board.glyphs[y * board.width + x]);

/** Makes the move that is like `wanted`. @param {Choice} wanted */
export function choose(wanted) {
  const key = JSON.stringify(wanted);
  move(({ choices }) => choices.findIndex((choice) => JSON.stringify(choice) === key));
}

/** @param {string} key A direction, or `space`. */
export function press(key) {
  move((round) => {
    if (hasLoads(round)) return withLoad(round, key);
    if (!usesKeys(round)) return "this game has no use for that key; click the map, or a move's button";
    const isIt = (/** @type {Choice} */ choice) =>
      state.picked ? isPicked(choice) && (choice.key ?? wayBetween(choice.from, choice.to)) === key : choice.key === key;
    const index = round.choices.findIndex(isIt);
    const why = state.picked ? undefined : round.refusals.find(([refused]) => refused === key)?.[1];
    return index >= 0 ? index : `blocked: ${why ?? "that key makes no move here"}`;
  });
}

/** The move that takes the picked pieces this way, or why there is none. @param {Round} round @param {string} way */
function withLoad(round, way) {
  const load = String([...state.load].sort());
  const index = round.choices.findIndex(
    ({ from, to, carried }) => wayBetween(from, to) === way && String(carried.map(String).sort()) === load,
  );
  if (index >= 0) return index;
  if (state.load.length === 0) return "first pick what to take along";
  // A barred move is named by its way and the letters of its pieces.
  const letters = String(state.load.map((at) => glyphAt(round, at.split(",").map(Number))).sort());
  const isIt = (/** @type {string[]} */ words) =>
    words.includes(way) && String(words.filter((word) => word.length === 1).sort()) === letters;
  return `blocked: ${round.barred.find(([name]) => isIt(name.split(" ")))?.[1] ?? `no move goes ${way} with that load`}`;
}

/** Picks a piece to take along, or leaves it again. @param {string} at @param {Round} round */
export function toggle(at, { choices }) {
  const load = state.load.includes(at) ? state.load.filter((other) => other !== at) : [...state.load, at];
  const most = Math.max(...choices.map(({ carried }) => carried.length));
  if (load.length > most) return remark(`No move from here takes more than ${most} along. Leave one first.`);
  const advice = load.length < most ? "Pick more, or choose the way to go." : "Now choose the way to go.";
  update({ load, isHinted: false, remark: load.length > 0 ? advice : "" });
}

/** @param {string} text */
const remark = (text) => update({ isHinted: false, remark: text });

/** @param {Point} at @param {Round} round */
export function tap(at, round) {
  const { choices, barred_cells, trail } = round;
  if (choices.length === 0) return;
  const here = state.picked ?? trail.steps[trail.steps.length - 1].at;
  if (hasLoads(round)) {
    if (choices.some(({ carried }) => carried.some((piece) => isSame(piece, at)))) return toggle(String(at), round);
    if (/[a-z]/i.test(glyphAt(round, at))) return remark("That cannot be taken along from here.");
    const way = wayBetween(here, [here[0], at[1]]);
    return way ? press(way) : remark("Pick what to take along, and then the way to go.");
  }

  const leading = choices.filter((choice) => isPicked(choice) && isSame(choice.to, at));
  const hasSeveral = choices.some(({ from }) => !isSame(from, choices[0].from));
  const hasPieces = hasSeveral || !usesKeys(round);
  const isPiece = hasPieces && choices.some(({ from }) => isSame(from, at));
  if (isPiece && !(state.picked && leading.length > 0)) {
    update({ picked: at });
    return remark("Now click one of the marked cells.");
  }
  // A click on bare ground does not say which of several pieces is meant.
  const isVague = hasSeveral && !state.picked && glyphAt(round, at) === ".";
  if (leading.length === 1 && !isVague) return choose(leading[0]);
  const why = barred_cells.find(([cell]) => isSame(cell, at))?.[1];
  if (why) return remark(sentence(`blocked: ${why}`));
  const way = wayBetween(here, at);
  if (way && usesKeys(round) && (state.picked || !hasPieces)) return press(way);
  const wasPicked = state.picked;
  update({ picked: null });
  if (wasPicked) return remark("That piece has no move that ends there: its way is blocked, or it may not stop there.");
  remark(
    hasPieces
      ? "Click a piece that can move, and then the cell to move it to."
      : "Click a cell in line with the player, or use the arrows.",
  );
}
