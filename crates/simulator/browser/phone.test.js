// That Watch can be followed on a phone, and that a cell's details hide no map.

import assert from "node:assert/strict";
import { MAP, cellsOf, go, pixelsOf, shows } from "./chromium.js";
import { PHONE, WATCHED, check } from "./harness.js";

const ON_PHONE = { ...PHONE, only: "static" };

/** Each of these elements that is cut off, is not on the screen or lies over a map. Empty ones are left out. */
function faultsOf(page, selector) {
  return page.locator(selector).evaluateAll((elements) => {
    const boxesOf = (selector) => [...document.querySelectorAll(selector)].map((one) => one.getBoundingClientRect());
    return elements.flatMap((element) => {
      if (!element.textContent || element.closest("[hidden]")) return [];
      const box = element.getBoundingClientRect();
      const column = (element.closest(".heading, .queue") ?? document.body).getBoundingClientRect();
      const maps = boxesOf(element.matches(".details") ? "#watch .frame, .pane .zoom, .queue, .heading, #verdict" : ".frame");
      const faults = {
        hidden: box.height === 0,
        cut: element.scrollWidth > element.clientWidth + 1 || element.scrollHeight > element.clientHeight + 1,
        "past its column": box.left < column.left - 1 || box.right > column.right + 1,
        "off the screen": box.top < 0 || box.bottom > 720.5 || box.right > 390,
        "over a map": maps.some((map) => box.left < map.right && map.left < box.right && box.top < map.bottom && map.top < box.bottom),
      };
      return Object.keys(faults).flatMap((name) => (faults[name] ? `${name}: ${element.textContent}` : []));
    });
  });
}

const WORDS = ".pane .help, .counts, .queue td, .queue th, #watch .details, #verdict.result, #pause";

check("on every puzzle, the words of Watch are whole and in sight, and lie over no map", "day16", async (page) => {
  const longest = ["day16/watch?part=2&searches=bfs,greedy", "day13-2016/watch?part=2&searches=greedy,dijkstra"];
  for (const hash of [...WATCHED, ...longest]) {
    await go(page, hash);
    const end = Number(await page.getAttribute("#scrub", "max"));
    for (const share of [0.4, 0.9, 1]) {
      await page.fill("#scrub", String(Math.round(share * end)));
      if (share === 1) await shows(page, "#verdict.result", longest.includes(hash) ? "The answer is" : "route");
      const { x, y, width, height } = await page.locator(MAP).first().boundingBox();
      await page.touchscreen.tap(x + width / 2 - 9 * share, y + height / 2);
      await shows(page, ".pane:first-child .details", ":");
      assert.deepEqual(await faultsOf(page, WORDS), [], `${hash} at ${share}`);
      assert.equal(await page.evaluate(() => scrollY), 0);
    }
  }
}, ON_PHONE);

check("panes that are stacked are in sight with their result", "day24/watch?input=sample", async (page) => {
  await shows(page, "#verdict.result", "route");
  assert.deepEqual(await faultsOf(page, WORDS), []);
}, ON_PHONE);

check("a maze keeps its corridors where two cells share a pixel", "day16/watch?input=sample", async (page) => {
  await shows(page, "#verdict.result", "route");
  await page.fill("#scrub", "0");
  assert.ok((await pixelsOf(page, "floor")) > 2000);
}, { ...ON_PHONE, viewport: { width: 390, height: 600 } });

for (const [where, options] of [["phone", ON_PHONE], ["desktop", { only: "static" }]]) {
  check(`on a ${where}, Play shows a cell's details while it is held, and none after a tap`, "day23-2021", async (page) => {
    await page.mouse.move(...(await cellsOf(page, [13, 5]))(3, 2));
    await page.mouse.down();
    await shows(page, "#play .details", "amphipod");
    await page.mouse.up();
    assert.equal(await page.textContent("#play .details"), "");
  }, options);
}
