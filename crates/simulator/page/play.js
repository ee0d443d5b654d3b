// The game. The server replays the list of moves each time, so undo is only a shorter list.

import * as api from "./api.js";
import { ARROWS, enable, find, isShortcut, make, number, part, prefersStillness, sentence } from "./dom.js";
import { keep, showError } from "./input.js";
import { showLegend } from "./legend.js";
import { MapView } from "./map.js";

/** @import {Choice, Point, Round, Step} from "./api.js" */
/** @import {Loaded} from "./main.js" */

/** Cells stay this large, and the view follows the player instead. */
const SMALLEST_CELL = 22;
/** How far an endless map is fitted past the goal and the player. */
const BEYOND = 4;
/** About how long a route takes to play itself, in milliseconds. */
const AUTOPLAY_TIME = 6000;

const map = new MapView(part("play-map"), "The map. Arrow keys move; with Shift they pan.");
const field = find("field", HTMLInputElement);

/** @type {Loaded} */
let loaded;
/** @type {Round} */
let round;
/** The input that `round` is a game of. @type {api.Input | undefined} */
let played;
/** For a puzzle with a field: whether a round has been started and not yet ended. */
let isStarted = false;
/** Counts interruptions, so that replies and autoplay from before one are dropped. */
let epoch = 0;
let isPlayingItself = false;
/** Actions wait their turn, so that quick key presses are neither lost nor reordered. */
let queue = Promise.resolve();
let queued = 0;
/** @type {Map<string, string[]>} */
const attempts = new Map();

const moves = () => round.trail.steps.slice(1).map((step) => step.choice);
const isOver = () => round.choices.length === 0;
/** @param {Step[]} steps */
const last = (steps) => steps[steps.length - 1];

/** @param {Loaded} next */
export function open(next) {
  loaded = next;
  if (loaded.input !== played) {
    [played, round, isStarted] = [loaded.input, loaded.opening, false];
    field.value = round.style.field ? loaded.input.text.trim() : "";
    map.view.fit(extent(), SMALLEST_CELL);
  }
  const { methods } = round.style;
  const longest = methods.find((method) => method.id === "longest");
  const offers = longest ? { [methods[0].id]: "shortest", longest: "longest" } : { [methods[0].id]: "the best route" };
  part("autoplay").replaceChildren(
    ...Object.entries(offers).map(([id, name]) => button(make("button", {}, `Play ${name}`), () => autoplay(id))),
  );
  show();
}

export function close() {
  epoch++;
}

/** @param {(isCurrent: () => boolean) => Promise<void> | void} action */
function act(action) {
  if (isPlayingItself) epoch++;
  const mine = epoch;
  const isCurrent = () => mine === epoch;
  queued++;
  queue = queue
    .then(() => (isCurrent() ? action(isCurrent) : undefined))
    .catch((error) => {
      if (!(error instanceof api.Refusal)) return reportError(error);
      if (isCurrent()) say(sentence(error.message), "lost");
    })
    .finally(() => queued--);
}

/**
 * @param {HTMLElement} element
 * @param {() => void} action
 */
function button(element, action) {
  element.addEventListener("click", (event) => {
    action();
    // After a real click, Space should move the player rather than press this again.
    if (event.detail > 0) map.canvas.focus({ preventScroll: true });
  });
  return element;
}

/** @param {number[]} path @param {() => boolean} isCurrent */
async function goTo(path, isCurrent) {
  const next = await api.play(loaded.input, path);
  if (!isCurrent()) return;
  round = next;
  isStarted = path.length > 0 && !isOver();
  if (isOver() && !round.won) fail("stuck");
  show();
  if (!round.won) return;
  const best = await api.route(loaded.input, []);
  if (!best || !isCurrent()) return;
  const [cost, least] = [last(round.trail.steps).cost, last(best.steps).cost];
  part("best").textContent = number(least);
  part("best-score").hidden = false;
  const verdict = cost === least ? "No route is better." : `The best route saves ${number(cost - least)}.`;
  say(`You made it in ${number(cost)} ${round.style.unit}! ${verdict}`, "won");
}

/** @param {(choice: Choice, index: number) => boolean} isIt */
function move(isIt) {
  act(async (isCurrent) => {
    const index = round.choices.findIndex(isIt);
    if (index >= 0) await goTo([...moves(), index], isCurrent);
    else if (!isOver()) say("Blocked: that move is not possible here.", "note");
  });
}

/** @param {string} how */
function fail(how) {
  const [{ puzzle, text }, { steps }] = [loaded.input, round.trail];
  const where = round.style.field ? `${text.trim()}: ` : "";
  attempts.set(puzzle, [...(attempts.get(puzzle) ?? []), `${where}${inWords(steps)} (${how})`]);
}

const undo = () => act((isCurrent) => goTo(moves().slice(0, -1), isCurrent));

const restart = () =>
  act(() => {
    if (round.style.field && isStarted && round.trail.steps.length > 1) fail("given up");
    [round, isStarted] = [loaded.opening, false];
    show();
  });

const hint = () =>
  act(async (isCurrent) => {
    if (isOver()) return;
    const best = await api.route(loaded.input, moves());
    if (!isCurrent()) return;
    if (!best) return say("No route leads to the goal from here. Undo, or restart.", "lost");
    const { choice, label } = best.steps[1];
    show(choice);
    say(`Hint: ${label}. At best ${number(last(best.steps).cost)} ${round.style.unit} remain.`, "note");
  });

