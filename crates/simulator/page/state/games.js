// Games. One is only a list of moves, which the rules replay. Each input and part has its own.

import { Refusal, movesOf } from "../engine/api.js";
import { ask, outage } from "../engine/queries.js";
import { inWords, sentence } from "../words.js";
import { adopt } from "./inputs.js";
import { saved } from "./saved.js";
import { MOMENT, state, update } from "./store.js";
import { about, currentTable, inTurn, isSet, nameOf, report, subjectOf } from "./table.js";

/** @import {Input, Round} from "../engine/api.js" */
/** @import {SetTable} from "./table.js" */

/**
 * @typedef {object} Line
 * @property {number[]} moves
 * @property {number} given How many of them came at once, from a link or a route that played itself.
 * @property {string} [method] The search that gave those.
 */

/**
 * `earlier` has the lines that a restart, a route or a link replaced. Undo brings them back.
 * @typedef {Line & {earlier: Line[], attempts: string[], isStarted?: boolean}} Game
 */

const MAX_EARLIER = 20;
const MAX_ATTEMPTS = 50;
/** About how long a route takes to play itself, in milliseconds. */
const AUTOPLAY_TIME = 6000;

/** @type {Game} */
export const NEW_GAME = { moves: [], given: 0, earlier: [], attempts: [] };

/** @param {SetTable} table @returns {Game} */
export const gameAt = (table) => saved.get(`game/${subjectOf(table)}`) ?? NEW_GAME;

/** Names a game with its moves. @param {SetTable} table */
export const nameOfGame = (table) => `${subjectOf(table)} ${gameAt(table).moves}`;

/** Whether either part of an input has moves, or had some that Undo can bring back. @param {Input} input */
export function isPlayed(input) {
  const folder = `game/${nameOf(input)}/`;
  const games = saved.under(folder).map((part) => saved.get(folder + part));
  return games.some(({ moves, earlier }) => [{ moves }, ...earlier].some((line) => line.moves.length > 0));
}

/** @param {SetTable} table @param {Partial<Game>} change */
function save(table, change) {
  saved.set(`game/${subjectOf(table)}`, { ...gameAt(table), ...change });
  update({ isHinted: false, remark: "", picked: null, load: [] });
}

/**
 * Puts other moves in the game's place, so that Undo can bring it back.
 * @param {SetTable} table @param {number[]} next @param {string} [by]
 */
export function replace(table, next, by) {
  const { moves, given, method, earlier } = gameAt(table);
  const isWorthKeeping = moves.length > 0 || by !== undefined;
  const kept = isWorthKeeping ? [...earlier, { moves, given, method }].slice(-MAX_EARLIER) : earlier;
  save(table, { moves: next, given: next.length, method: by, earlier: kept, isStarted: false });
}

/** @param {(table: SetTable) => Promise<unknown> | void} action */
function act(action) {
  // Keys that are pressed during an outage would all take effect much later.
  if (!outage()) inTurn((table) => (isSet(table) ? action(table) : undefined));
}

/** The input with the text in the scene's field. Another text has the default parameters. @param {SetTable} table */
export function typedInput({ input }) {
  const isOther = state.typed !== null && state.typed.trim() !== input.text.trim();
  return isOther ? { ...input, text: state.typed ?? "", parameters: {} } : input;
}

/**
 * Like `act`, but a text in the field becomes the input first.
 * @param {(table: SetTable) => Promise<unknown> | void} action
 */
function actOnTyped(action) {
  act(async (table) => {
    if (state.typed === null) return action(table);
    try {
      if (typedInput(table) === table.input) update({ typed: null });
      else await adopt(typedInput(table), "typed");
    } catch (error) {
      // The view already shows why the text is refused.
      if (error instanceof Refusal) return;
      throw error;
    }
    const typed = currentTable();
    if (typed && isSet(typed)) await action(typed);
  });
}

/** @param {SetTable} table @param {number[]} moves */
const roundAfter = (table, moves) => ask("play", { ...about(table), moves });

/** @param {Round} round */
const isStuck = (round) => !round.won && round.choices.length === 0;

