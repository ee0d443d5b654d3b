// Numbers, costs and moves in words.

/** @import {Method, Parameters, Puzzle, Step, Style} from "./engine/api.js" */

/** @param {number} count */
export const number = (count) => count.toLocaleString("en");

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string} text */
export const sentence = (text) => `${capital(text)}.`;

/** @param {number} count @param {string} noun */
export const several = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

/** @param {number} cost @param {Style} style */
export const unit = (cost, style) => (cost === 1 ? style.singular_unit : style.unit);

/** @param {number} cost @param {Style} style */
export const counted = (cost, style) => `${number(cost)} ${unit(cost, style)}`;

/** What a part asks for, with the parameters' values in it. @param {Puzzle} puzzle @param {number} part @param {Parameters} given */
export const asked = ({ asks, parameters }, part, given) =>
  parameters.reduce((text, [name, usual]) => text.replaceAll(`{${name}}`, String(given[name] ?? usual)), asks[part - 1]);

/** As in "side = 9, fallen = 24". @param {[string, number][]} values */
export const listed = (values) => values.map(([name, value]) => `${name} = ${value}`).join(", ");

/** A sentence with the defaults that are not in use, if there are any. @param {Puzzle} puzzle @param {Parameters} given */
export function aboutDefaults({ parameters }, given) {
  const unused = parameters.filter(([name, usual]) => (given[name] ?? usual) !== usual);
  return unused.length > 0 ? `The ${unused.length > 1 ? "defaults are" : "default is"} ${listed(unused)}.` : "";
}

/** What to call the route that a search finds. @param {Method} method @param {Style} style */
export function routeKind(method, { methods }) {
  if (method.seeks_longest) return "longest";
  return methods.some((other) => other.seeks_longest) ? "shortest" : "best";
}

/** The moves with repeats counted. Moves that are single letters just run together. @param {Step[]} steps */
export function inWords(steps) {
  const labels = steps.slice(1).map((step) => step.label);
  if (labels.every((label) => label.length === 1)) return labels.join("") || "no moves";
  /** @type {{label: string, count: number}[]} */
  const runs = [];
  for (const label of labels) {
    if (runs.at(-1)?.label === label) runs[runs.length - 1].count++;
    else runs.push({ label, count: 1 });
  }
  return runs.map(({ label, count }) => (count > 1 ? `${label} ×${count}` : label)).join(", ");
}
