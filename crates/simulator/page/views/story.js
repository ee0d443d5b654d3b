// A game that has no map, as the list of its moves and of the states after them.

import { fill, make, part } from "../dom.js";
import { counted } from "../words.js";

/** @import {Step, Style} from "../engine/api.js" */

/** @param {Step[]} steps @param {Style} style */
export function showStory(steps, style) {
  const list = part("story");
  const before = list.childElementCount;
  fill(list, steps, () => steps.map((step) => entry(step, style)));
  if (list.childElementCount !== before) list.scrollTop = list.scrollHeight;
}

/** @param {Step} step @param {Style} style */
function entry({ label, cost, facts }, style) {
  // A move that has no name of its own is named by its first fact.
  const others = (facts ?? []).filter(([, fact]) => fact !== label);
  const lines = others.map(([name, fact]) => make("p", {}, `${name}:${fact.includes("\n") ? "\n" : " "}${fact}`));
  return make("li", {}, make("b", {}, label), make("small", {}, counted(cost, style)), ...lines);
}
