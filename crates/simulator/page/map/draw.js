// Drawing a picture of a board. The work grows with the canvas, not with the board.

import { SETTLED_SHARE, channels, channelsOf, colour, isBold, mix } from "./colours.js";
import { POINTERS, addArrow, drawLandmark, drawPlayer, drawPose } from "./figures.js";
import { drawSearch } from "./search.js";

/** @import {Board, Point, Step, Style, Tile} from "../engine/api.js" */
/** @import {Search} from "./search.js" */

/**
 * @typedef {object} Picture
 * @property {Board} board
 * @property {Style} [style] A film has none.
 * @property {Search} [search]
 * @property {Board | null} [forecast]
 * @property {Point[]} [marked]
 * @property {Step[]} [steps] The route.
 * @property {boolean} [hasPlayer] Whether the player stands at its end.
 * @property {Point[]} [rings] Cells to point out.
 * @property {[Point, string][]} [labels]
 */

/** @typedef {{x: number, y: number, scale: number}} Camera The centre, and pixels to a cell. */
/** @typedef {{left: number, top: number, right: number, bottom: number}} Cells */

/** Characters are written in cells of at least this many pixels. */
const LEGIBLE = 10;

/** In a film, a glyph past ASCII is only a code for some other character. @param {Tile} tile */
export const showsGlyph = ({ paint, glyph }) => paint !== "floor" && paint !== "wall" && glyph <= "~";

const MAX_LANDMARKS = 32;

const pixels = new OffscreenCanvas(1, 1);

/**
 * Sizes a canvas's pixels to its place on the page, and gives its pen and its size.
 * @param {HTMLCanvasElement} canvas
 */
export function penOf(canvas) {
  /** @type {Point} */
  const size = [canvas.clientWidth, canvas.clientHeight];
  const [width, height] = size.map((side) => Math.round(side * devicePixelRatio));
  const pen = canvas.getContext("2d");
  if (!pen || width === 0 || height === 0) return null;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  return { pen, size };
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Point} size
 * @param {Camera} camera
 * @param {Picture} picture
 */
export function draw(pen, [width, height], camera, picture) {
  const { board, style, marked = [], steps = [], hasPlayer, rings = [], labels = [] } = picture;
  const { scale } = camera;
  const origin = [Math.round(width / 2 - camera.x * scale), Math.round(height / 2 - camera.y * scale)];
  const seen = {
    left: Math.max(0, Math.floor(-origin[0] / scale)),
    top: Math.max(0, Math.floor(-origin[1] / scale)),
    right: Math.min(board.width, Math.ceil((width - origin[0]) / scale)),
    bottom: Math.min(board.height, Math.ceil((height - origin[1]) / scale)),
  };
  pen.fillStyle = colour("void");
  pen.fillRect(0, 0, width, height);
  if (seen.right <= seen.left || seen.bottom <= seen.top) return;

  pen.save();
  pen.translate(origin[0], origin[1]);
  Object.assign(pen, { textAlign: "center", textBaseline: "middle", lineJoin: "round", lineCap: "round" });
  drawCells(pen, scale, seen, picture);
  pen.fillStyle = colour("marked");
  for (const [x, y] of marked) pen.fillRect(x * scale, y * scale, scale + 0.5, scale + 0.5);
  if (scale >= 7) drawGlyphs(pen, scale, seen, picture);
  if (scale >= 7 && picture.forecast) drawForecast(pen, scale, seen, picture.forecast);
  if (style?.core) {
    pen.setLineDash([6, 5]);
    outline(pen, "ink", 1.25, [0, 0, style.core[0] * scale, style.core[1] * scale]);
    pen.setLineDash([]);
  }
  // Where pieces take turns, the lines of all their moves would only be a tangle.
  drawRoute(pen, scale, style?.storyboard ? steps.slice(-2) : steps);
  drawLandmarks(pen, scale, board);
  if (picture.search) drawSearch(pen, scale, board, picture.search);
  for (const ring of rings) {
    const [[x, y], side] = [middle(ring, scale), Math.max(scale, 14)];
    outline(pen, "floor", 6, [x - side / 2, y - side / 2, side, side]);
    outline(pen, "accent", 3, [x - side / 2, y - side / 2, side, side]);
  }
  const head = steps.at(-1);
  if (hasPlayer && head && style && !style.storyboard)
    drawPlayer(pen, style.player, head.pose, middle(head.at, scale), Math.max(6, scale * 0.46));
  for (const [at, text] of labels) drawLabel(pen, scale, board, at, text);
  pen.restore();
}

/**
 * A label on a wall fills its cell. Any other stands at a corner, so that it hides nothing.
 * @param {CanvasRenderingContext2D} pen @param {number} scale @param {Board} board @param {Point} at @param {string} text
 */
