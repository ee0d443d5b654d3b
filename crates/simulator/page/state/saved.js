// The part of the store that the browser keeps. docs/formats.md lists the records.
//
// Each input, game and unused text has a key of its own, so that two tabs cannot overwrite each other's work.

import { update } from "./store.js";

const PREFIX = "sleigh/1/";

/** Each tab keeps its own choice of input and part. A new tab begins with the last that any made. */
const OF_THIS_TAB = "place/";

/** These records outlive a reload, but no other tab sees them. None may be the only copy of any work. */
export const ONLY_THIS_TAB = "tab/";

/** A part of a key that no other tab makes. A later one sorts after an earlier one. */
export const newId = () => `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 6)}`;

/** @type {Map<string, any>} */
const records = new Map();

/** @param {string | null} key @param {string | null} json */
function read(key, json) {
  if (!key?.startsWith(PREFIX)) return;
  try {
    if (json === null) records.delete(key.slice(PREFIX.length));
    else records.set(key.slice(PREFIX.length), JSON.parse(json));
  } catch {
    // A damaged record is left as it is, and must not keep the others from being read.
  }
}

try {
  for (const [key, json] of Object.entries({ ...localStorage, ...sessionStorage })) read(key, json);
} catch {
  // The browser forbids storage. The first attempt to save says so.
}

addEventListener("storage", ({ key, newValue }) => {
  if (!key?.startsWith(PREFIX + OF_THIS_TAB)) read(key, newValue);
  update();
});

/** The keys whose records could not be stored yet. @type {Set<string>} */
const unsaved = new Set();

/** Stores a key's record, and says whether that worked. @param {string} key */
function store(key) {
  const value = records.get(key);
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    if (key.startsWith(OF_THIS_TAB)) sessionStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.add(key);
    return false;
  }
}

/** @param {string} key */
function storeInTab(key) {
  try {
    // If there is no room for the new value, the old one must not come back with a reload.
    sessionStorage.removeItem(PREFIX + key);
    sessionStorage.setItem(PREFIX + key, JSON.stringify(records.get(key)));
  } catch {
    // No work is lost with it, so there is nothing to tell the user.
  }
}

/** Makes room for a record by dropping what Undo could bring back: that of other inputs first. @param {string} key */
function dropHistoryFor(key) {
  for (const other of [...records.keys()].filter((one) => one !== key).concat(key)) {
    const record = records.get(other);
    if (!other.startsWith("input/") || !record?.past?.length) continue;
    records.set(other, { ...record, past: [], isPastCut: true });
    store(other);
    if (store(key)) return;
  }
}

export const saved = {
  /** @param {string} key */
  get: (key) => records.get(key),

  /** What follows `folder` in each key that begins with it. @param {string} folder */
  under: (folder) => [...records.keys()].filter((key) => key.startsWith(folder)).map((key) => key.slice(folder.length)),

  /** @param {string} key @param {unknown} value Without one, the record is removed. */
  set(key, value) {
    if (value === undefined) records.delete(key);
    else records.set(key, value);
    if (key.startsWith(ONLY_THIS_TAB)) storeInTab(key);
    else if (!store(key)) dropHistoryFor(key);
    // This change may have made room for earlier ones.
    [...unsaved].filter((other) => other !== key).forEach(store);
    update();
  },

  /** Whether a reload would lose something. */
  isBehind: () => unsaved.size > 0,
};
