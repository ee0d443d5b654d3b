// Films and games without a map, which none of Sleigh's own puzzles has. `.ci/cookbook` runs this on a
// workspace that holds the cookbook's recipes.

import assert from "node:assert/strict";
import axe from "axe-core";
import { MAP, cellsOf, drag, drop, go, load, picture, pixelAt, shows } from "../chromium.js";
import { MOVING, PHONE, check } from "../harness.js";

const [SNOW, DUEL, DRIFTS, STARS] = ["day05", "day06", "day08", "day09"];

async function audit(page) {
  await page.evaluate(axe.source);
  assert.deepEqual((await page.evaluate(() => window.axe.run())).violations.map(({ id }) => id), []);
}

check("a film can be stepped, scrubbed, zoomed and panned", SNOW, async (page) => {
  await load(page, "oX\n..\n..");
  assert.deepEqual(await page.locator("#views a").allTextContents(), ["Film", "Answers"]);
  assert.equal(await page.isVisible("#generate"), false);
  await shows(page, "#film-caption", "Minute 2");
  await shows(page, "#film-notes", "Frame 2 of 2.");
  await shows(page, "#film-legend", "flake");
  const cell = await cellsOf(page, [2, 3]);
  const corner = async (x, y) => String(await pixelAt(page, cell(x + 0.25, y + 0.25)));
  const [flake, floor] = ["240,246,255", "20,30,48"];
  assert.deepEqual([await corner(0, 0), await corner(0, 2)], [floor, flake]);
  assert.ok(![floor, flake].includes(await corner(1, 0)));
  await page.mouse.move(...cell(0, 2));
  await shows(page, "#film .details", "0, 2: flake");

  await page.click("#back");
  await shows(page, "#film-caption", "Minute 1");
  assert.equal(await corner(0, 1), flake);
  await page.fill("#scrub", "1");
  await shows(page, "#film-caption", "Minute 2");
  const pictures = [await picture(page)];
  for (let times = 0; times < 2; times++) await page.click("#film [aria-label='Zoom in']");
  pictures.push(await picture(page));
  await load(page, `${"oX.".repeat(20)}\n${"..X".repeat(20)}\n`.repeat(20));
  await page.locator(MAP).hover();
  await page.mouse.wheel(0, -900);
  pictures.push(await picture(page));
  await drag(page, [600, 500], [500, 450]);
  pictures.push(await picture(page));
  assert.equal(new Set(pictures).size, 4);
  await audit(page);
});

check("a film plays by itself, and a long one says that it is thinned", `${SNOW}/film`, async (page) => {
  await shows(page, "#pause", "Replay");
  await drop(page, `o\n${".\n".repeat(2500)}`);
  await shows(page, "#pause", "Pause");
  await shows(page, "#film-notes", /Frame [1-9].* of 2500.*thinned to 834 of its 2500 frames/);
}, MOVING);

check("each part has its own film, and a part without one says so", `${DRIFTS}/film`, async (page) => {
  await shows(page, "#film-caption", "tumbles");
  const first = await picture(page);
  await page.click("#parts >> text=Part 1");
  await shows(page, "#film-caption", "flakes");
  assert.notEqual(await picture(page), first);
  await go(page, `${SNOW}/film?part=2`);
  await shows(page, "#film-notes", "Part 2 has no film, so this is that of part 1.");
  assert.equal(await page.textContent("#parts [aria-pressed=true]"), "Part 1");
});

check("a long, thin film is cut into panels, whose cells keep their own places", `${SNOW}/film`, async (page) => {
  await load(page, `${"o".repeat(10)}\n${`${".".repeat(10)}\n`.repeat(799)}`);
  await shows(page, "#film-caption", "Minute 799");
  const { x, y, width, height } = await page.locator(MAP).boundingBox();
  const rows = new Set();
  for (let step = -20; step <= 20; step++) {
    await page.mouse.move(x + width / 2 + 5 * step, y + height / 2);
    rows.add((await page.textContent("#film .details")).match(/^\d, (\d+)/)?.[1]);
  }
  assert.ok(rows.has(undefined) && rows.size > 3, [...rows].join());
});

check("the front page has the workspace's title, its days by year, and each film's ending", "", async (page) => {
  assert.equal(await page.textContent("#heading"), "Snow & <b>stars</b>");
  assert.deepEqual(await page.locator("#cards > h2").allTextContents(), ["2099", "2098"]);
  assert.doesNotMatch(await page.innerText("#front"), /pathfinding/);
  await page.waitForSelector(`a[href="#${SNOW}"] canvas[data-drawn]`);
  // In the end, the left flake of the example lies in the bottom row.
  const { x, y, width, height } = await page.locator(`a[href="#${SNOW}"] canvas`).boundingBox();
  const side = (height - 8) / 3;
  assert.equal(String(await pixelAt(page, [x + width / 2 - side, y + height / 2 + side])), "240,246,255");
  await audit(page);
});

check("a day whose example is refused falls back on the input", "", async (page) => {
  await page.click(`a[href="#${STARS}"] canvas[data-drawn]`);
  await shows(page, "#film-caption", "Frame 20 of 20");
  assert.equal(await page.inputValue("#source"), "own");
  assert.equal(await page.isVisible("#parts"), false);
}, { only: "serve" });

check("stored examples are offered", `${SNOW}/answers`, async (page) => {
  await page.selectOption("#source", { label: "Stored example 2" });
  await shows(page, "#solved dd", /^1$/);
}, { only: "serve" });

check("the static site holds no stored example", `${SNOW}/answers`, async (page) => {
  assert.deepEqual(await page.locator("#source option").allTextContents(), ["Example"]);
}, { only: "static" });

for (const [screen, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  check(`${screen}: a game without a map is won with its buttons and hints`, DUEL, async (page) => {
    assert.deepEqual(await page.locator("#views a").allTextContents(), ["Play", "Answers"]);
    assert.deepEqual([await page.isVisible(MAP), await page.isVisible("#pad")], [false, false]);
    await page.click("#other-moves >> text=Snowball");
    await shows(page, "#story li:last-child", /Snowball.*2 mana.*troll 11/);
    await page.click("#undo");
    for (let moves = 1; !(await page.isVisible("#message.won")); moves++) {
      await page.click("#hint");
      await page.click("#other-moves .hinted");
      await page.locator("#story li").nth(moves).waitFor();
    }
    await shows(page, "#message", "No route is better");
    await audit(page);
    await page.evaluate(() => (location.hash = ""));
    await shows(page, "#cards", "It is played with buttons.");
    await go(page, `${DUEL}/watch`);
    await shows(page, "#message", "You made it");
  }, options);
}
