// The one store. `state` is what lasts until a reload, and `saved` is what lasts longer.

/** @import {Parameters, Point, Puzzle, Refusal} from "../engine/api.js" */

/** @typedef {"play" | "watch" | "film" | "paint" | "answers"} View */
/** @typedef {{text: string, parameters: Parameters}} Edit */
/** A notice that has `isCurrent` is shown only while that holds. @typedef {{text: string, offer?: [label: string, action: () => void], isCurrent?: () => boolean}} Notice */

/**
 * A drag in Paint that has not ended. It paints with a glyph, or carries the piece from a cell.
 * @typedef {{before: string, text: string, at: Point, glyph: string, carried: Point | null}} Stroke
 */

/** @type {View[]} */
export const VIEWS = ["play", "watch", "film", "paint", "answers"];

/** What belongs to one game in one view, and ends when either changes. */
export const MOMENT = {
  /** Whether a hint was asked for. */
  isHinted: false,
  /** The name of the move whose button is pointed at. */
  pointed: "",
  /** The piece that was tapped, of several that can move. */
  picked: /** @type {Point | null} */ (null),
  /** The pieces that are to be taken along, each as its place in text. */
  load: /** @type {string[]} */ ([]),
  /** Why the last move was not made. */
  remark: "",
  /** The text in a scene's field, if it is not yet the input. */
  typed: /** @type {string | null} */ (null),
  /** The route that is playing itself. */
  autoplay: /** @type {{method: string} | null} */ (null),
  stroke: /** @type {Stroke | null} */ (null),
};

export const state = {
  puzzles: /** @type {Puzzle[] | null} */ (null),
  /** The open puzzle's name. The front page has none. */
  name: "",
  view: /** @type {View} */ ("play"),
  /** Whether what a link holds is still being taken in. */
  isArriving: false,
  isEditorOpen: false,
  /** For each puzzle, why the editor's text or a dropped file was refused. @type {Record<string, Refusal | undefined>} */
  refusals: {},
  notice: /** @type {Notice | null} */ (null),
  /** Whether the keyboard is to go to the map. */
  wantsFocus: false,
  /** How many games have been won, so that each can be celebrated once. */
  wins: 0,
  /** The games whose last two moves were made by one tap, so that one Undo takes both back. @type {string[]} */
  doubled: [],
  ...MOMENT,
  /** The glyph to paint with. */
  brush: "",
  /** The keyboard's place in Paint. */
  cursor: /** @type {Point | null} */ (null),
  /** The replay's place, and the input and part that it is in. */
  replay: { subject: "", tick: 0, isPlaying: false },
  speed: 1,
  /** Whether Film shows a part's film, for a puzzle that also has `frames`. */
  wantsPartsFilm: false,
  /** The ids of the searches that the user has chosen for the panes of Watch. @type {string[]} */
  searches: [],
};

let listener = () => {};
let isDue = false;

/** @param {() => void} draw Called once after all of an event's changes. */
export function onChange(draw) {
  listener = draw;
}

/** @param {Partial<typeof state>} [change] */
export function update(change) {
  Object.assign(state, change);
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    isDue = false;
    listener();
  });
}
