// One search in Watch, at one moment of its recording.

import { make } from "../dom.js";
import { last, movesOf } from "../engine/api.js";
import { latest, need } from "../engine/queries.js";
import { SETTLED, UNSEEN } from "../map/draw.js";
import { MapView } from "../map/map.js";
import { about } from "../state/table.js";
import { counted, inWords, number, several } from "../words.js";

/** @import {Board, Method, Point, Recording, Scene, Step, Style} from "../engine/api.js" */
/** @import {Picture} from "../map/draw.js" */
/** @import {Framing} from "../map/map.js" */
/** @import {SetTable} from "../state/table.js" */

/** @typedef {ReturnType<typeof import("../state/replay.js").momentOf>} Moment */
/** @typedef {Picture & Pick<Framing, "describe">} Shot */

const NEVER = 2 ** 32 - 1;

export class Pane {
  #title = make("h2", {});
  #explanation = make("p", { class: "help" });
  #counts = make("p", { class: "counts" });

  /** @param {HTMLElement} holder @param {Pane[]} others The panes with which it zooms and pans. */
  constructor(holder, others) {
    const frame = make("div", {});
    const heading = make("div", { class: "heading" }, this.#title, this.#explanation, this.#counts);
    this.element = holder.appendChild(make("section", { class: "pane" }, heading, frame));
    /** @type {MapView} */
    this.map = new MapView(frame, "The search. Arrow keys pan; plus and minus zoom.");
    this.map.arrowsPan = true;
    if (others.length > 0) (this.map.group = others[0].map.group).push(this.map);
  }

  clear() {
    this.#say({ title: "Loading…", explanation: "" }, "");
    this.map.show(null);
  }

  /** @param {Scene} scene @param {Method} method @param {string} words @param {Framing} framing */
  showWaiting({ board, style }, method, words, framing) {
    this.#say(method, words);
    this.map.show({ board, style, ...framing });
  }

  /**
   * Gives the kinds of tile that it has drawn.
   * @param {SetTable} table @param {Method} method @param {Recording} recording @param {Moment} moment @param {Framing} framing
   */
  showRecording(table, method, recording, moment, framing) {
    const [{ style }, { trail, frames }] = [table.scene, recording];
    const steps = trail?.steps.slice(0, moment.steps) ?? [];
    let shot = style.fleeting
      ? fleetingSearch(style, recording, moment)
      : lastingSearch(style, recording, moment, steps);
    let facts = steps.at(-1)?.facts;
    this.element.ariaBusy = "false";
    if (style.fleeting && steps.length > 0) {
      // A recording keeps only some moments of a changing map, so the rules are asked for this one.
      const query = need("play", { ...about(table), moves: movesOf(steps) }, `${framing.subject} ${method.id}`);
      const round = latest(query);
      if (round) [shot, facts] = [{ board: round.board, style, steps: round.trail.steps }, round.facts];
      this.element.ariaBusy = String(query.phase !== "ended");
    }
    const walked = shot.steps ?? [];
    const marked = walked.length === trail?.steps.length ? trail.marked : [];
    this.map.show({ ...shot, ...framing, marked, hasPlayer: true, followed: walked.at(-1)?.at });

    const { settled, frontier, cost } = frames[moment.frame];
    const words = [`${several(settled, "state")} settled`];
    if (trail && walked.length > 0) words.push(...routeInWords(style, walked, trail.steps, facts ?? []));
    else if (moment.unbuilt > 0)
      words.splice(0, 1, `Before the search: ${several(recording.build_up.length - moment.unbuilt, "cell")} filled`);
    else if (moment.frame < frames.length - 1 || trail)
      words.push(`${number(frontier)} in the frontier`, `at ${counted(cost, style)}`);
    else words.push(recording.halt ? "stopped" : "no route");
    if (marked.length > 0) words.push(`${several(marked.length, "tile")} on any best route`);
    this.#say(method, words.join(" · "));
    return shot.board.legend;
  }

  /** @param {{title: string, explanation: string}} method @param {string} words */
  #say({ title, explanation }, words) {
    [this.#title.textContent, this.#explanation.textContent, this.#counts.textContent] = [title, explanation, words];
  }
}

/** @param {Style} style @param {Step[]} walked @param {Step[]} whole @param {[string, string][]} facts */
function routeInWords(style, walked, whole, facts) {
  const [head, total] = [last(walked), counted(last(whole).cost, style)];
  const isLettered = walked.length > 1 && walked.slice(1).every(({ label }) => label.length === 1);
  const letters = isLettered ? inWords(walked).replace(/^.{2,}(.{40})$/, "…$1") : "";
  if (walked.length === whole.length) return [`route of ${total}`, letters].filter(Boolean);
  const move = style.storyboard ? head.label : facts.at(0)?.join(": ");
  return [`${number(head.cost)} of ${total}`, letters, move ?? ""].filter(Boolean);
}

/** @param {Style} style @param {Recording} recording @param {Moment} moment @returns {Shot} */
function fleetingSearch(style, { board, frames, numbers }, { frame }) {
  const cells = board.width * board.height;
  const first = frame * cells;
  return {
    board: { ...board, glyphs: board.glyphs.subarray(first, first + cells) },
    style,
    state: (cell) => numbers[first + cell],
    describe: ([x, y]) => [
      `${several(numbers[first + y * board.width + x], "state")} here at ${counted(frames[frame].cost, style)}`,
    ],
  };
}

/** @param {Style} style @param {Recording} recording @param {Moment} moment @param {Step[]} steps @returns {Shot} */
function lastingSearch(style, recording, { frame, unbuilt }, steps) {
  const { frames, frontiers, numbers, poses } = recording;
  const board = boardAt(recording, unbuilt, steps.at(-1));
  if (style.storyboard || unbuilt > 0) return { board, style, steps };
  const now = frames[frame].settled;
  const isWaiting = new Uint8Array(board.width * board.height);
  let waiting = 0;
  for (const gap of frontiers[frame]) isWaiting[(waiting += gap)] = 1;
  // Once the route shows, a frontier that was left over would only distract from it.
  const frontier = steps.length > 0 ? SETTLED : 1;
  /** @param {number} cell */
  const state = (cell) => (isWaiting[cell] ? frontier : numbers[2 * cell] <= now ? SETTLED : UNSEEN);
  /** @param {Point} at */
  const describe = ([x, y]) => {
    const cell = y * board.width + x;
    const [reached, cost] = numbers.subarray(2 * cell);
    if (reached > now) return ["not reached"];
    const pose = poses ? ` (${poses.names[parseInt(poses.cells[cell], 36)]})` : "";
    const arrival = steps.findLast(({ at }) => at[0] === x && at[1] === y);
    return [
      isWaiting[cell] ? "in the frontier" : "settled",
      ...(cost < NEVER ? [`least cost: ${counted(cost, style)}${pose}`] : []),
      ...(arrival ? [`on the route at ${counted(arrival.cost, style)}${poses ? ` (${arrival.pose.name})` : ""}`] : []),
    ];
  };
  return { board, style, steps, state, describe };
}

/**
 * The map without its last `unbuilt` cells, and with the pieces of `head`.
 * @param {Recording} recording @param {number} unbuilt @param {Step} [head] @returns {Board}
 */
function boardAt({ board, hidden, build_up }, unbuilt, head) {
  const floor = board.legend.find(({ paint }) => paint === "floor")?.glyph ?? ".";
  /** @type {[Point, string][]} */
  const changes = build_up.slice(build_up.length - unbuilt).map((at) => [at, floor]);
  if (head) changes.push(...hidden, ...(head.pieces ?? []));
  const glyphs = changes.length > 0 ? board.glyphs.slice() : board.glyphs;
  for (const [[x, y], glyph] of changes) if (x < board.width) glyphs[y * board.width + x] = glyph.charCodeAt(0);
  return { ...board, glyphs };
}
