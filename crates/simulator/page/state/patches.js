// What Paint keeps of a stroke, so that Undo can take it back.

/** @import {Past, Patch} from "./table.js" */

/** How many strokes of one input are kept, and how many characters they may take in storage together. */
const [MAX_STROKES, MAX_STORED] = [200, 600_000];

/** A patch takes about this many characters besides its text, so changes that are closer share one. */
const OVERHEAD = 22;

/** The stretches of a text that a stroke has replaced. @param {string} before @param {string} after */
export function replaced(before, after) {
  /** @type {Patch[]} */
  const patches = [];
  for (let at = 0; at < before.length; at++) {
    if (before[at] === after[at]) continue;
    const last = patches.at(-1);
    if (last && at - last.at - last.text.length < OVERHEAD) last.text = before.slice(last.at, at + 1);
    else patches.push({ at, text: before[at] });
  }
  return patches;
}

/** The text as it was before a stroke. @param {string} text @param {Past} stroke */
export function patched(text, stroke) {
  if (typeof stroke === "string") return stroke;
  let before = "";
  for (const patch of [stroke].flat()) before += text.slice(before.length, patch.at) + patch.text;
  return before + text.slice(before.length);
}

/** As many of the latest strokes as may be kept, and at least one. @param {Past[]} past */
export function trimmed(past) {
  let size = 0;
  const tooOld = past.findLastIndex((stroke) => (size += JSON.stringify(stroke).length) > MAX_STORED);
  return past.slice(Math.min(tooOld + 1, past.length - 1)).slice(-MAX_STROKES);
}
