// That no work is lost, that a link shows what was sent, and that the page opens everywhere.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { cellsOf, clipboard, drop, go, hold, load, press, ready, restore, shows, visit } from "./chromium.js";
import { browser, check, hosts, sample } from "./harness.js";
import { root, serveStatic } from "./hosts.js";

const STATIC = { only: "static" };
const ROOM = ".....\nS...E\n.....\n";

async function link(page, words) {
  await page.click("#share");
  await shows(page, "#notice", words);
  return clipboard(page);
}

check("the editor's text outlives a reload and a refused drop", "day16", async (page) => {
  await page.click("#edit");
  await page.fill("#text", "S.. half done");
  await page.reload();
  await shows(page, "#edit", "Go on editing");
  await ready(page);
  await drop(page, "nonsense");
  await shows(page, "#editor-error", "the text above is kept");
  assert.equal(await page.inputValue("#text"), "S.. half done");
  for (const name of ["Generated 1", "Generated 2"]) {
    await page.click("#generate");
    await shows(page, "#source", name);
  }
  await shows(page, "#source", "Generated 1");
}, STATIC);

check("the editor waits for an input that is still loading, so that a paste replaces it", "day16", async (page) => {
  let release = await hold(page, "input");
  await page.selectOption("#puzzle", "day20-2024");
  await shows(page, "#title", "Race Condition");
  await page.click("#edit");
  assert.equal(await page.isVisible("#editor"), false);
  release();
  await page.waitForSelector("#text:focus");
  await page.keyboard.insertText("S.E");
  assert.equal(await page.inputValue("#text"), "S.E");

  await page.click("#use");
  await shows(page, "#source", "Pasted 1");
  await page.click("#edit");
  release = await hold(page, "input");
  await page.selectOption("#source", "sample");
  await page.locator("[name=saving]").waitFor({ state: "hidden" });
  release();
  await page.fill("[name=saving]", "5");
  assert.equal((await page.inputValue("#text")).trim(), sample("2024/20").trim());
}, { only: "serve" });

check("parameters outlive an edit, must be whole, and are saved", "day20-2024/paint", async (page) => {
  await page.click("#edit");
  await page.fill("[name=saving]", "1.5");
  await page.click("#use");
  await shows(page, "#editor-error", "`saving` must be a whole number");
  await load(page, "S#E\n.#.\n...", { saving: 2 });
  await load(page, "S#E\n.#.\n.#.\n...");
  await shows(page, "#asks", "save 2 or more");
  const saved = page.waitForEvent("download", (download) => download.suggestedFilename().endsWith(".toml"));
  await page.click("#save");
  assert.equal(readFileSync(await (await saved).path(), "utf8"), "[parameters]\nsaving = 2\n");
}, STATIC);

check("history is small and goes first, and unsaved work is told of until it is saved", "day16/paint?input=sample", async (page) => {
  const cell = await cellsOf(page, [141, 141]);
  const stored = () => page.evaluate(() => JSON.parse(Object.entries(localStorage).find(([key]) => key.includes("input/"))[1]));
  for (let x = 20; x < 32; x++) {
    await page.mouse.click(...cell(x, 70));
    await ready(page);
  }
  assert.ok((await stored()).past.length === 12 && JSON.stringify((await stored()).past).length < 1000);

  await page.evaluate(() => {
    const { setItem } = Storage.prototype;
    window.isFull = (value) => value.includes('"past":[[');
    Storage.prototype.setItem = function (key, value) {
      if (window.isFull(value)) throw new DOMException("", "QuotaExceededError");
      setItem.call(this, key, value);
    };
  });
  const before = (await stored()).text;
  await page.mouse.click(...cell(40, 70));
  await page.waitForFunction((text) => !Object.values(localStorage).join().includes(JSON.stringify(text)), before);
  assert.deepEqual((await stored()).past, []);
  await page.keyboard.press("Control+z");
  await shows(page, "#notice", "Undo ends here");
  await page.click("#notice >> text=Close");

  await page.evaluate(() => (window.isFull = () => true));
  for (const x of [50, 60]) {
    await ready(page);
    await page.mouse.click(...cell(x, 70));
    await shows(page, "#notice", "no room for your work");
  }
  await page.evaluate(() => (window.isFull = () => false));
  await page.click("#theme");
  await page.locator("#notice").waitFor({ state: "hidden" });
}, STATIC);

