// What the colours and glyphs on a map mean.

import { fill, make } from "../dom.js";
import { SETTLED_SHARE, channelsOf, css, isBold, theme } from "./colours.js";
import { showsGlyph } from "./draw.js";
import { drawLandmark } from "./figures.js";

/** @import {Step, Tile} from "../engine/api.js" */

const SETTLED = `color-mix(in srgb, var(--settled) ${SETTLED_SHARE * 100}%, var(--floor))`;

/** What a map may show besides tiles and routes, with its name, its look and its shape. */
const EXTRAS = {
  frontier: ["frontier: found, not yet tried", "var(--frontier)"],
  settled: ["settled: tried", SETTLED],
  both: ["settled and frontier; a number counts waiting states", `conic-gradient(var(--frontier) 25%, ${SETTLED} 0)`],
  latest: ["settled last", "none", "latest"],
  next: ["next in the queue", "none", "next"],
  marked: ["on a best route", "var(--marked)"],
  forecast: ["blocked after the next move", "linear-gradient(225deg, var(--locked) 30%, var(--floor) 0)"],
  core: ["from start to goal", "repeating-linear-gradient(90deg, var(--ink) 0 4px, transparent 0 6px)", "stroke"],
};

/** @param {string} background @param {string} [shape] @param {string} [glyph] */
function swatch(background, shape = "", glyph = "") {
  const element = make("i", { class: `swatch ${shape}`, "aria-hidden": "true", "data-glyph": glyph });
  element.style.background = background;
  return element;
}

/** @param {Tile} tile */
export function swatchOf(tile) {
  if (!isBold(tile)) return swatch(css(channelsOf(tile)), "", showsGlyph(tile) && !tile.colour ? tile.glyph : "");
  const [side, pixels] = [18, String(18 * Math.ceil(devicePixelRatio))];
  const canvas = make("canvas", { class: "swatch", "aria-hidden": "true", width: pixels, height: pixels });
  const pen = canvas.getContext("2d");
  pen?.scale(canvas.width / side, canvas.width / side);
  if (pen) drawLandmark(pen, tile, [side / 2, side / 2], side);
  return canvas;
}

/** Tiles that share a name share an entry. @param {Tile[]} tiles */
function tileEntries(tiles) {
  return [...new Set(tiles.map(({ name }) => name))].map((name) => {
    const kin = tiles.filter((tile) => tile.name === name);
    const shown = kin.length > 4 ? [swatchOf(kin[0]), "to", swatchOf(kin[kin.length - 1])] : kin.map(swatchOf);
    return make("li", {}, ...shown, name);
  });
}

/**
 * @param {HTMLElement} list @param {Tile[]} tiles @param {Step[]} steps
 * @param {Partial<Record<keyof typeof EXTRAS, unknown>>} shown
 */
export function showLegend(list, tiles, steps, shown) {
  const extras = Object.entries(EXTRAS).filter(([key]) => shown[/** @type {keyof typeof EXTRAS} */ (key)]);
  const poses = [...new Map((steps.length > 1 ? steps : []).map(({ pose }) => [pose.name, pose.tint]))];
  const hasJump = steps.some(({ jump }) => jump);
  fill(list, [tiles, extras, poses, hasJump, theme()], () => [
    ...tileEntries(tiles.filter(({ glyph }) => glyph !== " ")),
    ...extras.map(([, [name, background, shape]]) => make("li", {}, swatch(background, shape), name)),
    ...poses.map(([name, tint]) => make("li", {}, swatch(`var(--tint${tint})`, "stroke"), name)),
    ...(hasJump ? [make("li", {}, swatch("none", "ring"), "jump")] : []),
  ]);
}
