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

/** @param {number} count */
export const number = (count) => count.toLocaleString("en");

/** @param {string} text */
export const sentence = (text) => `${text[0].toUpperCase()}${text.slice(1)}.`;

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @type {Record<string, {name: string, sign: string, step: [number, number]} | undefined>} */
export const ARROWS = {
  ArrowUp: { name: "up", sign: "↑", step: [0, -1] },
  ArrowLeft: { name: "left", sign: "←", step: [-1, 0] },
  ArrowDown: { name: "down", sign: "↓", step: [0, 1] },
  ArrowRight: { name: "right", sign: "→", step: [1, 0] },
};

/** Whether a key press belongs to the browser. @param {KeyboardEvent} event */
export const isShortcut = (event) => event.ctrlKey || event.metaKey || event.altKey;
