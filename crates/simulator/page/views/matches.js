// The front page's box, which solves whatever is pasted in it with the puzzle that it most likely belongs to.

import { button, fill, find, make, offer, part } from "../dom.js";
import { Refusal } from "../engine/api.js";
import { need } from "../engine/queries.js";
import { adopt, checkParameters } from "../state/inputs.js";
import { unlikeness } from "../state/likeness.js";
import { update } from "../state/store.js";
import { report } from "../state/table.js";
import { setUnused, unusedIn, withText } from "../state/unused.js";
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
  const [first, ...others] = likeliestFirst(trials, text);
  const outcome = first && !first.error ? solved(first.input) : undefined;

  const owner = first?.puzzle ?? (trials.length === 1 ? trials[0].puzzle : undefined);
  const name = owner?.name ?? "";
  showParameters(part("pasted-parameters"), owner, parameters[name] ?? {}, (changed) =>
    setUnused(BOX, { ...pasted(), parameters: { ...pasted().parameters, [name]: changed } }),
  );
  const shown = [trials.map(({ error }) => error?.message), first?.input.puzzle, first?.input.parameters, outcome, others.length];
  fill(part("matches"), shown, () => (first ? [match(first, outcome), ...alternatives(others)] : refusal(trials)));
  if (isAwaited && part("matches").childElementCount > 0) part("matches").scrollIntoView({ block: "nearest" });
  isAwaited &&= !outcome && !first?.error && !(trials.length > 0 && trials.every(({ error }) => error));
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

/** The puzzles that accept the text, or would with other parameters, once all are known. @param {Trial[]} trials @param {string} text */
function likeliestFirst(trials, text) {
  if (trials.some(({ isKnown }) => !isKnown)) return [];
  // A refusal that names no place in the text may be one of a parameter that the user has set.
  const fitting = trials.filter(({ error, input }) => !error || error.isOfParameter || (!error.fault && Object.keys(input.parameters).length > 0));
  const ranked = fitting.map((trial) => ({ trial, distance: fitting.length > 1 ? unlikeness(trial.puzzle, text) : 0 }));
  if (ranked.some(({ distance }) => distance === undefined)) return [];
  return ranked.sort((a, b) => (a.distance ?? 0) - (b.distance ?? 0)).map(({ trial }) => trial);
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
  const words = `${others.length + 1} puzzles accept this text. It looks most like an input of the one above.`;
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
