// Painting, and that no input of a user's is ever lost.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { MAP, cellsOf, clipboard, drag, drop, go, hold, load, paste, picture, press, ready, restore, shows, visit } from "./chromium.js";
import { PHONE, browser, check, inputs } from "./harness.js";
import { serve } from "./hosts.js";

const ROOM = ".....\nS...E\n.....\n";

async function painted(page) {
  await page.click("#copy");
  await shows(page, "#notice", "copied");
  await page.click("#notice >> text=Close");
  return clipboard(page);
}

/** Leaves the room with one wall in its middle. */
async function paintWall(page) {
  await load(page, ROOM);
  const cell = await cellsOf(page, [5, 3]);
  await page.mouse.click(...cell(2, 1));
  await shows(page, "#paint-cost", "3,006");
  return cell;
}

check("painting, dragging, the keyboard, clear, undo and save", "day16/paint", async (page) => {
  const cell = await paintWall(page);
  await drag(page, cell(0, 1), cell(0, 0));
  await shows(page, "#paint-cost", "1,005");
  await press(page, "U_");
  await shows(page, "#paint-cost", "3,007");
  await press(page, "DD_");
  await shows(page, "#paint-scores", /none\s*$|none\s+Tiles/);
  await page.click("#clear");
  assert.equal(await painted(page), "S....\n....E\n.....\n");
  await page.reload();
  await ready(page);
  await page.click("#paint-undo");
  await page.keyboard.press("Control+z");
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save")]);
  assert.equal(readFileSync(await download.path(), "utf8"), "S.#..\n..#.E\n.....\n");
  await page.click("#views >> text=Play");
  await page.click("text=Play the best route");
  await shows(page, "#message", "3,007 points");
});

check("a painted maze outlives refused texts and a stroke on another input", "day16/paint", async (page) => {
  await paintWall(page);
  const maze = await painted(page);
  await drop(page, "depth: 510\ntarget: 3,3\n");
  await shows(page, "#editor-error", "Line 1, column 1");
  await paste(page, "#####\n#S.E#\n#.x.#\n");
  await shows(page, "#editor-error mark", "x");
  assert.equal(await page.locator("#text").evaluate((text) => text.value[text.selectionStart]), "x");
  await drop(page, ".".repeat(5 << 20));
  await shows(page, "#notice", "limit of 4 MiB");
  assert.equal(await painted(page), maze);

  await page.selectOption("#source", "example");
  await ready(page);
  await page.click(MAP);
  await shows(page, "#source", "Painted 2");
  await page.selectOption("#source", { label: "Painted 1" });
  await shows(page, "#paint-cost", "3,006");
});

check("an input that is too large for the editor is not emptied by it", "day16/answers", async (page) => {
  const text = `\ufeffS${".".repeat(498)}E\r\n${`${".".repeat(500)}\r\n`.repeat(499)}`;
  await page.setInputFiles("#file", { name: "a.txt", mimeType: "", buffer: Buffer.from(text, "utf16le") });
  await shows(page, "#solved dl", /499.*500$/);
  await page.click("#edit");
  assert.match(await page.getAttribute("#text", "placeholder"), /too many to show/);
  await page.click("#use");
  await page.locator("#editor").waitFor({ state: "hidden" });
  await shows(page, "#solved dl", /499.*500$/);
});

check("a piece is grabbed from a little way off on a full-size maze", "day16/paint?input=sample", async (page) => {
  await shows(page, "#paint-cost", /\d{2,},\d{3}/);
  const [before, cell] = [await painted(page), await cellsOf(page, [141, 141])];
  const [x, y] = cell(1, 139);
  await drag(page, [x + 3, y - 3], cell(71, 71));
  const after = await painted(page);
  assert.equal(after.indexOf("S"), 71 * 142 + 71);
  assert.equal(after.replace("S", "."), before.replace("S", "."));
});