function drawLabel(pen, scale, board, at, text) {
  const [[x, y], isOnWall] = [middle(at, scale), tileAt(board, at)?.paint === "wall"];
  const shift = isOnWall ? 0 : Math.max(7, scale * 0.42);
  pen.font = `700 ${Math.round(Math.max(11, scale * 0.4))}px system-ui, sans-serif`;
  Object.assign(pen, { lineWidth: 4, strokeStyle: colour("floor"), fillStyle: colour(isOnWall ? "floor" : "ink") });
  if (!isOnWall) pen.strokeText(text, x + shift, y - shift);
  pen.fillText(text, x + shift, y - shift);
}

/** @param {Board} board @param {Point} at */
export function tileAt({ width, height, glyphs, legend }, [x, y]) {
  const inside = x >= 0 && y >= 0 && x < width && y < height;
  return inside ? legend.find((tile) => tile.glyph.charCodeAt(0) === glyphs[y * width + x]) : undefined;
}

/** Whether a cell's tile is drawn over any mark on it. @param {Board} board @param {Point} at */
export function coversMark(board, at) {
  const tile = tileAt(board, at);
  return tile !== undefined && isBold(tile);
}

/**
 * One pixel for each cell in sight, stretched. Far out, one for every few cells.
 * @param {CanvasRenderingContext2D} pen @param {number} scale @param {Cells} seen @param {Picture} picture
 */
function drawCells(pen, scale, { left, top, right, bottom }, { board, search }) {
  /** @param {number[]} rgb */
  const packed = (rgb) => new Uint32Array(Uint8ClampedArray.of(...rgb, 255).buffer)[0];
  const [plain, settled, waiting] = [0, 1, 2].map(() => new Uint32Array(256));
  for (const tile of board.legend) {
    const [code, own] = [tile.glyph.charCodeAt(0), channelsOf(tile)];
    plain[code] = packed(own);
    settled[code] = packed(isBold(tile) ? own : mix(own, channels("settled"), SETTLED_SHARE));
    waiting[code] = packed(channels("frontier"));
  }

  // Every second cell of a maze is a wall, so an even stride could meet nothing else.
  const stride = scale * devicePixelRatio >= 1 ? 1 : Math.ceil(1 / scale) | 1;
  const [columns, rows] = [Math.ceil((right - left) / stride), Math.ceil((bottom - top) / stride)];
  const image = new ImageData(columns, rows);
  const out = new Uint32Array(image.data.buffer);
  const { glyphs, width } = board;
  for (let y = top, next = 0; y < bottom; y += stride) {
    for (let cell = y * width + left, end = y * width + right; cell < end; cell += stride) {
      out[next++] = (search?.isSettled(cell) ? settled : plain)[glyphs[cell]];
    }
  }
  for (const cell of search?.waiting.keys() ?? []) {
    const [x, y] = [(cell % width) - left, Math.floor(cell / width) - top].map((offset) => Math.floor(offset / stride));
    // A cell that is settled too keeps that colour, if there is room to mark its corner.
    const isFilled = scale < 1 || !search?.isSettled(cell);
    if (isFilled && x >= 0 && y >= 0 && x < columns && y < rows) out[y * columns + x] = waiting[glyphs[cell]];
  }
  if (pixels.width < columns || pixels.height < rows) {
    [pixels.width, pixels.height] = [Math.max(pixels.width, columns), Math.max(pixels.height, rows)];
  }
  pixels.getContext("2d")?.putImageData(image, 0, 0);
  pen.imageSmoothingEnabled = false;
  const step = stride * scale;
  pen.drawImage(pixels, 0, 0, columns, rows, left * scale, top * scale, columns * step, rows * step);
}

/** @param {CanvasRenderingContext2D} pen @param {number} scale @param {Cells} seen @param {Picture} picture */
function drawGlyphs(pen, scale, { left, top, right, bottom }, { board, search }) {
  const tiles = new Map(board.legend.filter(showsGlyph).map((tile) => [tile.glyph.charCodeAt(0), tile]));
  const [faint, ink, floor, arrows] = [colour("faint"), colour("ink"), colour("floor"), new Path2D()];
  pen.font = `600 ${Math.round(Math.max(scale * 0.58, 9))}px system-ui, sans-serif`;
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      const cell = y * board.width + x;
      const tile = tiles.get(board.glyphs[cell]);
      const pointer = tile && tile.shade === null && !tile.colour && !isBold(tile) && POINTERS[tile.glyph];
      const [middleX, middleY] = middle([x, y], scale);
      if (pointer) {
        addArrow(arrows, [middleX, middleY], pointer, scale * 0.24);
      } else if (tile && scale >= LEGIBLE) {
        const isOnColour = tile.colour || (search?.waiting.has(cell) && !search.isSettled(cell));
        pen.fillStyle = isOnColour ? "black" : isBold(tile) ? floor : tile.shade === null ? faint : ink;
        pen.fillText(tile.glyph, middleX, middleY + 1);
      }
    }
  }
  pen.fillStyle = faint;
  pen.fill(arrows);
}

