// What is on the table: the open puzzle, its chosen input and part, and their scene. All of it is
// worked out from the store each time, so that it cannot fall out of step.

import { Interruption, Refusal, answering } from "../engine/api.js";
import { need, passOver } from "../engine/queries.js";
import { sentence } from "../words.js";
import { saved } from "./saved.js";
import { VIEWS, state, update } from "./store.js";

/** @import {Input, Opening, Parameters, Puzzle, Scene, Style} from "../engine/api.js" */
/** @import {View} from "./store.js" */

/**
 * An input that the user made or brought. Its text has been accepted by the puzzle.
 * @typedef {object} Kept
 * @property {string} name
 * @property {"pasted" | "linked" | "typed" | "generated" | "painted" | "played" | "earlier"} kind
 * @property {string} text
 * @property {Parameters} parameters
 * @property {string} [draft] Painted text that has not been accepted.
 * @property {Past[]} [past] What Undo goes back to, oldest first.
 * @property {boolean} [isPastCut] Whether older strokes have been dropped from that.
 * @property {{id: string, name: string}} [origin] The input that a painted one began as a copy of, and its `nameOf`.
 */

/** @typedef {{at: number, text: string}} Patch A stretch of a text, and where it begins. */
/** @typedef {Patch[] | Patch | string} Past The stretches that a stroke replaced, or the whole text before it. */

/**
 * @typedef {object} Table
 * @property {Puzzle} puzzle
 * @property {string} id A source such as `sample`, or the id of a kept input. It is empty if there is no input.
 * @property {number} part
 * @property {Kept} [kept]
 * @property {Input} [input]
 * @property {Opening} [opening]
 * @property {Scene} [scene] That of the part, or else of the other part.
 * @property {Refusal} [error]
 * @property {Promise<void>} [loading] Ends when more is known.
 */

/** @typedef {Table & {input: Input, scene: Scene}} SetTable */

/** @param {Table} table @returns {table is SetTable} */
export const isSet = (table) => Boolean(table.input && table.scene);

/** @param {string} puzzle @param {string} id @returns {Kept | undefined} */
export const keptInput = (puzzle, id) => saved.get(`input/${puzzle}/${id}`);

/** @param {string} puzzle @param {string} id @param {Partial<Kept> | undefined} kept Without one, the input is removed. */
export const setKept = (puzzle, id, kept) => saved.set(`input/${puzzle}/${id}`, kept);

/** Oldest first. @param {string} puzzle */
export const keptIds = (puzzle) => saved.under(`input/${puzzle}/`).sort();

/** Every input that can be chosen. @param {Puzzle} puzzle */
export const inputIds = (puzzle) => [...puzzle.sources, ...keptIds(puzzle.name)];

/** @type {Record<string, string>} */
const SOURCES = { example: "Example", sample: "Sample", own: "Your input" };

/** What the menu of inputs calls one. @param {string} puzzle @param {string} id */
export const labelOf = (puzzle, id) =>
  keptInput(puzzle, id)?.name ?? SOURCES[id] ?? `Stored example ${id.replace("stored-", "")}`;

/** Whether an input lies in the user's inputs folder, where a link cannot take others. @param {string} id */
export const isPrivate = (id) => id === "own" || id.startsWith("stored-");

/** @param {string} puzzle @returns {{id?: string, part?: number}} */
export const placeIn = (puzzle) => saved.get(`place/${puzzle}`) ?? {};

/** An input as the table asks about it. @param {Puzzle} puzzle @param {{text: string, parameters: Parameters}} found @returns {Input} */
export function accepted(puzzle, { text, parameters }) {
  return { puzzle: puzzle.name, text, parameters, defaults: puzzle.parameters.length > 0 ? puzzle.parameters : undefined };
}

/**
 * The table of the chosen input. Until there is one, it is that of the first input which the puzzle accepts.
 * @param {Puzzle} puzzle @param {string} [wanted] The input, if not the chosen one. @returns {Table}
 */
export function tableOf(puzzle, wanted = placeIn(puzzle.name).id) {
  const ids = inputIds(puzzle);
  if (wanted && ids.includes(wanted)) return tableWith(puzzle, wanted);
  for (const id of puzzle.sources.slice(0, -1)) {
    const table = tableWith(puzzle, id);
    if (!table.error) return table;
    passOver(table.error);
  }
  return tableWith(puzzle, puzzle.sources.at(-1) ?? ids[0] ?? "");
}

