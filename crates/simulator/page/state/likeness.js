// Which puzzle a text most likely belongs to, where several accept it: the one whose own inputs it resembles.

import { need } from "../engine/queries.js";

/** @import {Puzzle} from "../engine/api.js" */

/** Only the start of a text is looked at. */
const MAX_LOOKED_AT = 50_000;

/** How much it counts if one text has forks and the other not, and if it is ten times as long. */
const [FORKS, LENGTH] = [0.5, 0.1];

/** A text up to this long has too few characters to tell puzzles apart whose unlikeness differs by less than this. */
const [SMALL, DOUBT] = [2000, 0.75];

/** Whether a puzzle fits a text about as well as the likeliest. @param {string} text @param {number} lead That one's lead. */
export const isAboutEqual = (text, lead) => text.length <= SMALL && lead < DOUBT;

/** Numbers that sum a text up: each character's share, whether its paths fork, and its size. @param {string} text */
function profileOf(text) {
  const rows = text.slice(0, MAX_LOOKED_AT).trim().split(/\s*\n\s*/);
  const cells = rows.join("");
  const profile = new Map([["length", LENGTH * Math.log10(text.length)]]);
  for (const glyph of cells) profile.set(glyph, (profile.get(glyph) ?? 0) + 1 / cells.length);
  /** @param {number} x @param {number} y */
  const isFork = (x, y) => [rows[y][x - 1], rows[y][x + 1], rows[y - 1]?.[x], rows[y + 1]?.[x]].filter((cell) => cell === ".").length > 2;
  const hasForks = rows.some((row, y) => [...row].some((cell, x) => cell === "." && isFork(x, y)));
  return profile.set("forks", hasForks ? FORKS : 0);
}

/** How unlike a text is to the nearest of a puzzle's own inputs, once those have come. @param {Puzzle} puzzle @param {string} text */
export function unlikeness(puzzle, text) {
  const sources = puzzle.sources.filter((source) => source === "example" || source === "sample");
  const inputs = sources.map((source) => need("input", { puzzle: puzzle.name, source }));
  if (inputs.some(({ phase }) => phase !== "ended")) return undefined;
  const own = profileOf(text);
  const distances = inputs.flatMap(({ value }) => {
    const other = value && profileOf(value.text);
    const keys = other ? [...new Set([...own.keys(), ...other.keys()])] : [];
    return other ? keys.reduce((sum, key) => sum + Math.abs((own.get(key) ?? 0) - (other.get(key) ?? 0)), 0) : [];
  });
  return Math.min(Number.MAX_VALUE, ...distances);
}
