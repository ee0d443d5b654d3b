// Replaying recorded searches side by side, on one timeline: first the searches, then their routes.

import * as api from "./api.js";
import { find, make, number, part, prefersStillness, sentence } from "./dom.js";
import { SETTLED, UNSEEN } from "./draw.js";
import { showLegend } from "./legend.js";
import { MapView, View } from "./map.js";

/** @import {Frame, Point, Recording, Style} from "./api.js" */
/** @import {Loaded} from "./main.js" */

/**
 * @typedef {object} Pane
 * @property {HTMLElement} element
 * @property {HTMLElement} title
 * @property {HTMLElement} counts
 * @property {MapView} map
 * @property {Recording | null} recording
 */

const MOST_ROUTE_TICKS = 300;
/** About how long a replay takes at normal speed, in seconds. */
const DURATION = 14;

const scrub = find("scrub", HTMLInputElement);
const view = new View();
/** All that were ever needed; `panes` are those in use. @type {Pane[]} */
const pool = [];
/** @type {Pane[]} */
let panes = [];
/** @type {Style} */
let style;
/** The input that the panes show. @type {api.Input | null} */
let watched = null;
let [searchTicks, routeTicks, tick] = [0, 0, 0];
/** The pending animation frame while playing, else 0. */
let playing = 0;

/** @param {Loaded} loaded */
export async function open({ input, opening }) {
  if (input === watched) return;
  [watched, style] = [input, opening.style];
  panes = style.methods.map((_, index) => (pool[index] ??= newPane()));
  part("panes").replaceChildren(...panes.map((pane) => pane.element));
  [searchTicks, routeTicks, tick, scrub.max] = [0, 0, 0, "0"];
  part("watch-legend").replaceChildren();
  fit(style.core ?? [opening.board.width, opening.board.height]);

  const requests = panes.map(async (pane, index) => {
    pane.recording = null;
    pane.title.textContent = style.methods[index].title;
    pane.counts.textContent = "Searching…";
    pane.map.show({ board: opening.board });
    try {
      return await api.search(input, opening.style.methods[index].id);
    } catch (error) {
      if (!(error instanceof api.Refusal)) throw error;
      if (input === watched) pane.counts.textContent = sentence(error.message);
      return null;
    }
  });
  const replies = await Promise.all(requests);
  if (input !== watched) return;
  panes.forEach((pane, index) => (pane.recording = replies[index]));
  begin();
}

export function close() {
  pause();
}

/** @returns {Pane} */
function newPane() {
  const [title, counts, holder] = [make("h2", {}), make("p", {}), make("div", {})];
  const element = make("section", { class: "pane" }, make("div", { class: "heading" }, title, counts), holder);
  const map = new MapView(holder, "The search. Arrow keys pan; plus and minus zoom.", view);
  map.arrowsPan = true;
  return { element, title, counts, map, recording: null };
}

const recordings = () => panes.flatMap((pane) => pane.recording ?? []);
/** @param {(recording: Recording) => number} measure */
const largest = (measure) => Math.max(0, ...recordings().map(measure));

/** How far a search has come: by cost if it is fleeting, else by work. @param {Frame} frame */
const progress = (frame) => (style.fleeting ? frame.cost : frame.settled);

/** @param {Point} size */
function fit(size) {
  part("panes").classList.toggle("stacked", size[0] > 2.2 * size[1]);
  view.fit(size);
}

function begin() {
  if (recordings().length === 0) return;
  searchTicks = largest(({ frames }) => frames.length - 1);
  routeTicks = Math.min(MOST_ROUTE_TICKS, largest(({ trail }) => trail?.steps.length ?? 0));
  scrub.max = String(searchTicks + routeTicks);
  fit([largest(({ board }) => board.width), largest(({ board }) => board.height)]);
  showLegend(part("watch-legend"), {
    tiles: recordings()[0].board.legend,
    steps: recordings().flatMap(({ trail }) => trail?.steps ?? []),
    frontier: true,
    settled: !style.fleeting,
    marked: largest(({ trail }) => trail?.marked.length ?? 0) > 0,
    core: Boolean(style.core),
  });
  seek(prefersStillness() ? Infinity : 0);
  if (!prefersStillness() && !part("watch").hidden) play();
}

