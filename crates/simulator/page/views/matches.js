// The front page's box, which solves whatever is pasted in it with the puzzles that it most likely belongs to.

import { button, fill, find, make, offer, part } from "../dom.js";
import { Refusal } from "../engine/api.js";
import { need } from "../engine/queries.js";
import { adopt, checkParameters } from "../state/inputs.js";
import { isAboutEqual, unlikeness } from "../state/likeness.js";
import { update } from "../state/store.js";
import { report } from "../state/table.js";
import { setUnused, unusedIn, withText } from "../state/unused.js";
import { several } from "../words.js";
import { answersIn, solved } from "./answers.js";
import { showParameters } from "./parameters.js";
import { explain } from "./refusal.js";
import { onText, showOthers, showText } from "./textbox.js";

/** @import {Input, Parameters, Puzzle} from "../engine/api.js" */

/** @typedef {{puzzle: Puzzle, input: Input, error?: Refusal, isKnown: boolean}} Trial */

/**
 * The box's text, the puzzle that it is for if one was named, and its parameters for each puzzle.
 * @typedef {{text: string, puzzle?: string, parameters?: Record<string, Parameters>}} Pasted
 */

const BOX = "pasted";

/** @returns {Pasted} */
const pasted = () => unusedIn(BOX) ?? { text: "" };

const box = find("pasted", HTMLTextAreaElement);
const choice = find("pasted-for", HTMLSelectElement);

/** Whether the user has just brought the text, so that its answers are to be scrolled to. */
let isAwaited = false;

/** @param {Puzzle[]} puzzles */
export function showMatches(puzzles) {
  const { text, puzzle: named = "", parameters = {} } = pasted();
  showText(box, text);
  showOthers(part("pasted-others"), BOX, () => (isAwaited = true));
  offer(choice, [["", "Whichever accepts it"], ...puzzles.map(({ name, title }) => [name, title])], named);
  const asked = text.trim() ? puzzles.filter(({ name }) => [name, ""].includes(named)) : [];
  const trials = asked.map((puzzle) => tried(puzzle, text, parameters[puzzle.name] ?? {}));
  const [likely, others] = byLikeness(trials, text);
  const outcomes = likely.map(({ input, error }) => (error ? undefined : solved(input)));

  const owner = (trials.length === 1 ? trials : likely).find(({ puzzle }) => puzzle.parameters.length > 0)?.puzzle;
  const name = owner?.name ?? "";
  showParameters(part("pasted-parameters"), owner, parameters[name] ?? {}, (changed) =>
    setUnused(BOX, { ...pasted(), parameters: { ...pasted().parameters, [name]: changed } }),
  );
  const shown = [trials.map(({ error }) => error?.message), likely.map(({ input }) => [input.puzzle, input.parameters]), outcomes, others.length];
  fill(part("matches"), shown, () => (likely.length > 0 ? [...matches(likely, outcomes), ...alternatives(others)] : refusal(trials)));
  if (isAwaited && part("matches").childElementCount > 0) part("matches").scrollIntoView({ block: "nearest" });
  const isAnswered = likely.length > 0 && likely.every(({ error }, index) => error || outcomes[index]);
  isAwaited &&= !isAnswered && !(trials.length > 0 && trials.every(({ error }) => error));
}

/** @param {Puzzle} puzzle @param {string} text @param {Parameters} parameters @returns {Trial} */
function tried(puzzle, text, parameters) {
  const input = { puzzle: puzzle.name, text, parameters };
  try {
    checkParameters(input.parameters);
  } catch (error) {
    if (error instanceof Refusal) return { puzzle, input, error, isKnown: true };
  }
  const { error, phase } = need("open", input);
  return { puzzle, input, error, isKnown: phase === "ended" };
}

/**
 * The puzzles that accept the text, or would with other parameters, once all are known: the likeliest, and the others.
 * @param {Trial[]} trials @param {string} text @returns {[Trial[], Trial[]]}
 */
function byLikeness(trials, text) {
  if (trials.some(({ isKnown }) => !isKnown)) return [[], []];
  // A refusal that names no place in the text may be one of a parameter that the user has set.
  const fitting = trials.filter(({ error, input }) => !error || error.isOfParameter || (!error.fault && Object.keys(input.parameters).length > 0));
  const distances = new Map(fitting.map((trial) => [trial, fitting.length > 1 ? unlikeness(trial.puzzle, text) : 0]));
  if ([...distances.values()].includes(undefined)) return [[], []];
  const gap = (/** @type {Trial} */ a, /** @type {Trial} */ b) => (distances.get(a) ?? 0) - (distances.get(b) ?? 0);
  const ranked = fitting.toSorted(gap);
  const likely = ranked.filter((trial, index) => index === 0 || isAboutEqual(text, gap(trial, ranked[0])));
  return [likely, ranked.slice(likely.length)];
}

/** @param {Trial[]} likely @param {ReturnType<typeof solved>[]} outcomes */
function matches(likely, outcomes) {
  const doubt = make("p", {}, `This text fits ${likely.length} puzzles about equally well, so here are the answers of each.`);
  return [...(likely.length > 1 ? [doubt] : []), ...likely.map((trial, index) => match(trial, outcomes[index]))];
}

/** @param {Trial} trial @param {ReturnType<typeof solved>} outcome */
function match({ puzzle, input, error }, outcome) {
  const heading = make("h3", {}, `${puzzle.title} (${puzzle.date})`);
  if (error) return make("section", {}, heading, make("div", { class: "refusal" }, ...explain(error)));
  const open = () => adopt({ ...input, text: pasted().text }, "pasted").then(() => (location.hash = puzzle.name), report);
  return make("section", {}, heading, ...answersIn(puzzle, input.parameters, outcome), button("Open it", open));
}

/** These are solved only when asked for, as a text that is not theirs can take them long. @param {Trial[]} others */
function alternatives(others) {
  if (others.length === 0) return [];
  const buttons = others.map(({ puzzle }) => button(`Solve it as ${puzzle.title}`, () => solveAs(puzzle.name)));
  const words = `This text also fits ${several(others.length, "less likely puzzle")}.`;
  return [make("section", {}, make("p", {}, words), make("div", { class: "row" }, ...buttons))];
}

/** @param {Trial[]} trials */
function refusal(trials) {
  const error = trials.at(0)?.error;
  if (!error || trials.some((other) => !other.error)) return [];
  if (trials.every((other) => other.error?.message === error.message))
    return [make("div", { class: "refusal" }, ...explain(error))];
  return [make("p", {}, "No puzzle accepts this. Choose its puzzle above to see why.")];
}

/** @param {Pasted} next */
function bring(next) {
  isAwaited = true;
  setUnused(BOX, next);
}

/** @param {string} puzzle */
const solveAs = (puzzle) => bring({ ...pasted(), puzzle });

/** @param {string} text */
const type = (text) => bring(withText(pasted(), text, {}));

/** Puts a dropped text in the box. @param {string} text */
export function paste(text) {
  const before = pasted();
  if (before.text.trim() && before.text !== text)
    update({ notice: { text: "The file has replaced the text in the box.", offer: ["Undo", () => bring(before)] } });
  type(text);
  box.focus();
}

onText(box, type);
choice.onchange = () => solveAs(choice.value);
part("to-paste").onclick = () => {
  box.focus();
  box.select();
};
