// Pixels, contrast and accessibility.

import assert from "node:assert/strict";
import axe from "axe-core";
import { MAP, cellsOf, colour, go, load, paste, pixelAt, pixelsOf, press, shows } from "./chromium.js";
import { PHONE, check } from "./harness.js";

const SECOND = ".pane:last-child canvas";

function contrast(...colours) {
  const linear = (value) => (value <= 10 ? value / 3294 : ((value / 255 + 0.055) / 1.055) ** 2.4);
  const [a, b] = colours.map(([red, green, blue]) => 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) + 0.05);
  return Math.max(a, b) / Math.min(a, b);
}

for (const colorScheme of ["light", "dark"]) {
  check(`${colorScheme}: axe finds nothing in any view`, "", async (page) => {
    const audit = async (where) => {
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => window.axe.run());
      assert.deepEqual(violations.map(({ id, nodes }) => `${where} ${id}: ${nodes.map(({ html }) => html)}`), []);
    };
    await page.fill("#pasted", "S.E");
    await shows(page, "#matches", "took");
    await page.selectOption("#pasted-for", "day20-2024");
    await page.fill("[name=saving]", "2");
    await shows(page, "#matches .changed", "saving = 2");
    await audit("front");
    for (const hash of ["day17", "day18-2019", "day24/watch", "day12-2022/paint", "day13-2016/answers"]) {
      await go(page, hash);
      await audit(hash);
    }
    await paste(page, "x");
    await shows(page, "#editor-error", "Line 1");
    await audit("editor");
    await go(page, "day16");
    await load(page, "SE");
    await press(page, "R");
    await page.click("#share");
    await shows(page, "#notice", "copied");
    await audit("won");
  }, { colorScheme });

  check(`${colorScheme}: walls stand out where the search has been`, "day16/watch", async (page) => {
    await load(page, ".S#E\n####");
    await shows(page, "#verdict", "No route");
    const cell = await cellsOf(page, [4, 2]);
    const [wall, settled] = [await pixelAt(page, cell(2, 0)), await pixelAt(page, cell(0, 0))];
    assert.deepEqual(wall, await colour(page, "wall"));
    assert.notDeepEqual(settled, await colour(page, "floor"));
    assert.ok(contrast(wall, settled) >= 3, String(contrast(wall, settled)));
  }, { colorScheme });
}

check("the valley marks the cells that have a blizzard next minute", "day24", async (page) => {
  await load(page, "#.####\n#.>..#\n####.#");
  const [cell, red] = [await cellsOf(page, [6, 3]), String(await colour(page, "locked"))];
  const marks = () => Promise.all([1, 2, 3, 4].map(async (x) => String(await pixelAt(page, cell(x + 0.44, 0.56))) === red));
  assert.deepEqual(await marks(), [false, false, true, false]);
  await press(page, "_");
  await shows(page, "#path", "wait");
  assert.deepEqual(await marks(), [false, false, false, true]);
});

check("higher values are lighter", "day15-2021", async (page) => {
  await load(page, "1591\n1111");
  const cell = await cellsOf(page, [4, 2]);
  const [one, five, nine] = await Promise.all([[1, 1], [1, 0], [2, 0]].map(([x, y]) => pixelAt(page, cell(x + 0.4, y + 0.4))));
  assert.ok(one[0] < five[0] && five[0] < nine[0]);
  assert.deepEqual(nine, await colour(page, "lit"));
});

check("Paint shows the end and the keyboard's cursor, and no button covers the map", "day16/paint", async (page) => {
  await load(page, ".....\nS...E\n.....");
  assert.ok((await pixelsOf(page, "goal")) > 0.7 * 64 * 64);
  assert.equal(await pixelsOf(page, "accent"), 0);
  await page.focus("#edit");
  await press(page, ["Tab"]);
  assert.ok((await pixelsOf(page, "accent")) > 300);
  const [map, zoom] = [await page.locator(MAP).boundingBox(), await page.locator("#paint .zoom").boundingBox()];
  assert.ok(zoom.y >= map.y + map.height);
});

check("no frame buries the route or the walls", "day16", async (page) => {
  for (const hash of ["day13-2016/watch?part=1", "day24-2016/watch?part=1", "day13-2016/watch?part=2&input=sample"]) {
    await go(page, hash);
    await shows(page, "#verdict.result", "route");
    // Only a frame has the pure colour of a settled cell.
    const [frames, route] = [await pixelsOf(page, "settled", SECOND), await pixelsOf(page, "tint0", SECOND)];
    assert.ok(frames < route, `${hash}: ${frames} and ${route}`);
  }
}, PHONE);

check("a small cell that is settled and frontier shows both", "day16/watch", async (page) => {
  await load(page, `.S${".".repeat(37)}E\n${"#".repeat(40)}`);
  // The reindeer has stepped east, and has yet to turn where it has been.
  await page.fill("#scrub", "9");
  const cell = await cellsOf(page, [40, 2]);
  const [corner, rest] = [await pixelAt(page, cell(4.25, -0.25)), await pixelAt(page, cell(3.7, 0.3))];
  assert.deepEqual(corner, await colour(page, "frontier"));
  assert.ok(rest[2] > rest[0], `${rest} is blue`);
}, PHONE);
