// How soon the first picture comes and how smoothly a replay runs, for every input in a folder.
// npm run measure -- FOLDER

import { readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import { start } from "./harness.js";

const folder = path.resolve(process.env.INIT_CWD ?? ".", process.argv[2] ?? "inputs");
const simulator = await start(folder);
const { puzzles } = await (await fetch(`${simulator.address}api/puzzles`)).json();

/** Runs in the page: chooses `text`, and times what follows. @param {string} text */
async function measure(text) {
  const frame = () => new Promise(requestAnimationFrame);
  const [counts, scrub] = [document.querySelector(".pane p"), document.querySelector("#scrub")];
  const changed = () => new Promise((done) => new MutationObserver(done).observe(counts, { childList: true }));
  document.querySelector("#text").value = text;
  const begun = performance.now();
  document.querySelector("#use").click();
  await changed().then(frame);
  const picture = performance.now() - begun;
  while (scrub.max === "0") await frame();
  const ready = performance.now() - begun;

  // Every frame shows a new moment, from the start of the search to the end of the route.
  const [frames, replayed] = [120, performance.now()];
  for (let index = 1; index <= frames; index++) {
    scrub.value = String(Math.round((scrub.max * index) / frames));
    scrub.dispatchEvent(new Event("input"));
    await frame();
  }
  const rate = (1000 * frames) / (performance.now() - replayed);
  return { "first picture, ms": Math.round(picture), "replay ready, ms": Math.round(ready), "frames a second": Math.round(rate) };
}

const rows = {};
for (const { name, date } of puzzles) {
  for (const file of readdirSync(path.join(folder, date)).filter((file) => file.endsWith(".txt"))) {
    const page = await simulator.open(`${name}/watch`, { reducedMotion: "reduce" });
    await page.locator(".pane p", { hasText: "settled" }).first().waitFor();
    rows[`${date}/${file}`] = await page.evaluate(measure, readFileSync(path.join(folder, date, file), "utf8"));
    await page.close();
  }
}
console.table(rows);
await simulator.stop();
