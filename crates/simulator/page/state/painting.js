// Painting on an input's text. The first stroke makes a copy, so the original is never changed.
//
// A stroke becomes the copy's *draft*, and the draft becomes its text once the puzzle accepts it. So
// a map may pass through forms that are no input, and the other views never see those.
//
// A game is found by its map. So a map that has a game stays among the inputs when it is painted over.

import { need } from "../engine/queries.js";
import { isPlayed } from "./games.js";
import { choose, keep } from "./inputs.js";
import { patched, replaced, trimmed } from "./patches.js";
import { state, update } from "./store.js";
import { currentTable, inputIds, keptIds, keptInput, labelOf, nameOf, setKept } from "./table.js";

/** @import {Input, Point, Scene, Tile} from "../engine/api.js" */
/** @import {Stroke} from "./store.js" */
/** @import {Table} from "./table.js" */

/**
 * What is being painted. `accepted` is the text that the scene shows, and `text` has all later strokes.
 * @typedef {{table: Table, input: Input, scene: Scene, accepted: string, text: string}} Easel
 */

/** @param {Table | null} table @returns {Easel | null} */
export function easelOf(table) {
  const scene = [table?.scene, ...(table?.opening?.scenes ?? [])].find((scene) => scene?.rows);
  if (!table?.input || !scene?.rows) return null;
  const accepted = `${scene.rows.join("\n")}\n`;
  return { table, input: table.input, scene, accepted, text: state.stroke?.text ?? table.kept?.draft ?? accepted };
}

export function acceptDraft() {
  const table = currentTable();
  const text = table?.kept?.draft;
  if (table?.input && text !== undefined && need("open", { ...table.input, text }).value) {
    setKept(table.puzzle.name, table.id, { ...table.kept, text, draft: undefined });
  }
}

/** A cell's place in the text, or -1. @param {Easel} easel @param {Point} at */
function indexOf({ scene: { board } }, [x, y]) {
  return x >= 0 && y >= 0 && x < board.width && y < board.height ? y * (board.width + 1) + x : -1;
}

/** @param {Easel} easel @param {number} index @returns {Point} */
const placeOf = ({ scene: { board } }, index) => [index % (board.width + 1), Math.floor(index / (board.width + 1))];

/** @param {Easel} easel @param {string | undefined} glyph */
const paintOf = ({ scene }, glyph) => scene.style.palette.find((tile) => tile.glyph === glyph);

/** Whether a glyph is something that can be dragged. @param {Easel} easel @param {string | undefined} glyph */
export function isPiece(easel, glyph) {
  const paint = easel.scene.board.legend.find((tile) => tile.glyph === glyph)?.paint ?? "item";
  return Boolean(glyph?.trim()) && !paintOf(easel, glyph) && !["wall", "floor", "portal"].includes(paint);
}

/** @param {Easel} easel @returns {Tile} */
export const brushOf = (easel) =>
  paintOf(easel, state.brush) ?? easel.scene.style.palette.at(1) ?? easel.scene.style.palette[0];

/**
 * The nearest piece within `reach` cells, or the one in that cell.
 * @param {Easel} easel @param {Point} place @param {number} reach
 */
function pieceNear(easel, [x, y], reach) {
  /** @type {{at: Point, distance: number}[]} */
  const found = [];
  const most = Math.min(Math.ceil(reach), 50);
  for (let row = Math.floor(y) - most; row <= y + most; row++) {
    for (let column = Math.floor(x) - most; column <= x + most; column++) {
      const distance = Math.max(Math.abs(column + 0.5 - x), Math.abs(row + 0.5 - y));
      const isNear = distance <= Math.max(reach, 0.5);
      if (isNear && isPiece(easel, easel.text[indexOf(easel, [column, row])]))
        found.push({ at: [column, row], distance });
    }
  }
  return found.sort((a, b) => a.distance - b.distance).at(0)?.at ?? null;
}

/** @param {string} text @param {number} index @param {string} glyph */
const put = (text, index, glyph) => text.slice(0, index) + glyph + text.slice(index + 1);

/**
 * Two pieces swap, and otherwise bare ground is left behind.
 * @param {Easel} easel @param {string} text @param {Point} from @param {Point} to
 */
function carry(easel, text, from, to) {
  const [source, target, { palette }] = [indexOf(easel, from), indexOf(easel, to), easel.scene.style];
  const isFree = palette.length > 1 && (paintOf(easel, text[target])?.paint ?? "wall") !== "wall";
  if (!isFree && !isPiece(easel, text[target])) return null;
  return put(put(text, source, isFree ? palette[0].glyph : text[target]), target, text[source]);
}

/**
 * A quick hand skips cells, so the whole line from the last one is painted.
 * @param {Easel} easel @param {Stroke} stroke @param {Point} to
 */
function paintLine(easel, { text, at, glyph }, to) {
  const count = Math.max(Math.abs(to[0] - at[0]), Math.abs(to[1] - at[1]), 1);
  for (let step = 1; step <= count; step++) {
    const [x, y] = [0, 1].map((axis) => Math.round(at[axis] + ((to[axis] - at[axis]) * step) / count));
    const index = indexOf(easel, [x, y]);
    if (paintOf(easel, text[index])) text = put(text, index, glyph);
  }
  return text;
}

