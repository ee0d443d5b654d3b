// The style sheet has the colours of both themes. This reads them for the canvas.

import { make } from "../dom.js";

/** @import {Tile} from "../engine/api.js" */

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

/** @type {Map<string, number[]>} */
const known = new Map();

/** How much of the settled colour is mixed into a tile's own. */
export const SETTLED_SHARE = 0.34;

/** `light` or `dark`, as the page is now. */
export const theme = () => document.documentElement.style.colorScheme || (systemIsDark.matches ? "dark" : "light");

/** @param {() => void} listener */
export const onSystemTheme = (listener) => systemIsDark.addEventListener("change", listener);

/** Red, green and blue of a colour in the style sheet. @param {string} name */
export function channels(name) {
  const key = `${theme()} ${name}`;
  let rgb = known.get(key);
  if (!rgb) {
    const probe = document.body.appendChild(make("span", { hidden: "" }));
    probe.style.color = `var(--${name})`;
    rgb = (getComputedStyle(probe).color.match(/\d+/g) ?? []).map(Number);
    probe.remove();
    known.set(key, rgb);
  }
  return rgb;
}

/** @param {number[]} rgb */
export const css = (rgb) => `rgb(${rgb.join()})`;

/** @param {string} name */
export const colour = (name) => css(channels(name));

/** @param {number[]} from @param {number[]} to @param {number} share */
export const mix = (from, to, share) => from.map((value, index) => value + (to[index] - value) * share);

/** @param {Tile} tile */
export const channelsOf = ({ paint, shade, colour: own }) =>
  own ?? (shade === null ? channels(paint) : mix(channels("shaded"), channels("lit"), shade));

/** Whether a tile's colour is so strong that its glyph needs the floor's. @param {Tile} tile */
export const isBold = ({ paint }) => ["start", "goal", "locked", "item", "portal"].includes(paint);
