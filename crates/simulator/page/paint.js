// Painting a map whose glyphs are its input, with the best route kept up to date.

import * as api from "./api.js";
import { ARROWS, isShortcut, number, part } from "./dom.js";
import { keep, showError } from "./input.js";
import { showLegend } from "./legend.js";
import { MapView } from "./map.js";

/** @import {Board, Point, Trail} from "./api.js" */
/** @import {Loaded} from "./main.js" */

const map = new MapView(part("paint-map"), "The map. Arrow keys move the cursor, and Space paints.");

/** @type {Loaded} */
let loaded;
/** @type {Board} */
let board;
/** @type {Trail | null} */
let trail = null;
let [wall, floor] = [0, 0];
/** The glyph that the current stroke leaves, and where it last was. */
let [held, from] = [0, /** @type {Point} */ ([0, 0])];
/** @type {Point | null} */
let cursor = null;
/** Counts changes, so that the server is asked once at a time and the last change always counts. */
let [changes, solved] = [0, 0];
let isSolving = false;

/** @param {Loaded} next */
export function open(next) {
  const { style, board: first } = next.opening;
  if (!style.brush) return;
  [loaded, board, trail, cursor] = [next, { ...first, glyphs: first.glyphs.slice() }, null, null];
  [wall, floor] = [style.brush.wall.charCodeAt(0), style.brush.floor.charCodeAt(0)];
  // A map without walls or without floor has no legend entry for them yet.
  for (const [glyph, name] of [[style.brush.wall, "wall"], [style.brush.floor, "floor"]]) {
    if (!board.legend.some((tile) => tile.glyph === glyph)) board.legend = [...board.legend, { glyph, name, paint: name, shade: null }];
  }
  part("paint-unit").textContent = style.unit;
  part("paint-cost").textContent = part("paint-tiles").textContent = "…";
  map.view.fit([board.width, board.height]);
  changed(false);
}

export function close() {
  cursor = null;
}

function show() {
  map.show({ board, steps: trail?.steps, marked: trail?.marked, ring: cursor }, cursor);
}

/** @param {boolean} isEdit */
function changed(isEdit) {
  if (isEdit) {
    const text = new TextDecoder().decode(board.glyphs);
    const rows = Array.from({ length: board.height }, (_, y) => text.slice(y * board.width, (y + 1) * board.width));
    loaded.input = keep(`${rows.join("\n")}\n`);
  }
  changes++;
  show();
  if (!isSolving) solve();
}

async function solve() {
  isSolving = true;
  while (solved !== changes) {
    solved = changes;
    const mine = loaded;
    try {
      mine.opening = await api.play(mine.input, []);
      const best = await api.route(mine.input, []);
      if (mine !== loaded) continue;
      trail = best;
      part("paint-cost").textContent = trail ? number(trail.steps[trail.steps.length - 1].cost) : "none";
      part("paint-tiles").textContent = number(trail?.marked.length ?? 0);
      showLegend(part("paint-legend"), { tiles: board.legend, steps: trail?.steps ?? [], marked: true });
      show();
    } catch (error) {
      if (mine === loaded) showError(error);
    }
  }
  isSolving = false;
}

/** @param {Point} at */
const cellOf = ([x, y]) => (x >= 0 && y >= 0 && x < board.width && y < board.height ? y * board.width + x : -1);

/** Leaves `glyph` at a cell; a letter moves there, onto floor only. @param {number} glyph @param {number} cell */
function put(glyph, cell) {
  const isLetter = glyph !== wall && glyph !== floor;
  if (board.glyphs[cell] !== (glyph === floor ? wall : floor)) return false;
  if (isLetter) board.glyphs[board.glyphs.indexOf(glyph)] = floor;
  board.glyphs[cell] = glyph;
  return true;
}

/** @param {Point} at @param {boolean} begins */
function stroke(at, begins) {
  if (begins) {
    const under = board.glyphs[cellOf(at)] ?? floor;
    [held, from] = [under === wall ? floor : under === floor ? wall : under, at];
  }
  // A quick hand skips cells, so the line between two events is filled in.
  const count = Math.max(Math.abs(at[0] - from[0]), Math.abs(at[1] - from[1]), 1);
  let isChanged = false;
  for (let step = 1; step <= count; step++) {
    const [x, y] = [0, 1].map((axis) => Math.round(from[axis] + ((at[axis] - from[axis]) * step) / count));
    isChanged = put(held, cellOf([x, y])) || isChanged;
  }
  from = at;
  if (isChanged) changed(true);
}

map.stroke = stroke;
map.canvas.addEventListener("keydown", (event) => {
  if (isShortcut(event) || event.defaultPrevented) return;
  const step = ARROWS[event.key]?.step;
  const letter = board.legend.find((tile) => tile.glyph === event.key.toUpperCase());
  if (!step && !letter && event.key !== " ") return;
  event.preventDefault();
  cursor ??= [board.width >> 1, board.height >> 1];
  if (step) {
    /** @type {Point} */
    const next = [cursor[0] + step[0], cursor[1] + step[1]];
    if (cellOf(next) >= 0) cursor = next;
  } else if (!letter) {
    stroke(cursor, true);
  } else if (put(letter.glyph.charCodeAt(0), cellOf(cursor))) {
    changed(true);
  }
  show();
});
