// One search in Watch, at one moment of its recording.

import { make, offer, setBusy } from "../dom.js";
import { last, movesOf } from "../engine/api.js";
import { latest, need } from "../engine/queries.js";
import { changed, without } from "../map/boards.js";
import { MapView } from "../map/map.js";
import { about } from "../state/table.js";
import { counted, inWords, number, several } from "../words.js";
import { showQueue } from "./queue.js";

/** @import {Board, Frame, Method, Point, Recording, Scene, Step, Style} from "../engine/api.js" */
/** @import {Picture} from "../map/draw.js" */
/** @import {Framing} from "../map/map.js" */
/** @import {SetTable} from "../state/table.js" */

/** @typedef {ReturnType<typeof import("../state/replay.js").momentOf>} Moment */
/** @typedef {Picture & Pick<Framing, "describe">} Shot */

/** A search that settles states in no more cells than this may have them framed. */
const FEW_CELLS = 100;

export class Pane {
  #menu = make("select", { "aria-label": "Search" });
  #explanation = make("p", { class: "help" });
  #counts = make("p", { class: "counts" });
  #queue = make("table", { class: "queue" });

  /**
   * @param {HTMLElement} holder @param {Pane[]} others The panes with which it zooms and pans.
   * @param {(id: string) => void} choose Called when the user chooses its search.
   */
  constructor(holder, others, choose) {
    const frame = make("div", {});
    const heading = make("div", { class: "heading" }, make("h2", {}, this.#menu), this.#explanation, this.#counts);
    this.element = holder.appendChild(make("section", { class: "pane" }, heading, frame, this.#queue));
    /** @type {MapView} */
    this.map = new MapView(frame, "The search. Arrow keys pan; plus and minus zoom.");
    this.map.arrowsPan = true;
    this.#menu.onchange = () => choose(this.#menu.value);
    if (others.length > 0) (this.map.group = others[0].map.group).push(this.map);
  }

  clear() {
    offer(this.#menu, [["", "Loading…"]], "");
    this.#explanation.textContent = this.#counts.textContent = "";
    this.#queue.hidden = true;
    this.map.show(null);
  }

  /** @param {Scene} scene @param {Method} method @param {string} words @param {Framing} framing */
  showWaiting({ board, style }, method, words, framing) {
    this.#say(style, method, words);
    this.#queue.hidden = true;
    this.map.show({ board, style, ...framing });
  }

  /**
   * Gives the kinds of tile that it has drawn.
   * @param {SetTable} table @param {Method} method @param {Recording} recording @param {Moment} moment @param {Framing} framing
   */
  showRecording(table, method, recording, moment, framing) {
    const [{ style, build_up }, { trail, frames }] = [table.scene, recording];
    const [frame, built] = [frames[moment.frame], Math.round(build_up.length * (1 - moment.unbuilt))];
    const steps = trail?.steps.slice(0, moment.steps) ?? [];
    const board = without(boardAt(recording, frame, steps.at(-1)), build_up.slice(built));
    /** @type {Shot} */
    let shot = { board, style, steps };
    if (!style.storyboard && moment.unbuilt === 0) shot = { ...shot, ...searchAt(style, method, recording, frame, steps) };
    let facts = steps.at(-1)?.facts;
    setBusy(this.element, false);
    if (style.fleeting && steps.length > 0) {
      // A recording keeps only some moments of a changing map, so the rules are asked for this one.
      const query = need("play", { ...about(table), moves: movesOf(steps) }, `${framing.subject} ${method.id}`);
      const round = latest(query);
      if (round) [shot, facts] = [{ board: round.board, style, steps: round.trail.steps }, round.facts];
      setBusy(this.element, query.phase !== "ended");
    }
    const walked = shot.steps ?? [];
    const marked = walked.length === trail?.steps.length ? trail.marked : [];
    this.#queue.hidden = frames[0].queue.length === 0;
    showQueue(this.#queue, method, moment.unbuilt > 0 ? [] : frame.queue);
    this.map.show({ ...shot, ...framing, marked, hasPlayer: true, followed: walked.at(-1)?.at });

    const words = [`${several(frame.settled, "state")} settled`];
    if (trail && walked.length > 0) words.push(...routeInWords(style, walked, trail.steps, facts ?? []));
    else if (moment.unbuilt > 0) words.splice(0, 1, `Before the search: ${several(built, "cell")} filled`);
    else if (moment.frame < frames.length - 1 || trail)
      words.push(`${number(frame.waiting)} in the frontier`, `at ${costInWords(frame.cost, method, style)}`);
    else words.push(recording.halt ? "stopped" : "no route");
    if (marked.length > 0) words.push(`${several(marked.length, "tile")} on any best route`);
    this.#say(style, method, words.join(" · "));
    return shot.board.legend;
  }

  /** @param {Style} style @param {Method} method @param {string} words */
  #say({ methods }, { id, explanation }, words) {
    offer(
      this.#menu,
      methods.map(({ id, title }) => [id, title]),
      id,
    );
    [this.#explanation.textContent, this.#counts.textContent] = [explanation, words];
  }
}

/** Breadth-first search counts moves, whatever they cost. @param {number} cost @param {Method} method @param {Style} style */
const costInWords = (cost, { id }, style) => (id === "bfs" ? several(cost, "move") : counted(cost, style));

/** @param {Style} style @param {Step[]} walked @param {Step[]} whole @param {[string, string][]} facts */
function routeInWords(style, walked, whole, facts) {
  const [head, total] = [last(walked), counted(last(whole).cost, style)];
  const isLettered = walked.length > 1 && walked.slice(1).every(({ label }) => label.length === 1);
  const letters = isLettered ? inWords(walked).replace(/^.{2,}(.{40})$/, "…$1") : "";
  if (walked.length === whole.length) return [`route of ${total}`, letters].filter(Boolean);
  const move = style.storyboard ? head.label : facts.at(0)?.join(": ");
  return [`${number(head.cost)} of ${total}`, letters, move ?? ""].filter(Boolean);
}

/**
 * @param {Style} style @param {Method} method @param {Recording} recording @param {Frame} frame @param {Step[]} steps
 * @returns {Pick<Shot, "search" | "describe">}
 */
function searchAt(style, method, recording, frame, steps) {
  const { board, numbers, poses } = recording;
  /** @type {Map<number, number>} */
  const waiting = new Map();
  // Once the route shows, a frontier that was left over would only distract from it.
  for (let index = 0, cell = 0; steps.length === 0 && index < frame.frontier.length; index += 2) {
    waiting.set((cell += frame.frontier[index]), frame.frontier[index + 1]);
  }
  /** @param {number} cell */
  const isSettled = (cell) => numbers[3 * cell] <= frame.settled;
  /** @param {Point} at */
  const describe = ([x, y]) => {
    const cell = y * board.width + x;
    const [, cost, states] = numbers.subarray(3 * cell);
    const pose = poses ? ` (${poses.names[parseInt(poses.cells[cell], 36)]})` : "";
    const arrival = steps.findLast(({ at }) => at[0] === x && at[1] === y);
    const count = waiting.get(cell);
    return [
      isSettled(cell) ? `first settled at ${costInWords(cost, method, style)}${pose}` : "not settled",
      isSettled(cell) && states > 1 ? `${number(states)} states are settled here by the end` : "",
      count ? `${several(count, "state")} here in the frontier` : "",
      arrival ? `on the route at ${counted(arrival.cost, style)}${poses ? ` (${arrival.pose.name})` : ""}` : "",
    ].filter(Boolean);
  };
  const marks = steps.length === 0 ? { latest: frame.last, next: frame.queue.at(0)?.[0] } : {};
  return { search: { isSettled, waiting, few: fewCellsOf(recording), ...marks }, describe };
}

/** @type {WeakMap<Recording, number[]>} */
const fewCells = new WeakMap();

/** The cells in which a state is ever settled, if they are few. @param {Recording} recording */
function fewCellsOf(recording) {
  let cells = fewCells.get(recording);
  if (!cells) {
    cells = [];
    for (let cell = 0; 3 * cell < recording.numbers.length && cells.length <= FEW_CELLS; cell++) {
      if (recording.numbers[3 * cell + 2] > 0) cells.push(cell);
    }
    fewCells.set(recording, (cells = cells.length > FEW_CELLS ? [] : cells));
  }
  return cells;
}

/**
 * The map at a frame, with the pieces of `head`.
 * @param {Recording} recording @param {Frame} frame @param {Step} [head] @returns {Board}
 */
function boardAt({ board, hidden, maps }, { cost }, head) {
  const cells = board.width * board.height;
  const first = Math.max(0, maps.indexOf(cost)) * cells;
  const atFrame = { ...board, glyphs: board.glyphs.subarray(first, first + cells) };
  return head ? changed(atFrame, [...hidden, ...(head.pieces ?? [])]) : atFrame;
}
