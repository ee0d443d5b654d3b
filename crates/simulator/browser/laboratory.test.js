// Choosing searches in Watch, and that its picture, its queue and its words tell the truth.

import assert from "node:assert/strict";
import { cancelSlowSearch, cellsOf, colour, go, load, picture, pixelAt, pixelsOf, shows, visit } from "./chromium.js";
import { WATCHED, browser, check, edgeCase } from "./harness.js";

const [FIRST, SECOND] = [".pane:first-child", ".pane:last-child"];
const STATIC = { only: "static" };

const numberIn = async (page, selector, pattern) => Number((await page.textContent(selector)).match(pattern)[1].replaceAll(",", ""));

check("each pane's search is chosen, a dearer route is explained, and a link holds the choice", "day15-2021/watch", async (page) => {
  const titles = ["A*", "Dijkstra", "Breadth-first search", "Greedy best first"];
  assert.deepEqual(await page.locator(`${FIRST} option`).allTextContents(), titles);
  await page.selectOption(`${FIRST} select`, "bfs");
  await shows(page, "#verdict", /Breadth-first search settled .* is dearer by \d+: it counts moves/);
  await page.selectOption(`${SECOND} select`, "greedy");
  await shows(page, "#verdict", /Greedy best first settled .* is dearer by \d+: it goes by its estimate alone/);
  await page.waitForURL(/searches=bfs%2Cgreedy/);
  const friend = await visit(browser, ...page.url().split("#"));
  await shows(friend, "#verdict", /Greedy.*Breadth-first|Breadth-first.*Greedy/);
  await friend.context().close();

  await go(page, "day16/watch?part=2&searches=bfs,astar");
  await shows(page, `${SECOND} .counts`, "tiles on any best route");
  await shows(page, "#verdict", /Breadth-first search found .* only by luck/);
  assert.doesNotMatch(await page.textContent(`${FIRST} .counts`), /any best route/);
  await go(page, "day20-2019/watch?searches=bfs,dijkstra");
  await shows(page, "#verdict", "these two are one search");
  await go(page, "day23-2023/watch");
  await shows(page, "#verdict", "Only this search applies here");
});

check("the cells that are painted as settled are as many as the text says", "day15-2021/watch", async (page) => {
  await shows(page, "#verdict", "A* wins");
  const cell = await cellsOf(page, [8, 6]);
  const cells = [...Array(48).keys()].map((index) => cell((index % 8) + 0.38, Math.floor(index / 8) + 0.38));
  const colours = () => Promise.all(cells.map(async (place) => String(await pixelAt(page, place))));
  const [atEnd, settled] = [await colours(), await numberIn(page, `${FIRST} .counts`, /(\d+) states settled/)];
  await page.fill("#scrub", "0");
  await shows(page, `${FIRST} .counts`, "0 states settled");
  const atStart = await colours();
  // The start and the end keep their own colours.
  assert.equal(atEnd.slice(1, -1).filter((one, index) => one !== atStart[index + 1]).length, settled - 2);
}, STATIC);

check("a step settles the state at the head of the queue, which is marked on the map", "day15-2021/watch", async (page) => {
  await shows(page, `${FIRST} .help`, "In a tie, the lower estimate wins");
  await page.fill("#scrub", "3");
  const cell = await cellsOf(page, [8, 6]);
  for (let settled = 3; settled < 8; settled++) {
    await shows(page, `${FIRST} .counts`, new RegExp(`^${settled} states settled`));
    const rows = await page.locator(`${FIRST} .queue tr`).evaluateAll((all) => all.map((row) => [...row.children].map((one) => one.textContent)));
    assert.deepEqual(rows[0], ["x, y", "", "Cost", "Estimate", "Sum"]);
    const [[place, , cost, estimate, sum], [, , , , nextSum]] = rows.slice(1);
    assert.ok(Number(cost) + Number(estimate) === Number(sum) && Number(sum) <= Number(nextSum));
    const [x, y] = place.split(", ").map(Number);
    assert.deepEqual(await pixelAt(page, cell(x + 0.27, y + 0.27)), await colour(page, "frontier"));
    assert.deepEqual(await pixelAt(page, cell(x, y - 0.48)), await colour(page, "ink"), "a ring marks it");
    await page.mouse.move(...cell(x, y));
    await shows(page, `${FIRST} .details`, /not settled\s+1 state here in the frontier/);
    await page.locator("#forward").dispatchEvent("click");
    await shows(page, `${FIRST} .details`, `first settled at ${cost} risk point`);
  }
}, STATIC);

check("breadth-first search keeps every leg, and A*'s small gain is explained", "day24/watch?part=2&input=sample", async (page) => {
  await shows(page, "#verdict", "A* wins");
  await shows(page, "#verdict", "A* settled 532,889 states and Breadth-first search 1,062,326");
  await go(page, "day16/watch?part=1&input=sample");
  await shows(page, "#verdict", /A\* gains little here: its estimate at the start/);
}, STATIC);

check("a search over few cells is seen at the fitted size", "day18-2019/watch?input=sample", async (page) => {
  for (const name of ["day18-2019", "day23-2023"]) {
    await go(page, `${name}/watch?part=1&input=sample`);
    await shows(page, "#verdict.result", "route");
    await page.fill("#scrub", "20");
    const before = await picture(page);
    assert.ok((await pixelsOf(page, "settled")) + (await pixelsOf(page, "frontier")) > 200, name);
    await page.fill("#scrub", "37");
    assert.notEqual(await picture(page), before, name);
  }
}, STATIC);

check("Watch agrees with Answers that a part has none", "day20-2024/watch", async (page) => {
  await load(page, edgeCase("day20-2024", "no-honest-route"));
  await shows(page, "#verdict", "part 1 has no answer, as no honest route leads from S to E");
  await go(page, "day18-2024/watch?part=2");
  await load(page, "1,1", { side: 3, fallen: 1 });
  await shows(page, "#verdict", "part 2 has no answer, as no byte blocks the last route");
}, STATIC);

check("Cancel starts no other search", "day23-2023/watch?part=2", async (page) => {
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await cancelSlowSearch(page);
  await shows(page, "#verdict", /^The search was cancelled\.$/);
  assert.ok(asked.every((url) => !url.endsWith("/route")));
}, { only: "serve" });

check("different states have different rows in the queue", "day17-2023/watch", async (page) => {
  const rowsAt = (ticks) =>
    page.evaluate(async (ticks) => {
      const [scrub, seen] = [document.querySelector("#scrub"), []];
      for (let tick = 0; tick < Math.min(ticks, scrub.max); tick++) {
        scrub.value = tick;
        scrub.dispatchEvent(new Event("input"));
        await null;
        for (const queue of document.querySelectorAll(".queue")) seen.push([...queue.rows].map((row) => [...row.children].map((one) => one.textContent).join("|")));
      }
      return seen;
    }, ticks);
  assert.deepEqual((await rowsAt(1))[1].slice(1), ["0, 0|Run: 0 right (of 1 to 3)|0", "0, 0|Run: 0 down (of 1 to 3)|0"]);
  await go(page, "day24-2016/watch");
  assert.match(String(await rowsAt(1)), /Digits left: 1 2 3 4/);
  // Its facts do not say where the other robots are.
  await go(page, "day18-2019/watch?part=2");
  assert.match(String(await rowsAt(60)), /Keys held: [a-z ]+, variant 2/);
  for (const hash of WATCHED) {
    await go(page, hash);
    for (const rows of await rowsAt(60)) assert.equal(new Set(rows).size, rows.length, `${hash}: ${rows}`);
  }
}, STATIC);
