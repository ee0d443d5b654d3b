// That every move can be made, every click gets a response, and a game says what its point is.

import assert from "node:assert/strict";
import { cellsOf, colour, go, load, pixelAt, pixelsOf, press, ready, shows } from "./chromium.js";
import { MOVING, PHONE, check, hosts, puzzles } from "./harness.js";

const STATIC = { only: "static" };

async function ask(puzzle, text, job) {
  const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify({ puzzle, text, job }) };
  return (await fetch(`${hosts.serve.address}api/${Object.keys(job)}`, request)).json();
}

/** Only games of arrow keys have routes longer than this. Of those, five moments are tried. */
const SHORT_ROUTE = 80;

check("along each sample's best route, every legal move is on offer", "day16", async (page) => {
  for (const { name } of puzzles.filter(({ sources }) => sources.includes("sample"))) {
    const { text } = await ask(name, "", { input: { source: "sample" } });
    for (const { part } of (await ask(name, text, { open: {} })).scenes) {
      // The rules cannot find the longest walk through this sample within the page's budget.
      if (name === "day23-2023" && part === 2) continue;
      const best = await ask(name, text, { route: { part, moves: [] } });
      const route = best.trail.steps.slice(1).map(({ choice }) => choice);
      const spread = [0, 1, 2, 3, 4].map((quarter) => Math.floor((quarter * (route.length - 1)) / 4));
      for (const moves of (route.length <= SHORT_ROUTE ? [...route.keys()] : spread).map((count) => route.slice(0, count))) {
        const { choices, trail } = await ask(name, text, { play: { part, moves } });
        await go(page, `${name}/play?part=${part}&input=sample&moves=${moves.map((move) => `.${move}.`).join("")}`);
        await shows(page, `#play[data-moves="${choices.length}"] #cost`, new RegExp(`^${trail.steps.at(-1).cost.toLocaleString("en")}$`));
        assert.equal(await page.locator("#play .move").count(), choices.length, `${name}, part ${part}, move ${moves.length}`);
      }
    }
  }
}, STATIC);

check("the lift takes what is picked by clicks, by buttons or from the menu", "day11-2016", async (page) => {
  const cell = await cellsOf(page, [8, 4]);
  await press(page, "U");
  await shows(page, "#message", "First pick what to take along");
  for (const column of [2, 3]) await page.mouse.click(...cell(column, 3));
  await shows(page, "#message", /choose the way/);
  await page.mouse.click(...cell(1, 2));
  await shows(page, "#message", /Blocked: b would be fried/);
  await page.mouse.click(...cell(3, 3));
  await page.mouse.click(...cell(2, 3));
  await page.press("#load >> text=B", "Enter");
  await page.click("#load >> text=Up");
  await shows(page, "#path", /^up with B$/);
  await page.selectOption("#other-moves select", { label: "down with B +1" });
  await page.dblclick("text=Make this move");
  await shows(page, "#path", /^up with B, down with B$/);
}, STATIC);

check("every click on a map gets a response", "day18-2019", async (page) => {
  let cell = await cellsOf(page, [19, 11]);
  await page.mouse.click(...cell(1, 7));
  await shows(page, "#message", "door A is locked");
  await press(page, "U");
  await shows(page, "#message", "This game has no use for that key");

  await go(page, "day17");
  cell = await cellsOf(page, [17, 17]);
  await page.mouse.click(...cell(2, 4));
  await shows(page, "#path", /^D$/);
  await page.mouse.click(...cell(9, 13));
  await shows(page, "#message", "Choose a cell in line with the player");

  await go(page, "day20-2019");
  await page.mouse.click(...(await cellsOf(page, [27, 19]))(25, 1));
  await shows(page, "#message", "AA is the start, not a portal");

  await go(page, "day23-2021");
  await load(page, "#############\n#...........#\n###B#A#C#D###\n  #A#B#C#D#\n  #########");
  cell = await cellsOf(page, [13, 5]);
  for (const [x, y] of [[3, 2], [4, 1]]) await page.mouse.click(...cell(x, y));
  await shows(page, "#path", "B from room A to hallway 4");
  await page.mouse.click(...cell(4.3, 1));
  await shows(page, "#message", "another kind is still in its room");
  for (const [at, words] of [
    [[3, 1], "no amphipod may stop in front of a door"],
    [[3, 3], "it is at home"],
    [[5, 2], "marked cells"],
    [[1, 1], "That piece has no move that ends there"],
  ]) {
    await page.mouse.click(...cell(...at));
    await shows(page, "#message", words);
  }

  // Only B can reach the first cell now, but it has not been picked.
  await page.selectOption("#source", "example");
  await ready(page);
  for (const [x, y] of [[5, 2], [4, 1]]) await page.mouse.click(...cell(x, y));
  await shows(page, "#path", /^A from room B to hallway 4$/);
  await page.mouse.click(...cell(1, 1));
  await shows(page, "#message", "Choose a piece that can move");
}, STATIC);

