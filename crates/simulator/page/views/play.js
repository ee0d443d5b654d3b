// The game: its map, its score and its controls.

import { button, enable, fill, find, make, part, prefersStillness, setBusy, write } from "../dom.js";
import { answering, last } from "../engine/api.js";
import { need } from "../engine/queries.js";
import { without } from "../map/boards.js";
import { coversMark } from "../map/draw.js";
import { showLegend } from "../map/legend.js";
import { MapView, extentOf } from "../map/map.js";
import { clicksIn, tap } from "../state/choosing.js";
import { NEW_GAME, autoplay, gameAt, hint, restart, startRound, typedInput, undo } from "../state/games.js";
import { begin } from "../state/playback.js";
import { state, update } from "../state/store.js";
import { about, isSet, subjectOf } from "../state/table.js";
import { inWords, number, unit } from "../words.js";
import { aboutAnswer } from "./answers.js";
import { celebrate } from "./confetti.js";
import { commentOn } from "./commentary.js";
import { showMoves } from "./moves.js";
import { showStory } from "./story.js";

/** @import {Choice, Point, Round, Style} from "../engine/api.js" */
/** @import {Game} from "../state/games.js" */
/** @import {SetTable, Table} from "../state/table.js" */

/** Cells stay this large, and the view follows the player instead. */
const SMALLEST_CELL = 24;

/** A map that is built up fills in by this many ticks, over this many seconds. */
const [FALLING_TICKS, FALLING_TIME] = [60, 2];

const map = new MapView(part("play-map"), "The map. Arrow keys move; with Shift they pan.");
const field = find("field", HTMLInputElement);

/** @param {Table} table */
export function showPlay(table) {
  setBusy(part("play"), true);
  if (!isSet(table)) return showNothing();
  // A text in the field is shown as it would begin, so that one can look for a good one.
  const game = state.typed === null ? gameAt(table) : NEW_GAME;
  const request = about({ ...table, input: typedInput(table) });
  const { value: round, error } = need("play", { ...request, moves: game.moves });
  const first = need("play", { ...request, moves: [] }).value;
  const { style } = table.scene;
  const sought = round?.won ? [] : state.isHinted && round?.choices.length ? game.moves : null;
  const best = sought && need("route", { ...request, moves: sought, method: answering(style).id });
  const hinted = round?.won ? undefined : best?.value?.trail?.steps.at(1)?.choice;
  setBusy(part("play"), !round && !error);

  const [text, mood] = commentOn({ style, game, round, error, first, best });
  const bestCost = round?.won ? best?.value?.trail?.steps.at(-1)?.cost : undefined;
  const answer = bestCost !== undefined && state.typed === null ? aboutAnswer(table, [bestCost]) : "";
  write("message", `${text} ${answer}`.trim());
  part("play").dataset.moves = String(round?.choices.length ?? 0);
  part("message").className = `message ${mood}`;
  part("play").classList.toggle("no-map", !style.has_map);
  part("play-stage").hidden = part("walked").hidden = !style.has_map;
  part("story").hidden = style.has_map;
  if (style.has_map) showMap(table, round, hinted, Boolean(error), (round?.won && best?.value?.trail?.marked) || []);
  else if (round || error) showStory(round?.trail.steps ?? [], style);
  showMoves(style, first, round, hinted);
  showField(table, game, round);
  showScores(style, round, bestCost);
  showControls(style, game, round);
  celebrate(map.frame, state.wins);
}

function showNothing() {
  map.show(null);
  showMoves(undefined, undefined, undefined, undefined);
  for (const id of ["message", "cost", "unit", "path"]) write(id, "");
  for (const id of ["facts", "attempts", "story"]) fill(part(id), null, () => []);
}

/**
 * @param {SetTable} table @param {Round | undefined} round @param {number | undefined} hinted
 * @param {boolean} isRefused @param {Point[]} onBest The cells on any best route, once the game is won.
 */