/** @param {Point} place @param {number} reach How near a piece must be to be grabbed, in cells. */
export function beginStroke(place, reach) {
  const easel = easelOf(currentTable());
  if (!easel) return;
  /** @type {Point} */
  const at = [Math.floor(place[0]), Math.floor(place[1])];
  const [{ text }, { glyph: chosen }] = [easel, brushOf(easel)];
  const glyph = text[indexOf(easel, at)] === chosen ? easel.scene.style.palette[0].glyph : chosen;
  const stroke = { before: text, text, at, glyph, carried: pieceNear(easel, place, reach) };
  update({ stroke: stroke.carried ? stroke : { ...stroke, text: paintLine(easel, stroke, at) } });
}

/** @param {Point} place */
export function continueStroke(place) {
  const [easel, { stroke }] = [easelOf(currentTable()), state];
  /** @type {Point} */
  const at = [Math.floor(place[0]), Math.floor(place[1])];
  if (!easel || !stroke || String(at) === String(stroke.at)) return;
  const text = stroke.carried ? carry(easel, stroke.before, stroke.carried, at) : paintLine(easel, stroke, at);
  update({ stroke: { ...stroke, at, text: text ?? stroke.text } });
}

export const cancelStroke = () => update({ stroke: null });

export function endStroke() {
  const { stroke } = state;
  cancelStroke();
  if (stroke) change(() => stroke.text);
}

/** @param {(easel: Easel) => string | null} edit Gives the new text. */
function change(edit) {
  const easel = easelOf(currentTable());
  const draft = easel && edit(easel);
  if (!easel || draft === null || draft === easel.text) return;
  const { table, input } = easel;
  const isCopy = table.kept?.kind === "painted";
  const id = isCopy ? table.id : keep(input, "painted");
  const kept = keptInput(input.puzzle, id);
  const whole = [...(kept?.past ?? []), replaced(easel.text, draft)];
  const past = trimmed(whole);
  const isPastCut = kept?.isPastCut || past.length < whole.length;
  const origin = isCopy ? kept?.origin : { id: table.id, name: nameOf(input) };
  keepGame(table, input);
  setKept(input.puzzle, id, { ...kept, draft, past, isPastCut, origin });
  const { cursor } = state;
  choose(input.puzzle, { id });
  update({ cursor });
}

/**
 * If a map that is about to change has a game, this keeps the map among the inputs and says where.
 * @param {Table} table @param {Input} input
 */
function keepGame(table, input) {
  if (!isPlayed(input)) return;
  const id = lastingId(table, input) ?? keep(input, "played");
  const text = `Your game is kept with the map as it was, in the input “${labelOf(input.puzzle, id)}”.`;
  update({ notice: { text, offer: ["Go back", () => choose(input.puzzle, { id })] } });
}

/** An input that has this map, and that no stroke will change. @param {Table} table @param {Input} input */
function lastingId({ puzzle, id, kept }, input) {
  if (kept?.kind !== "painted") return id;
  const name = nameOf(input);
  if (kept.origin?.name === name && inputIds(puzzle).includes(kept.origin.id)) return kept.origin.id;
  return keptIds(puzzle.name).find((id) => {
    const other = keptInput(puzzle.name, id);
    return other?.kind === "played" && nameOf({ ...other, puzzle: puzzle.name }) === name;
  });
}

/** Brings the first piece with this glyph to a cell. @param {string} glyph @param {Point} to */
export function bring(glyph, to) {
  change((easel) => {
    const from = put(easel.text, indexOf(easel, to), " ").indexOf(glyph);
    return from < 0 ? null : carry(easel, easel.text, placeOf(easel, from), to);
  });
}

/** Leaves only the pieces, and the wall round the map if it has one. */
export function clear() {
  change((easel) => {
    const { board, style } = easel.scene;
    const cells = [...easel.text].map((glyph, index) => {
      const [x, y] = placeOf(easel, index);
      const isEdge = x < board.width && (x === 0 || y === 0 || x === board.width - 1 || y === board.height - 1);
      return { glyph, isEdge, paint: paintOf(easel, glyph)?.paint };
    });
    const edge = cells.filter(({ isEdge }) => isEdge);
    const isWalled = edge.filter(({ paint }) => paint === "wall").length > 0.75 * edge.length;
    return cells
      .map(({ glyph, isEdge, paint }) => (paint && !(isEdge && isWalled) ? style.palette[0].glyph : glyph))
      .join("");
  });
}

export function undoStroke() {
  const table = currentTable();
  if (!table?.input || state.stroke) return;
  const { past = [], isPastCut, draft, text = "" } = table.kept ?? {};
  const stroke = past.at(-1);
  if (stroke !== undefined) {
    keepGame(table, table.input);
    setKept(table.puzzle.name, table.id, { ...table.kept, draft: patched(draft ?? text, stroke), past: past.slice(0, -1) });
  }
  if (isPastCut && past.length <= 1) update({ notice: { text: "Undo ends here, as older strokes were dropped to save room." } });
}
