// Examples that have been replaced. Links and saved games of earlier versions still mean these.

import { keep } from "./inputs.js";
import { saved } from "./saved.js";
import { nameOf } from "./table.js";

/** @import {Input} from "../engine/api.js" */

const BYTES =
  "1,0 5,4 3,3 7,7 1,2 5,1 3,6 1,1 7,3 3,1 5,5 1,6 7,8 3,2 5,3 2,4 1,4 7,5 3,4 5,7 7,2 5,6 3,7 8,3 5,8 2,6 6,4 7,1 0,8 4,5 8,0 6,2";

/** @type {Input[]} */
const EXAMPLES = [
  { puzzle: "day13-2016", text: "15\n", parameters: { "target-x": 13, "target-y": 9, steps: 15 } },
  { puzzle: "day18-2024", text: `${BYTES.replaceAll(" ", "\n")}\n`, parameters: { side: 9, fallen: 24 } },
];

/** @param {string} name */
export const earlierExample = (name) => EXAMPLES.find(({ puzzle }) => puzzle === name);

/** Gives each of those examples that has a saved game to the user as an input of their own, once. */
export function keepPlayedExamples() {
  for (const input of EXAMPLES) {
    const note = `earlier/${input.puzzle}`;
    if (saved.get(note) || saved.under(`game/${nameOf(input)}/`).length === 0) continue;
    const id = keep(input, "earlier");
    saved.set(note, true);
    const place = saved.get(`place/${input.puzzle}`) ?? {};
    if ((place.id ?? "example") === "example") saved.set(`place/${input.puzzle}`, { ...place, id });
  }
}
