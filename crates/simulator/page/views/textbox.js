// A text area for an input of any size.

import { number } from "../words.js";

/** A text area freezes on much more than this, so a larger text is held without being shown. */
const MAX_SHOWN = 200_000;

/** @param {HTMLTextAreaElement} box @param {(text: string) => void} changed */
export function onText(box, changed) {
  box.oninput = () => changed(box.value);
  box.onpaste = (event) => {
    const text = event.clipboardData?.getData("text") ?? "";
    if (text.length <= MAX_SHOWN) return;
    event.preventDefault();
    changed(text);
  };
}

/** @param {HTMLTextAreaElement} box @param {string} text */
export function showText(box, text) {
  const isHeld = text.length > MAX_SHOWN;
  // A text area knows only one kind of line end.
  const shown = isHeld ? "" : text.replaceAll("\r\n", "\n");
  if (box.value !== shown) box.value = shown;
  box.placeholder = isHeld
    ? `This box holds ${number(text.length)} characters, too many to show. Paste to replace them.`
    : "";
}
