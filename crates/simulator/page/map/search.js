// The marks of a search that the colours of its cells cannot carry.

import { colour, isBold } from "./colours.js";

/** @import {Board, Point} from "../engine/api.js" */

/**
 * A search at one moment. Cells are given by their numbers in reading order.
 * @typedef {object} Search
 * @property {(cell: number) => boolean} isSettled Whether a state in the cell is settled.
 * @property {Map<number, number>} waiting How many states wait in each cell that has any.
 * @property {number[]} few All the cells in which it ever settles a state, if they are few.
 * @property {Point | null} [latest] Where the state is that was settled last.
 * @property {Point} [next] Where the state is that heads the queue.
 */

/** In pixels. No frame is smaller than a small cell, and a large cell has room for a count. */
const [SMALL, LARGE] = [10, 20];

/** @param {CanvasRenderingContext2D} pen @param {number} scale @param {Board} board @param {Search} search */
export function drawSearch(pen, scale, { width, glyphs, legend }, { isSettled, waiting, few, latest, next }) {
  const [isSmall, line] = [scale < SMALL, scale < LARGE ? 2 : 3];
  const [side, frontier] = [Math.max(scale - line, SMALL), colour("frontier")];
  // Among small cells, a start or a goal is drawn larger than a frame.
  const landmarks = legend.filter((tile) => isBold(tile) && !(isSmall && ["start", "goal"].includes(tile.paint)));
  const bold = new Set(landmarks.map(({ glyph }) => glyph.charCodeAt(0)));
  const areSpecks = isSmall && areScattered(few, width);
  /** A landmark keeps its own colour, and a speck would not be seen. So these get a frame. @param {number} cell */
  const isFramed = (cell) => areSpecks || bold.has(glyphs[cell]);
  /** @param {number} cell */
  const middleOf = (cell) => [((cell % width) + 0.5) * scale, (Math.floor(cell / width) + 0.5) * scale];
  /** @param {number} cell @param {string} name @param {number} [radius] @param {number} [rim] How much wider its line is. */
  const frame = (cell, name, radius = 0, rim = 0) => {
    const [x, y] = middleOf(cell);
    pen.beginPath();
    pen.roundRect(x - side / 2, y - side / 2, side, side, radius);
    Object.assign(pen, { lineWidth: line + rim, strokeStyle: colour(name) }).stroke();
  };
  /** A mark has a rim, so that it shows on any colour. @param {Point} at @param {string} name @param {number} radius */
  const mark = ([x, y], name, radius) => {
    frame(y * width + x, "floor", radius, 2);
    frame(y * width + x, name, radius);
  };
  /** Gives the corner's middle and its size. @param {number} cell */
  const fillCorner = (cell) => {
    const [[x, y], whole] = [middleOf(cell), isFramed(cell) ? side + line : scale];
    // The smaller a cell is, the more of it a corner needs in order to be seen.
    const size = Math.max(whole * 0.42, Math.min(whole * 0.7, 4));
    pen.fillStyle = frontier;
    pen.fillRect(x + whole / 2 - size, y - whole / 2, size, size);
    return [x + (whole - size) / 2, y - (whole - size) / 2, size];
  };

  for (const cell of few) if (isSettled(cell) && isFramed(cell)) frame(cell, "settled");
  for (const cell of waiting.keys()) {
    if (isFramed(cell)) frame(cell, isSettled(cell) ? "settled" : "frontier");
    if (isSettled(cell) && (scale >= 1 || isFramed(cell))) fillCorner(cell);
  }
  if (latest) mark(latest, "accent", 0);
  if (next) mark(next, "ink", side / 2);
  if (scale < LARGE) return;
  pen.font = `700 ${Math.round(Math.max(9, scale * 0.26))}px system-ui, sans-serif`;
  for (const [cell, count] of waiting) {
    if (count === 1) continue;
    const [x, y, size] = fillCorner(cell);
    pen.fillStyle = "black";
    pen.fillText(String(count), x, y + 1, size);
  }
}

/** Whether most of these cells touch none of the others, as when a move is a whole walk. @param {number[]} cells @param {number} width */
function areScattered(cells, width) {
  const lone = cells.filter((cell) => ![1, -1, width, -width].some((step) => cells.includes(cell + step)));
  return lone.length > cells.length / 2;
}
