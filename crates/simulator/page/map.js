// A canvas that shows a picture, with zoom, pan and a cell's details.

import { ARROWS, isShortcut, make } from "./dom.js";
import { draw, tileAt } from "./draw.js";
import { theme } from "./theme.js";

/** @import {Point} from "./api.js" */
/** @import {Camera, Picture} from "./draw.js" */

const LARGEST_FIT = 56;
const LARGEST_CELL = 120;
const PADDING = 12;

/** What one or more maps look at. Maps that share it move together. */
export class View extends EventTarget {
  /** @type {Camera} */
  camera = { x: 0, y: 0, scale: 1 };
  /** The cells to fit. @type {Point} */
  size = [1, 1];
  /** A map whose cells would be much smaller than this is shown in part, with cells of this size. */
  smallest = 0;
  /** Until the user moves it, the view is fitted anew to each canvas size. */
  isFitted = true;

  /** @param {Point} size @param {number} [smallest] */
  fit(size, smallest = 0) {
    Object.assign(this, { size, smallest, isFitted: true });
    this.dispatchEvent(new Event("move"));
  }

  /** @param {Partial<Camera>} camera */
  move(camera) {
    Object.assign(this.camera, camera);
    this.isFitted = false;
    this.dispatchEvent(new Event("move"));
  }
}

export class MapView {
  /** More to say of a cell than its tile. @type {(at: Point) => string[]} */
  describe = () => [];
  /** If set, it takes plain drags instead of panning. @type {((at: Point, begins: boolean) => void) | null} */
  stroke = null;
  /** Whether arrow keys pan without Shift. */
  arrowsPan = false;

  /** @type {Picture | null} */
  #picture = null;
  /** A cell to bring into sight. @type {Point | null} */
  #followed = null;
  /** Where the details point. @type {Point | null} */
  #hover = null;
  /** @type {Map<number, Point>} */
  #pointers = new Map();
  #details = make("div", { class: "details" });
  #isDue = false;

