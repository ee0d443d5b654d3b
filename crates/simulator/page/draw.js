// Drawing a picture of a board. The work grows with the canvas, not with the board.

import { channels, colour } from "./theme.js";

/** @import {Board, Point, Step, Tile} from "./api.js" */

/**
 * @typedef {object} Picture
 * @property {Board} board
 * @property {(cell: number) => number} [state] `UNSEEN`, `SETTLED`, or how many states wait there.
 * @property {Point[]} [marked]
 * @property {Step[]} [steps] The route; its last step is drawn as the player.
 * @property {Point | null} [core] A rectangle from the origin to outline.
 * @property {Point | null} [ring] A cell to point out.
 */

/** @typedef {{x: number, y: number, scale: number}} Camera The centre, and pixels to a cell. */

export const UNSEEN = 0;
export const SETTLED = -1;

/** How much of the settled colour is mixed into a tile's own. */
export const SETTLED_SHARE = 0.34;

/** Paints so strong that their glyph needs the floor's colour. */
export const BOLD_PAINTS = ["start", "goal", "locked", "item", "portal"];

/** @param {Tile} tile */
export const showsGlyph = (tile) => tile.paint !== "floor" && tile.paint !== "wall";

/** @type {Record<string, Point | undefined>} */
const POINTERS = { "^": [0, -1], v: [0, 1], "<": [-1, 0], ">": [1, 0] };

const MOST_LANDMARKS = 16;

const pixels = new OffscreenCanvas(1, 1);

/**
 * @param {CanvasRenderingContext2D} pen Scaled to CSS pixels.
 * @param {Point} size
 * @param {Camera} camera
 * @param {Picture} picture
 */
export function draw(pen, [width, height], camera, picture) {
  const { board, marked = [], steps = [], core, ring } = picture;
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
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.lineJoin = pen.lineCap = "round";
  drawCells(pen, scale, seen, picture);
  pen.fillStyle = colour("marked");
  for (const [x, y] of marked) pen.fillRect(x * scale, y * scale, scale + 0.5, scale + 0.5);
  if (scale >= 7) drawGlyphs(pen, scale, seen, picture);
  if (core) {
    pen.setLineDash([6, 5]);
    outline(pen, "ink", 1.25, [0, 0, core[0] * scale, core[1] * scale]);
    pen.setLineDash([]);
  }
  drawRoute(pen, scale, steps);
  drawLandmarks(pen, scale, picture);
  const head = steps.at(-1);
  if (head) drawPose(pen, middle(head.at, scale), head, Math.max(5, scale * 0.44));
  if (ring) outline(pen, "accent", 3, [ring[0] * scale, ring[1] * scale, scale, scale]);
  pen.restore();
}

/** @param {Board} board @param {Point} at */
export function tileAt({ width, height, glyphs, legend }, [x, y]) {
  const inside = x >= 0 && y >= 0 && x < width && y < height;
  return inside ? legend.find((tile) => tile.glyph.charCodeAt(0) === glyphs[y * width + x]) : undefined;
}

/** @typedef {{left: number, top: number, right: number, bottom: number}} Cells */

/**
 * One pixel for each cell in sight, stretched. Far out, one for every few cells.
 * @param {CanvasRenderingContext2D} pen @param {number} scale @param {Cells} seen @param {Picture} picture
 */
function drawCells(pen, scale, { left, top, right, bottom }, { board, state }) {
  /** @param {number[]} rgb */
  const packed = (rgb) => new Uint32Array(Uint8ClampedArray.of(...rgb, 255).buffer)[0];
  const [plain, settled, waiting] = [0, 1, 2].map(() => new Uint32Array(256));
  for (const { glyph, paint } of board.legend) {
    const [code, own, isBold] = [glyph.charCodeAt(0), channels(paint), BOLD_PAINTS.includes(paint)];
    const mixed = own.map((value, i) => value + (channels("settled")[i] - value) * SETTLED_SHARE);
    plain[code] = packed(own);
    settled[code] = packed(isBold ? own : mixed);
    waiting[code] = packed(channels("frontier"));
  }

  const stride = Math.ceil(1 / scale);
  const [columns, rows] = [Math.ceil((right - left) / stride), Math.ceil((bottom - top) / stride)];
  const image = new ImageData(columns, rows);
  const out = new Uint32Array(image.data.buffer);
  const { glyphs, width } = board;
  for (let y = top, next = 0; y < bottom; y += stride) {
    for (let cell = y * width + left, end = y * width + right; cell < end; cell += stride) {
      const now = state ? state(cell) : UNSEEN;
      out[next++] = (now === UNSEEN ? plain : now === SETTLED ? settled : waiting)[glyphs[cell]];
    }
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
function drawGlyphs(pen, scale, { left, top, right, bottom }, { board, state }) {
  const tiles = new Map(board.legend.filter(showsGlyph).map((tile) => [tile.glyph.charCodeAt(0), tile]));
  const [faint, floor, arrows] = [colour("faint"), colour("floor"), new Path2D()];
  pen.font = `600 ${Math.round(scale * 0.58)}px system-ui, sans-serif`;
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      const cell = y * board.width + x;
      const [tile, count] = [tiles.get(board.glyphs[cell]), state ? state(cell) : UNSEEN];
      const pointer = tile?.paint === "weather" && POINTERS[tile.glyph];
      const [middleX, middleY] = middle([x, y], scale);
      if (pointer) {
        addArrow(arrows, [middleX, middleY], pointer, scale * 0.26);
      } else if (count > 1 && scale >= 14) {
        pen.fillStyle = "black";
        pen.fillText(String(count), middleX, middleY + 1, scale);
      } else if (tile && count < 1 && scale >= 14) {
        pen.fillStyle = BOLD_PAINTS.includes(tile.paint) ? floor : faint;
        pen.fillText(tile.glyph, middleX, middleY + 1);
      }
    }
  }
  pen.fillStyle = faint;
  pen.fill(arrows);
}

