// Why an input is refused, with the line that is at fault.

import { fill, make } from "../dom.js";
import { sentence } from "../words.js";

/** @import {Refusal} from "../engine/api.js" */

/** @param {HTMLElement} holder @param {Refusal | undefined} refusal */
export const showRefusal = (holder, refusal) => fill(holder, refusal?.message, () => (refusal ? explain(refusal) : []));

/** @param {Refusal} refusal */
export function explain({ message, fault }) {
  const cause = make("p", {}, sentence(message));
  if (!fault) return [cause];
  const [letters, { line, caret }] = [[...fault.excerpt], fault];
  const [before, after] = [letters.slice(0, caret).join(""), letters.slice(caret + 1).join("")];
  return [cause, make("pre", {}, `${line} | ${before}`, make("mark", {}, letters[caret] ?? " "), after)];
}
