// Replays, and what they say.

import assert from "node:assert/strict";
import { cellsOf, colour, go, load, picture, pixelAt, pixelsOf, shows } from "./chromium.js";
import { MOVING, check, edgeCase } from "./harness.js";

const [FIRST, SECOND] = [".pane:first-child", ".pane:last-child"];

async function scrub(page, tick) {
  await page.fill("#scrub", String(tick));
  await page.locator(".pane[aria-busy=true]").first().waitFor({ state: "detached" });
}

/** The middle of all that has a colour and is at least twice `depth` thick, as a place on the page. */
function middleOf(canvas, rgb, depth) {
  const find = (canvas, [rgb, depth]) => {
    const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const [pixels, [wanted]] = [new Uint32Array(data.buffer), new Uint32Array(Uint8Array.of(...rgb, 255).buffer)];
    const around = [-depth, 0, depth].flatMap((y) => [-depth, 0, depth].map((x) => y * width + x));
    const inner = [...pixels.keys()].filter((index) => around.every((step) => pixels[index + step] === wanted));
    const mean = (axis) => inner.reduce((sum, index) => sum + axis(index) + 0.5, 0) / inner.length;
    const { left, top } = canvas.getBoundingClientRect();
    return [left + mean((index) => index % width), top + mean((index) => Math.floor(index / width))];
  };
  return canvas.evaluate(find, [rgb, depth]);
}

const lastTick = async (page) => Number(await page.getAttribute("#scrub", "max"));

check("it plays, pauses, steps and zooms, and names the winner", "day16/watch", async (page) => {
  await shows(page, "#verdict", "These searches race");
  await page.waitForFunction(() => document.querySelector("#scrub").value > 5);
  await page.click("text=Pause");
  await scrub(page, 9);
  const ninth = await picture(page);
  await page.click("#forward");
  assert.equal(await page.inputValue("#scrub"), "10");
  await page.click("#back");
  assert.equal(await picture(page), ninth);
  await page.locator("#scrub").press("End");
  await shows(page, "#verdict", /A\* wins\. Both found a best route of [\d,]+ points, but A\* settled \d+ states and Dijkstra \d+, which is/);
  const whole = await picture(page, `${SECOND} canvas`);
  await page.locator(`${FIRST} canvas`).press("+");
  assert.notEqual(await picture(page, `${SECOND} canvas`), whole, "the panes move together");
  await page.click(`${FIRST} >> text=Fit`);
  assert.equal(await picture(page, `${SECOND} canvas`), whole);
}, MOVING);

check("it says why there is no route, and for which part", "day24/watch?part=2", async (page) => {
  await load(page, edgeCase("day24", "no-way-back"));
  await shows(page, "#verdict", /blizzards never leave a way through.*part 1 has a route of 9 minutes/);
  await page.click("text=Part 1");
  await shows(page, "#verdict", "route of 9 minutes");
});

check("a step is one move, and the walker is never in a blizzard", "day24/watch?part=2", async (page) => {
  await load(page, edgeCase("day24", "size-128x64"));
  await shows(page, "#verdict", "733 minutes");
  const [end, canvas] = [await lastTick(page), page.locator(`${FIRST} canvas`)];
  const walker = await colour(page, "tint2");
  for (let minute = 640; minute < 652; minute++) {
    await scrub(page, end - 733 + minute);
    await shows(page, `${FIRST} .counts`, `${minute} of 733 minutes`);
    // The walker's disc is the only thing of its colour that is thicker than a line.
    await page.mouse.move(...(await middleOf(canvas, walker, 2)));
    await shows(page, `${FIRST} .details`, "clear");
  }
});

