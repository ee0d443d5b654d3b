// The marks of a search that the colours of its cells cannot carry.

import { colour, isBold } from "./colours.js";

/** @import {Board} from "../engine/api.js" */

/**
 * A search at one moment. Cells are given by their numbers in reading order.
 * @typedef {object} Search
 * @property {(cell: number) => boolean} isSettled Whether a state in the cell is settled.
 * @property {Map<number, number>} waiting How many states wait in each cell that has any.
 * @property {number[]} few All the cells in which it ever settles a state, if they are few.
 */

/** In pixels: the least side of a frame round a cell, and that of a cell which has room for a corner or a count. */
const [SMALLEST_FRAME, ROOM_FOR_CORNER, ROOM_FOR_COUNT] = [13, 10, 20];

/** @param {CanvasRenderingContext2D} pen @param {number} scale @param {Board} board @param {Search} search */
export function drawSearch(pen, scale, { width, glyphs, legend }, { isSettled, waiting, few }) {
  const bold = new Set(legend.filter(isBold).map(({ glyph }) => glyph.charCodeAt(0)));
  /** @param {number} cell */
  const cornerOf = (cell) => [(cell % width) * scale, Math.floor(cell / width) * scale];
  /** A landmark keeps its own colour, and a few tiny cells would not be seen. So these get a frame. @param {number} cell */
  const isFramed = (cell) => bold.has(glyphs[cell]) || (few.length > 0 && scale < ROOM_FOR_CORNER);
  /** @param {number} cell @param {string} name */
  const frame = (cell, name) => {
    const [[x, y], side] = [cornerOf(cell), Math.max(scale - 3, SMALLEST_FRAME)];
    Object.assign(pen, { lineWidth: 3, strokeStyle: colour(name) });
    pen.strokeRect(x + (scale - side) / 2, y + (scale - side) / 2, side, side);
  };

  for (const cell of few) if (isSettled(cell) && isFramed(cell)) frame(cell, "settled");
  pen.font = `700 ${Math.round(Math.max(9, scale * 0.26))}px system-ui, sans-serif`;
  for (const [cell, count] of waiting) {
    const [[x, y], side] = [cornerOf(cell), scale * 0.42];
    if (isFramed(cell)) frame(cell, "frontier");
    if (scale < ROOM_FOR_CORNER) continue;
    pen.fillStyle = colour("frontier");
    if (isSettled(cell) || count > 1) pen.fillRect(x + scale - side, y, side, side);
    pen.fillStyle = "black";
    if (count > 1 && scale >= ROOM_FOR_COUNT) pen.fillText(String(count), x + scale - side / 2, y + side / 2 + 1, side);
  }
}
