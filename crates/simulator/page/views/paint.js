// Painting a map that is its own input, with the best route kept up to date.

import { ARROWS, button, enable, fill, isShortcut, make, part, setBusy, write } from "../dom.js";
import { answering, last } from "../engine/api.js";
import { latest, need } from "../engine/queries.js";
import { theme } from "../map/colours.js";
import { showLegend, swatchOf } from "../map/legend.js";
import { MapView } from "../map/map.js";
import * as painting from "../state/painting.js";
import { state, update } from "../state/store.js";
import { aboutBest, currentTable, inTurn } from "../state/table.js";
import { number, sentence, unit } from "../words.js";
import { copyText } from "./notice.js";

/** @import {Board, Point, Refusal, Trail} from "../engine/api.js" */
/** @import {Easel} from "../state/painting.js" */
/** @import {Table} from "../state/table.js" */

const map = new MapView(part("paint-map"), "The map. Arrow keys move the cursor, and Space paints.");

const currentEasel = () => painting.easelOf(currentTable());

/** @param {Table} table */
export function showPaint(table) {
  const easel = painting.easelOf(table);
  enable(part("paint-undo"), Boolean(table.kept?.past?.length));
  if (!easel) return showNothing();
  const { input, scene, text } = easel;
  const { style } = scene;
  const request = { ...aboutBest(easel), text };
  const query = need("route", request, `${input.puzzle} ${table.id} ${scene.part}`);
  const [board, trail] = [boardOf(easel), latest(query)?.trail];
  const fault = query.error?.fault;
  /** @type {Point | null} */
  const ring = state.cursor ?? (fault ? [fault.column - 1, fault.line - 1] : null);
  const steps = style.storyboard ? [] : (trail?.steps ?? []);
  const subject = `${input.puzzle} ${board.width} ${board.height}`;
  map.show({
    board,
    style,
    steps,
    marked: trail?.marked,
    rings: ring ? [ring] : [],
    subject,
    extent: [board.width, board.height],
    followed: state.cursor,
  });
  showLegend(part("paint-legend"), board.legend, steps, { marked: trail?.marked.length });

  const isLost = query.error || query.value?.trail === null;
  write("paint-message", isLost ? setback(easel, query.error) : guidance(easel));
  part("paint-message").className = `message ${isLost ? "lost" : ""}`;
  showScores(easel, trail, query.phase === "ended");
  showPalette(easel);
}

/** The last map and its score must not stay while the next one loads. */
function showNothing() {
  map.show(null);
  showLegend(part("paint-legend"), [], [], {});
  setBusy(part("paint-scores"), true);
  for (const id of ["paint-message", "paint-cost", "paint-unit"]) write(id, "");
  part("paint-marked").hidden = true;
  fill(part("palette"), null, () => []);
}

/** The scene's board, with the strokes that it does not have yet. @param {Easel} easel @returns {Board} */
function boardOf({ scene: { board, style }, accepted, text }) {
  const glyphs = board.glyphs.slice();
  for (let index = 0; text !== accepted && index < text.length; index++) {
    // Each row of the text has a line end, which the board has not.
    if (text[index] !== accepted[index]) glyphs[index - Math.floor(index / (board.width + 1))] = text.charCodeAt(index);
  }
  const others = board.legend.filter(({ glyph }) => style.palette.every((tile) => tile.glyph !== glyph));
  return { ...board, glyphs, legend: [...style.palette, ...others] };
}

/** @param {Easel} easel @param {Refusal | undefined} error */
function setback({ scene }, error) {
  if (error?.fault)
    return `This map is no input, so the other views keep the last one that was. ${sentence(error.message)}`;
  return sentence(error?.message ?? scene.style.no_route);
}

/** @param {Easel} easel */
function guidance(easel) {
  const { scene, table, text } = easel;
  const hasPieces = [...new Set(text)].some((glyph) => painting.isPiece(easel, glyph));
  return [
    scene.part !== table.part &&
      `This is part ${scene.part}, as the map of part ${table.part} is not the input itself.`,
    scene.style.palette.length > 1 && "Draw on the map to change it, and over your own paint to clear it.",
    hasPieces && "Drag a piece to move it, or onto another to swap them.",
    "The score follows as you go.",
  ]
    .filter(Boolean)
    .join(" ");
}

