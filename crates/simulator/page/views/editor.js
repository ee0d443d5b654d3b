// Bringing an input of one's own: pasted, opened or dropped.

import { fill, find, make, part } from "../dom.js";
import { changedParameters, editOf, forget, readFile, setEdit, useText, withText } from "../state/inputs.js";
import { state, update } from "../state/store.js";
import { currentTable, report } from "../state/table.js";
import { paste } from "./front.js";
import { showRefusal } from "./refusal.js";
import { onText, showText } from "./textbox.js";

/** @import {Edit} from "../state/store.js" */
/** @import {Table} from "../state/table.js" */

const box = find("text", HTMLTextAreaElement);
const picker = find("file", HTMLInputElement);

/** @param {Table} table */
export function showEditor(table) {
  const isOpen = state.isEditorOpen || !table.id;
  const wasOpen = !part("editor").hidden;
  part("editor").hidden = !isOpen;
  part("edit").setAttribute("aria-expanded", String(isOpen));
  if (!isOpen) return;

  const { text, parameters, refusal } = editOf(table);
  showText(box, text);
  if (!wasOpen) {
    box.focus();
    box.select();
  }
  const isNews = refusal && part("editor-error").childElementCount === 0;
  showRefusal(part("editor-error"), refusal);
  if (isNews && refusal.fault) pointAt(refusal.fault);
  fill(part("parameters"), table.puzzle.parameters, (all) =>
    all.map(([name]) => make("label", {}, `${name} `, make("input", { type: "number", name }))),
  );
  for (const field of part("parameters").querySelectorAll("input")) {
    const usual = table.puzzle.parameters.find(([name]) => name === field.name)?.[1];
    if (field !== document.activeElement) field.value = String(parameters[field.name] ?? usual);
  }
  part("forget").hidden = !table.kept;
}

/** @param {{line: number, column: number}} fault */
function pointAt({ line, column }) {
  const start = box.value.split("\n", line - 1).reduce((sum, text) => sum + text.length + 1, column - 1);
  box.focus();
  box.setSelectionRange(start, start + 1);
  box.scrollTop = (line - 3) * parseFloat(getComputedStyle(box).lineHeight);
}

/** @param {(edit: Edit, table: Table) => Edit} change */
function edit(change) {
  const table = currentTable();
  if (!table) return;
  setEdit(table.puzzle.name, change(editOf(table), table));
  update({ isEditorOpen: true });
}

/** @param {File | undefined} file */
function open(file) {
  if (file) readFile(file).then((text) => (currentTable() ? useText(text) : paste(text)), report);
}

onText(box, (text) => edit((old) => withText(old, text)));
part("parameters").oninput = () => {
  const fields = [...part("parameters").querySelectorAll("input")].filter(({ value }) => value !== "");
  const given = Object.fromEntries(fields.map(({ name, value }) => [name, value]));
  edit(({ text }, { puzzle }) => ({ text, parameters: changedParameters(puzzle, given), areParametersSet: true }));
};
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