/** @param {CanvasRenderingContext2D} pen @param {number} scale @param {Step[]} steps */
function drawRoute(pen, scale, steps) {
  const lines = [new Path2D(), new Path2D(), new Path2D()];
  const changes = [];
  for (let index = 1; index < steps.length; index++) {
    const [from, to] = [steps[index - 1], steps[index]];
    const line = lines[from.pose.tint];
    if (index === 1 || steps[index - 2].pose.tint !== from.pose.tint) line.moveTo(...middle(from.at, scale));
    if (to.jump) for (const end of [from, to]) drawJumpEnd(line, middle(end.at, scale), scale);
    else line.lineTo(...middle(to.at, scale));
    if (from.pose.tint !== to.pose.tint) changes.push(to);
  }
  // Each tint is thinner than the last, so that it shows where stretches overlap.
  lines.forEach((line, tint) => {
    pen.lineWidth = Math.max(2, Math.min(scale * 0.3, 12) * (1 - tint * 0.3));
    pen.strokeStyle = colour(`tint${tint}`);
    pen.stroke(line);
  });
  for (const step of changes) drawPose(pen, middle(step.at, scale), step, Math.max(2.5, scale * 0.34));
}

/**
 * A jump has a ring at each end, and no line between them. This leaves the pen in the ring's middle.
 * @param {Path2D} line @param {number[]} centre @param {number} scale
 */
function drawJumpEnd(line, [x, y], scale) {
  const radius = Math.max(3, scale * 0.3);
  line.moveTo(x + radius, y);
  line.arc(x, y, radius, 0, 2 * Math.PI);
  line.moveTo(x, y);
}

/**
 * Bold tiles go over the route. The start and the goal are never too small to find.
 * @param {CanvasRenderingContext2D} pen @param {number} scale @param {Picture} picture
 */
function drawLandmarks(pen, scale, { board, state }) {
  const side = Math.max(scale, 12);
  pen.font = `700 ${Math.round(side * 0.66)}px system-ui, sans-serif`;
  for (const { glyph, paint } of board.legend.filter(({ paint }) => BOLD_PAINTS.includes(paint))) {
    for (const cell of landmarks(board, glyph)) {
      if (state && state(cell) > 0 && scale >= 14) continue;
      const [x, y] = middle([cell % board.width, Math.floor(cell / board.width)], scale);
      pen.fillStyle = colour(paint);
      pen.fillRect(x - side / 2, y - side / 2, side, side);
      pen.fillStyle = colour("floor");
      pen.fillText(glyph, x, y + 1);
    }
  }
}

/** The cells that hold `glyph`, unless they are too many to be landmarks. @param {Board} board @param {string} glyph */
function landmarks({ glyphs }, glyph) {
  const code = glyph.charCodeAt(0);
  /** @type {number[]} */
  const cells = [];
  for (let cell = glyphs.indexOf(code); cell >= 0; cell = glyphs.indexOf(code, cell + 1)) {
    if (cells.push(cell) > MOST_LANDMARKS) return [];
  }
  return cells;
}

/** @param {Point} cell @param {number} scale @returns {Point} */
const middle = ([x, y], scale) => [(x + 0.5) * scale, (y + 0.5) * scale];

/** @param {CanvasRenderingContext2D} pen @param {Point} at @param {Step} step @param {number} radius */
function drawPose(pen, at, { pose }, radius) {
  pen.beginPath();
  pen.arc(...at, radius, 0, 2 * Math.PI);
  pen.fillStyle = colour(`tint${pose.tint}`);
  pen.fill();
  if (radius < 5) return;
  pen.lineWidth = 1.5;
  pen.strokeStyle = pen.fillStyle = colour("floor");
  pen.stroke();
  const pointer = POINTERS[pose.glyph];
  if (pointer) {
    pen.fill(addArrow(new Path2D(), at, pointer, radius * 0.62));
  } else if (radius >= 6) {
    pen.font = `700 ${Math.round(radius * 1.25)}px system-ui, sans-serif`;
    pen.fillText(pose.glyph, at[0], at[1] + 1);
  }
}

/** @param {Path2D} path @param {Point} at @param {Point} way @param {number} size */
function addArrow(path, [x, y], [dx, dy], size) {
  const [backX, backY] = [x - dx * size * 0.7, y - dy * size * 0.7];
  path.moveTo(x + dx * size, y + dy * size);
  path.lineTo(backX - dy * size, backY + dx * size);
  path.lineTo(backX + dy * size, backY - dx * size);
  return path;
}

/**
 * @param {CanvasRenderingContext2D} pen @param {string} name @param {number} width
 * @param {[number, number, number, number]} box
 */
function outline(pen, name, width, box) {
  pen.lineWidth = width;
  pen.strokeStyle = colour(name);
  pen.strokeRect(...box);
}