check("the cell that is described is the one under the pointer, in each pane", "day24/watch?input=sample", async (page) => {
  await shows(page, ".counts", "route of");
  const canvas = page.locator(`${FIRST} canvas`);
  for (let times = 0; times < 4; times++) await canvas.press("+");
  await scrub(page, Math.round((await lastTick(page)) * 0.7));
  const [box, weather] = [await canvas.boundingBox(), await colour(page, "weather")];
  const seen = new Set();
  for (let x = box.x + 100; x < box.x + 700; x += 23) {
    const place = [x, box.y + box.height / 2 + 5];
    const pixel = String(await pixelAt(page, place));
    const kind = pixel === String(weather) ? /blizzard/ : pixel === String(await colour(page, "floor")) ? /clear/ : null;
    const near = [await pixelAt(page, [x - 2, place[1] - 2]), await pixelAt(page, [x + 2, place[1] + 2])];
    if (!kind || near.some((other) => String(other) !== pixel)) continue;
    await page.mouse.move(...place);
    assert.match(await page.textContent(`${FIRST} .details`), kind);
    seen.add(pixel);
  }
  assert.equal(seen.size, 2);
});

check("a cell's first cost names the tool", "day22/watch", async (page) => {
  await shows(page, "#verdict", "39 minutes");
  // The player hides the target at the end.
  await scrub(page, 0);
  const target = await middleOf(page.locator(`${FIRST} canvas`), await colour(page, "goal"), 0);
  await scrub(page, await lastTick(page));
  await page.mouse.move(...target);
  await shows(page, `${FIRST} .details`, /7, 14: target.*first settled at 32 minutes \(climbing gear\).*on the route at 39 minutes \(torch\)/s);
});

check("zooming in never gives a blank pane", "day22/watch?input=sample", async (page) => {
  await shows(page, "#verdict", "1,088 minutes");
  for (let times = 0; times < 6; times++) {
    await page.click(`${SECOND} >> text=+`);
    for (const pane of [FIRST, SECOND]) assert.ok((await pixelsOf(page, "water", `${pane} canvas`)) > 50, `${pane} ${times}`);
  }
});

check("the vault's first pane shows its route's letters and locked doors early on", "day17/watch", async (page) => {
  // Each tick settles one state, and the route's first tick shows its start.
  const [settled] = (await page.textContent(`${FIRST} .counts`)).match(/^\d+/);
  await scrub(page, Number(settled) + 4);
  await shows(page, `${FIRST} .counts`, "3 of 6 steps · DRD");
  assert.ok((await pixelsOf(page, "locked", `${FIRST} canvas`)) > 100);
  await scrub(page, 30);
  await shows(page, `${FIRST} .counts`, "route of 6 steps · DRDDRR");
});

check("the frontier has no more cells than states, where cells are met again and again", "day24-2016/watch", async (page) => {
  await scrub(page, Math.round(0.6 * (await lastTick(page))));
  const [, states] = (await page.textContent(`${FIRST} .counts`)).match(/(\d+) in the frontier/);
  const cell = await cellsOf(page, [17, 9]);
  const cells = (await pixelsOf(page, "frontier")) / (cell(1, 0)[0] - cell(0, 0)[0]) ** 2;
  assert.ok(cells >= 1 && cells <= Number(states), `${cells} of ${states}`);
});

check("pieces move, bytes fall and portals are jumped", "day23-2021/watch", async (page) => {
  const cell = await cellsOf(page, [13, 5]);
  const rooms = () => Promise.all([3, 5, 7, 9].map(async (x) => String(await pixelAt(page, cell(x + 0.4, 3)))));
  const [a, b, c, d] = await Promise.all(["start", "goal", "locked", "portal"].map(async (name) => String(await colour(page, name))));
  assert.deepEqual(await rooms(), [a, b, c, d]);
  await scrub(page, 0);
  assert.deepEqual(await rooms(), [c, b, a, d]);
  await go(page, "day18-2024/watch");
  await scrub(page, 0);
  assert.equal(await pixelsOf(page, "wall"), 0);
  await go(page, "day20-2019/watch");
  await shows(page, "#watch-legend", "jump");
});

check("a search that outgrows the map is cut short, and the other goes on", "day22/watch", async (page) => {
  await load(page, "depth: 11808\ntarget: 15,2500");
  await shows(page, "#verdict", /The best route takes .* Dijkstra stopped early, as it left the 4000000 cells/);
  assert.ok((await pixelsOf(page, "void", `${SECOND} canvas`)) < 0.9 * 600 * 450);
});