function showMap(table, round, hinted, isRefused, onBest) {
  // Without a game, the bare map shows why there is none. It is not the map of a text in the field, though.
  const bare =
    isRefused && state.typed === null ? { ...table.scene, forecast: null, trail: { steps: [] }, choices: [] } : null;
  const shown = round ?? bare;
  if (!shown) return map.show(null);
  const {
    board,
    forecast,
    trail: { steps },
    choices,
  } = shown;
  const [{ style }, here] = [table.scene, steps.at(-1)?.at];
  const pointed = choices.find(({ label }) => label === state.pointed) ?? choices[hinted ?? -1];
  const load = choices.flatMap(({ carried }) => carried).filter((at) => state.load.includes(String(at)));
  const offered = round && state.picked ? clicksIn(round).map(({ to }) => to) : (round?.other_starts ?? []);
  const covered = offered.filter((at) => coversMark(board, at));
  const rings = [...(pointed ? cellsOf(pointed) : []), ...(state.picked ? [state.picked] : []), ...covered, ...load];
  const marked = [...offered, ...onBest];
  const extent = extentOf({ board, style }, here ? [here] : []);
  const framing = { subject: subjectOf(table), extent, smallest: SMALLEST_CELL, followed: pointed?.to ?? state.picked ?? here };
  const picture = { style, forecast, steps, hasPlayer: true, rings, marked, labels: round?.labels };
  map.show({ board: without(board, stillToFall(table)), ...picture, ...framing });
  showLegend(part("play-legend"), board.legend, steps, { core: style.core, forecast, marked: onBest.length });
}

/** Where a move leads, and what it moves unless that is just the player. @param {Choice} choice */
const cellsOf = ({ from, to, carried, key }) => [to, ...(carried.length > 0 || key ? carried : [from])];

/** The cells that have yet to fill in, for a moment before a game's first move. @param {SetTable} table */
function stillToFall(table) {
  const { build_up } = table.scene;
  if (build_up.length === 0 || gameAt(table).moves.length > 0) return [];
  const total = Math.min(build_up.length, FALLING_TICKS);
  begin({ subject: `${subjectOf(table)} falling`, total, pace: () => total / FALLING_TIME });
  return build_up.slice(state.replay.isPlaying ? Math.round((build_up.length * state.replay.tick) / total) : Infinity);
}

/** @param {SetTable} table @param {Game} game @param {Round | undefined} round */
function showField({ input, scene: { style } }, game, round) {
  part("round").hidden = !style.field;
  if (!style.field) return;
  write("field-name", style.field);
  const text = state.typed ?? input.text.trim();
  if (field.value !== text) field.value = text;
  field.readOnly = Boolean((game.isStarted || game.moves.length > 0) && round?.choices.length);
  enable(part("start"), !field.readOnly);
}

/** @param {Style} style @param {Round | undefined} round @param {number | undefined} best */
function showScores(style, round, best) {
  const cost = round && last(round.trail.steps).cost;
  write("cost", cost === undefined ? "–" : number(cost));
  write("unit", cost === undefined ? "" : unit(cost, style));
  part("best-score").hidden = best === undefined;
  write("best", number(best ?? 0));
  fill(part("facts"), round?.facts ?? [], (facts) =>
    facts.flatMap(([name, value]) => [make("dt", {}, name), make("dd", {}, value)]),
  );
}

/** @param {Style} style @param {Game} game @param {Round | undefined} round */
function showControls({ methods }, { moves, earlier, attempts }, round) {
  enable(part("undo"), moves.length > 0 || earlier.length > 0 || state.typed !== null);
  enable(part("hint"), Boolean(round?.choices.length));
  const [shortest, longest] = [false, true].map((seeks) => methods.find((method) => method.seeks_longest === seeks));
  const offers = [
    [shortest?.id, longest ? "Play shortest" : "Play the best route"],
    [longest?.id, "Play longest"],
  ];
  fill(part("autoplay"), offers, () =>
    offers.flatMap(([id, label = ""]) => (id ? button(label, () => autoplay(id, prefersStillness())) : [])),
  );

  const path = round ? inWords(round.trail.steps) : "";
  const isLonger = path !== part("path").textContent;
  write("path", path);
  part("failures").hidden = attempts.length === 0;
  fill(part("attempts"), attempts, () => attempts.map((text) => make("li", {}, text)));
  if (isLonger) for (const list of [part("path"), part("attempts")]) list.scrollTop = list.scrollHeight;
}

map.tap = tap;
part("undo").onclick = undo;
part("restart").onclick = restart;
part("hint").onclick = hint;
field.oninput = () => update({ typed: field.value, autoplay: null, isHinted: false, remark: "" });
field.onclick = field.onkeydown = () => {
  if (field.readOnly) update({ remark: "That is locked until the round ends. Restart frees it." });
};
part("round").onsubmit = (event) => {
  event.preventDefault();
  if (!field.readOnly) startRound();
};
