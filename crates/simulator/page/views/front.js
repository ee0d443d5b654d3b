// The front page, with a card for each puzzle.

import { fill, make, part, write } from "../dom.js";
import { need, passOver } from "../engine/queries.js";
import { theme } from "../map/colours.js";
import { draw, penOf } from "../map/draw.js";
import { drawFrame } from "../map/film.js";
import { extentOf } from "../map/map.js";
import { update } from "../state/store.js";
import { aboutBest, filmOf, isSet, tableOf } from "../state/table.js";
import { showMatches } from "./matches.js";

/** @import {Point, Puzzle} from "../engine/api.js" */
/** @import {Camera} from "../map/draw.js" */
/** @import {SetTable, Table} from "../state/table.js" */

/** @param {Puzzle[]} puzzles @param {string | null} title That of a user's own workspace. */
export function showFront(puzzles, title) {
  // The pasted text is asked about first, as someone is waiting for that.
  showMatches(puzzles);
  const inOrder = puzzles.toSorted((a, b) => (a.lesson || Number.MAX_VALUE) - (b.lesson || Number.MAX_VALUE));
  const lessons = title ? [] : inOrder.filter(({ lesson }) => lesson > 0);
  const days = inOrder.filter((puzzle) => !lessons.includes(puzzle));
  const years = [...new Set(days.map(yearOf))].sort().reverse();
  const shelves = years.map((year) => ({ year, days: days.filter((puzzle) => yearOf(puzzle) === year) }));
  if (lessons.length === 0) {
    document.title = title ?? "Advent of Code";
    write("heading", document.title);
    write("welcome", "Choose a day.");
  }
  fill(part("cards"), inOrder, () => [
    ...(lessons.length > 0 ? [make("ul", {}, ...lessons.map((puzzle) => card(puzzle, "h2")))] : []),
    ...shelves.flatMap(({ year, days }) => [make("h2", {}, year), make("ul", {}, ...days.map((puzzle) => card(puzzle, "h3")))]),
  ]);
  const links = part("cards").querySelectorAll("a");
  [...lessons, ...shelves.flatMap(({ days }) => days)].forEach((puzzle, index) => showCard(links[index], puzzle));
}

/** @param {Puzzle} puzzle */
const yearOf = ({ date }) => date.split("/")[0];

/** @param {Puzzle} puzzle @param {"h2" | "h3"} heading */
function card({ name, title, date, summary, teaches }, heading) {
  const lesson = teaches ? [make("p", { class: "help" }, make("b", {}, "It teaches: "), teaches)] : [];
  const words = [make(heading, {}, title, make("small", {}, ` ${date}`)), make("p", {}, summary), ...lesson];
  const picture = make("div", { class: "picture" }, make("canvas", { "aria-hidden": "true" }), make("span", {}));
  return make("li", {}, make("a", { class: "card", href: `#${name}` }, picture, make("div", {}, ...words)));
}

/** Draws the last frame of the puzzle's film, or else its map. @param {HTMLAnchorElement} link @param {Puzzle} puzzle */
function showCard(link, puzzle) {
  const table = tableOf(puzzle, "");
  const [canvas, caption] = [link.querySelector("canvas"), link.querySelector("span")];
  if (!canvas || !caption || table.loading) return;
  if (table.error) passOver(table.error);
  const still = table.opening?.films.length ? stillOf(table) : null;
  caption.textContent = still ? "" : insteadOfMap(table);
  if (!still) return isSet(table) && table.scene.style.has_map && drawMap(canvas, table);
  const { id, film } = still;
  if (id !== table.id) link.hash = `${puzzle.name}/film?input=${id}`;
  const ready = film && fitted(canvas, `${id} ${film.part}`, film.size);
  if (ready) drawFrame(ready.pen, ready.size, ready.camera, film, film.frames[0]);
}

/** The ending of the first input that gives a film, from the table's on. Its `film` may still be to come. @param {Table} first */
function stillOf({ puzzle, id: firstId }) {
  for (const id of [firstId, ...puzzle.sources.slice(puzzle.sources.indexOf(firstId) + 1)]) {
    const table = tableOf(puzzle, id);
    const { query } = filmOf(table, true);
    const error = table.error ?? query?.error;
    if (!error) return { id, film: query?.value };
    passOver(error);
  }
  return null;
}

/** Only an example is sure to be quick, so only that gets its route. @param {HTMLCanvasElement} canvas @param {SetTable} table */
function drawMap(canvas, table) {
  const { board, style } = table.scene;
  const isRouted = table.id === "example" && !style.storyboard;
  const route = isRouted ? need("route", aboutBest(table)).value : null;
  const steps = route?.trail?.steps ?? [];
  const places = steps.map(({ at }) => at);
  const ready = fitted(canvas, `${table.part} ${steps.length}`, extentOf(table.scene, places));
  if (ready) draw(ready.pen, ready.size, ready.camera, { board, style, steps });
}

/**
 * A pen, and a camera that has so many cells in sight, unless the canvas shows this `subject` already.
 * @param {HTMLCanvasElement} canvas @param {string} subject @param {Point} cells
 */
function fitted(canvas, subject, [width, height]) {
  const drawn = [theme(), canvas.clientWidth, subject].join();
  const ready = canvas.dataset.drawn !== drawn && penOf(canvas);
  if (!ready) return null;
  canvas.dataset.drawn = drawn;
  /** @type {Camera} */
  const camera = { x: width / 2, y: height / 2, scale: Math.min((ready.size[0] - 8) / width, (ready.size[1] - 8) / height) };
  return { ...ready, camera };
}

/** What a card says if it has nothing to draw. @param {Table} table */
function insteadOfMap({ opening, scene, error }) {
  if (scene) return scene.style.has_map ? "" : "It is played with buttons.";
  if (!opening) return error ? "It accepts none of the inputs here." : "It needs an input.";
  return "It has answers, but no picture.";
}

addEventListener("resize", () => update());
