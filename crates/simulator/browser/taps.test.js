// Playing with a finger: no tap is lost, no button moves, and what the map and the message say is true.

import assert from "node:assert/strict";
import { cellsOf, colour, go, load, pixelAt, pixelsOf, press, ready, shows } from "./chromium.js";
import { PHONE, check, puzzles } from "./harness.js";

const STATIC = { only: "static" };
const BURROW = "#############\n#...........#\n###B#A#C#D###\n  #A#B#C#D#\n  #########";

/** Whether a ring is drawn round a cell. */
async function isRinged(page, cell, [x, y]) {
  return String(await pixelAt(page, cell(x - 0.5, y))) === String(await colour(page, "accent"));
}

check("wasted steps do not change what a cheat saves", "day20-2024", async (page) => {
  await load(page, "S#E\n.#.\n.#.\n...", { saving: 6 });
  await press(page, "DURR");
  await shows(page, "#message", "The best route takes 2 steps. The cheat saved 6 of the honest route's 8 steps, so it counts");
}, STATIC);

check("an amphipod goes from a room straight to its open home, by the cheapest two moves", "day23-2021", async (page) => {
  await load(page, BURROW);
  const cell = await cellsOf(page, [13, 5]);
  for (const [x, y] of [[5, 2], [6, 1], [3, 2]]) await page.mouse.click(...cell(x, y));
  await shows(page, "#message", "marked cells");
  assert.deepEqual(await pixelAt(page, cell(5, 2.3)), await colour(page, "marked"));
  await page.mouse.click(...cell(5, 2));
  await shows(page, "#path", /^A from room B to hallway 6, B from room A to hallway 4, B from hallway 4 home$/);
  assert.equal(await page.textContent("#cost"), "42");
  await page.waitForURL(/moves=\w{3}$/);
  await page.click("#undo");
  await shows(page, "#path", /^A from room B to hallway 6$/);
}, STATIC);

check("the lift's buttons keep their places from floor to floor", "day11-2016", async (page) => {
  const before = await page.locator("#load >> text=Up").boundingBox();
  for (const name of ["A", "B", "Up"]) await page.tap(`#load >> text="${name}"`);
  await shows(page, "#cost", "1");
  assert.deepEqual(await page.locator("#load >> text=Up").boundingBox(), before);
}, { ...PHONE, ...STATIC });

check("a room says who may enter it", "day23-2021", async (page) => {
  const cell = await cellsOf(page, [13, 5]);
  for (const [x, y] of [[3, 2], [1, 1], [5, 2], [3, 2]]) await page.mouse.click(...cell(x, y));
  await shows(page, "#message", "Blocked: only A may enter this room, and only once no other kind is in it.");
}, STATIC);

check("an item that cannot be taken says why", "day11-2016", async (page) => {
  const cell = await cellsOf(page, [8, 4]);
  await page.mouse.click(...cell(6, 1));
  await shows(page, "#message", "Blocked: C is not on the lift's floor.");
  await load(page, `The first floor contains a tin-compatible microchip and a neon-compatible microchip.
    The second floor contains a tin generator.
    The third floor contains a neon generator.
    The fourth floor contains nothing relevant.`);
  await page.mouse.click(...(await cellsOf(page, [6, 4]))(5, 3));
  await shows(page, "#message", "Blocked: no trip with b is safe. For example, b would be fried on the second floor.");
}, STATIC);

check("a hint shows what is to move, and a key shows its mark", "day23-2021", async (page) => {
  await load(page, BURROW);
  let cell = await cellsOf(page, [13, 5]);
  assert.equal(await isRinged(page, cell, [5, 2]), false);
  await press(page, "h");
  await shows(page, "#message", "A from room B");
  assert.ok(await isRinged(page, cell, [5, 2]));

  await go(page, "day18-2019");
  await load(page, "b.A.@.a");
  cell = await cellsOf(page, [7, 1]);
  await page.mouse.click(...cell(4, 0));
  await shows(page, "#message", "marked cells");
  assert.deepEqual([await isRinged(page, cell, [6, 0]), await isRinged(page, cell, [0, 0])], [true, false]);
}, STATIC);

check("each quick tap makes a step, but a double tap picks once and does not wait where it led", "day24", async (page) => {
  const tap = async (at, times) => {
    for (let count = 0; count < times; count++) await page.touchscreen.tap(...at);
  };
  await load(page, "#.#####\n#.....#\n#####.#");
  const cell = await cellsOf(page, [7, 3]);
  await tap(cell(1, 0), 2);
  await page.mouse.dblclick(...cell(1, 1));
  await tap(cell(5, 1), 3);
  await shows(page, "#path", /^wait ×2, down, right ×3$/);

  await go(page, "day11-2016");
  await page.mouse.dblclick(...(await cellsOf(page, [8, 4]))(2, 3));
  await page.tap("#load >> text=Up");
  await shows(page, "#message", "would be fried");
}, { ...PHONE, ...STATIC });

check("after a finger has used a button, no other move is pointed at", "day23-2021", async (page) => {
  await page.tap("#other-moves button:first-child");
  await shows(page, "#path", "to hallway 1");
  assert.equal(await pixelsOf(page, "accent"), 0);
}, { ...PHONE, ...STATIC });

check("on a phone the cost is in sight, and a message moves no button", "day16", async (page) => {
  for (const { name } of puzzles.filter(({ sources }) => sources.includes("example"))) {
    await go(page, `${name}/play?part=2`);
    const [cost, before] = [await page.locator("#cost").boundingBox(), await page.locator("#hint").boundingBox()];
    assert.ok(cost.y + cost.height <= 720, name);
    await press(page, "h");
    await shows(page, "#message", "Hint:");
    assert.deepEqual(await page.locator("#hint").boundingBox(), before, name);
  }
}, { ...PHONE, ...STATIC });

check("without a map the buttons stay put, and quick taps repeat a move", "", async (page) => {
  // Each of the sixteen has a map, so this one is taken away.
  await page.route("**/api/open", async (route) => {
    const body = await (await route.fetch()).text();
    await route.fulfill({ contentType: "application/json", body: body.replaceAll('"has_map":true', '"has_map":false') });
  });
  await go(page, "day16");
  await load(page, "S........E");
  await page.reload();
  await ready(page);
  const place = () => page.locator("#other-moves button").first().boundingBox();
  const before = await place();
  for (let steps = 1; steps <= 6; steps++) {
    await page.touchscreen.tap(before.x + 10, before.y + 10);
    await shows(page, "#cost", new RegExp(`^${steps}$`));
    assert.deepEqual(await place(), before);
  }
  // Chrome on Android scrolls to whatever is given the focus.
  assert.equal(await page.locator("#story:focus").count(), 0);
}, { ...PHONE, only: "serve" });
