// A canvas that shows a picture, with zoom, pan and a cell's details.

import { ARROWS, button, isShortcut, make } from "../dom.js";
import { draw, penOf, tileAt } from "./draw.js";
import { describeCell, drawFrame } from "./film.js";
import { listen } from "./gestures.js";

/** @import {Film, FilmFrame, Point, Scene} from "../engine/api.js" */
/** @import {Camera, Picture} from "./draw.js" */

/**
 * A picture, and how to look at it.
 * @typedef {object} Framing
 * @property {string} subject When this changes, the zoom and the pan are forgotten.
 * @property {[Film, FilmFrame]} [film] A frame to draw, for which the board only gives the size.
 * @property {Point} extent The cells to fit.
 * @property {number} [smallest] A map whose cells would be much smaller than this is shown in part.
 * @property {Point | null} [followed] A cell to bring into sight whenever it changes.
 * @property {(at: Point) => string[]} [describe] More to say of a cell than its tile.
 */

const LARGEST_FIT = 64;
const LARGEST_CELL = 120;
const PADDING = 10;
/** How far an endless map is fitted past what matters. */
const BEYOND = 3;
/** On a map of fewer pixels across than this, a cell's details would cover too much. So they lie below it. */
const ROOM_FOR_DETAILS = 500;

/**
 * The cells worth keeping in sight.
 * @param {Pick<Scene, "board" | "style">} scene @param {Point[]} places @returns {Point}
 */
export function extentOf({ board, style: { core } }, places) {
  if (!core) return [board.width, board.height];
  const [width, height] = [0, 1].map((axis) => places.reduce((most, at) => Math.max(most, at[axis] + 1), core[axis]));
  return [width + BEYOND, height + BEYOND];
}

export class MapView {
  /** The maps that zoom and pan together, this one among them. @type {MapView[]} */
  group = [this];
  /** @type {((at: Point, isRepeat: boolean) => void) | null} */
  tap = null;
  /**
   * If set, it takes plain drags. It is given places in cells, with fractions, and a pointer's reach.
   * @type {((phase: string, place: Point, reach: number) => void) | null}
   */
  stroke = null;
  /** Whether arrow keys pan without Shift. */
  arrowsPan = false;

  /** @type {(Picture & Framing) | null} */
  #shown = null;
  /** What the canvas last showed. Pointers are always read through this. @type {Camera} */
  #camera = { x: 0, y: 0, scale: 1 };
  /** The user's zoom, if they have chosen one. @type {number | "whole" | null} */
  #zoomed = null;
  #isFollowing = true;
  #subject = "";
  /** Where the details point. @type {Point | null} */
  #hover = null;
  #details = make("div", { class: "details" });

