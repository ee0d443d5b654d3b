// Which puzzle and view are open. The address holds both, as in #day16/watch.

import * as api from "./api.js";
import { make, part } from "./dom.js";
import { accepted, offerInputs, showError } from "./input.js";
import * as paint from "./paint.js";
import * as play from "./play.js";
import * as watch from "./watch.js";

/** @import {Input, Round} from "./api.js" */

/**
 * An input that parsed, with its game before the first move. Painting replaces both.
 * @typedef {{input: Input, opening: Round}} Loaded
 */

/** @type {Record<string, {open: (loaded: Loaded) => void, close: () => void}>} */
const VIEWS = { play, watch, paint };

const puzzles = await api.puzzles();
/** @type {Loaded | null} */
let loaded = null;
let shownPuzzle = "";
let latest = 0;

function wanted() {
  const [name, view] = location.hash.slice(1).split("/");
  const puzzle = puzzles.find((puzzle) => puzzle.name === name) ?? puzzles[0];
  const views = Object.keys(VIEWS).filter((view) => view !== "paint" || loaded?.opening.style.brush);
  return { puzzle, views, view: views.includes(view) ? view : "play" };
}

/** @param {string} hash @param {boolean} isCurrent @param {...(Node | string)} label */
function link(hash, isCurrent, ...label) {
  return make("a", { href: `#${hash}`, ...(isCurrent && { "aria-current": "page" }) }, ...label);
}

/** Replaces a bar's links, keeping the keyboard's place among them. @param {string} id @param {HTMLElement[]} links */
function showLinks(id, links) {
  const focused = [...part(id).children].findIndex((link) => link === document.activeElement);
  part(id).replaceChildren(...links);
  links[focused]?.focus();
}

function show() {
  const { puzzle, views, view } = wanted();
  document.title = `${puzzle.title} · Sleigh`;
  showLinks(
    "puzzles",
    puzzles.map(({ name, title, date }) => link(`${name}/${view}`, name === puzzle.name, make("small", {}, date), title)),
  );
  showLinks(
    "modes",
    views.map((name) => link(`${puzzle.name}/${name}`, name === view, name[0].toUpperCase() + name.slice(1))),
  );
  for (const [name, { close }] of Object.entries(VIEWS)) {
    close();
    part(name).hidden = !loaded || name !== view;
  }
  if (loaded) VIEWS[view].open(loaded);
}

/** @param {Input} input */
async function load(input) {
  const mine = ++latest;
  const result = await api.play(input, []).catch((error) => ({ error }));
  if (mine !== latest) return;
  // After a bad input the last good one stays, dimmed.
  document.body.classList.toggle("stale", "error" in result);
  if ("error" in result) return showError(result.error);
  accepted();
  loaded = { input, opening: result };
  show();
}

function navigate() {
  const { puzzle } = wanted();
  if (puzzle.name !== shownPuzzle) {
    [shownPuzzle, loaded] = [puzzle.name, null];
    latest++;
    showError(null);
    offerInputs(puzzle, load);
  }
  show();
}

addEventListener("hashchange", navigate);
navigate();
