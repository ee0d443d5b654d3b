// How soon the front page's pictures come, and how smoothly each sample's replay runs, on both hosts.

import path from "node:path";
import { launch, visit } from "./chromium.js";
import { root, serve, serveStatic, siteFiles, zippedSize } from "./hosts.js";

const VISITS = 9;

/** Runs in the page before its own scripts, and notes when each picture is first drawn. */
function timePictures() {
  window.drawn = new Map();
  const note = (changes) => changes.forEach(({ target }) => window.drawn.has(target) || window.drawn.set(target, performance.now()));
  new MutationObserver(note).observe(document, { subtree: true, attributeFilter: ["data-drawn"] });
}

/** Runs in the page. Every frame shows a new moment, from the start of the search to the end of the route. */
async function replay(name) {
  const [frame, scrub, begun] = [() => new Promise(requestAnimationFrame), document.querySelector("#scrub"), performance.now()];
  location.hash = `${name}/watch?input=sample&part=2`;
  while (!document.querySelector("#watch:not([hidden])") || document.querySelector("#source").value !== "sample" || scrub.max === "0") await frame();
  const [frames, recorded] = [60, performance.now()];
  for (let index = 1; index <= frames; index++) {
    scrub.value = String(Math.round((scrub.max * index) / frames));
    scrub.dispatchEvent(new Event("input"));
    await frame();
  }
  return { "recorded, ms": Math.round(recorded - begun), "frames a second": Math.round((1000 * frames) / (performance.now() - recorded)) };
}

console.log("The site, bytes with gzip:", zippedSize(siteFiles()));

const browser = await launch();
const hosts = { serve: await serve(path.join(root, "inputs")), static: await serveStatic() };
const { puzzles } = await (await fetch(`${hosts.serve.address}api/puzzles`)).json();
for (const [kind, host] of Object.entries(hosts)) {
  const times = [];
  while (times.length < VISITS) {
    const page = await browser.newPage();
    await page.addInitScript(timePictures);
    await page.goto(host.address);
    await page.waitForFunction((count) => window.drawn.size >= count, puzzles.length);
    times.push(await page.evaluate(() => [...window.drawn.values()]));
    await page.close();
  }
  const median = (pick) => Math.round(times.map((all) => pick(...all)).sort((a, b) => a - b)[VISITS >> 1]);
  console.log(`${kind}: the first picture comes after ${median(Math.min)} ms, and all after ${median(Math.max)} ms`);

  const rows = {};
  for (const { name } of puzzles) {
    const page = await visit(browser, host.address, `${name}/answers`);
    rows[name] = await page.evaluate(replay, name);
    await page.context().close();
  }
  console.table(rows);
  await host.stop();
}
await browser.close();
