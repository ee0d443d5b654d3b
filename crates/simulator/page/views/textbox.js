// A text area for an input of any size.

import { button, fill, make } from "../dom.js";
import { othersIn, switchTo } from "../state/unused.js";
import { number } from "../words.js";

/** A text area freezes on much more than this, so a larger text is held without being shown. */
const MAX_SHOWN = 200_000;

/** How many characters of a text its button shows. */
const EXCERPT = 16;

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

/**
 * Offers the texts that other tabs have, or had when they were closed.
 * @param {HTMLElement} holder @param {string} box @param {() => void} switched
 */
export function showOthers(holder, box, switched) {
  const others = othersIn(box).map(({ key, text }) => {
    const start = text.trim().slice(0, EXCERPT);
    return { key, label: text.length > EXCERPT ? `“${start}…” (${number(text.length)} characters)` : `“${start}”` };
  });
  /** @param {string} key */
  const show = (key) => {
    switchTo(box, key);
    switched();
  };
  const heading = others.length > 0 ? [make("span", { class: "help" }, "Texts from other tabs:")] : [];
  const links = () => others.map(({ key, label }) => button(label, () => show(key), { class: "link" }));
  fill(holder, others, () => [...heading, ...links()]);
}