/** @param {number} to */
function seek(to) {
  tick = Math.max(0, Math.min(to, searchTicks + routeTicks));
  scrub.value = String(tick);
  const reached = (largest(({ frames }) => progress(frames[frames.length - 1])) * tick) / (searchTicks || 1);
  for (const pane of panes) {
    if (pane.recording) show(pane, pane.recording, reached, Math.max(0, tick - searchTicks) / (routeTicks || 1));
  }
}

/**
 * @param {Pane} pane
 * @param {Recording} recording
 * @param {number} reached How far the searches have come.
 * @param {number} share How much of the route to draw, from 0 to 1.
 */
function show({ map, counts }, { board, frames, numbers, trail, halt }, reached, share) {
  const steps = trail?.steps.slice(0, Math.ceil(share * trail.steps.length)) ?? [];
  const head = steps.at(-1);
  /** @param {number} value */
  const frameAt = (value) => Math.max(0, frames.findLastIndex((frame) => progress(frame) <= value + 1e-6));
  const index = frameAt(reached);
  const frame = frames[index];
  const cells = board.width * board.height;
  /** @param {Point} at */
  const cellOf = ([x, y]) => y * board.width + x;

  /** @type {(cell: number) => number} */
  let state;
  if (style.fleeting) {
    // The route walks through the map as it was at each step.
    const first = (head ? frameAt(head.cost) : index) * cells;
    board = { ...board, glyphs: board.glyphs.subarray(first, first + cells) };
    const isLive = !head && reached <= progress(frames[frames.length - 1]) + 1e-6;
    state = (cell) => (isLive ? numbers[first + cell] : UNSEEN);
    map.describe = (at) => (isLive ? [`${number(state(cellOf(at)))} live here at ${frame.cost} ${style.unit}`] : []);
  } else {
    const now = frame.settled;
    // Once the route shows, a frontier that was left over would only distract from it.
    const waiting = head ? SETTLED : 1;
    state = (cell) => (numbers[3 * cell + 1] <= now ? SETTLED : numbers[3 * cell] <= now ? waiting : UNSEEN);
    map.describe = (at) => {
      const [reached, settled, cost] = numbers.subarray(3 * cellOf(at));
      if (reached > now) return ["not reached"];
      const least = cost < 2 ** 32 - 1 ? [`least cost: ${number(cost)} ${style.unit}`] : [];
      return [settled <= now ? "settled" : "in the frontier", ...least];
    };
  }
  const marked = share === 1 ? (trail?.marked ?? []) : [];
  map.show({ board, state, steps, marked, core: style.core }, playing && head ? head.at : null);

  const words = [`${number(frame.settled)} settled`];
  if (head) {
    words.push(`route of ${number(head.cost)} ${style.unit}`);
    if (head.pose.name !== "route") words.push(head.pose.name);
    if (marked.length > 0) words.push(`${number(marked.length)} best tiles`);
  } else {
    words.push(`${number(frame.frontier)} in the frontier`, `${number(frame.cost)} ${style.unit}`);
    if (index === frames.length - 1) words.push(trail ? "done" : halt ? `stopped: ${halt}` : "no route");
  }
  counts.textContent = words.join(" · ");
}

function play() {
  const total = searchTicks + routeTicks;
  if (tick === total) seek(0);
  let [position, then] = [tick, performance.now()];
  const advance = () => {
    const [now, speed] = [performance.now(), Number(find("speed", HTMLSelectElement).value)];
    position += (Math.min(now - then, 250) / 1000) * Math.max(5, total / DURATION) * speed;
    then = now;
    playing = requestAnimationFrame(advance);
    if (Math.floor(position) !== tick) seek(Math.floor(position));
    if (tick === total) pause();
  };
  playing = requestAnimationFrame(advance);
  part("pause").textContent = "Pause";
}

function pause() {
  cancelAnimationFrame(playing);
  playing = 0;
  part("pause").textContent = "Play";
}

/** @param {number} to */
function jump(to) {
  pause();
  seek(to);
}

part("pause").onclick = () => (playing ? pause() : play());
part("back").onclick = () => jump(tick - 1);
part("forward").onclick = () => jump(tick + 1);
scrub.oninput = () => jump(Number(scrub.value));
