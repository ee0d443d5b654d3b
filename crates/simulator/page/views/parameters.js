// A field for each of a puzzle's parameters.

import { fill, make } from "../dom.js";
import { changedParameters } from "../state/inputs.js";

/** @import {Parameters, Puzzle} from "../engine/api.js" */

/**
 * @param {HTMLElement} holder @param {Puzzle | undefined} puzzle @param {Parameters} given
 * @param {(parameters: Parameters) => void} change
 */
export function showParameters(holder, puzzle, given, change) {
  const parameters = puzzle?.parameters ?? [];
  fill(holder, parameters, () =>
    parameters.map(([name]) => make("label", {}, `${name} `, make("input", { type: "number", name }))),
  );
  const fields = [...holder.querySelectorAll("input")];
  fields.forEach((field, index) => {
    if (field !== document.activeElement) field.value = String(given[field.name] ?? parameters[index][1]);
  });
  holder.oninput = () => {
    // An empty field has the default, but one that holds no number must be refused.
    const filled = fields.filter(({ value, validity }) => value !== "" || validity.badInput);
    const values = Object.fromEntries(filled.map(({ name, valueAsNumber }) => [name, valueAsNumber]));
    if (puzzle) change(changedParameters(puzzle, values));
  };
}
