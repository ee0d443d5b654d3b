// The page in a real browser. Every test also fails on a console error or an outside request.

import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import { start } from "./harness.js";

const inputs = mkdtempSync(path.join(tmpdir(), "sleigh-"));
mkdirSync(path.join(inputs, "2024/16"), { recursive: true });
writeFileSync(path.join(inputs, "2024/16/input.txt"), "S..\n.#.\n..E\n");
const simulator = await start(inputs);
after(async () => {
  await simulator.stop();
  rmSync(inputs, { recursive: true });
});

const STILL = { reducedMotion: "reduce" };
const KEYS = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight", _: "Space" };

function check(name, hash, body, options) {
  test(name, async () => {
    const page = await simulator.open(hash, options);
    await body(page);
    assert.deepEqual(page.problems, []);
    await page.close();
  });
}

const shows = (page, selector, text) => page.locator(selector, { hasText: text }).first().waitFor();
const pixels = (page, selector) => page.locator(selector).first().evaluate((canvas) => canvas.toDataURL());

async function press(page, keys) {
  for (const key of keys) await page.keyboard.press(KEYS[key] ?? key);
}

async function paste(page, text) {
  await page.click("#edit");
  await page.fill("#text", text);
  await page.click("#use");
}

async function load(page, text) {
  await paste(page, text);
  await page.locator("#editor").waitFor({ state: "hidden" });
  await page.focus(".view:not([hidden]) canvas");
}

for (const puzzle of ["day16", "day17", "day22", "day24"]) {
  check(`${puzzle}: the example is won by keyboard, following the hints`, puzzle, async (page) => {
    while (!(await page.locator("#message.won").count())) {
      await press(page, "h");
      const key = await page.getAttribute("#pad .hinted", "data-key");
      await press(page, key === "space" ? "_" : key[0].toUpperCase());
      await page.locator("#pad .hinted").waitFor({ state: "detached" });
    }
    await shows(page, "#message", "No route is better");
    assert.equal(await page.textContent("#best"), await page.textContent("#cost"));
  });

  check(`${puzzle}: the replay can be scrubbed and stepped`, `${puzzle}/watch`, async (page) => {
    await shows(page, ".pane p", "route of");
    assert.equal(await page.locator(".pane").count(), 2);
    const [end, last] = [await pixels(page, ".pane canvas"), await page.inputValue("#scrub")];
    await page.fill("#scrub", "3");
    await shows(page, ".pane p", "in the frontier");
    const third = await pixels(page, ".pane canvas");
    await page.click("#forward");
    assert.equal(await page.inputValue("#scrub"), "4");
    await page.click("#back");
    assert.equal(await pixels(page, ".pane canvas"), third);
    assert.notEqual(third, end);
    await page.fill("#scrub", last);
    assert.equal(await pixels(page, ".pane canvas"), end);
  }, STILL);

  check(`${puzzle}: nothing overflows a phone`, puzzle, async (page) => {
    for (const view of ["Play", "Watch"]) {
      await page.click(`#modes >> text=${view}`);
      await page.waitForSelector(`#${view.toLowerCase()} canvas`);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    }
  }, { viewport: { width: 360, height: 700 }, colorScheme: "dark" });
}

check("a blocked move costs nothing; undo, restart and buttons work", "day16", async (page) => {
  await load(page, "S..\n.#.\n..E");
  await shows(page, "[data-key=down]", "turn right +1000");
  await press(page, "RRR");
  await shows(page, "#message", "Blocked");
  assert.equal(await page.textContent("#cost"), "2");
  await page.click("[data-key=up]");
  await shows(page, "#facts", "north");
  await press(page, "u");
  await shows(page, "#path", /^forward ×2$/);
  await press(page, "rDDDRRR");
  await shows(page, "#message", "2,004 points! The best route saves 1,000");
});

check("day17: a failed attempt is listed, and frees the passcode", "day17", async (page) => {
  await page.fill("#field", "hijkl");
  await page.click("#start");
  await shows(page, "#facts", "c e d 9");
  await page.waitForSelector("#field[readonly]");
  await shows(page, "#play-legend", "locked door");
  await press(page, "DR");
  await shows(page, "#attempts li", "hijkl: DR (stuck)");
  assert.ok(await page.isEditable("#field"));
  await press(page, "uh");
  await shows(page, "#message", "No route");
});