/** @param {SetTable} table @param {Round} round @param {string} how */
function noteFailure(table, round, how) {
  const attempt = `${inWords(round.trail.steps)} (${how})`;
  save(table, { attempts: [...new Set([...gameAt(table).attempts, attempt])].slice(-MAX_ATTEMPTS) });
}

/**
 * Makes the moves that `pick` chooses, each by its place among the choices. It may give a remark instead.
 * @param {(round: Round) => number[] | string} pick
 */
export function move(pick) {
  actOnTyped(async (table) => {
    const { moves } = gameAt(table);
    const round = await roundAfter(table, moves).catch(() => null);
    if (!round?.choices.length) return;
    const more = pick(round);
    if (typeof more === "string") return update({ isHinted: false, remark: more && sentence(more) });
    if (more.length === 0) return;
    const next = await roundAfter(table, [...moves, ...more]);
    save(table, { moves: [...moves, ...more] });
    const others = state.doubled.filter((game) => game !== nameOfGame(table));
    update({ doubled: more.length > 1 ? [...others, nameOfGame(table)] : others });
    if (isStuck(next)) noteFailure(table, next, "stuck");
    if (next.won) update({ wins: state.wins + 1 });
  });
}

export function undo() {
  act((table) => {
    const { moves, given, earlier } = gameAt(table);
    const before = moves.length <= given && earlier.at(-1);
    const kept = moves.slice(0, state.doubled.includes(nameOfGame(table)) ? -2 : -1);
    if (state.typed !== null) update(MOMENT);
    else if (before) save(table, { method: undefined, ...before, earlier: earlier.slice(0, -1) });
    else save(table, { moves: kept, given: Math.min(given, kept.length) });
  });
}

export function restart() {
  act(async (table) => {
    const { moves, given } = gameAt(table);
    const round = table.scene.style.field && moves.length > given && (await roundAfter(table, moves).catch(() => null));
    if (round && round.choices.length > 0) noteFailure(table, round, "given up");
    replace(table, []);
    update(MOMENT);
  });
}

export const hint = () => actOnTyped(() => update({ isHinted: true, remark: "", picked: null, load: [] }));

/** Begins a game with the text in the scene's field. */
export function startRound() {
  actOnTyped(async (table) => {
    replace(table, []);
    const round = await roundAfter(table, []).catch(() => null);
    save(table, { isStarted: true });
    if (round && isStuck(round)) noteFailure(table, round, "stuck");
    update({ wantsFocus: true });
  });
}

/**
 * Lets the route of `method` play itself, until anything else is done.
 * @param {string} method @param {boolean} isAtOnce
 */
export function autoplay(method, isAtOnce) {
  actOnTyped((table) => {
    const mine = { method };
    const isCurrent = () => state.autoplay === mine;
    update({ autoplay: mine, isHinted: false, remark: "" });
    playOut(table, method, isAtOnce, isCurrent)
      .catch((error) => isCurrent() && report(error))
      .finally(() => isCurrent() && update({ autoplay: null }));
  });
}

/** @param {SetTable} table @param {string} method @param {boolean} isAtOnce @param {() => boolean} isCurrent */
async function playOut(table, method, isAtOnce, isCurrent) {
  const { trail } = await ask("route", { ...about(table), moves: [], method }, isCurrent);
  if (!isCurrent()) return;
  if (!trail) return update({ remark: sentence(table.scene.style.no_route) });
  const route = movesOf(trail.steps);
  const slowest = table.scene.style.storyboard ? 600 : 250;
  const [begun, pace] = [performance.now(), Math.min(slowest, AUTOPLAY_TIME / route.length)];
  replace(table, [], method);
  for (let done = 0; done < route.length;) {
    if (!isAtOnce) await new Promise((resolve) => setTimeout(resolve, pace));
    done = isAtOnce ? route.length : Math.min(route.length, Math.round((performance.now() - begun) / pace));
    const moves = route.slice(0, done);
    await roundAfter(table, moves);
    if (!isCurrent()) return;
    save(table, { moves, given: done });
  }
}
