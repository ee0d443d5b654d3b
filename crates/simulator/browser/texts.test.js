// The front page's box and the editor: what is set for a text stays with it, and no tab destroys another's text.

import assert from "node:assert/strict";
import { drop, go, hold, load, ready, restore, shows } from "./chromium.js";
import { check, sample } from "./harness.js";
import { PATIENCE } from "./hosts.js";

const STATIC = { only: "static" };
const TRACK = "S#E\n.#.\n.#.\n...";

/** The value of each parameter that is marked as not the default. */
const marked = (page) =>
  page.locator(".changed input:visible").evaluateAll((fields) => fields.map(({ name, value }) => `${name}=${value}`).join());

async function newTab(page, hash) {
  const tab = await page.context().newPage();
  tab.setDefaultTimeout(PATIENCE);
  tab.on("pageerror", (error) => page.problems.push(error.stack));
  await tab.goto(`${page.url().split("#")[0]}#${hash}`);
  await ready(tab);
  return tab;
}

check("on the front page, parameters and the puzzle outlive a small edit and a reload, but no new text", "", async (page) => {
  await page.fill("#pasted", TRACK);
  await page.selectOption("#pasted-for", "day20-2024");
  await page.fill("[name=saving]", "2");
  await page.fill("#pasted", `${TRACK}\n###`);
  await page.reload();
  await shows(page, "#matches .changed", "These answers are for saving = 2. The default is saving = 100.");
  assert.equal(await marked(page), "saving=2");

  await drop(page, sample("2024/20"));
  await shows(page, "#matches", /4346.*saving = 100\./);
  assert.deepEqual([await page.inputValue("#pasted-for"), await marked(page)], ["", ""]);
  await page.click("#notice >> text=Undo");
  await shows(page, "#matches", "for saving = 2.");
  await page.fill("#pasted", "depth: 3066\ntarget: 7,30");
  await shows(page, "#matches", /Mode Maze.*246/);

  await page.fill("#pasted", "");
  await page.selectOption("#pasted-for", "day20-2024");
  await page.fill("#pasted", sample("2024/16"));
  await shows(page, "#matches", /^Race Condition/);
}, STATIC);

check("in the editor, parameters outlive a small edit, but no new text", "day18-2024/answers", async (page) => {
  await page.click("#edit");
  await page.fill("#parameters [name=fallen]", "20");
  await page.press("#text", "Control+End");
  await page.keyboard.type("8,1\n");
  assert.equal(await marked(page), "side=9,fallen=20");
  await page.focus("#parameters [name=fallen]");
  await drop(page, sample("2024/18"));
  await shows(page, "#solved", /140.*side = 71, fallen = 1024\./);

  // The same bytes in another order are another input.
  await page.click("#edit");
  const bytes = (await page.inputValue("#text")).trim().split("\n");
  await page.fill("#text", bytes.reverse().join("\n"));
  assert.equal(await marked(page), "");
  await page.click("text=Set side = 9, fallen = 20 again");
  await page.click("#use");
  await page.click("#views >> text=Play");
  await shows(page, "#asks", "The defaults are side = 71, fallen = 1024.");

  await go(page, "day13-2016/answers");
  await page.click("#edit");
  await page.fill("#text", "10");
  await page.fill("#parameters [name=target-x]", "7");
  await load(page, "1350");
  await shows(page, "#solved", "target-x = 31");
}, STATIC);

for (const [hash, box] of [["", "#pasted"], ["day16", "#text"]]) {
  check(`each tab keeps its own text in ${box}, and a closed tab's text can be reached`, hash, async (page) => {
    const textIn = async (tab) => {
      await ready(tab);
      if (!(await tab.isVisible(box))) await tab.click("#edit");
      return tab.inputValue(box);
    };
    await textIn(page);
    await page.fill(box, "S.. first");
    const second = await newTab(page, hash);
    assert.equal(await textIn(second), "S.. first");
    await second.fill(box, "S.. second");
    await shows(page, `${box}-others`, "S.. second");
    await shows(second, `${box}-others`, "S.. first");
    await page.reload();
    assert.deepEqual([await textIn(page), await textIn(second)], ["S.. first", "S.. second"]);

    await Promise.all([page.close(), second.close()]);
    const third = await newTab(page, hash);
    assert.equal(await textIn(third), "S.. second");
    await third.click(`${box}-others >> text=S.. first`);
    assert.equal(await textIn(third), "S.. first");
    await third.fill(box, "S.. third");
    assert.deepEqual(await third.locator(`${box}-others button`).allTextContents(), ["“S.. second”"]);
  }, STATIC);
}

check("using a text removes no other, whether it is another tab's or was typed meanwhile", "day16", async (page) => {
  await page.click("#edit");
  await page.fill("#text", "S.. first");
  const other = await newTab(page, "day16");
  await load(other, "S.E");
  await other.click("#edit");
  await shows(other, "#text-others", "S.. first");
  assert.deepEqual([await page.inputValue("#text"), await other.inputValue("#text")], ["S.. first", "S.E"]);

  const release = await hold(page, "open");
  await page.fill("#text", "S..E");
  await page.click("#use");
  await page.fill("#text", "S.. later");
  release();
  await page.click("text=Go on editing");
  assert.equal(await page.inputValue("#text"), "S.. later");
}, { only: "serve" });

check("texts of version 2 open, and parameters that may be another text's are only offered", "", async (page) => {
  await restore(page, {
    "sleigh/1/pasted": JSON.stringify(sample("2024/20")),
    "sleigh/1/pasted/day20-2024": '{"saving":50}',
    "sleigh/1/edit/day18-2024": '{"text":"1,1\\n1,0","parameters":{"side":3,"fallen":2},"areParametersSet":true}',
  });
  await shows(page, "#matches", /4346.*saving = 100\./);
  await page.click("text=Set saving = 50 again");
  await shows(page, "#matches", "for saving = 50.");
  await go(page, "day18-2024");
  await page.click("text=Go on editing");
  assert.deepEqual([await page.inputValue("#text"), await marked(page)], ["1,1\n1,0", "side=3,fallen=2"]);
}, STATIC);
