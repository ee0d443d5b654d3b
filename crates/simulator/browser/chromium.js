// Chromium, and what a user does in it.

import assert from "node:assert/strict";
import { chromium } from "playwright-core";
import { PATIENCE, findBrowser } from "./hosts.js";

const KEYS = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight", _: "Space" };

export const MAP = ".view:not([hidden]) .frame canvas";

export function launch() {
  const args = ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--disable-sync"];
  // The headless shell is the quickest, as it opens no window for each test.
  const names = ["chromium-headless-shell", "chromium", "chromium-browser"];
  return chromium.launch({ executablePath: findBrowser("CHROMIUM", names), args });
}

/** Opens a page in a context of its own. Its `problems` gathers console errors and outside requests. */
export async function visit(browser, address, hash, options = {}) {
  const usual = { viewport: { width: 1280, height: 860 }, reducedMotion: "reduce", permissions: ["clipboard-read", "clipboard-write"] };
  const page = await (await browser.newContext({ ...usual, ...options })).newPage();
  page.setDefaultTimeout(PATIENCE);
  page.problems = [];
  page.on("console", (message) => message.type() === "error" && page.problems.push(message.text()));
  page.on("pageerror", (error) => page.problems.push(error.stack));
  page.on("request", (request) => request.url().replace("blob:", "").startsWith(address) || page.problems.push(request.url()));
  await page.goto(`${address}#${hash}`);
  await ready(page);
  return page;
}

const READY = [
  "#front:not([hidden]) canvas[data-drawn]",
  "#play[aria-busy=false]:not([hidden])",
  "#watch:not([hidden]) #scrub:not([max='0'])",
  "#film[aria-busy=false]:not([hidden])",
  "#paint:not([hidden]) #paint-scores[aria-busy=false]",
  "#answers:not([hidden]) dl",
];

export const ready = (page) => page.waitForSelector(READY.join());

/** Goes elsewhere within the page, as its own links do. */
export async function go(page, hash) {
  await page.evaluate((hash) => {
    // The browser has no event for an address that stays the same.
    if (location.hash.slice(1) === hash) return;
    location.hash = hash;
    return new Promise((done) => addEventListener("hashchange", () => done()));
  }, hash);
  await ready(page);
}

/** Opens the front page with nothing in the browser's storage but these records. */
export async function restore(page, storage) {
  await go(page, "");
  await page.evaluate((storage) => {
    [localStorage, sessionStorage].forEach((one) => one.clear());
    Object.assign(localStorage, storage);
  }, storage);
  await page.reload();
  await ready(page);
}

/** Keeps one kind of request from reaching `serve`, until the function that it gives is called. */
export async function hold(page, route) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(`**/api/${route}`, (request) => released.then(() => request.continue()));
  return release;
}

export async function shows(page, selector, text) {
  try {
    await page.locator(selector, { hasText: text }).first().waitFor();
  } catch {
    assert.fail(`${selector} should show ${text}, but has ${JSON.stringify(await page.locator(selector).allTextContents())}`);
  }
}

export async function press(page, keys) {
  for (const key of keys) await page.keyboard.press(KEYS[key] ?? key);
}

export async function paste(page, text, parameters = {}) {
  if (!(await page.isVisible("#editor"))) await page.click("#edit");
  await page.fill("#text", text);
  for (const [name, value] of Object.entries(parameters)) await page.fill(`#parameters [name=${name}]`, String(value));
  await page.click("#use");
}

export async function load(page, text, parameters) {
  await paste(page, text, parameters);
  await page.locator("#editor").waitFor({ state: "hidden" });
  await ready(page);
}

/** Pastes a forest that is slow to search, and cancels that. No reply gets through, however fast the machine is. */
export async function cancelSlowSearch(page) {
  const forest = `.${"#".repeat(199)}\n${`${".".repeat(200)}\n`.repeat(200)}${"#".repeat(199)}.`;
  await page.evaluate((size) => {
    const isItsSearch = (body = "") => body.length > size && body.includes('"job":{"search"');
    const [send, { postMessage }] = [window.fetch, Worker.prototype];
    window.fetch = (url, options) => send(url, options).then((reply) => (isItsSearch(options?.body) ? new Promise(() => {}) : reply));
    Worker.prototype.postMessage = function (message) {
      if (isItsSearch(message.request)) this.onmessage = null;
      postMessage.call(this, message);
    };
  }, forest.length);
  await paste(page, forest);
  await shows(page, ".counts", "Searching");
  await page.click("#notice >> text=Cancel");
}

export function drop(page, text) {
  return page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "b.txt"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, text);
}

export const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

/** Gives the place on the page of any cell of a map that is fitted whole. */
export async function cellsOf(page, [columns, rows], canvas = page.locator(MAP).first()) {
  const { x, y, width, height } = await canvas.boundingBox();
  const whole = Math.min((width - 20) / columns, (height - 20) / rows, 64);
  const scale = whole >= 6 ? Math.floor(whole) : whole;
  return (column, row) => [x + width / 2 + (column + 0.5 - columns / 2) * scale, y + height / 2 + (row + 0.5 - rows / 2) * scale];
}

export async function drag(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 3 });
  await page.mouse.up();
}

export const picture = (page, selector = MAP) => page.locator(selector).first().evaluate((canvas) => canvas.toDataURL());

/** Red, green and blue of the canvas at a place on the page. */
export function pixelAt(page, place) {
  return page.evaluate(([x, y]) => {
    const canvas = document.elementFromPoint(x, y);
    const { left, top } = canvas.getBoundingClientRect();
    return [...canvas.getContext("2d").getImageData((x - left) * devicePixelRatio, (y - top) * devicePixelRatio, 1, 1).data.slice(0, 3)];
  }, place);
}

/** Red, green and blue of a colour in the style sheet. */
export function colour(page, name) {
  return page.evaluate((name) => {
    const probe = document.body.appendChild(document.createElement("i"));
    probe.style.color = `var(--${name})`;
    const rgb = getComputedStyle(probe).color.match(/\d+/g).map(Number);
    probe.remove();
    return rgb;
  }, name);
}

/** How many pixels of a canvas have a colour of the style sheet. */
export async function pixelsOf(page, name, selector = MAP) {
  const count = (canvas, rgb) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const [wanted] = new Uint32Array(Uint8Array.of(...rgb, 255).buffer);
    return new Uint32Array(data.buffer).filter((pixel) => pixel === wanted).length;
  };
  return page.locator(selector).first().evaluate(count, await colour(page, name));
}
