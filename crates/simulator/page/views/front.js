// The front page: a card for each puzzle, and a box that solves whatever is pasted in it.

import { button, fill, find, make, offer, part } from "../dom.js";
import { need } from "../engine/queries.js";
import { theme } from "../map/colours.js";
import { draw, penOf } from "../map/draw.js";
import { extentOf } from "../map/map.js";
import { adopt } from "../state/inputs.js";
import { saved } from "../state/saved.js";
import { state, update } from "../state/store.js";
import { aboutBest, isSet, report, tableOf } from "../state/table.js";
import { answersIn, solved } from "./answers.js";
import { explain } from "./refusal.js";
import { onText, showText } from "./textbox.js";

/** @import {Input, Puzzle} from "../engine/api.js" */
/** @import {Table} from "../state/table.js" */

const box = find("pasted", HTMLTextAreaElement);
const choice = find("pasted-for", HTMLSelectElement);

/** @param {Puzzle[]} puzzles */
export function showFront(puzzles) {
  // The pasted text is asked about first, as someone is waiting for that.
  showMatches(puzzles);
  const lessons = puzzles.toSorted((a, b) => (a.lesson || Number.MAX_VALUE) - (b.lesson || Number.MAX_VALUE));
  fill(part("cards"), lessons, () => lessons.map(card));
  lessons.forEach((puzzle, index) => showCard(part("cards").children[index], puzzle));
}

/** @param {Puzzle} puzzle */
function card({ name, title, date, summary, teaches }) {
  const lesson = teaches ? [make("p", { class: "help" }, make("b", {}, "It teaches: "), teaches)] : [];
  const words = [make("h2", {}, title, make("small", {}, ` ${date}`)), make("p", {}, summary), ...lesson];
  const picture = make("div", { class: "picture" }, make("canvas", { "aria-hidden": "true" }), make("span", {}));
  return make("li", {}, make("a", { class: "card", href: `#${name}` }, picture, make("div", {}, ...words)));
}

/**
 * Draws the puzzle's first input. Only an example is sure to be quick, so only that gets its route.
 * @param {Element} item @param {Puzzle} puzzle
 */
function showCard(item, puzzle) {
  const table = tableOf(puzzle, puzzle.sources[0]);
  const [canvas, caption] = [item.querySelector("canvas"), item.querySelector("span")];
  if (!canvas || !caption || table.loading) return;
  caption.textContent = insteadOfMap(table);
  if (!isSet(table) || !table.scene.style.has_map) return;
  const { board, style } = table.scene;
  const isRouted = table.id === "example" && !style.storyboard;
  const route = isRouted ? need("route", aboutBest(table)).value : null;
  const steps = route?.trail?.steps ?? [];
  const drawn = [theme(), canvas.clientWidth, table.part, steps.length].join();
  const ready = canvas.dataset.drawn !== drawn && penOf(canvas);
  if (!ready) return;
  canvas.dataset.drawn = drawn;
  const [width, height] = extentOf(
    table.scene,
    steps.map(({ at }) => at),
  );
  const scale = Math.min((ready.size[0] - 8) / width, (ready.size[1] - 8) / height);
  draw(ready.pen, ready.size, { x: width / 2, y: height / 2, scale }, { board, style, steps });
}

/** What a card says if it has no map to show. @param {Table} table */
function insteadOfMap({ opening, scene }) {
  if (scene) return scene.style.has_map ? "" : "It is played with buttons.";
  if (!opening) return "It needs an input.";
  return opening.has_film ? "It has a film." : "It has answers, but no scene to play.";
}

/** @param {Puzzle[]} puzzles */
function showMatches(puzzles) {
  const text = saved.get("pasted") ?? "";
  showText(box, text);
  offer(choice, [["", "Whichever accepts it"], ...puzzles.map(({ name, title }) => [name, title])], state.pastedFor);
  const asked = text.trim() ? puzzles.filter(({ name }) => [name, ""].includes(state.pastedFor)) : [];
  const tried = asked.map((puzzle) => {
    const input = { puzzle: puzzle.name, text, parameters: {} };
    const { value, error } = need("open", input);
    return { puzzle, input, error, isAccepted: Boolean(value), outcome: value && solved(input) };
  });
  const shown = tried.map(({ puzzle, error, isAccepted, outcome }) => [
    puzzle.name,
    error?.message,
    isAccepted,
    outcome,
  ]);
  fill(part("matches"), shown, () => {
    const [{ error } = { error: undefined }] = tried;
    if (error && tried.every((other) => other.error?.message === error.message))
      return [make("div", { class: "refusal" }, ...explain(error))];
    if (error && tried.every((other) => other.error))
      return [make("p", {}, "No puzzle accepts this. Choose its puzzle above to see why.")];
    return tried
      .filter(({ isAccepted }) => isAccepted)
      .map(({ puzzle, input, outcome }) => {
        const heading = make("h3", {}, `${puzzle.title} (${puzzle.date})`);
        return make(
          "section",
          {},
          heading,
          ...answersIn(puzzle, input.parameters, outcome),
          button("Open it", () => openPasted(input.puzzle)),
        );
      });
  });
}

/** @param {Input["puzzle"]} puzzle */
function openPasted(puzzle) {
  adopt({ puzzle, text: saved.get("pasted"), parameters: {} }, "pasted").then(() => (location.hash = puzzle), report);
}

/** @param {string} text */
export function paste(text) {
  saved.set("pasted", text);
  box.focus();
}

onText(box, paste);
choice.onchange = () => update({ pastedFor: choice.value });
part("to-paste").onclick = () => box.focus();
addEventListener("resize", () => update());
