// What the colours and glyphs on a map mean.

import { make } from "./dom.js";
import { BOLD_PAINTS, SETTLED_SHARE, showsGlyph } from "./draw.js";

/** @import {Step, Tile} from "./api.js" */

/**
 * @param {HTMLElement} list
 * @param {{tiles: Tile[], steps: Step[], frontier?: boolean, settled?: boolean, marked?: boolean, core?: boolean}} shown
 */
export function showLegend(list, { tiles, steps, frontier, settled, marked, core }) {
  /** @type {Map<string, HTMLElement>} */
  const swatches = new Map();
  /** @param {string} name @param {string} background @param {string} [kind] @param {string} [glyph] */
  const add = (name, background, kind = "", glyph = "") => {
    const swatch = swatches.get(name) ?? make("i", { class: kind, "aria-hidden": "true" }, glyph);
    swatch.style.background = background;
    swatches.set(name, swatch);
    return swatch;
  };
  for (const tile of tiles) {
    const swatch = add(tile.name, `var(--${tile.paint})`, "", showsGlyph(tile) ? tile.glyph : "");
    if (BOLD_PAINTS.includes(tile.paint)) swatch.style.color = "var(--floor)";
  }
  if (frontier) add("frontier", "var(--frontier)");
  if (settled) add("settled", `color-mix(in srgb, var(--settled) ${SETTLED_SHARE * 100}%, var(--floor))`);
  if (marked) add("on a best route", "var(--marked)");
  if (core) add("start to goal", "repeating-linear-gradient(90deg, var(--ink) 0 4px, transparent 0 6px)", "stroke");
  for (const pose of new Map(steps.map(({ pose }) => [pose.name, pose])).values()) {
    add(pose.name, `var(--tint${pose.tint})`, "stroke");
  }
  list.replaceChildren(...[...swatches].map(([name, swatch]) => make("li", {}, swatch, name)));
}
