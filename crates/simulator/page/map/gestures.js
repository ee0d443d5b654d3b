// What a mouse or fingers do on a canvas. All places are in the canvas's pixels.

/** @import {Point} from "../engine/api.js" */

/**
 * @typedef {object} Gestures
 * @property {(at: Point | null) => void} point
 * @property {(at: Point, isRepeat: boolean) => void} tap
 * @property {(by: Point) => void} pan
 * @property {(factor: number, at: Point) => void} zoom
 * @property {() => boolean} paints Whether a plain drag is a stroke. If not, it pans.
 * @property {(phase: "begin" | "move" | "end" | "cancel", at: Point, isTouch: boolean) => void} stroke
 */

/** A pointer that moves no further than this has tapped. */
const TAP = 6;
/** A second tap at the same place within this many milliseconds may belong to a double click. */
const DOUBLE = 350;

/** @param {HTMLCanvasElement} canvas @param {Gestures} on */
export function listen(canvas, on) {
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  /** What the pointers have been doing since the first came down. @type {"stroke" | "tap" | "pan"} */
  let gesture = "pan";
  /** @type {Point} */
  let first = [0, 0];
  let lastTap = { at: first, time: -Infinity };

  /** @param {MouseEvent} event @returns {Point} */
  const placeOf = (event) => {
    const { left, top } = canvas.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  };

  canvas.onpointerdown = (event) => {
    const at = placeOf(event);
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, at);
    if (pointers.size > 1) {
      // The first finger of a pinch always lands a little early, and must leave no mark.
      if (gesture === "stroke") on.stroke("cancel", at, true);
      gesture = "pan";
      return on.point(null);
    }
    [first, gesture] = [at, event.button !== 0 || event.shiftKey ? "pan" : on.paints() ? "stroke" : "tap"];
    if (gesture === "stroke") on.stroke("begin", at, event.pointerType === "touch");
    else on.point(at);
  };

  canvas.onpointermove = (event) => {
    const [now, before] = [placeOf(event), pointers.get(event.pointerId)];
    if (!before) return on.point(now);
    if (gesture === "tap" && Math.hypot(now[0] - first[0], now[1] - first[1]) <= TAP) return;
    on.point(null);
    pointers.set(event.pointerId, now);
    if (gesture === "stroke") return on.stroke("move", now, false);
    gesture = "pan";
    on.pan([(now[0] - before[0]) / pointers.size, (now[1] - before[1]) / pointers.size]);
    const other = [...pointers.values()].find((pointer) => pointer !== now);
    if (other) {
      const [from, to] = [before, now].map(([x, y]) => Math.hypot(x - other[0], y - other[1]) || 1);
      on.zoom(to / from, [(now[0] + other[0]) / 2, (now[1] + other[1]) / 2]);
    }
  };

  canvas.onpointerup = canvas.onpointercancel = (event) => {
    if (!pointers.delete(event.pointerId)) return;
    const isLifted = event.type === "pointerup";
    if (gesture === "stroke") on.stroke(isLifted ? "end" : "cancel", first, false);
    if (gesture !== "tap" || !isLifted) return;
    const isNear = Math.hypot(first[0] - lastTap.at[0], first[1] - lastTap.at[1]) <= TAP;
    on.tap(first, isNear && event.timeStamp - lastTap.time < DOUBLE);
    lastTap = { at: first, time: event.timeStamp };
  };

  canvas.onblur = () => on.point(null);
  // A finger leaves as soon as it is lifted, but what it has pointed at must stay.
  canvas.onpointerleave = ({ pointerType }) => pointerType !== "touch" && on.point(null);
  const scroll = (/** @type {WheelEvent} */ event) => {
    event.preventDefault();
    on.zoom(1.0015 ** -event.deltaY, placeOf(event));
  };
  canvas.addEventListener("wheel", scroll, { passive: false });
}
