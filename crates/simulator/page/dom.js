// Small helpers for the document. Text is only ever set as text, never as markup.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
export function find(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`the page has no ${kind.name} #${id}`);
  return element;
}

/** @param {string} id */
export const part = (id) => find(id, HTMLElement);

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, string>} attributes
 * @param {...(Node | string)} children
 */
export function make(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/**
 * Dims a button. Unlike `disabled`, this leaves the keyboard's focus where it is.
 * @param {HTMLElement} button @param {boolean} enabled
 */
export const enable = (button, enabled) => button.setAttribute("aria-disabled", String(!enabled));

/** @param {HTMLElement} element @param {boolean} isBusy */
export const setBusy = (element, isBusy) => element.setAttribute("aria-busy", String(isBusy));

/** @param {string} text @param {(event: MouseEvent) => void} action @param {Record<string, string>} [attributes] */
export const button = (text, action, attributes = {}) =>
  Object.assign(make("button", attributes, text), { onclick: action });

/**
 * Sets a text only if it differs, so that a screen reader does not say it again.
 * @param {string} id @param {string} text
 */
export function write(id, text) {
  if (part(id).textContent !== text) part(id).textContent = text;
}

/** What each element was last filled from. @type {WeakMap<Element, string>} */
const filled = new WeakMap();

/**
 * Gives an element the children that `build` makes of `data`, unless it has them already. The
 * keyboard keeps its place among them.
 * @template T
 * @param {HTMLElement} element @param {T} data @param {(data: T) => (Node | string)[]} build
 */
export function fill(element, data, build) {
  const key = JSON.stringify([data]);
  if (filled.get(element) === key) return;
  filled.set(element, key);
  const focused = [...element.children].findIndex((child) => child === document.activeElement);
  element.replaceChildren(...build(data));
  const heir = element.children[Math.min(focused, element.children.length - 1)];
  if (heir instanceof HTMLElement) heir.focus();
}

/** @param {HTMLSelectElement} select @param {string[][]} options Each value and label. @param {string} chosen */
export function offer(select, options, chosen) {
  fill(select, options, () => options.map(([value, label]) => make("option", { value }, label)));
  if (select.value !== chosen) select.value = chosen;
}

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @type {Record<string, {name: string, sign: string, step: [number, number]}>} */
export const ARROWS = {
  ArrowUp: { name: "up", sign: "↑", step: [0, -1] },
  ArrowLeft: { name: "left", sign: "←", step: [-1, 0] },
  ArrowDown: { name: "down", sign: "↓", step: [0, 1] },
  ArrowRight: { name: "right", sign: "→", step: [1, 0] },
};

/** Whether a key press belongs to the browser. @param {KeyboardEvent} event */
export const isShortcut = (event) => event.ctrlKey || event.metaKey || event.altKey;
