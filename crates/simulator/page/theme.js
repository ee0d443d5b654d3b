// Light and dark. The style sheet has the colours; this reads them for the canvas.

import { make, part } from "./dom.js";

const dark = matchMedia("(prefers-color-scheme: dark)");

/** @type {Map<string, number[]>} */
const known = new Map();

/** Sends "change" when the colours do. */
export const theme = new EventTarget();

/** Red, green and blue of a colour in the style sheet. @param {string} name */
export function channels(name) {
  let rgb = known.get(name);
  if (!rgb) {
    const probe = document.body.appendChild(make("span", { hidden: "" }));
    probe.style.color = `var(--${name})`;
    rgb = (getComputedStyle(probe).color.match(/\d+/g) ?? []).map(Number);
    probe.remove();
    known.set(name, rgb);
  }
  return rgb;
}

/** @param {string} name */
export const colour = (name) => `rgb(${channels(name).join()})`;

function changed() {
  known.clear();
  theme.dispatchEvent(new Event("change"));
}

dark.addEventListener("change", changed);
part("theme").addEventListener("click", () => {
  const { style } = document.documentElement;
  const isDark = style.colorScheme ? style.colorScheme === "dark" : dark.matches;
  style.colorScheme = isDark ? "light" : "dark";
  changed();
});
