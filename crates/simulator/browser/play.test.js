// Games: what they say, their keys, and that none is ever lost.

import assert from "node:assert/strict";
import { cellsOf, clipboard, go, load, press, ready, shows, visit } from "./chromium.js";
import { MOVING, PHONE, browser, check, edgeCase } from "./harness.js";

const SMALL = "S..\n.#.\n..E";

check("a refused move says why and costs nothing; undo, buttons and taps work", "day16", async (page) => {
  await load(page, SMALL);
  await press(page, "R");
  await shows(page, ".scores", "1 point");
  assert.equal(await page.textContent("#unit"), "point");
  await press(page, "L");
  await shows(page, "#message", "Blocked: the reindeer turns by a quarter at a time.");
  await page.mouse.click(...(await cellsOf(page, [3, 3]))(2, 0));
  await press(page, "R");
  await shows(page, "#message", "Blocked: the map ends there.");
  await page.click("[data-key=up]");
  await shows(page, "#facts", "north");
  await press(page, "uh");
  await shows(page, "#path", /^forward ×2$/);
  await shows(page, "#message", "Hint: press the down arrow (turn right).");
  await Promise.all([page.waitForSelector(".confetti"), press(page, "rDDDRRR")]);
  await shows(page, "#message", "2,004 points! The best route takes 1,004 points.");
}, MOVING);

check("each puzzle gives its own reasons", "day22", async (page) => {
  await load(page, "depth: 510\ntarget: 3,3");
  await press(page, "RR");
  await shows(page, "#message", /wet region forbids the torch/);
  await go(page, "day24");
  await load(page, "#.###\n#.<.#\n###.#");
  await press(page, "D");
  await shows(page, "#message", "a blizzard will be there next minute");
  await go(page, "day18-2019");
  await page.click("#barred summary");
  await shows(page, "#reasons", "door A is locked");
});

check("one of several pieces is moved by two taps", "day23-2021", async (page) => {
  const cell = await cellsOf(page, [13, 5]);
  await page.mouse.click(...cell(1, 1));
  await shows(page, "#message", "Choose a piece that can move");
  await page.mouse.click(...cell(3, 2));
  await shows(page, "#message", "marked cells");
  assert.equal(await page.locator("#other-moves button").count(), 7);
  await page.mouse.click(...cell(1, 1));
  await shows(page, "#path", "B from room A to hallway 1");
});

check("each tab keeps its own input through a reload", "day16", async (page) => {
  await load(page, SMALL);
  const other = await page.context().newPage();
  await other.goto(page.url().split("?")[0]);
  await load(other, "S.E");
  await page.reload();
  await ready(page);
  assert.equal(await page.locator("#source option:checked").textContent(), "Pasted 1");
});

check("restart and a route that plays itself can be undone", "day16", async (page) => {
  await load(page, SMALL);
  await press(page, "RRr");
  await shows(page, "#path", "no moves");
  await press(page, "u");
  await shows(page, "#path", /^forward ×2$/);
  await page.click("text=Play the best route");
  await shows(page, "#message", "That was the best route: 1,004 points.");
  await press(page, "u");
  await shows(page, "#path", /^forward ×2$/);
}, MOVING);

check("games, inputs and the theme survive a reload and other puzzles", "day16", async (page) => {
  await load(page, SMALL);
  await press(page, "RR");
  await shows(page, "#cost", /^2$/);
  await page.click("#theme");
  await page.reload();
  await shows(page, "#cost", /^2$/);
  await page.selectOption("#puzzle", "day24");
  await shows(page, "#asks", "blizzards");
  await page.goto(page.url().split("#")[0]);
  await page.click("text=Reindeer Maze");
  await shows(page, "#path", /^forward ×2$/);
  assert.equal(await page.evaluate(() => document.documentElement.style.colorScheme), "dark");
  await page.click("#edit");
  await page.click("#forget");
  await shows(page, "#path", "no moves");
  await page.click("#notice >> text=Undo");
  await shows(page, "#path", /^forward ×2$/);
});

check("a reload keeps the moves that the address does not have yet", "day17", async (page) => {
  await press(page, "D");
  await page.waitForURL(/moves=0$/);
  await page.evaluate(() => (history.replaceState = () => {}));
  await press(page, "R");
  await shows(page, "#path", "DR");
  await page.reload();
  await shows(page, "#path", "DR");
});