  /** @param {HTMLElement} holder @param {string} label */
  constructor(holder, label) {
    this.canvas = make("canvas", { tabindex: "0", role: "img", "aria-label": label });
    this.frame = make("div", { class: "frame" }, this.canvas);
    /** @param {string} text @param {string} name @param {() => void} action */
    const control = (text, name, action) => {
      const element = button(text, action, { "aria-label": name });
      // After a real click, the keys belong to the map again.
      element.addEventListener("click", (event) => event.detail > 0 && this.canvas.focus({ preventScroll: true }));
      return element;
    };
    const controls = [
      control("−", "Zoom out", () => this.#zoom(1 / 1.5)),
      control("+", "Zoom in", () => this.#zoom(1.5)),
      control("Fit", "Fit the whole map", () => this.#look("whole", this.#camera)),
    ];
    holder.classList.add("map");
    holder.append(this.frame, this.#details, make("div", { class: "zoom" }, ...controls));
    new ResizeObserver(() => this.#redraw()).observe(this.frame);
    this.#listen();
  }

  /** @param {(Picture & Framing) | null} shown */
  show(shown) {
    if (shown && shown.subject !== this.#subject)
      [this.#subject, this.#zoomed, this.#isFollowing] = [shown.subject, null, true];
    if (String(shown?.followed) !== String(this.#shown?.followed)) this.#isFollowing = true;
    this.#shown = shown;
    this.#redraw();
  }

  #redraw() {
    const ready = penOf(this.canvas);
    if (!ready) return;
    if (this.#shown) {
      this.#camera = this.#aimed(ready.size, this.#shown);
      if (this.#shown.film) drawFrame(ready.pen, ready.size, this.#camera, ...this.#shown.film);
      else draw(ready.pen, ready.size, this.#camera, this.#shown);
    } else {
      ready.pen.clearRect(0, 0, ...ready.size);
    }
    this.#showDetails();
  }

  /**
   * A camera that has the followed cell well inside, and never leaves the board.
   * @param {Point} size @param {Picture & Framing} shown
   */
  #aimed(size, { board, extent, smallest = 0, followed }) {
    const whole = Math.min(...size.map((side, axis) => (side - 2 * PADDING) / extent[axis]), LARGEST_FIT);
    const fitted = Math.max(whole >= 6 ? Math.floor(whole) : whole, 1e-9);
    const usual = whole >= 0.45 * smallest ? fitted : smallest;
    const scale = this.#zoomed === "whole" ? fitted : (this.#zoomed ?? usual);
    const cells = typeof this.#zoomed === "number" ? [board.width, board.height] : extent;
    const [x, y] = [this.#camera.x, this.#camera.y].map((centre, axis) => {
      const half = (size[axis] / 2 - PADDING) / scale;
      if (cells[axis] <= 2 * half + 0.01) return cells[axis] / 2;
      const at = followed && this.#isFollowing ? followed[axis] + 0.5 : centre;
      return clamp(clamp(centre, at - half / 2, at + half / 2), half, cells[axis] - half);
    });
    return { x, y, scale };
  }

  /** @param {number | "whole"} zoomed @param {{x: number, y: number}} centre @param {boolean} [follows] */
  #look(zoomed, { x, y }, follows = true) {
    for (const map of this.group) {
      [map.#zoomed, map.#camera] = [zoomed, { ...map.#camera, x, y }];
      map.#isFollowing &&= follows;
      map.#redraw();
    }
  }

  /** @param {Point} pixel @returns {Point} The place on the board, with fractions. */
  #placeOf([x, y]) {
    const [camera, { clientWidth, clientHeight }] = [this.#camera, this.canvas];
    return [camera.x + (x - clientWidth / 2) / camera.scale, camera.y + (y - clientHeight / 2) / camera.scale];
  }

  /** @param {Point} pixel @returns {Point} */
  #cellOf(pixel) {
    const [x, y] = this.#placeOf(pixel);
    return [Math.floor(x), Math.floor(y)];
  }

  /** @param {number} factor @param {Point} [pixel] The point that stays put. */
  #zoom(factor, pixel) {
    const camera = this.#camera;
    const scale = clamp(
      camera.scale * factor,
      Math.min(camera.scale, 60 / Math.max(...(this.#shown?.extent ?? [1]))),
      LARGEST_CELL,
    );
    const [x, y] = pixel ? this.#placeOf(pixel) : [camera.x, camera.y];
    const kept = camera.scale / scale;
    this.#look(scale, { x: x + (camera.x - x) * kept, y: y + (camera.y - y) * kept }, !pixel);
  }

  /** @param {Point} by In pixels. */
  #pan([dx, dy]) {
    const { x, y, scale } = this.#camera;
    this.#look(scale, { x: x - dx / scale, y: y - dy / scale }, false);
  }

  #showDetails() {
    const [shown, hover, { style }] = [this.#shown, this.#hover, this.#details];
    const at = hover && this.#cellOf(hover);
    this.#details.textContent = at && shown ? detailsOf(shown, at) : "";
    if (!hover) return;
    const [[x, y], { clientWidth, clientHeight }, { offsetWidth, offsetHeight }] = [hover, this.canvas, this.#details];
    const fitsBelow = y + 18 + offsetHeight < clientHeight;
    const beside = [Math.min(x + 14, clientWidth - offsetWidth), fitsBelow ? y + 18 : y - 12 - offsetHeight];
    const [left, top] = clientWidth < ROOM_FOR_DETAILS ? [0, clientHeight + 4] : beside;
    style.setProperty("--place", `${top}px auto auto ${left}px`);
  }

  /** @param {Point | null} pixel */
  #point(pixel) {
    this.#hover = pixel;
    this.#showDetails();
  }

  #listen() {
    listen(this.canvas, {
      point: (pixel) => this.#point(pixel),
      tap: (pixel, isRepeat) => {
        // Where a tap makes a move, the details would hide what it has done.
        if (this.tap) this.#point(null);
        this.tap?.(this.#cellOf(pixel), isRepeat);
      },
      pan: (by) => this.#pan(by),
      zoom: (factor, pixel) => this.#zoom(factor, pixel),
      paints: () => Boolean(this.stroke),
      stroke: (phase, pixel, isTouch) =>
        this.stroke?.(phase, this.#placeOf(pixel), (isTouch ? 14 : 8) / this.#camera.scale),
    });
    this.canvas.addEventListener("keydown", (event) => {
      const step = event.shiftKey || this.arrowsPan ? ARROWS[event.key]?.step : undefined;
      const factor = { "+": 1.5, "=": 1.5, "-": 1 / 1.5 }[event.key];
      if (isShortcut(event) || !(step || factor)) return;
      event.preventDefault();
      if (factor) this.#zoom(factor);
      if (step) {
        // With no pointer, the details are those of the cell in the middle.
        const stride = Math.max(this.#camera.scale, 16);
        this.#hover = [this.canvas.clientWidth / 2, this.canvas.clientHeight / 2];
        this.#pan([-step[0] * stride, -step[1] * stride]);
      }
    });
  }
}

/** @param {Picture & Framing} shown @param {Point} at */
function detailsOf({ board, film, describe }, at) {
  if (film) return describeCell(...film, at);
  const tile = tileAt(board, at);
  const name = tile && (tile.shade === null ? tile.name : `${tile.name} ${tile.glyph}`);
  return name ? [`${at.join(", ")}: ${name}`, ...(describe?.(at) ?? [])].join("\n") : "";
}

/** @param {number} value @param {number} least @param {number} most */
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);
