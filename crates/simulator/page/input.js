// Choosing an input: stored, generated, pasted or dropped. And showing what is wrong with one.

import * as api from "./api.js";
import { find, make, part, sentence } from "./dom.js";

/** @import {Input, Puzzle} from "./api.js" */

/** @type {Record<string, string>} */
const NAMES = { example: "Example", sample: "Sample", own: "Your input", generated: "Generated", edited: "Edited" };

/** A text area freezes on much more than this, so a larger input is not put in it. */
const MOST_EDITABLE = 200_000;

const sources = find("source", HTMLSelectElement);
const editor = find("text", HTMLTextAreaElement);

/** What each puzzle was last given. @type {Map<string, {source: string, texts: Map<string, string>}>} */
const memory = new Map();

/** @type {Puzzle} */
let puzzle;
/** @type {(input: Input) => void} */
let chosen;
let latest = 0;

function remembered() {
  const entry = memory.get(puzzle.name) ?? { source: puzzle.sources[0] ?? "edited", texts: new Map() };
  memory.set(puzzle.name, entry);
  return entry;
}

/**
 * Offers the inputs of a puzzle, and calls `use` with each that gets chosen.
 * @param {Puzzle} next @param {(input: Input) => void} use
 */
export function offerInputs(next, use) {
  [puzzle, chosen] = [next, use];
  openEditor(puzzle.sources.length === 0);
  choose(remembered().source);
}

/** Notes a text as the current one, without reloading the views. @param {string} text @returns {Input} */
export function keep(text, source = "edited") {
  latest++;
  const entry = remembered();
  entry.source = source;
  entry.texts.set(source, text);
  const offered = new Set([...puzzle.sources, ...entry.texts.keys()]);
  sources.replaceChildren(...[...offered].map((value) => make("option", { value }, NAMES[value])));
  sources.value = source;
  editor.value = text.length <= MOST_EDITABLE ? text : "";
  return { puzzle: puzzle.name, text };
}

/** @param {string} text */
export const useText = (text) => chosen(keep(text));

/** @param {string} source @param {boolean} [afresh] */
async function choose(source, afresh = false) {
  const [mine, known] = [++latest, remembered().texts.get(source)];
  try {
    const isStored = afresh || puzzle.sources.includes(source);
    const text = isStored ? await api.inputText(puzzle.name, source) : (known ?? "");
    if (mine === latest) chosen(keep(text, source));
  } catch (error) {
    if (mine === latest) showError(error);
  }
}

/** @param {File | undefined} file */
function read(file) {
  if (!file) return;
  try {
    api.checkSize(file.size);
  } catch (error) {
    return showError(error);
  }
  // Unlike `file.text()`, this honours a byte-order mark.
  const reader = new FileReader();
  reader.onload = () => useText(String(reader.result));
  reader.onerror = () => showError(new api.Refusal(`cannot read ${file.name}`));
  reader.readAsText(file);
}

/** @param {boolean} open */
function openEditor(open) {
  part("editor").hidden = !open;
  part("edit").setAttribute("aria-expanded", String(open));
}

/** Shows a refusal, or with `null` takes the last one away. @param {unknown} error */
export function showError(error) {
  if (error && !(error instanceof api.Refusal)) throw error;
  part("error").hidden = !error;
  part("error-place").replaceChildren();
  if (!(error instanceof api.Refusal)) return;
  part("error-text").textContent = sentence(error.message);
  if (!error.fault) return;

  const { line, column, excerpt, caret } = error.fault;
  const letters = [...excerpt];
  const [before, after] = [letters.slice(0, caret).join(""), letters.slice(caret + 1).join("")];
  part("error-place").append(`${line} | ${before}`, make("mark", {}, letters[caret] ?? " "), after);
  if (!part("editor").hidden) {
    const start = editor.value.split("\n", line - 1).reduce((sum, text) => sum + text.length + 1, column - 1);
    editor.focus();
    editor.setSelectionRange(start, start + 1);
    editor.scrollTop = (line - 3) * parseFloat(getComputedStyle(editor).lineHeight);
  }
}

/** Puts the editor away once what it held has been accepted. */
export function accepted() {
  showError(null);
  openEditor(false);
}

sources.onchange = () => choose(sources.value);
part("generate").onclick = () => choose("generated", true);
part("use").onclick = () => useText(editor.value);
part("edit").onclick = () => {
  openEditor(Boolean(part("editor").hidden));
  editor.focus();
  editor.select();
};
editor.addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text") ?? "";
  if (text.length <= MOST_EDITABLE) return;
  event.preventDefault();
  useText(text);
});
const picker = find("file", HTMLInputElement);
picker.onchange = () => {
  read(picker.files?.[0]);
  // So that the same file can be picked again after it was mended.
  picker.value = "";
};
document.ondragover = (event) => event.preventDefault();
document.ondrop = (event) => {
  const file = event.dataTransfer?.files[0];
  if (file) event.preventDefault();
  read(file);
};