/** @param {Easel} easel @param {Trail | null | undefined} trail @param {boolean} isCurrent */
function showScores({ scene: { style } }, trail, isCurrent) {
  const cost = trail ? last(trail.steps).cost : null;
  setBusy(part("paint-scores"), !isCurrent);
  write("paint-goal", answering(style).seeks_longest ? "Longest route" : "Best route");
  write("paint-cost", cost !== null ? number(cost) : trail === null ? "none" : isCurrent ? "–" : "…");
  write("paint-unit", cost === null ? "" : unit(cost, style));
  part("paint-marked").hidden = !trail?.marked.length;
  write("paint-tiles", number(trail?.marked.length ?? 0));
}

/** @param {Easel} easel */
function showPalette(easel) {
  const [{ palette }, chosen] = [easel.scene.style, painting.brushOf(easel).glyph];
  part("clear").hidden = palette.length < 2;
  fill(part("palette"), [palette, chosen, theme()], () =>
    (palette.length > 1 ? palette : []).map((tile) => {
      const attributes = { "aria-pressed": String(tile.glyph === chosen), "aria-label": `${tile.name} ${tile.glyph}` };
      const element = button("", () => update({ brush: tile.glyph }), attributes);
      element.append(swatchOf(tile), palette.filter(({ name }) => name === tile.name).length > 1 ? "" : tile.name);
      return element;
    }),
  );
}

/** @param {string} phase @param {Point} place @param {number} reach */
map.stroke = (phase, place, reach) => {
  update({ cursor: null });
  if (phase === "begin") painting.beginStroke(place, reach);
  else if (phase === "move") painting.continueStroke(place);
  else if (phase === "end") painting.endStroke();
  else painting.cancelStroke();
};

/** @param {Easel} easel @returns {Point} */
const cursorIn = ({ scene: { board } }) => state.cursor ?? [board.width >> 1, board.height >> 1];

map.canvas.addEventListener("keyup", ({ key }) => {
  const easel = currentEasel();
  if (key === "Tab" && easel) update({ cursor: cursorIn(easel) });
});

map.canvas.addEventListener("keydown", (event) => {
  const easel = currentEasel();
  if (!easel || state.stroke || isShortcut(event) || event.defaultPrevented) return;
  const [[x, y], { board, style }] = [cursorIn(easel), easel.scene];
  const [step, { key }] = [ARROWS[event.key]?.step, event];
  const isPaint = style.palette.some(({ glyph }) => glyph === key);
  const piece =
    key.length === 1 &&
    [key, key.toUpperCase()].find((glyph) => easel.text.includes(glyph) && painting.isPiece(easel, glyph));
  if (!step && !isPaint && !piece && key !== " ") return;
  event.preventDefault();
  const [dx, dy] = step ?? [0, 0];
  update({ cursor: [Math.max(0, Math.min(x + dx, board.width - 1)), Math.max(0, Math.min(y + dy, board.height - 1))] });
  if (isPaint) {
    update({ brush: key });
  } else if (piece) {
    painting.bring(piece, [x, y]);
  } else if (!step) {
    painting.beginStroke([x + 0.5, y + 0.5], 0);
    painting.endStroke();
  }
});

/**
 * Makes a command that waits for the map, as it may be given while that still loads.
 * @param {(easel: Easel) => Promise<void> | void} action
 */
const command = (action) => () =>
  inTurn((table) => {
    const easel = painting.easelOf(table);
    return easel ? action(easel) : undefined;
  });

const undo = command(painting.undoStroke);

part("paint").addEventListener("keydown", (event) => {
  if (event.key !== "z" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  undo();
});
part("paint-undo").onclick = undo;
part("clear").onclick = command(painting.clear);
part("copy").onclick = command(({ text }) => copyText(text, "The map is copied as text."));
part("save").onclick = command(({ input, text }) => {
  download(`${input.puzzle}-painted.txt`, text);
  // The commands read an input's parameters from the answers file beside it.
  const settings = Object.entries(input.parameters).map(([name, value]) => `${name} = ${value}\n`);
  if (settings.length > 0) download(`${input.puzzle}-painted.toml`, `[parameters]\n${settings.join("")}`);
});

/** @param {string} name @param {string} text */
function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  URL.revokeObjectURL(href);
}
