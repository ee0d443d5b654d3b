// A field for each of a puzzle's parameters. A value that is not the default is marked.

import { button, fill, make } from "../dom.js";
import { changedParameters } from "../state/inputs.js";
import { saved } from "../state/saved.js";
import { listed } from "../words.js";

/** @import {Parameters, Puzzle} from "../engine/api.js" */

/**
 * @param {HTMLElement} holder @param {Puzzle | undefined} puzzle @param {Parameters} given
 * @param {(parameters: Parameters) => void} change
 */
export function showParameters(holder, puzzle, given, change) {
  const parameters = puzzle?.parameters ?? [];
  fill(holder, puzzle?.name, () => (parameters.length > 0 ? [...parameters.map(labelledField), make("span", {})] : []));
  if (!puzzle || parameters.length === 0) return;
  const fields = [...holder.querySelectorAll("input")];
  /** @param {EventTarget | null} [edited] A field that counts as set, even if it has the default. */
  const typed = (edited) => {
    // An empty field has the default, but one that holds no number must be refused.
    const filled = fields.filter(({ value, validity }) => value !== "" || validity.badInput);
    const set = filled.filter((field) => field === edited || field.name in given);
    return Object.fromEntries(set.map(({ name, valueAsNumber }) => [name, valueAsNumber]));
  };
  const changed = changedParameters(puzzle, given);
  const isAsTyped = JSON.stringify(typed()) === JSON.stringify(given);
  fields.forEach((field, index) => {
    if (field !== document.activeElement || !isAsTyped) field.value = String(given[field.name] ?? parameters[index][1]);
    field.parentElement?.classList.toggle("changed", field.name in changed);
  });

  // The values that were typed last may have been for another text, so they are only offered.
  const key = `pasted/${puzzle.name}`;
  const last = Object.keys(changed).length === 0 ? changedParameters(puzzle, saved.get(key) ?? {}) : {};
  const words = listed(Object.entries(last));
  const again = () => {
    change(last);
    fields[0].focus();
  };
  fill(/** @type {HTMLElement} */ (holder.lastElementChild), words, () =>
    words ? [button(`Set ${words} again`, again, { class: "link" })] : [],
  );
  holder.oninput = ({ target }) => {
    saved.set(key, typed(target));
    change(typed(target));
  };
}

/** @param {[string, number]} parameter */
const labelledField = ([name, usual]) =>
  make("label", {}, `${name} `, make("input", { type: "number", name }), make("small", {}, ` The default is ${usual}.`));
