// The header and the toolbar, and which view shows.

import { button, fill, find, make, offer, part, write } from "../dom.js";
import { onSystemTheme, theme } from "../map/colours.js";
import { LACKS, addressOf } from "../state/address.js";
import { choose, generate } from "../state/inputs.js";
import { typedInput } from "../state/games.js";
import { saved } from "../state/saved.js";
import { VIEWS, state, update } from "../state/store.js";
import { filmOf, inTurn, inputIds, isSet, labelOf, viewOf, viewsOf } from "../state/table.js";
import { aboutDefaults, asked, capital, number, sentence } from "../words.js";
import { copyText } from "./notice.js";
import { showRefusal } from "./refusal.js";

/** @import {View} from "../state/store.js" */
/** @import {Table} from "../state/table.js" */

/** Some chat programs take no more characters than this in a message. */
const LONG_LINK = 2000;

const puzzles = find("puzzle", HTMLSelectElement);
const sources = find("source", HTMLSelectElement);

/** @param {Table | null} table */
export function showShell(table) {
  document.documentElement.style.colorScheme = saved.get("theme") ?? "";
  document.documentElement.dataset.theme = theme();
  document.querySelector("header")?.classList.toggle("with-puzzle", Boolean(table));
  document.title = table ? `${table.puzzle.title} · Sleigh` : "Sleigh";
  part("loading").hidden = Boolean(state.puzzles);
  part("front").hidden = Boolean(table) || !state.puzzles;
  part("table").hidden = puzzles.hidden = part("share").hidden = !table;
  const view = table && viewOf(table);
  for (const name of VIEWS) part(name).hidden = name !== view;
  if (!table) return;

  const { puzzle, id } = table;
  write("title", puzzle.title);
  offer(
    puzzles,
    (state.puzzles ?? []).map(({ name, title, date }) => [name, `${title} (${date})`]),
    puzzle.name,
  );
  offer(
    sources,
    inputIds(puzzle).map((id) => [id, labelOf(puzzle.name, id)]),
    id,
  );
  part("views").hidden = !view;
  fill(part("views"), { name: puzzle.name, views: viewsOf(table), view }, ({ name, views }) =>
    views.map((one) =>
      make("a", { href: `#${name}/${one}`, ...(one === view && { "aria-current": "page" }) }, capital(one)),
    ),
  );
  part("generate").hidden = !puzzle.has_generator;
  const isOfBothParts = view === "answers" || view === "film";
  showParts(table, view);
  const defaults = view === "answers" ? "" : aboutDefaults(puzzle, shownParameters(table));
  const sentences = [isOfBothParts ? aboutAnswers(table) : aboutPart(table), aboutParameters(table), defaults];
  write("asks", sentences.filter(Boolean).join(" "));
  showRefusal(part("error"), table.error);
}

/** In Film, a puzzle's `frames` belong to neither part. @param {Table} table @param {View | null | undefined} view */
function showParts(table, view) {
  const parts = view === "film" ? (table.opening?.films ?? []).toSorted() : [1, 2];
  const film = view === "film" ? filmOf(table) : null;
  const chosen = film ? (film.query?.value ?? { part: film.wanted }).part : table.part;
  /** @param {number | null} part */
  const choosePart = (part) => {
    update({ wantsPartsFilm: part !== null });
    if (part) pick({ part });
  };
  part("parts").hidden = !view || view === "answers" || parts.length < 2;
  fill(part("parts"), [parts, chosen], () =>
    parts.map((part) => button(part ? `Part ${part}` : "Whole", () => choosePart(part), { "aria-pressed": String(part === chosen) })),
  );
}

/** @param {Table} table */
function aboutPart(table) {
  const { puzzle, part, scene, opening } = table;
  const why = opening?.undrawn.find(([undrawn]) => undrawn === part)?.[1] ?? "it has no route to show";
  const other = scene && scene.part !== part ? `Part ${scene.part} is shown in place of part ${part}, as ${why}.` : "";
  return [puzzle.summary, asked(puzzle, part, shownParameters(table)), other].join(" ").trim();
}

/** @param {Table} table */
function aboutAnswers({ puzzle, opening }) {
  const why = opening?.undrawn.at(0)?.[1] ?? "this puzzle has no scene";
  const isBare = opening?.scenes.length === 0 && opening.films.length === 0;
  return `${puzzle.summary} ${isBare ? sentence(`there is nothing to play, as ${why}`) : ""}`.trim();
}

/** @param {Table} table */
const shownParameters = (table) => (isSet(table) ? typedInput(table) : table.input)?.parameters ?? {};

/** The parameters that the puzzle's own sentences do not give. @param {Table} table */
function aboutParameters(table) {
  const [{ parameters, asks }, given] = [table.puzzle, shownParameters(table)];
  const unnamed = parameters.filter(([name]) => table.input && !asks.join().includes(`{${name}}`));
  const values = unnamed.map(([name, usual]) => `${name.replaceAll("-", " ")} is ${given[name] ?? usual}`);
  return values.length > 0 ? `Here, ${new Intl.ListFormat("en-GB").format(values)}.` : "";
}

/** Whether the user is stepping through a menu by keys, which must keep the focus meanwhile. */
let isStepping = false;

/** Hands the keyboard to the map after a control has been used, so that the next key plays. */
export function giveFocus() {
  const shown = state.wantsFocus && !isStepping && document.querySelector(".view:not([hidden])");
  const target = shown && (shown.querySelector("#story:not([hidden])") ?? shown.querySelector(".frame canvas"));
  if (target instanceof HTMLElement) target.focus({ preventScroll: true });
  state.wantsFocus = false;
}

/** @param {{id?: string, part?: number}} choice */
function pick(choice) {
  update({ wantsFocus: true });
  inTurn(({ puzzle }) => choose(puzzle.name, choice));
}

for (const menu of [puzzles, sources]) {
  menu.onkeydown = ({ key }) => (isStepping = key !== "Enter");
  menu.onblur = menu.onpointerdown = () => (isStepping = false);
}
puzzles.onchange = () => (location.hash = `${puzzles.value}/${state.view}`);
sources.onchange = () => pick({ id: sources.value });
part("views").onclick = () => update({ wantsFocus: true });
part("generate").onclick = () => {
  update({ wantsFocus: true });
  generate();
};
part("theme").onclick = () => {
  saved.set("theme", theme() === "dark" ? "light" : "dark");
  update({ wantsFocus: true });
};
part("share").onclick = () => {
  update({ wantsFocus: true });
  inTurn(async (table) => {
    const { hash, lack } = await addressOf(table);
    const content = lack ? `It does not hold ${LACKS[lack]}.` : "It holds the input and the moves.";
    const { href } = new URL(hash, location.href);
    const warning = `It has ${number(href.length)} characters, and a chat program may refuse more than ${number(LONG_LINK)}.`;
    await copyText(href, `The link is copied. ${content} ${href.length > LONG_LINK ? warning : ""}`.trim());
  });
};
// After a real click, Space should go to the map rather than press the button again. A finger needs
// none of that, and Chrome on Android would scroll to the map, and so move the button.
part("play").onclick = part("paint").onclick = ({ target, detail, pointerType }) => {
  if (detail > 0 && pointerType !== "touch" && target instanceof Element && target.closest("button, summary")) update({ wantsFocus: true });
};
onSystemTheme(() => update());