check("Undo takes back many long strokes on a full-size maze", "day16/paint?input=sample", async (page) => {
  const [before, cell] = [await painted(page), await cellsOf(page, [141, 141])];
  const columns = [11, 21, 31, 41, 51, 61, 71, 81];
  for (const x of columns) {
    await drag(page, cell(x, 1), cell(x, 139));
    await ready(page);
  }
  assert.notEqual(await painted(page), before);
  await press(page, columns.map(() => "Control+z"));
  assert.equal(await painted(page), before);
}, { only: "static" });

check("a painted map that has a game stays among the inputs, through strokes and through Undo", "day16/paint", async (page) => {
  const play = async (keys, path) => {
    await go(page, "day16/play");
    await press(page, keys);
    await shows(page, "#path", path);
  };
  const cell = await paintWall(page);
  await play("R", /^forward$/);
  await page.click("text=Part 2");
  await go(page, "day16/paint");
  for (const x of [0, 1, 2]) {
    await page.mouse.click(...cell(x, 0));
    await ready(page);
  }
  await shows(page, "#notice", "in the input “Played 1”");
  await page.click("#notice >> text=Go back");
  await page.click("text=Part 1");
  await play("", /^forward$/);

  await page.selectOption("#source", { label: "Painted 1" });
  await play("D", /^turn/);
  await go(page, "day16/paint");
  await press(page, Array(4).fill("Control+z"));
  await shows(page, "#paint-cost", /^4$/);
  assert.deepEqual((await page.locator("#source option").allTextContents()).slice(2), ["Pasted 1", "Painted 1", "Played 1", "Played 2"]);
  await page.selectOption("#source", { label: "Played 2" });
  await play("", /^turn/);
}, { only: "static" });

check("strokes of version 2 can be undone, and Undo says where it ends early", "", async (page) => {
  const input = { name: "Painted 1", kind: "painted", text: ".....\nS.#.E\n.....\n", parameters: {}, past: [{ at: 8, text: "." }] };
  const open = async (input) => {
    await restore(page, { "sleigh/1/input/day16/a": JSON.stringify(input), "sleigh/1/place/day16": '{"id":"a"}' });
    await go(page, "day16/paint");
    await shows(page, "#paint-cost", "3,006");
  };
  await open(input);
  await page.click("#paint-undo");
  await shows(page, "#paint-cost", /^4$/);

  await open({ ...input, past: Array(200).fill({ at: 0, text: "." }) });
  await page.mouse.click(...(await cellsOf(page, [5, 3]))(4, 0));
  await page.locator("#paint-undo").evaluate((undo) => Array.from({ length: 200 }, () => undo.click()));
  await shows(page, "#notice", "Undo ends here");
}, { only: "static" });

check("a finger paints, and a pinch only zooms", "day16/paint", async (page) => {
  await load(page, ROOM);
  const [cell, session] = [await cellsOf(page, [5, 3]), await page.context().newCDPSession(page)];
  const touch = (type, ...places) => session.send("Input.dispatchTouchEvent", { type, touchPoints: places.map(([x, y], id) => ({ x, y, id })) });
  await page.touchscreen.tap(...cell(2, 1));
  await shows(page, "#paint-cost", "3,006");
  const [maze, whole] = [await painted(page), await picture(page)];

  await touch("touchStart", cell(1, 0));
  await touch("touchMove", cell(2, 0));
  await touch("touchStart", cell(2, 0), cell(3, 2));
  await touch("touchMove", cell(1, 0), cell(4, 2));
  await touch("touchEnd", cell(1, 0));
  await touch("touchMove", cell(1, 0));
  await touch("touchEnd");
  assert.equal(await painted(page), maze);
  assert.notEqual(await picture(page), whole);
}, PHONE);