/**
 * Marks a corner of each cell that will have weather.
 * @param {CanvasRenderingContext2D} pen @param {number} scale @param {Cells} seen @param {Board} forecast
 */
function drawForecast(pen, scale, { left, top, right, bottom }, { legend, glyphs, width }) {
  const weather = new Set(legend.filter(({ paint }) => paint === "weather").map(({ glyph }) => glyph.charCodeAt(0)));
  const corners = new Path2D();
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      if (!weather.has(glyphs[y * width + x])) continue;
      corners.moveTo((x + 1) * scale, y * scale);
      corners.lineTo((x + 1) * scale, (y + 0.32) * scale);
      corners.lineTo((x + 0.68) * scale, y * scale);
    }
  }
  pen.fillStyle = colour("locked");
  pen.fill(corners);
}

/** @param {CanvasRenderingContext2D} pen @param {number} scale @param {Step[]} steps */
function drawRoute(pen, scale, steps) {
  const lines = [new Path2D(), new Path2D(), new Path2D()];
  const changes = [];
  // A route through many levels makes the same move again and again, and each line is slow to draw.
  const drawn = new Set();
  for (let index = 1; index < steps.length; index++) {
    const [from, to] = [steps[index - 1], steps[index]];
    const key = `${from.at[0]} ${from.at[1]} ${from.pose.tint} ${to.at[0]} ${to.at[1]} ${to.pose.tint}`;
    if (!to.path && drawn.has(key)) continue;
    drawn.add(key);
    // A move with a path of its own may be that of another piece, which its pose then stands for.
    const line = lines[(to.path ? to : from).pose.tint];
    const [first, ...rest] = (to.path ?? [from.at, to.at]).map((at) => middle(at, scale));
    line.moveTo(...first);
    if (to.jump) for (const end of [first, ...rest]) addRing(line, end, Math.max(3, scale * 0.3));
    else for (const point of rest) line.lineTo(...point);
    if (from.pose.tint !== to.pose.tint && !to.path) changes.push(to);
  }
  // Each tint is thinner than the last, so that it shows where stretches overlap.
  const widths = lines.map((_, tint) => Math.max(2, Math.min(scale * 0.26, 10) * (1 - tint * 0.3)));
  /** @param {Path2D} line @param {string} name @param {number} lineWidth */
  const stroke = (line, name, lineWidth) => Object.assign(pen, { lineWidth, strokeStyle: colour(name) }).stroke(line);
  // Among small cells, a line needs a rim to be seen. All are as thin there, so the first tint goes on top.
  const isSmall = scale < 7;
  if (isSmall) lines.forEach((line, tint) => stroke(line, "floor", widths[tint] + 2));
  for (const tint of isSmall ? [2, 1, 0] : [0, 1, 2]) stroke(lines[tint], `tint${tint}`, widths[tint]);
  for (const { pose, at } of changes) drawPose(pen, pose, middle(at, scale), Math.max(2.5, scale * 0.3));
}

/** @param {Path2D} line @param {Point} centre @param {number} radius */
function addRing(line, [x, y], radius) {
  line.moveTo(x + radius, y);
  line.arc(x, y, radius, 0, 2 * Math.PI);
}

/**
 * Bold tiles go over the route, and are never too small to find.
 * @param {CanvasRenderingContext2D} pen @param {number} scale @param {Board} board
 */
function drawLandmarks(pen, scale, board) {
  for (const tile of board.legend.filter(isBold)) {
    const side = Math.max(scale, { start: 12, goal: 12, portal: 0 }[tile.paint] ?? 7);
    for (const cell of landmarks(board, tile.glyph)) {
      drawLandmark(pen, tile, middle([cell % board.width, Math.floor(cell / board.width)], scale), side);
    }
  }
}

/** The cells that hold `glyph`, unless they are too many to be landmarks. @param {Board} board @param {string} glyph */
function landmarks({ glyphs }, glyph) {
  const code = glyph.charCodeAt(0);
  /** @type {number[]} */
  const cells = [];
  for (let cell = glyphs.indexOf(code); cell >= 0; cell = glyphs.indexOf(code, cell + 1)) {
    if (cells.push(cell) > MAX_LANDMARKS) return [];
  }
  return cells;
}

/** @param {Point} cell @param {number} scale @returns {Point} */
const middle = ([x, y], scale) => [(x + 0.5) * scale, (y + 0.5) * scale];

/**
 * @param {CanvasRenderingContext2D} pen @param {string} name @param {number} width
 * @param {[number, number, number, number]} box
 */
function outline(pen, name, width, box) {
  pen.lineWidth = width;
  pen.strokeStyle = colour(name);
  pen.strokeRect(...box);
}