/** @param {Puzzle} puzzle @param {string} id @returns {Table} */
function tableWith(puzzle, id) {
  const chosenPart = placeIn(puzzle.name).part;
  const table = { puzzle, id, part: chosenPart ?? 1, kept: keptInput(puzzle.name, id) };
  if (!id) return table;

  const stored = table.kept ? null : need("input", { puzzle: puzzle.name, source: id });
  const found = table.kept ?? stored?.value;
  if (!found) return { ...table, error: stored?.error, loading: stored?.error ? undefined : stored?.ended };
  const input = accepted(puzzle, found);
  const { value: opening, error, ended } = need("open", input);
  if (!opening) return { ...table, input, error, loading: error ? undefined : ended };
  const scene = opening.scenes.find(({ part }) => part === chosenPart) ?? opening.scenes[0];
  return { ...table, part: chosenPart ?? scene?.part ?? (opening.films.includes(2) ? 2 : 1), input, opening, scene };
}

export function currentTable() {
  const puzzle = state.puzzles?.find(({ name }) => name === state.name);
  return puzzle ? tableOf(puzzle) : null;
}

/** The views that suit the input. While that loads, the usual ones are offered. @param {Table} table @returns {View[]} */
export function viewsOf({ opening, scene, loading }) {
  if (loading) return VIEWS.filter((view) => view !== "film" || state.view === "film");
  if (!opening) return [];
  const suits = {
    play: opening.scenes.length > 0,
    watch: Boolean(scene?.style.has_map),
    film: opening.films.length > 0,
    paint: opening.scenes.some(({ rows }) => rows),
    answers: true,
  };
  return VIEWS.filter((view) => suits[view]);
}

/** The view that shows: the chosen one, if it suits the input. @param {Table} table @returns {View | undefined} */
export function viewOf(table) {
  const views = viewsOf(table);
  return views.includes(state.view) ? state.view : views[0];
}

/** The start of a request about a scene. @param {{input: Input, scene: Scene}} table */
export const about = ({ input, scene }) => ({ ...input, part: scene.part });

/** The request for the route that answers a scene's part. @param {{input: Input, scene: Scene}} table */
export const aboutBest = (table) => ({ ...about(table), moves: [], method: answering(table.scene.style).id });

/**
 * The film that suits the table, and the part that was asked for. That of a puzzle's `frames` has none.
 * @param {Table} table @param {boolean} [isStill] Whether only its last frame is needed.
 */
export function filmOf({ input, opening, part }, isStill = false) {
  const films = opening?.films ?? [];
  const wanted = films.includes(null) && !(state.wantsPartsFilm && films.length > 1) ? null : part;
  return { wanted, query: opening && need("film", { ...input, part: wanted, is_still: isStill }) };
}

/** The searches in the panes of Watch: those that the user chose, or else the scene's first two. @param {Style} style */
export const watchedIn = ({ methods }) =>
  methods.slice(0, 2).map((usual, pane) => methods.find(({ id }) => id === state.searches[pane]) ?? usual);

/** The last input and its fingerprint, which takes milliseconds for a large text. */
let known = { text: "", hash: "" };

/** A short name for an input and a part. @param {SetTable} table */
export const subjectOf = ({ input, scene }) => `${nameOf(input)}/${scene.part}`;

/** A short name for an input. It is the same wherever the text came from. @param {Input} input */
export function nameOf({ puzzle, text, parameters }) {
  if (known.text !== text || !known.hash) known = { text, hash: fingerprint(text.trim()) };
  const settings = Object.entries(parameters).map(([name, value]) => `,${name}=${value}`);
  return `${puzzle}/${known.hash}${settings.sort().join("")}`;
}

/**
 * Two 32-bit hashes in the manner of FNV-1a. Saved games are found by it, so it must not change.
 * @param {string} text
 */
function fingerprint(text) {
  let [a, b] = [0x811c9dc5, text.length];
  for (let index = 0; index < text.length; index++) {
    a = Math.imul(a ^ text.charCodeAt(index), 0x01000193);
    b = Math.imul(b ^ text.charCodeAt(index), 0x5bd1e995) ^ (b >>> 15);
  }
  return [a, b].map((half) => (half >>> 0).toString(36)).join("-");
}

let turns = Promise.resolve();
let waiting = 0;

export const hasTurnsWaiting = () => waiting > 0;

/**
 * Runs an action after all earlier ones, once the table has loaded. So quick key presses are neither
 * lost nor reordered. The action is dropped if another puzzle has been opened meanwhile.
 * @param {(table: Table) => Promise<unknown> | void} action
 */
export function inTurn(action) {
  const { name } = state;
  update({ autoplay: null });
  waiting++;
  const run = async () => {
    let table = currentTable();
    for (; table?.loading; table = currentTable()) await table.loading;
    if (table?.puzzle.name === name) await action(table);
  };
  turns = turns
    .then(run)
    .catch(report)
    .finally(() => waiting--);
  return turns;
}

/** Tells the user why an action failed. @param {unknown} error */
export function report(error) {
  if (!(error instanceof Refusal)) return reportError(error);
  const hasFault = error.fault && !(error instanceof Interruption);
  update({ notice: { text: sentence(hasFault ? `the input is refused: ${error.message}` : error.message) } });
}
