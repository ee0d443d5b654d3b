// The front page, with a card for each puzzle.

import { fill, make, part } from "../dom.js";
import { need } from "../engine/queries.js";
import { theme } from "../map/colours.js";
import { draw, penOf } from "../map/draw.js";
import { extentOf } from "../map/map.js";
import { update } from "../state/store.js";
import { aboutBest, isSet, tableOf } from "../state/table.js";
import { showMatches } from "./matches.js";

/** @import {Puzzle} from "../engine/api.js" */
/** @import {Table} from "../state/table.js" */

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

addEventListener("resize", () => update());
