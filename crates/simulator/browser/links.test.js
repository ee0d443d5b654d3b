// What a link brings, and what its sender and its receiver are told.

import assert from "node:assert/strict";
import { clipboard, drop, go, press, shows } from "./chromium.js";
import { check, sample } from "./harness.js";

const STATIC = { only: "static" };

const searchesIn = (page) => page.locator(".pane select").evaluateAll((all) => all.map(({ value }) => value));

check("a link to Watch has its sender's searches, whether it names them or not", "day16/watch", async (page) => {
  // Commit 6f08ec5 wrote these two.
  for (const [hash, searches] of [
    ["day16/watch?part=1&input=example&of=2hoa6n-1js99zc", ["astar", "dijkstra"]],
    ["day16/watch?part=1&searches=bfs%2Cdijkstra&input=example&of=2hoa6n-1js99zc", ["bfs", "dijkstra"]],
  ]) {
    await page.locator(".pane select").last().selectOption("greedy");
    await page.waitForURL(/greedy/);
    await go(page, hash);
    assert.deepEqual(await searchesIn(page), searches);
    assert.equal(await page.textContent("#notice"), "");
  }
  await page.click("#views >> text=Play");
  await page.click("#views >> text=Watch");
  await shows(page, "#verdict.result", "Breadth-first");
  assert.deepEqual(await searchesIn(page), ["bfs", "dijkstra"], "another view keeps the choice");
}, STATIC);

check("Back after a link says that it has changed the game, and Undo mends that", "day16", async (page) => {
  const bare = "day16/play?part=1&input=example&of=2hoa6n-1js99zc";
  await press(page, "R");
  await page.waitForURL(/moves=\w$/);
  await go(page, bare);
  await page.click("#notice >> text=Undo");
  await press(page, "R");
  await page.waitForURL(/moves=\w{2}$/);
  await page.goBack();
  await shows(page, "#path", /^forward$/);
  await shows(page, "#notice", "The game is now as it was when you left this address");
  await page.click("#notice >> text=Undo");
  await shows(page, "#path", "forward ×2");
}, STATIC);

check("Copy link says when a link is too long for a chat", "day17-2023/answers", async (page) => {
  await page.click("#share");
  await shows(page, "#notice p", /and the moves\.$/);
  await drop(page, sample("2023/17"));
  await shows(page, "#source", "Pasted 1");
  await page.click("#share");
  await shows(page, "#notice", "a chat program may refuse more than 2,000");
  await shows(page, "#notice", `It has ${(await clipboard(page)).length.toLocaleString("en")} characters`);
}, STATIC);