check("day17: the shortest and the longest route play themselves", "day17", async (page) => {
  await page.click("text=Play shortest");
  await shows(page, "#message", "6 steps! No route is better");
  assert.equal(await page.textContent("#path"), "DRDDRR");
  await page.click("text=Play longest");
  await shows(page, "#message", "34 steps!");
});

check("day17: markup as a passcode stays text", "day17", async (page) => {
  const markup = "<img/src=x/onerror=alert(1)>1";
  await page.fill("#field", markup);
  await page.press("#field", "Enter");
  await shows(page, "#attempts li", markup);
  await page.fill("#field", `${markup} <b>`);
  await shows(page, "#error-place", "<b>");
  assert.equal(await page.locator("main img, #error b").count(), 0);
});

check("day22: the view follows the player past the target", "day22", async (page) => {
  await load(page, "depth: 0\ntarget: 1,1");
  await press(page, "_");
  await shows(page, "#facts", "climbing gear");
  await page.selectOption("#source", "sample");
  await shows(page, "#facts", "torch");
  const top = await pixels(page, "#play canvas");
  await page.click("text=Play the best route");
  await shows(page, "#message", "1,088 minutes!");
  assert.notEqual(await pixels(page, "#play canvas"), top);
}, STILL);

check("a pasted bad input is shown at its line", "day16", async (page) => {
  await paste(page, "#####\n#S.E#\n#.x.#\n");
  await shows(page, "#error", "Line 3, column 3: 'x' is not a cell");
  assert.equal(await page.textContent("#error mark"), "x");
  assert.equal(await page.locator("#text").evaluate((text) => text.value[text.selectionStart]), "x");
});

check("inputs come from the folder, a generator, a file or a drop", "day16/watch", async (page) => {
  await page.selectOption("#source", "own");
  await shows(page, ".pane p", "route of 1,004 points · 5 best tiles");
  await page.click("#generate");
  await shows(page, ".pane p", /route of \d{2,3},\d{3} points/);

  await page.setInputFiles("#file", { name: "a.txt", mimeType: "", buffer: Buffer.from("\ufeffS.E\r\n", "utf16le") });
  await shows(page, ".pane p", "route of 2 points");
  const drop = (text) =>
    page.evaluate((text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "b.txt"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, text);
  await drop("S#E");
  await shows(page, ".pane p", "no route");
  await drop(".".repeat(5 << 20));
  await shows(page, "#error", "limit of 4 MiB");
}, STILL);

check("the replay plays, pauses, zooms and tells of a cell", "day16/watch", async (page) => {
  await page.waitForFunction(() => document.querySelector("#scrub").value > 5);
  await page.click("text=Pause");
  await page.locator("#scrub").press("End");
  const whole = await pixels(page, ".pane:last-child canvas");
  await page.hover(".pane canvas");
  await shows(page, ".details", /\d+, \d+: (wall|floor)/);
  await page.locator(".pane canvas").first().press("+");
  assert.notEqual(await pixels(page, ".pane:last-child canvas"), whole, "the panes move together");
  await page.click(".pane >> text=Fit");
  assert.equal(await pixels(page, ".pane:last-child canvas"), whole);
  await page.click("#theme");
  assert.notEqual(await pixels(page, ".pane:last-child canvas"), whole);
});

check("day16: painting walls and dragging S changes the route", "day16/paint", async (page) => {
  await load(page, ".....\nS...E\n.....");
  await shows(page, "#paint-cost", /^4$/);
  const box = await page.locator("#paint canvas").boundingBox();
  const cell = (x, y) => [box.x + box.width / 2 + (x - 2) * 56, box.y + box.height / 2 + (y - 1) * 56];
  await page.mouse.click(...cell(2, 1));
  await shows(page, "#paint-cost", "3,006");
  await page.mouse.move(...cell(0, 1));
  await page.mouse.down();
  await page.mouse.move(...cell(0, 0));
  await page.mouse.up();
  await shows(page, "#paint-cost", "1,005");
  await press(page, "U_");
  await shows(page, "#paint-cost", "3,007");
  await page.click("#modes >> text=Play");
  await page.click("text=Play the best route");
  await shows(page, "#message", "3,007 points!");
}, STILL);
