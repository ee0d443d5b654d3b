// Both answers to an input, by the tuned solver.

import { fill, make, part } from "../dom.js";
import { need } from "../engine/queries.js";
import { aboutDefaults, asked, listed, sentence } from "../words.js";

/** @import {Answers, Input, Puzzle} from "../engine/api.js" */
/** @import {SetTable, Table} from "../state/table.js" */

/** @param {Table} table */
export function showAnswers({ puzzle, input, opening }) {
  const outcome = input && opening && solved(input);
  const parameters = input?.parameters ?? {};
  fill(part("solved"), [puzzle.name, outcome, parameters], () => answersIn(puzzle, parameters, outcome));
}

/** The answers, or why there are none, once either is known. @param {Input} input */
export function solved(input) {
  const { value, error } = need("solve", input);
  return value ?? error?.message;
}

/** The answer to a scene's part, once it is known. @param {Pick<SetTable, "input" | "scene">} table */
export const answerOf = ({ input, scene }) => need("solve", { ...input, only: scene.part }).value?.parts[0].answer;

/**
 * A sentence with the answer to a scene's part, unless that is the cost of a route which has been named.
 * @param {Pick<SetTable, "puzzle" | "input" | "scene">} table @param {(number | undefined)[]} costs
 */
export function aboutAnswer({ puzzle, input, scene }, costs) {
  const [{ part }, answer] = [scene, answerOf({ input, scene })];
  if (!answer) return "";
  if ("Err" in answer) return answer.Err.kind === "NoAnswer" ? `But part ${part} has no answer, as ${answer.Err.error}.` : "";
  if (costs.map(String).includes(answer.Ok)) return "";
  const task = taskOf(puzzle, part, input.parameters);
  // A puzzle may word its task in a way that would not fit the sentence.
  if (!/^(Find|Count) .*\.$/.test(task)) return `The answer to part ${part} is ${answer.Ok}.`;
  return `Part ${part} asks you to ${task[0].toLowerCase()}${task.slice(1)} The answer is ${answer.Ok}.`;
}

/** What follows the first sentence is about the map. @param {Puzzle} puzzle @param {number} part @param {Input["parameters"]} changed */
const taskOf = (puzzle, part, changed) => asked(puzzle, part, changed).replace(/(?<=\.) .*/, "");

/** @param {Puzzle} puzzle @param {Input["parameters"]} changed @param {Answers | string | undefined} outcome */
export function answersIn(puzzle, changed, outcome) {
  const { parameters } = puzzle;
  if (typeof outcome !== "object") return [make("p", {}, outcome ? sentence(outcome) : "Solving…")];
  const rows = outcome.parts.flatMap(({ answer }, index) => [
    make("dt", {}, `Part ${index + 1}. ${taskOf(puzzle, index + 1, changed)}`),
    "Ok" in answer ? make("dd", { class: "found" }, answer.Ok) : make("dd", {}, sentence(answer.Err.error)),
  ]);
  const millis = (outcome.micros ?? 0) / 1000;
  const time = millis < 0.1 ? "less than 0.1" : millis.toLocaleString("en", { maximumSignificantDigits: 2 });
  const values = listed(parameters.map(([name, usual]) => [name, changed[name] ?? usual]));
  const defaults = aboutDefaults(puzzle, changed);
  const note = `These answers are for ${values}. ${defaults}`.trim();
  return [
    make("dl", { class: "answers" }, ...rows),
    ...(values ? [make("p", { class: defaults ? "values changed" : "values" }, note)] : []),
    make("p", { class: "help" }, `Reading and solving it took ${time} ms.`),
  ];
}