check("a stroke says where the game has gone", "day16", async (page) => {
  await load(page, ROOM);
  await press(page, "R");
  await shows(page, "#path", "forward");
  await go(page, "day16/paint");
  await page.mouse.click(...(await cellsOf(page, [5, 3]))(2, 0));
  await page.click("#notice >> text=Go back");
  await go(page, "day16/play");
  await shows(page, "#path", "forward");
}, STATIC);

check("a link holds a full-size input, and both ends are told what it lacks", "day17-2023/answers", async (page) => {
  for (const [name, date] of [["day17-2023", "2023/17"], ["day18-2024", "2024/18"]]) {
    await go(page, `${name}/answers`);
    await drop(page, sample(date));
    await shows(page, "#source", "Pasted 1");
    await link(page, "It holds the input");
    await page.click("#notice >> text=Close");
  }
  await go(page, "day23-2023/paint");
  await page.mouse.click(...(await cellsOf(page, [19, 11]))(3, 0));
  await shows(page, "#paint-message", "just one gap");
  const friend = await visit(browser, ...(await link(page, "does not hold the latest strokes")).split("#"));
  await shows(friend, "#notice", "does not hold the latest strokes");
  await friend.goto(`${hosts.static.address}#day16/play?part=1&lacks=input`);
  await shows(friend, "#notice", "does not hold the input");
  await friend.context().close();
}, STATIC);

check("a link shows the sender's game, says so, and Back returns", "day16", async (page) => {
  const bare = await link(page, "It holds the input");
  await press(page, "RR");
  await page.waitForURL(/moves=\w{2}$/);
  await page.goto(bare);
  await shows(page, "#notice", "The link's game has taken the place of yours");
  await shows(page, "#path", "no moves");
  await page.goBack();
  await shows(page, "#path", "forward ×2");
  await page.locator("#notice").waitFor({ state: "hidden" });
  await page.goto(`${bare.replace(/of=[^&]*/, "of=other")}&moves=1`);
  await shows(page, "#notice", "made for another input");
  await shows(page, "#path", "forward ×2");
}, STATIC);