/** @param {string} method */
function autoplay(method) {
  act(async (isCurrent) => {
    isPlayingItself = true;
    try {
      const trail = await api.route(loaded.input, [], method);
      if (!trail) return say("This input has no route.", "lost");
      const path = trail.steps.slice(1).map((step) => step.choice);
      const [begun, pace] = [performance.now(), prefersStillness() ? 0 : Math.min(250, AUTOPLAY_TIME / path.length)];
      for (let done = -1; done < path.length && isCurrent(); ) {
        done = pace ? Math.min(path.length, Math.floor((performance.now() - begun) / pace)) : path.length;
        await goTo(path.slice(0, done), isCurrent);
        if (done < path.length) await new Promise((resolve) => setTimeout(resolve, pace));
      }
    } finally {
      isPlayingItself = false;
    }
  });
}

/** Takes the field's text as the input. @param {boolean} start */
function useField(start) {
  const input = keep(field.value);
  act(async (isCurrent) => {
    const opening = await api.play(input, []).catch(showError);
    document.body.classList.toggle("stale", !opening);
    if (!opening || !isCurrent()) return;
    showError(null);
    Object.assign(loaded, { input, opening });
    [played, round] = [input, opening];
    isStarted = start && !isOver();
    if (start && isOver()) fail("stuck");
    show();
    if (start) map.canvas.focus({ preventScroll: true });
  });
}

/** @param {string} text @param {"" | "note" | "won" | "lost"} mood */
function say(text, mood) {
  Object.assign(part("message"), { textContent: text, className: mood });
}

/** The moves with repeats counted; moves that are single letters just run together. @param {Step[]} steps */
function inWords(steps) {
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

/** The cells worth keeping in sight. @returns {Point} */
function extent() {
  const [{ board, style }, { at }] = [round, last(round.trail.steps)];
  if (!style.core) return [board.width, board.height];
  return [Math.max(style.core[0], at[0] + 1) + BEYOND, Math.max(style.core[1], at[1] + 1) + BEYOND];
}

/** @param {number} [hinted] The choice to point out. */
function show(hinted) {
  const { board, trail, choices, facts, style, won } = round;
  const here = last(trail.steps);
  map.view.size = extent();
  map.show({ board, steps: trail.steps, core: style.core, ring: hinted === undefined ? null : choices[hinted].to }, here.at);
  showLegend(part("play-legend"), { tiles: board.legend, steps: trail.steps, core: Boolean(style.core) });

  part("round").hidden = !style.field;
  part("field-name").textContent = style.field;
  field.readOnly = isStarted;
  enable(part("start"), !isStarted);
  part("cost").textContent = number(here.cost);
  part("unit").textContent = style.unit;
  part("best-score").hidden = true;
  part("facts").replaceChildren(...facts.flatMap(([name, value]) => [make("dt", {}, name), make("dd", {}, value)]));
  if (won) say("You made it!", "won");
  else if (isOver()) say("Stuck: no move is left. Undo, or restart.", "lost");
  else say(style.help, "");

  showPad(hinted);
  enable(part("undo"), trail.steps.length > 1);
  enable(part("hint"), !isOver());
  part("path").textContent = inWords(trail.steps);
  const failed = attempts.get(loaded.input.puzzle) ?? [];
  part("failures").hidden = failed.length === 0;
  part("attempts").replaceChildren(...failed.map((text) => make("li", {}, text)));
  for (const list of [part("path"), part("attempts")]) list.scrollTop = list.scrollHeight;
}

const pad = [...Object.values(ARROWS), { name: "space", sign: "Space" }].flatMap((key) => {
  if (!key) return [];
  const element = button(make("button", { "data-key": key.name }), () => move((choice) => choice.key === key.name));
  element.style.gridArea = key.name;
  return { ...key, element: part("pad").appendChild(element) };
});

/** The puzzles that have shown a use for the space bar. @type {Set<string>} */
const usesSpace = new Set();

/** @param {number} [hinted] */
function showPad(hinted) {
  const [{ choices }, { puzzle }] = [round, loaded.input];
  /** @param {Choice} choice */
  const priced = (choice) => `${choice.label} +${choice.cost}`;
  if (choices.some((choice) => choice.key === "space")) usesSpace.add(puzzle);
  const keyed = pad.map(({ name, sign, element }) => {
    const index = choices.findIndex((choice) => choice.key === name);
    element.replaceChildren(make("b", {}, sign), index >= 0 ? priced(choices[index]) : "blocked");
    element.hidden = name === "space" && !usesSpace.has(puzzle);
    element.classList.toggle("hinted", index === hinted);
    enable(element, index >= 0);
    return index;
  });
  const others = choices.flatMap((choice, index) => {
    const element = make("button", { class: index === hinted ? "hinted" : "" }, priced(choice));
    return keyed.includes(index) ? [] : button(element, () => move((_, other) => other === index));
  });
  part("other-moves").replaceChildren(...others);
}

button(part("undo"), undo);
button(part("restart"), restart);
button(part("hint"), hint);
field.oninput = () => useField(false);
part("round").onsubmit = (event) => {
  event.preventDefault();
  if (!isStarted) useField(true);
};

addEventListener("keydown", (event) => {
  const target = event.target instanceof Element ? event.target : document.body;
  const isTyping = target.matches("textarea, select, input:not([readonly]), #path, #attempts");
  if (part("play").hidden || isTyping || isShortcut(event) || event.defaultPrevented) return;
  const key = ARROWS[event.key]?.name ?? (event.key === " " && !target.matches("button") ? "space" : null);
  const command = { u: undo, r: restart, h: hint }[event.key.toLowerCase()];
  if (!key && !command) return;
  event.preventDefault();
  // A held key must not run on after it is let go.
  if (event.repeat && queued > 0) return;
  if (command) command();
  else move((choice) => choice.key === key);
});
