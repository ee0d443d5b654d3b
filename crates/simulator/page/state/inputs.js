// Choosing and adding inputs. A new input is kept beside the others, and only once the puzzle has
// accepted it, so nothing that a user brings can replace what they had.

import { Refusal, checkSize } from "../engine/api.js";
import { ask } from "../engine/queries.js";
import { capital } from "../words.js";
import { newId, saved } from "./saved.js";
import { MOMENT, state, update } from "./store.js";
import { accepted, inTurn, keptIds, keptInput, placeIn, setKept } from "./table.js";
import { setUnused, unusedIn, withText } from "./unused.js";

/** @import {Input, Puzzle} from "../engine/api.js" */
/** @import {Edit} from "./store.js" */
/** @import {Kept, Table} from "./table.js" */

/** Changes the input or the part. @param {string} puzzle @param {{id?: string, part?: number}} choice */
export function choose(puzzle, choice) {
  saved.set(`place/${puzzle}`, { ...placeIn(puzzle), ...choice });
  update({ ...MOMENT, cursor: null });
}

/** Keeps an accepted input, and gives its id. @param {Input} input @param {Kept["kind"]} kind */
export function keep({ puzzle, text, parameters }, kind) {
  const others = keptIds(puzzle).flatMap((id) => keptInput(puzzle, id) ?? []);
  const numbers = others.filter((other) => other.kind === kind).map(({ name }) => Number(name.split(" ")[1]) || 0);
  const name = kind === "typed" ? text.trim() : `${capital(kind)} ${Math.max(0, ...numbers) + 1}`;
  const id = newId();
  setKept(puzzle, id, { name, kind, text, parameters });
  return id;
}

/** Chooses an input if the puzzle accepts it, and else throws. @param {Input} input @param {Kept["kind"]} kind */
export async function adopt(input, kind) {
  checkParameters(input.parameters);
  await ask("open", input);
  const puzzle = state.puzzles?.find(({ name }) => name === input.puzzle);
  const parameters = puzzle ? changedParameters(puzzle, input.parameters) : input.parameters;
  // With this reply at hand, the table is set as soon as the input is chosen.
  if (puzzle) await ask("open", accepted(puzzle, { text: input.text, parameters }));
  /** @param {Kept} [kept] */
  const isSame = (kept) => kept?.text === input.text && JSON.stringify(kept.parameters) === JSON.stringify(parameters);
  const known = keptIds(input.puzzle).find((id) => isSame(keptInput(input.puzzle, id)));
  choose(input.puzzle, { id: known ?? keep({ ...input, parameters }, kind) });
}

/** What is in the editor and has not been used. @param {string} puzzle @returns {Edit | undefined} */
export const unusedEdit = (puzzle) => unusedIn(`edit/${puzzle}`);

/** @param {string} puzzle @param {Edit | undefined} edit */
export function setEdit(puzzle, edit) {
  setUnused(`edit/${puzzle}`, edit);
  setRefusal(puzzle, undefined);
}

/** @param {string} puzzle @param {Refusal | undefined} refusal */
export const setRefusal = (puzzle, refusal) => update({ refusals: { ...state.refusals, [puzzle]: refusal } });

/**
 * Like `adopt`, but a refused text goes to the editor, where its fault is shown. If the editor has other
 * work, that stays. Says whether the text was accepted.
 * @param {Input} input @param {Kept["kind"]} kind
 */
export async function adoptOrEdit(input, kind) {
  const { puzzle, text, parameters } = input;
  try {
    await adopt(input, kind);
    return true;
  } catch (refusal) {
    if (!(refusal instanceof Refusal)) throw refusal;
    const work = unusedEdit(puzzle)?.text ?? "";
    if (work.trim() === "") setEdit(puzzle, { text, parameters });
    const isOther = work.trim() !== "" && work !== text;
    const message = `the new input is refused, and the text above is kept: ${refusal.message}`;
    setRefusal(puzzle, isOther ? new Refusal(message) : refusal);
    update({ isEditorOpen: true });
    return false;
  }
}

/** What the editor holds. @param {Table} table @returns {Edit} */
export function editOf({ puzzle, input }) {
  return unusedEdit(puzzle.name) ?? { text: input?.text ?? "", parameters: input?.parameters ?? {} };
}

/** Uses the editor's text, or another in its place. @param {string} [other] */
export function useText(other) {
  return inTurn(async (table) => {
    const shown = state.isEditorOpen || !table.id ? editOf(table) : { text: "", parameters: {} };
    const { text, parameters } = other === undefined ? shown : withText(shown, other, { parameters: {} });
    const input = { puzzle: table.puzzle.name, text, parameters };
    if (!(await adoptOrEdit(input, "pasted"))) return;
    // The editor may have got another text while the puzzle was asked, and that is still unused.
    const left = unusedEdit(input.puzzle)?.text;
    if (left === text || left === table.input?.text) setEdit(input.puzzle, undefined);
    setRefusal(input.puzzle, undefined);
    update({ isEditorOpen: false, wantsFocus: true });
  });
}

export function generate() {
  return inTurn(async ({ puzzle: { name: puzzle } }) => {
    const seed = Math.floor(Math.random() * 2 ** 32);
    await adopt({ puzzle, ...(await ask("generate", { puzzle, seed, scale: 1 })) }, "generated");
  });
}

export function forget() {
  return inTurn(({ puzzle, id, kept }) => {
    if (!kept) return;
    const restore = () => {
      setKept(puzzle.name, id, kept);
      choose(puzzle.name, { id });
    };
    setKept(puzzle.name, id, undefined);
    update({
      ...MOMENT,
      isEditorOpen: false,
      notice: { text: `${kept.name} is forgotten.`, offer: ["Undo", restore] },
    });
  });
}

/**
 * Those of `given` that the puzzle has and that differ from its defaults.
 * @param {Puzzle} puzzle @param {Record<string, unknown>} given
 */
export function changedParameters(puzzle, given) {
  const values = puzzle.parameters.map(([name, usual]) => ({ name, usual, value: Number(given[name] ?? usual) }));
  const changed = values.filter(({ usual, value }) => value !== usual);
  return Object.fromEntries(changed.map(({ name, value }) => [name, value]));
}

/** @param {Input["parameters"]} parameters */
export function checkParameters(parameters) {
  const [name] = Object.entries(parameters).find(([, value]) => !Number.isSafeInteger(value)) ?? [];
  if (name) throw new Refusal(`the parameter \`${name}\` must be a whole number`, undefined, true);
}

/** @param {File} file @returns {Promise<string>} */
export async function readFile(file) {
  checkSize(file.size);
  return new Promise((resolve, reject) => {
    // Unlike `file.text()`, this honours a byte-order mark.
    const reader = new FileReader();
    reader.onload = () => {
      const text = String(reader.result);
      // The reader puts this character in place of bytes that are no text.
      if (text.includes("\ufffd")) reject(new Refusal(`${file.name} is not valid text; save it as UTF-8`));
      else resolve(text);
    };
    reader.onerror = () => reject(new Refusal(`cannot read ${file.name}`));
    reader.readAsText(file);
  });
}
