// The timeline of Watch. All searches advance together, by the states that they have settled.
// Each goes on to walk its route as soon as it ends, at one move a tick.

import { last } from "../engine/api.js";

/** @import {Recording, Scene, Style} from "../engine/api.js" */

/**
 * @typedef {object} Timeline
 * @property {string} subject The input and the part.
 * @property {Style} style
 * @property {number} building The ticks in which the map is built up, before the searches.
 * @property {number} searching The ticks of the longest search.
 * @property {number} furthest How many states that search settles.
 * @property {number} total
 */

const BUILDING_TICKS = 60;
/** A storyboard's pieces do not show where its search is, so its moves get most of the time. */
const STORYBOARD_TICKS = 10;

/** The tick at which a search ends. @param {Omit<Timeline, "total">} timeline @param {Recording} recording */
function endOf({ building, searching, furthest }, { frames }) {
  return building + Math.ceil((searching * last(frames).settled) / (furthest || 1));
}

/** @param {string} subject @param {Scene} scene @param {Recording[]} recordings @returns {Timeline} */
export function timelineOf(subject, { style, build_up }, recordings) {
  /** @param {(recording: Recording) => number} measure */
  const largest = (measure) => Math.max(0, ...recordings.map(measure));
  const timeline = {
    subject,
    style,
    building: Math.min(BUILDING_TICKS, build_up.length),
    searching: Math.min(
      largest(({ frames }) => frames.length - 1),
      style.storyboard ? STORYBOARD_TICKS : Infinity,
    ),
    furthest: largest(({ frames }) => last(frames).settled),
  };
  return { ...timeline, total: largest((one) => endOf(timeline, one) + (one.trail?.steps.length ?? 0)) };
}

/**
 * What one recording shows at a tick: its frame, how many steps of its route, and the share of the map's build-up that is still to come.
 * @param {Timeline} timeline @param {Recording} recording @param {number} tick
 */
export function momentOf(timeline, recording, tick) {
  const { building, searching, furthest } = timeline;
  const reached = (furthest * (tick - building)) / (searching || 1) + 1e-6;
  return {
    frame: Math.max(
      0,
      recording.frames.findLastIndex((frame) => frame.settled <= reached),
    ),
    steps: Math.max(0, Math.min(tick - endOf(timeline, recording), recording.trail?.steps.length ?? 0)),
    unbuilt: tick < building ? 1 - tick / building : 0,
  };
}

/**
 * Ticks a second, so that searching takes about eight seconds and the rest six.
 * @param {Timeline} timeline @param {number} tick
 */
export function paceAt({ style, building, searching, total }, tick) {
  if (tick < building) return building / 2;
  if (tick < building + searching) return Math.max(5, searching / 8);
  return style.storyboard ? Math.max(1.5, (total - searching) / 20) : Math.max(6, (total - building - searching) / 6);
}
