// Playing and seeking in whatever runs over time: the searches of Watch, or a film.

import { prefersStillness } from "../dom.js";
import { state, update } from "./store.js";

/**
 * @typedef {object} Reel
 * @property {string} subject What is played. It begins with the puzzle's name and a slash.
 * @property {number} total The last tick.
 * @property {(tick: number) => number} pace Ticks a second.
 */

/** @param {Reel} reel @param {number} tick @param {boolean} [isPlaying] */
export function seek({ subject, total }, tick, isPlaying = false) {
  update({ replay: { subject, tick: Math.max(0, Math.min(tick, total)), isPlaying: isPlaying && tick < total } });
}

let frame = 0;

/** Plays until the end, or until the user leaves the view. @param {Reel} reel @param {number} from */
export function play(reel, from) {
  const begunIn = state.view;
  let [position, then] = [from, performance.now()];
  const advance = () => {
    const { replay, view, name, speed } = state;
    if (!replay.isPlaying || replay.subject !== reel.subject) return;
    if (view !== begunIn || !replay.subject.startsWith(`${name}/`)) return seek(reel, replay.tick);
    const now = performance.now();
    position += (Math.min(now - then, 250) / 1000) * reel.pace(position) * speed;
    then = now;
    if (Math.floor(position) !== replay.tick) seek(reel, Math.floor(position), true);
    frame = requestAnimationFrame(advance);
  };
  seek(reel, from, true);
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(advance);
}

/** Starts a reel that is shown for the first time. With reduced motion, it shows the end. @param {Reel} reel */
export function begin(reel) {
  if (state.replay.subject === reel.subject) return;
  if (prefersStillness()) seek(reel, Infinity);
  else play(reel, 0);
}