check("a link brings a friend the input, its parameters, the part and the moves", "day18-2024", async (page) => {
  await load(page, "1,1\n1,0\n1,2", { side: 3, fallen: 2 });
  await page.click("text=Part 2");
  await press(page, "DD");
  await page.click("#share");
  await shows(page, "#notice", "It holds the input and the moves");
  const link = await clipboard(page);
  await page.waitForURL(link);

  const friend = await visit(browser, ...link.split("#"));
  await shows(friend, "#path", "down ×2");
  await shows(friend, "#parts [aria-pressed=true]", "Part 2");
  await press(friend, "RR");
  await shows(friend, "#message", "You made it in 4 steps");
  await friend.waitForURL(/moves=\w{4}$/);
  await friend.goto(link);
  await shows(friend, "#path", /^down ×2$/);
  await press(friend, "u");
  await shows(friend, "#message", "You made it");
  await friend.goto(link.replace(/text=.{9}/, "text="));
  await shows(friend, "#notice", "The link's input is damaged");
  await friend.goto(link.replace(/moves=.*/, "moves=zz"));
  await shows(friend, "#message", "Move 1 is not allowed. Undo, or restart.");
  await friend.context().close();
});

check("the keys play after each control of the toolbar", "day24", async (page) => {
  const controls = [
    () => page.click("#generate"),
    () => page.selectOption("#source", "sample"),
    () => page.click("text=Part 2"),
    () => page.click("#theme"),
    () => page.click("#share"),
    () => page.click("#views >> text=Play"),
    () => page.dblclick("#edit"),
    () => page.click(".zoom >> text=Fit"),
    () => page.click("#restart"),
    () => page.press("#generate", "Enter"),
  ];
  for (const [index, use] of controls.entries()) {
    await page.focus("#source");
    await use();
    await press(page, "r_U_");
    await shows(page, "#path", /^wait ×2$/);
    assert.equal(await page.locator("#source option:checked").textContent(), ["Generated 1", ...Array(8).fill("Sample"), "Generated 2"][index]);
    await press(page, "r");
    await shows(page, "#path", "no moves");
  }
});

check("a failed attempt says why, and is listed once under its own passcode", "day17", async (page) => {
  await page.fill("#field", "hijkl");
  await shows(page, "#facts", "c e d 9");
  await page.click("#start");
  await page.waitForSelector("#field[readonly]");
  await press(page, "D");
  await page.press("#field", "r");
  await page.focus("#play-map canvas");
  await press(page, "RuR");
  await shows(page, "#message", /Stuck: no move is left\..*the door is locked/);
  assert.deepEqual(await page.locator("#attempts li").allTextContents(), ["DR (stuck)"]);
  assert.ok(await page.isEditable("#field"));
  await page.selectOption("#source", "example");
  await page.locator("#failures").waitFor({ state: "hidden" });
});

check("a refused passcode cannot be played", "day17", async (page) => {
  await page.fill("#field", "");
  await page.locator("#field").pressSequentially("café");
  await shows(page, "#message", "No game can begin with it");
  await page.click("text=Play shortest");
  await press(page, "DRh");
  assert.equal(await page.textContent("#path"), "");
  assert.match(await page.textContent("#message"), /No game can begin/);
  await page.fill("#field", "<img/src=x/onerror=alert(1)>1");
  await page.press("#field", "Enter");
  await shows(page, "#source", "<img");
  assert.equal(await page.locator("main img").count(), 0);
});

check("the shortest and the longest route say which they were", "day17", async (page) => {
  await page.click("text=Play shortest");
  await shows(page, "#message", "That was the shortest route: 6 steps.");
  assert.equal(await page.textContent("#path"), "DRDDRR");
  await page.click("text=Play longest");
  await shows(page, "#message", "That was the longest route: 34 steps.");
});

check("an input with no way to begin shows its own map, and says why", "day22", async (page) => {
  await press(page, "_");
  await load(page, edgeCase("day22", "wet-mouth"));
  await shows(page, "#message", "the mouth is wet");
  await press(page, "_D");
  assert.deepEqual([await page.textContent("#path"), await page.textContent("#facts")], ["", ""]);
});

check("on a phone the message and the map are in sight, and nothing overflows", "day16", async (page) => {
  for (const hash of ["day17", "day22", "day24", "day11-2016", "day18-2019"]) {
    await go(page, hash);
    for (const id of ["#message", "#play-map canvas"]) {
      const { y, height } = await page.locator(id).boundingBox();
      assert.ok(y >= 0 && y + height <= 720, `${hash} ${id}`);
    }
  }
  for (const hash of ["day24/watch", "day12-2022/paint", "day23-2021", "day17/answers", ""]) {
    await go(page, hash);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390, hash);
  }
  await go(page, "day16");
  await page.tap("[data-key=right]");
  await ready(page);
  await shows(page, "#path", "forward");
}, PHONE);
