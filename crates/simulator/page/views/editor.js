// Bringing an input of one's own: pasted, opened or dropped.

import { find, part, write } from "../dom.js";
import { editOf, forget, readFile, setEdit, setRefusal, unusedEdit, useText } from "../state/inputs.js";
import { state, update } from "../state/store.js";
import { currentTable, report } from "../state/table.js";
import { withText } from "../state/unused.js";
import { paste } from "./matches.js";
import { showParameters } from "./parameters.js";
import { showRefusal } from "./refusal.js";
import { onText, showOthers, showText } from "./textbox.js";

/** @import {Edit} from "../state/store.js" */
/** @import {Table} from "../state/table.js" */

const box = find("text", HTMLTextAreaElement);
const picker = find("file", HTMLInputElement);

/** @param {Table} table */
export function showEditor(table) {
  // An edit begins with the input's text, so it must wait until that has come.
  const hasText = Boolean(table.input || !table.loading || unusedEdit(table.puzzle.name));
  const wasOpen = !part("editor").hidden;
  const isOpen = (state.isEditorOpen && (hasText || wasOpen)) || !table.id;
  part("editor").hidden = !isOpen;
  part("edit").setAttribute("aria-expanded", String(isOpen));
  write("edit", !isOpen && unusedEdit(table.puzzle.name) ? "Go on editing…" : "Paste or open…");
  if (!isOpen) return;

  const [{ text, parameters }, refusal] = [editOf(table), state.refusals[table.puzzle.name]];
  showText(box, text);
  showOthers(part("text-others"), `edit/${table.puzzle.name}`, () => setRefusal(table.puzzle.name, undefined));
  if (!wasOpen) {
    box.focus();
    box.select();
  }
  const isNews = refusal && part("editor-error").childElementCount === 0;
  showRefusal(part("editor-error"), refusal);
  if (isNews && refusal.fault) pointAt(refusal.fault);
  showParameters(part("parameters"), table.puzzle, parameters, (parameters) => edit(({ text }) => ({ text, parameters })));
  part("parameters").hidden = !hasText;
  part("forget").hidden = !table.kept;
}

/** @param {{line: number, column: number}} fault */
function pointAt({ line, column }) {
  const start = box.value.split("\n", line - 1).reduce((sum, text) => sum + text.length + 1, column - 1);
  box.focus();
  box.setSelectionRange(start, start + 1);
  box.scrollTop = (line - 3) * parseFloat(getComputedStyle(box).lineHeight);
}

/** @param {(edit: Edit) => Edit} change */
function edit(change) {
  const table = currentTable();
  if (!table) return;
  setEdit(table.puzzle.name, change(editOf(table)));
  update({ isEditorOpen: true });
}

/** @param {File | undefined} file */
function open(file) {
  if (file) readFile(file).then((text) => (currentTable() ? useText(text) : paste(text)), report);
}

onText(box, (text) => edit((old) => withText(old, text, { parameters: {} })));
part("use").onclick = () => useText();
part("forget").onclick = () => forget().then(() => update({ wantsFocus: true }));
part("edit").onclick = () => update({ isEditorOpen: !state.isEditorOpen, wantsFocus: state.isEditorOpen });
picker.onchange = () => {
  open(picker.files?.[0]);
  // So that the same file can be picked again after it was mended.
  picker.value = "";
};
document.ondragover = (event) => event.preventDefault();
document.ondrop = (event) => {
  const file = event.dataTransfer?.files[0];
  if (file) event.preventDefault();
  open(file);
};