check("every map that is its own input can be painted", "day16/paint", async (page) => {
  const strokes = [
    ["day12-2022", [16, 6], [3, 3]],
    ["day15-2021", [8, 6], [1, 0]],
    ["day17-2023", [14, 10], [1, 0]],
    ["day18-2019", [19, 11], [4, 1]],
    ["day20-2019", [27, 19], [4, 2]],
    ["day20-2024", [25, 13], [2, 1]],
    ["day23-2021", [13, 5], [3, 2], [5, 2]],
    ["day23-2023", [19, 11], [2, 2]],
    ["day24", [12, 7], [3, 1]],
    ["day24-2016", [17, 9], [6, 1]],
  ];
  for (const [name, size, from, to = from] of strokes) {
    await go(page, `${name}/paint`);
    const [before, cell] = [await painted(page), await cellsOf(page, size)];
    await drag(page, cell(...from), cell(...to));
    await ready(page);
    const changed = [...(await painted(page))].flatMap((glyph, index) => (glyph === before[index] ? [] : index));
    assert.deepEqual(changed, [...new Set([from, to].map(([x, y]) => y * (size[0] + 1) + x))], name);
    assert.match(await page.textContent("#paint-cost"), /^(\d|none)/, name);
  }
});

check("Clear, Copy and Save wait for a map that is still loading", "day16/paint", async (page) => {
  const release = await hold(page, "open");
  await page.selectOption("#puzzle", "day20-2024");
  await shows(page, "#title", "Race Condition");
  assert.equal(await page.getAttribute("#paint-scores", "aria-busy"), "true");
  const download = page.waitForEvent("download");
  for (const id of ["#clear", "#copy", "#save"]) await page.click(id);
  release();
  const saved = readFileSync(await (await download).path(), "utf8");
  assert.match(saved, /^#{25}\n(#[.SE]{23}#\n){11}#{25}\n$/);
  assert.equal(await clipboard(page), saved);
}, { only: "serve" });

check("a map may pass through a form that is no input", "day23-2023/paint", async (page) => {
  const cell = await cellsOf(page, [19, 11]);
  await page.mouse.click(...cell(3, 0));
  await shows(page, "#paint-message", "this row must have just one gap");
  await page.mouse.click(...cell(1, 0));
  await shows(page, "#paint-cost", /^\d+$/);
});

test("serve: the page carries on when the server is started again", async (context) => {
  let server = await serve(inputs);
  context.after(() => server.stop());
  const page = await visit(browser, server.address, "day16/paint");
  await load(page, ROOM);
  const cell = await cellsOf(page, [5, 3]);
  const steps = [
    [() => page.mouse.click(...cell(2, 1)), "#paint-cost", "…", "3,006"],
    [() => page.click("#views >> text=Watch"), ".counts", "Searching", "route of 3,006 points"],
  ];
  for (const [act, selector, during, afterwards] of steps) {
    await server.stop();
    await act();
    await shows(page, "#notice", "The server does not answer");
    await shows(page, selector, during);
    server = await serve(inputs, new URL(server.address).port);
    await shows(page, selector, afterwards);
    await page.locator("#notice").waitFor({ state: "hidden" });
  }
});

test("serve: a reload while the server is down is not taken for a link", async (context) => {
  let server = await serve(inputs);
  context.after(() => server.stop());
  const page = await visit(browser, server.address, "day16/paint");
  const cell = await paintWall(page);
  await server.stop();
  await page.mouse.click(...cell(2, 0));
  await page.waitForURL(/lacks=strokes/);
  await page.mouse.click(...cell(3, 0));
  const failed = page.waitForEvent("load");
  await assert.rejects(page.reload());
  await failed;
  server = await serve(inputs, new URL(server.address).port);
  await page.reload();
  await page.waitForURL((url) => /text=/.test(url.hash) && !/lacks/.test(url.hash));
  assert.equal(await page.textContent("#notice"), "");
  assert.equal(await page.textContent("#source option:checked"), "Painted 1");
  assert.equal(await painted(page), "..##.\nS.#.E\n.....\n");
});
