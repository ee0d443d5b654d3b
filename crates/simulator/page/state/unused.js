// The texts that wait in a box: the front page's, or a puzzle's editor.
//
// Every version of a text is saved under a new key, and the version that it replaces is removed. A tab also
// holds a copy of its own text, and saves that again if another tab removes it. So tabs cannot destroy each
// other's text, and a text that was replaced where it was shown does not pile up.

import { ONLY_THIS_TAB, newId, saved } from "./saved.js";

/** A text, with whatever was set for it. @typedef {{text: string}} Unused */

const OWN = `${ONLY_THIS_TAB}box/`;

/** A text that changes by more than one character must keep this many to count as the same. */
const MIN_KEPT = 8;

/** The keys of a box's texts from all tabs, oldest first. Earlier releases used the box's bare name. @param {string} box */
const keysOf = (box) =>
  saved.under(box).filter((rest) => rest === "" || rest.startsWith("@")).sort().map((rest) => box + rest);

/** @param {string} key */
function recordAt(key) {
  const record = saved.get(key);
  return typeof record === "string" ? { text: record } : record;
}

/** What a box shows: this tab's own text, or the latest of any tab until it has had one. @param {string} box */
function shownIn(box) {
  const key = keysOf(box).at(-1);
  return saved.get(OWN + box) ?? (key ? { key, record: recordAt(key) } : {});
}

/** @param {string} box */
export const unusedIn = (box) => shownIn(box).record;

/** Replaces what a box shows. @template {Unused} T @param {string} box @param {T | undefined} record */
export function setUnused(box, record) {
  const [old, key] = [shownIn(box).key, record?.text.trim() ? `${box}@${newId()}` : undefined];
  if (old) saved.set(old, undefined);
  if (key) saved.set(key, record);
  saved.set(OWN + box, { key, record });
}

/** The texts of a box that it does not show. @param {string} box @returns {{key: string, text: string}[]} */
export function othersIn(box) {
  const keys = keysOf(box).filter((key) => key !== shownIn(box).key);
  return keys.map((key) => ({ key, text: recordAt(key).text })).filter(({ text }) => text.trim());
}

/** Shows one of the other texts. The one that was shown becomes one of those. @param {string} box @param {string} key */
export const switchTo = (box, key) => saved.set(OWN + box, { key, record: recordAt(key) });

/** Saves each of this tab's texts again that another tab has replaced. */
export function restoreUnused() {
  for (const box of saved.under(OWN)) {
    const { key, record } = saved.get(OWN + box);
    if (key && saved.get(key) === undefined) saved.set(key, record);
  }
}

/**
 * The record with another text. What was set for a text outlives a small edit, but a new text has the defaults.
 * What was set while the box was empty is for the text to come.
 * @template {Unused} T
 * @param {T} record @param {string} text @param {Omit<T, "text">} defaults
 */
export function withText(record, text, defaults) {
  const [before, after] = [record.text, text].map((one) => one.replaceAll(/\s/g, ""));
  return { ...(before === "" || isSmallEdit(before, after) ? record : defaults), text };
}

/**
 * Whether one character was added or removed, or two thirds of the new text are the old one's start and end.
 * @param {string} before @param {string} after
 */
function isSmallEdit(before, after) {
  const [shorter, longer] = [Math.min(before.length, after.length), Math.max(before.length, after.length)];
  let [start, end] = [0, 0];
  while (start < shorter && before[start] === after[start]) start++;
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end++;
  const kept = start + end;
  const isOneKey = kept > 0 && kept === shorter && longer - kept <= 1;
  return isOneKey || kept >= Math.max(MIN_KEPT, (after.length * 2) / 3);
}