check("the starts are marked, and one is chosen for nothing", "day12-2022/play?part=2", async (page) => {
  const [cell, mark] = [await cellsOf(page, [16, 6]), await colour(page, "marked")];
  await shows(page, "#message", "To start on a marked cell, choose it first.");
  assert.deepEqual(await pixelAt(page, cell(0.4, 3.4)), mark);
  await page.mouse.click(...cell(0, 3));
  await shows(page, "#message", "Now choose one of the marked cells");
  assert.equal(await page.textContent("#cost"), "0");
  await press(page, "R");
  await shows(page, "#path", /^right$/);
  assert.doesNotMatch(await page.textContent("#message"), /start/);

  // The first start has no move, so the keys belong to the second.
  await load(page, "acSbE");
  await press(page, "R");
  await shows(page, "#path", /^right$/);
}, STATIC);

check("a win is related to the part's answer", "day16/play?part=2", async (page) => {
  for (const [hash, words] of [
    ["day16/play?part=2", "The answer is 44."],
    ["day20-2024", /The cheat saved \d+ of the honest route's \d+ steps, so it counts.*The answer is/],
    ["day18-2024/play?part=2", /next byte falls on 2,2.*The answer is 2,2\./],
    ["day13-2016/play?part=2", "Part 2 asks you to count the cells within 15 steps. The answer is 35."],
  ]) {
    await go(page, hash);
    await page.click("text=Play the best route");
    await shows(page, "#message", words);
    if (hash.startsWith("day16")) assert.ok((await pixelsOf(page, "marked")) > 5000);
  }
}, STATIC);

check("RAM Run's bytes are seen to fall", "day16", async (page) => {
  // The clock is stopped before RAM Run opens. It can be stopped only at a time that is still to come.
  await page.clock.install({ time: "2024-12-17" });
  await page.clock.pauseAt("2024-12-18");
  await go(page, "day18-2024");
  let before = await pixelsOf(page, "wall");
  for (const second of [1, 2]) {
    await page.clock.runFor(1000);
    const now = await pixelsOf(page, "wall");
    assert.ok(now > before, `second ${second}`);
    before = now;
  }
}, { ...MOVING, ...STATIC });

check("a rule is stated when it bites", "day17-2023/play?part=2", async (page) => {
  await load(page, "11111\n11111");
  await press(page, "RRRRD");
  await shows(page, "#message", "It needs 4 blocks in a straight line to stop on E, and has gone 1.");
  await go(page, "day22");
  await load(page, "depth: 510\ntarget: 0,1");
  await press(page, "_D");
  await shows(page, "#message", "counts only with the torch in hand");
  await go(page, "day13-2016");
  await page.fill("#field", "34");
  await page.fill("#field", "341");
  await page.click("#start");
  await shows(page, "#asks", "the target at 12,8");
  await page.click("#restart");
  await page.fill("#field", "15");
  await shows(page, "#message", "the target is a wall");
}, STATIC);

check("rooms and stops are labelled, and small cells have their digits", "day23-2021", async (page) => {
  const [cell, wall] = [await cellsOf(page, [13, 5]), String(await colour(page, "wall"))];
  const isWritten = async (x, y) => {
    const pixels = await Promise.all([-0.1, -0.05, 0, 0.05, 0.1].map((shift) => pixelAt(page, cell(x + shift, y))));
    return pixels.some((pixel) => String(pixel) !== wall);
  };
  assert.deepEqual([await isWritten(1, 0), await isWritten(3, 0), await isWritten(3, 4)], [true, false, true]);
  await page.evaluate(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.written = new Set();
    CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
      window.written.add(text);
      fillText.call(this, text, ...rest);
    };
  });
  await go(page, "day15-2021/play?part=2");
  await shows(page, "#asks", "5 x 5");
  await page.waitForFunction(() => window.written.has("5"));
}, { viewport: { width: 1366, height: 650 }, ...STATIC });

check("arrow keys step through the menus", "day11-2016", async (page) => {
  await page.focus("#puzzle");
  for (const title of ["Cubicles", "Two Steps Forward"]) {
    await press(page, "D");
    await shows(page, "#title", title);
    await ready(page);
  }
}, STATIC);

check("on a phone no move is cut off", "day23-2021", async (page) => {
  assert.ok(await page.locator("#other-moves").evaluate((list) => list.scrollHeight <= list.clientHeight));
  await page.tap("#other-moves button:last-child");
  await shows(page, "#path", "to hallway 11");
}, { ...PHONE, ...STATIC });