  /** @param {HTMLElement} holder @param {string} label @param {View} [view] */
  constructor(holder, label, view = new View()) {
    this.view = view;
    this.canvas = make("canvas", { tabindex: "0", role: "img", "aria-label": label });
    /** @param {string} text @param {string} name @param {() => void} action */
    const button = (text, name, action) => Object.assign(make("button", { "aria-label": name }, text), { onclick: action });
    const zoom = make(
      "div",
      { class: "zoom" },
      button("+", "Zoom in", () => this.#zoom(1.5)),
      button("−", "Zoom out", () => this.#zoom(1 / 1.5)),
      button("Fit", "Fit the whole map", () => view.fit(view.size)),
    );
    holder.classList.add("map");
    holder.append(this.canvas, zoom, this.#details);

    const redraw = () => this.#redraw();
    view.addEventListener("move", redraw);
    theme.addEventListener("change", redraw);
    new ResizeObserver(() => this.show(this.#picture, this.#followed)).observe(holder);
    this.#listen();
  }

  /** @param {Picture | null} picture @param {Point | null} [followed] */
  show(picture, followed = null) {
    this.#picture = picture;
    this.#followed = followed;
    this.#redraw();
  }

  /** @returns {Point} */
  get #size() {
    return [this.canvas.clientWidth, this.canvas.clientHeight];
  }

  #redraw() {
    if (this.#isDue) return;
    this.#isDue = true;
    // Once, after all of this event's changes.
    queueMicrotask(() => {
      this.#isDue = false;
      const [size, pen] = [this.#size, this.canvas.getContext("2d")];
      if (!pen || size[0] === 0) return;
      const [width, height] = size.map((side) => Math.round(side * devicePixelRatio));
      if (this.canvas.width !== width || this.canvas.height !== height) Object.assign(this.canvas, { width, height });
      pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
      if (!this.#picture) return pen.clearRect(0, 0, ...size);
      this.#aim(size);
      draw(pen, size, this.view.camera, this.#picture);
      this.#showDetails();
    });
  }

  /** Fits the camera if it is to be fitted, and keeps the followed cell well inside. @param {Point} size */
  #aim(size) {
    const { camera, size: cells, smallest, isFitted } = this.view;
    const whole = Math.min(...size.map((side, axis) => (side - 2 * PADDING) / cells[axis]), LARGEST_FIT);
    const isLegible = whole >= 0.6 * smallest;
    if (isFitted) camera.scale = isLegible ? Math.max(whole >= 6 ? Math.floor(whole) : whole, 0.01) : smallest;
    /** @type {const} */ (["x", "y"]).forEach((name, axis) => {
      const half = (size[axis] / 2 - PADDING) / camera.scale;
      const fits = cells[axis] <= 2 * half + 0.01;
      if (isFitted && fits) camera[name] = cells[axis] / 2;
      const at = this.#followed?.[axis];
      if (at === undefined || (isFitted && fits)) return;
      const near = Math.min(Math.max(camera[name], at + 0.5 - half / 2), at + 0.5 + half / 2);
      camera[name] = fits ? near : Math.min(Math.max(near, half), cells[axis] - half);
    });
  }

  /** @param {Point} pixel @returns {Point} The place on the board, with fractions. */
  #placeOf([x, y]) {
    const [{ camera }, [width, height]] = [this.view, this.#size];
    return [camera.x + (x - width / 2) / camera.scale, camera.y + (y - height / 2) / camera.scale];
  }

  /** @param {Point} pixel @returns {Point} */
  #cellOf(pixel) {
    const [x, y] = this.#placeOf(pixel);
    return [Math.floor(x), Math.floor(y)];
  }

  /** @param {number} factor @param {Point} [pixel] The point that stays put. */
  #zoom(factor, pixel) {
    const { camera, size } = this.view;
    const scale = Math.min(Math.max(camera.scale * factor, 60 / Math.max(...size)), LARGEST_CELL);
    const [x, y] = pixel ? this.#placeOf(pixel) : [camera.x, camera.y];
    const kept = camera.scale / scale;
    if (pixel) this.#followed = null;
    this.view.move({ scale, x: x + (camera.x - x) * kept, y: y + (camera.y - y) * kept });
  }

  /** @param {number} dx @param {number} dy In pixels. */
  #pan(dx, dy) {
    const { x, y, scale } = this.view.camera;
    this.#followed = null;
    this.view.move({ x: x - dx / scale, y: y - dy / scale });
  }

  #showDetails() {
    const at = this.#hover && this.#cellOf(this.#hover);
    const tile = at && this.#picture && tileAt(this.#picture.board, at);
    this.#details.textContent = tile ? [`${at.join(", ")}: ${tile.name}`, ...this.describe(at)].join("\n") : "";
    if (!this.#hover) return;
    const [[x, y], [width, height], { offsetWidth, offsetHeight }] = [this.#hover, this.#size, this.#details];
    this.#details.style.left = `${Math.max(0, Math.min(x + 14, width - offsetWidth))}px`;
    this.#details.style.top = `${y + 18 + offsetHeight < height ? y + 18 : y - 12 - offsetHeight}px`;
  }

  #listen() {
    const { canvas } = this;
    /** @param {PointerEvent} event */
    const strokes = (event) => this.stroke && this.#pointers.size === 1 && event.buttons === 1 && !event.shiftKey;
    canvas.onpointerdown = (event) => {
      canvas.setPointerCapture(event.pointerId);
      this.#hover = [event.offsetX, event.offsetY];
      this.#pointers.set(event.pointerId, this.#hover);
      if (strokes(event)) this.stroke?.(this.#cellOf(this.#hover), true);
      this.#showDetails();
    };
    canvas.onpointermove = (event) => {
      /** @type {Point} */
      const now = [event.offsetX, event.offsetY];
      const before = this.#pointers.get(event.pointerId);
      this.#hover = before ? null : now;
      this.#showDetails();
      if (!before) return;
      this.#pointers.set(event.pointerId, now);
      const other = [...this.#pointers.values()].find((pointer) => pointer !== now);
      if (other) {
        const [from, to] = [before, now].map(([x, y]) => Math.hypot(x - other[0], y - other[1]) || 1);
        this.#zoom(to / from, other);
      } else if (strokes(event)) {
        this.stroke?.(this.#cellOf(now), false);
      } else {
        this.#pan(now[0] - before[0], now[1] - before[1]);
      }
    };
    canvas.onpointerup = canvas.onpointercancel = (event) => this.#pointers.delete(event.pointerId);
    canvas.onblur = canvas.onmouseleave = () => {
      this.#hover = null;
      this.#showDetails();
    };
    canvas.addEventListener(
      "wheel",
      (event) => {
        event.preventDefault();
        this.#zoom(1.0015 ** -event.deltaY, [event.offsetX, event.offsetY]);
      },
      { passive: false },
    );
    canvas.addEventListener("keydown", (event) => {
      const step = event.shiftKey || this.arrowsPan ? ARROWS[event.key]?.step : undefined;
      const factor = { "+": 1.5, "=": 1.5, "-": 1 / 1.5 }[event.key];
      if (isShortcut(event) || !(step || factor)) return;
      event.preventDefault();
      if (factor) this.#zoom(factor);
      if (step) {
        // With no pointer, the details are those of the cell in the middle.
        const stride = Math.max(this.view.camera.scale, 16);
        this.#hover = [this.#size[0] / 2, this.#size[1] / 2];
        this.#pan(-step[0] * stride, -step[1] * stride);
      }
    });
  }
}
