// That what Watch says of two searches is true.

import assert from "node:assert/strict";
import { test } from "node:test";
import { go, load, shows, visit } from "./chromium.js";
import { WATCHED, browser, check, inputs } from "./harness.js";
import { serve } from "./hosts.js";

const STATIC = { only: "static" };

/** The puzzles whose moves differ in cost. */
const UNEVEN = /^(day15-2021|day16|day17-2023|day18-2019|day22|day23-2021)\//;

/** Shows two searches, and gives what each pane counts. */
async function compare(page, ids) {
  for (const [pane, id] of ids.entries()) await page.locator(".pane select").nth(pane).selectOption(id);
  await page.waitForSelector("#verdict.result");
  const titles = await page.locator(".pane option:checked").allTextContents();
  return (await page.locator(".counts").allTextContents()).map((text, pane) => {
    const [, settled, cost] = text.replaceAll(",", "").match(/^(\d+) states settled · route of (\d+)/).map(Number);
    return { id: ids[pane], title: titles[pane], settled, cost };
  });
}

check("only searches that are sure of the best route win, draw or are one", "day16", async (page) => {
  for (const hash of WATCHED) {
    await go(page, hash);
    const ids = await page.locator(".pane:first-child option").evaluateAll((all) => all.map(({ value }) => value));
    if (!ids.includes("dijkstra")) continue;
    const [{ cost: best }] = await compare(page, ["dijkstra", "dijkstra"]);
    assert.doesNotMatch(await page.textContent("#verdict"), /wins|draw/, hash);
    const isSure = ({ id }) => id !== "greedy" && !(id === "bfs" && UNEVEN.test(hash));
    for (const pair of ids.flatMap((id, index) => ids.slice(index + 1).map((other) => [id, other]))) {
      const panes = await compare(page, pair);
      await shows(page, "#verdict", new RegExp(`best route (of|takes) ${best.toLocaleString("en")} `));
      const text = (await page.textContent("#verdict")).replaceAll(/(?<=\d),(?=\d)/g, "");
      const says = (words, isTrue) => assert.equal(text.includes(words), isTrue, `${hash}: "${words}" in "${text}"`);
      const isRace = panes.every(isSure);
      says("It is a draw", isRace && panes[0].settled === panes[1].settled);
      says("one search", isRace && !pair.includes("astar"));
      says("a whole walk", /^day(18-2019|23-2021)/.test(hash));
      says("only by luck", panes.some((pane) => !isSure(pane) && pane.cost === best));
      for (const { title, settled, cost } of panes) {
        says(`${title} wins`, isRace && panes.some((other) => other.settled > settled));
        says(`${title} settled ${settled} states, but its route of ${cost} `, cost > best);
        if (cost > best) says(`dearer by ${cost - best}:`, true);
      }
    }
  }
}, STATIC);

check("breadth first is sure wherever the moves happen to cost the same", "day15-2021/watch?searches=bfs,dijkstra", async (page) => {
  await load(page, "222\n222");
  await shows(page, "#verdict", "these two are one search");
  // The route is even, but another move is not.
  await load(page, "223\n222");
  await shows(page, "#verdict", "only by luck");
}, STATIC);

check("the answer is given wherever no route's cost is the answer", "day17/watch?part=1", async (page) => {
  await shows(page, "#verdict", "Part 1 asks you to find the shortest route to the vault, as its letters. The answer is DRDDRR.");
  await go(page, "day17/watch?part=2&searches=bfs,bfs");
  await shows(page, "#verdict", /^The shortest route takes 6 steps.* The answer is 34\.$/);
}, STATIC);

test("a route is known to be dearer when the search for the best one is over its budget", async (context) => {
  const host = await serve(inputs, 0, "--budget", 3000);
  context.after(host.stop);
  const page = await visit(browser, host.address, "day18-2024/watch?part=1&input=sample&searches=greedy,bfs");
  context.after(() => page.context().close());
  await shows(page, "#verdict", /^The best route takes \d+ steps\. Greedy .* dearer by 8: .* Breadth-first search stopped early, as [^.]*\.$/);
});