check("a link names the view that shows, and the chosen view returns where it suits", "day16/paint", async (page) => {
  await page.selectOption("#puzzle", "day22");
  await shows(page, "#title", "Mode Maze");
  await ready(page);
  assert.match(await link(page, "copied"), /#day22\/play\?/);
  await page.waitForURL(/#day22\/play\?/);
  await page.selectOption("#puzzle", "day24");
  await page.waitForURL(/#day24\/paint\?/);
});

check("games, inputs and links of version 1 open", "", async (page) => {
  const { storage, links } = JSON.parse(readFileSync(path.join(import.meta.dirname, "version1.json"), "utf8"));
  for (const [hash, moves] of links) {
    await go(page, hash);
    await shows(page, "#path", new RegExp(`^${moves}$`));
  }
  await restore(page, storage);
  for (const [hash, moves] of links) {
    await go(page, hash.split("?")[0]);
    await shows(page, "#path", new RegExp(`^${moves}$`));
  }
  await go(page, "day16/paint");
  await shows(page, "#paint-cost", "3,006");
  await page.click("#paint-undo");
  await shows(page, "#paint-cost", /^4$/);
});

check("games and links of version 2 open in each part of each puzzle", "", async (page) => {
  const { storage, links } = JSON.parse(readFileSync(path.join(import.meta.dirname, "version2.json"), "utf8"));
  for (const isStored of [false, true]) {
    await restore(page, isStored ? storage : {});
    for (const [hash, moves] of links) {
      await go(page, isStored ? hash.split("&")[0] : hash);
      await shows(page, "#path", new RegExp(`^${moves}$`));
    }
  }
}, STATIC);

check("the front page leads with the likeliest puzzle, in sight and with its parameters", "", async (page) => {
  await drop(page, sample("2024/20"));
  await shows(page, "#matches section:first-child", /^Race Condition.*4346/);
  await shows(page, "#matches", "Solve it as Reindeer Maze");
  const { y, height } = await page.locator("#matches dl").boundingBox();
  assert.ok(y >= 0 && y + height <= 860);
  await page.fill("#pasted-parameters [name=saving]", "9000");
  await shows(page, "#matches", "These answers are for saving = 9000");
  for (const [date, title] of [["2024/16", "Reindeer Maze"], ["2022/24", "Blizzard Basin"], ["2023/23", "A Long Walk"], ["2023/17", "Clumsy Crucible"]]) {
    await drop(page, sample(date));
    await shows(page, "#matches section:first-child", new RegExp(`^${title}.*took`));
    assert.equal(await page.locator("#matches dl").count(), 1);
  }
  await drop(page, "1,1\n1,0\n1,2");
  await shows(page, "#matches", "`fallen` is 1024");
  await page.fill("#pasted-parameters [name=fallen]", "2");
  await shows(page, "#matches", "it would fit with `side` set to 3");
  await page.fill("#pasted-parameters [name=side]", "71");
  await shows(page, "#matches", "side = 71, fallen = 2");
  await page.click("text=Open it");
  await page.click("#views >> text=Answers");
  await shows(page, "#solved dd", /^140$/);
}, STATIC);

check("a small text that fits several puzzles about equally has the answers of each", "", async (page) => {
  const answersOf = (title) => page.locator("#matches section", { hasText: title }).locator("dd").allTextContents();
  await drop(page, "11111\n87651\n56781\n78561\n65871");
  await shows(page, "#matches", /fits 2 puzzles about equally.*took.*took/);
  assert.deepEqual([(await answersOf("Chiton"))[0], await answersOf("Clumsy Crucible")], ["8", ["12", "8"]]);

  // The parameters are those of the puzzle that has some, though it is not the likeliest.
  await drop(page, "#######\n#....E#\n#.#.#.#\n#.....#\n#S#...#\n#######");
  await shows(page, "#matches", /about equally.*Reindeer Maze.*took.*Race Condition.*took/);
  await page.fill("#pasted-parameters [name=saving]", "1");
  await shows(page, "#matches", "These answers are for saving = 1.");
}, STATIC);

test("the page needs nothing that came after early 2023, and says so to an older browser", async (context) => {
  const page = await (await browser.newContext()).newPage();
  context.after(() => page.context().close());
  await page.addInitScript(() => {
    for (const [owner, name] of [[Promise, "withResolvers"], [Element.prototype, "checkVisibility"], [Element.prototype, "ariaBusy"], [Object, "groupBy"]]) delete owner[name];
  });
  await page.goto(`${hosts.static.address}#day16`);
  await ready(page);
  await press(page, "R");
  await shows(page, "#path", "forward");
  const folder = path.join(root, "crates/simulator/page");
  for (const name of readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".css"))) {
    const sheet = readFileSync(path.join(folder, name), "utf8");
    assert.doesNotMatch(sheet, /light-dark|:has\(/, name);
    assert.doesNotMatch(sheet, /(?<!-webkit-user-select: \w+;) user-select:/, `${name}: Safari needs the prefix`);
    assert.doesNotMatch(sheet, /(?<!content: "[^"]*";) content: "[^"]*" \//, `${name}: an alternative text needs a plain value first`);
  }
  await page.addInitScript(() => delete Array.prototype.toSorted);
  await page.reload();
  await shows(page, "#loading", "This browser is too old");
});

test("a static site's files have a version in their names, and an outdated index is replaced", async (context) => {
  const asked = [];
  const host = await serveStatic((name, bytes) => {
    asked.push(name);
    return asked.length === 1 ? String(bytes).replaceAll(/v-\w+\//g, "v-0/") : bytes;
  });
  context.after(host.stop);
  const page = await visit(browser, host.address, "day16");
  context.after(() => page.context().close());
  assert.deepEqual([...new Set(asked.filter((name) => !/^v-\w{12}\//.test(name)))], ["index.html", "start.js"]);
});
