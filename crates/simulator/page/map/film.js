// Drawing a frame of a film. Its colours are those that `render` uses, in either theme.

import { css, mix } from "./colours.js";

/** @import {Film, FilmFrame, Look, Point} from "../engine/api.js" */
/** @import {Camera} from "./draw.js" */

/** A patch's look is a plain colour below this number, and from it on a place among the film's `looks`. */
const FIRST_LISTED = 1 << 24;

/** In pixels: the least side of a cell with a shape, of one with a letter, and of a lone one. */
const SHAPED = 2.5 / devicePixelRatio;
const LETTERED = 12;
const LONE = 5;

/** @param {CanvasRenderingContext2D} pen @param {Point} size @param {Camera} camera @param {Film} film @param {FilmFrame} frame */
export function drawFrame(pen, [width, height], camera, film, { patches, lone }) {
  const { scale } = camera;
  // Edges on whole pixels leave no seams between patches.
  const snapped = (/** @type {number} */ place) => Math.round(place * devicePixelRatio) / devicePixelRatio;
  const left = (/** @type {number} */ x) => snapped(width / 2 + (x - camera.x) * scale);
  const top = (/** @type {number} */ y) => snapped(height / 2 + (y - camera.y) * scale);
  pen.fillStyle = css(mix(film.floor, [0, 0, 0], 0.35));
  pen.fillRect(0, 0, width, height);
  pen.fillStyle = css(film.floor);
  for (const [, [x, y], [columns, rows]] of film.panels) pen.fillRect(left(x), top(y), left(x + columns) - left(x), top(y + rows) - top(y));
  Object.assign(pen, { textAlign: "center", textBaseline: "middle", lineCap: "round" });
  pen.font = `700 ${Math.round(scale * 0.6)}px ui-monospace, monospace`;

  let [shown, look] = [-1, lookOf(film, 0)];
  for (let index = 0; index < patches.length; index += 4) {
    const [x, y, length, code] = [patches[index], patches[index + 1], patches[index + 2], patches[index + 3]];
    if (left(x + length) < 0 || left(x) > width || top(y + 1) < 0 || top(y) > height) continue;
    if (code !== shown) {
      [shown, look] = [code, lookOf(film, code)];
      pen.fillStyle = pen.strokeStyle = css(look.colour);
    }
    const shape = scale >= SHAPED ? look.shape : null;
    const letter = scale >= LETTERED ? look.letter : null;
    if (!shape) {
      const growth = index >= patches.length - 4 * lone ? Math.max(0, Math.min(LONE, height / 50) - scale) / 2 : 0;
      const [across, down] = [left(x + length) - left(x), top(y + 1) - top(y)].map((side) => Math.max(side, 1));
      pen.fillRect(left(x) - growth, top(y) - growth, across + 2 * growth, down + 2 * growth);
    }
    for (let column = x; (shape || letter) && column < x + length; column++) {
      drawMark(pen, [left(column) + scale / 2, top(y) + scale / 2], scale, look);
    }
  }
}

/** @param {CanvasRenderingContext2D} pen @param {Point} middle @param {number} scale @param {Look} look */
function drawMark(pen, [x, y], scale, { colour, shape, letter }) {
  if (letter) {
    pen.fillStyle = css(letter[1]);
    pen.fillText(letter[0], x, y + 1);
    pen.fillStyle = css(colour);
  } else if (shape) {
    const [ways, share] = shape;
    pen.lineWidth = share * scale;
    pen.beginPath();
    for (const [dx, dy] of ways) {
      pen.moveTo(x, y);
      // A canvas leaves out a line that has no length, and a disc is such a line.
      pen.lineTo(x + (dx * scale) / 2 + 0.01, y + (dy * scale) / 2);
    }
    pen.stroke();
  }
}

/** @param {Film} film @param {number} code @returns {Look} */
function lookOf({ looks }, code) {
  if (code >= FIRST_LISTED) return looks[code - FIRST_LISTED];
  return { name: null, colour: [code >> 16, (code >> 8) & 255, code & 255], letter: null, shape: null };
}

/** A cell's place as the puzzle counts it, and its name if it has one. @param {Film} film @param {FilmFrame} frame @param {Point} at */
export function describeCell(film, { patches }, [x, y]) {
  const panel = film.panels.find(([, corner, size]) => [x, y].every((at, axis) => at >= corner[axis] && at < corner[axis] + size[axis]));
  if (!panel) return "";
  const [first, corner] = panel;
  const place = `${first[0] + x - corner[0]}, ${first[1] + y - corner[1]}`;
  for (let index = 0; index < patches.length; index += 4) {
    if (patches[index + 1] !== y || x < patches[index] || x >= patches[index] + patches[index + 2]) continue;
    const { name, letter } = lookOf(film, patches[index + 3]);
    if (name || letter) return `${place}: ${name ?? letter?.[0]}`;
  }
  return place;
}
