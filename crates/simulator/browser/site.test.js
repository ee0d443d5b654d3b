// The front page, every puzzle's answers and games, and what is particular to the static site.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { cancelSlowSearch, drop, go, load, paste, pixelsOf, ready, shows, visit } from "./chromium.js";
import { browser, check, puzzles } from "./harness.js";
import { root, serveStatic, siteFiles, zippedSize } from "./hosts.js";

check("the front page has a picture and two sentences for each puzzle", "", async (page) => {
  assert.ok(puzzles.length >= 16);
  for (const { name, summary, teaches } of puzzles.filter(({ sources }) => sources.includes("example"))) {
    const card = `#cards a[href="#${name}"]`;
    await page.waitForSelector(`${card} canvas[data-drawn]`);
    assert.ok((await pixelsOf(page, "start", `${card} canvas`)) > 20, name);
    assert.ok(summary && teaches && (await page.textContent(card)).includes(teaches), name);
  }
  await page.click("text=Reindeer Maze");
  await shows(page, "#asks", "Find the lowest score");
});

check("a pasted input gets both answers from the puzzle that accepts it", "", async (page) => {
  await page.fill("#pasted", "depth: 3066\ntarget: 7,30");
  await shows(page, "#matches", /Mode Maze.*246.*55.*took .* ms/);
  await page.reload();
  await page.click("text=Open it");
  await shows(page, "#facts", "target 7,30");
  await page.click("#home");
  await page.fill("#pasted", "S.x E\n!");
  await shows(page, "#matches", "No puzzle accepts this");
  await page.selectOption("#pasted-for", "day16");
  await shows(page, "#matches mark", "x");
});

check("every sample gives its stored answers", "", async (page) => {
  for (const { name, date } of puzzles.filter(({ sources }) => sources.includes("sample"))) {
    const stored = readFileSync(path.join(root, "inputs", date, "sample.toml"), "utf8");
    const answers = [1, 2].map((part) => stored.match(new RegExp(`^part${part} = "?([^"\n]*)`, "m"))[1]);
    await go(page, `${name}/answers?input=sample`);
    await shows(page, "#solved dd", new RegExp(`^${answers[0]}$`));
    assert.deepEqual(await page.locator("#solved dd").allTextContents(), answers, name);
  }
});

/** Runs in the page, which is much quicker than a round trip for each of hundreds of moves. */
async function followHints() {
  const until = (selector) =>
    new Promise((done) => {
      const look = () => (document.querySelector(selector) ? done(document.querySelector(selector)) : setTimeout(look));
      look();
    });
  while (!document.querySelector("#message.won")) {
    const [legal, offered] = [document.querySelector("#play").dataset.moves, document.querySelectorAll("#play .move").length];
    if (Number(legal) !== offered) throw new Error(`${offered} of ${legal} moves are offered`);
    document.querySelector("#hint").click();
    (await until("#play .hinted")).click();
    await until("#play[aria-busy=false]:not(:has(.hinted))");
  }
}

for (const { name } of puzzles.filter(({ sources }) => sources.includes("example"))) {
  const isQuickToServe = ["day16", "day17", "day18-2019"].includes(name);
  check(`${name}: following the hints wins both parts of the example at the best cost, with every move on offer`, name, async (page) => {
    for (const part of [1, 2]) {
      await page.click(`#parts >> text=Part ${part}`);
      await ready(page);
      await page.evaluate(followHints);
      await shows(page, "#message", /No route is (better|longer)/);
      assert.equal(await page.textContent("#best"), await page.textContent("#cost"));
    }
    await page.click("#views >> text=Watch");
    await shows(page, "#verdict.result", /route (of|takes)/);
  }, { only: isQuickToServe ? undefined : "static" });
}

check("a new text has the default parameters", "day18-2024/answers", async (page) => {
  await load(page, "1,1\n1,0\n1,2", { side: 3, fallen: 2 });
  await shows(page, "#solved dl", /4.*1,2$/);
  await shows(page, "#solved", "across 3 x 3 cells after 2 bytes");
  await shows(page, "#solved", "These answers are for side = 3, fallen = 2.");
  await load(page, "70,1\n".repeat(1024));
  await shows(page, "#solved dd", /^140$/);
  await shows(page, "#solved", "These answers are for side = 71, fallen = 1024.");
  await paste(page, "1,1\n1,0");
  await shows(page, "#editor", "`fallen` is 1024, but the input has only 2 bytes");
  await page.click("#edit");
  await go(page, "day13-2016");
  await page.fill("#field", "1358");
  await page.click("#start");
  await page.click("#views >> text=Answers");
  await shows(page, "#solved dl", /96.*141$/);
});

check("a slow search can be cancelled, and the page goes on", "day23-2023/watch", async (page) => {
  await cancelSlowSearch(page);
  await shows(page, "#notice", "The search was cancelled");
  await page.selectOption("#source", "example");
  await shows(page, "#verdict", "The longest route takes");
});

test("static: a crash is reported, and the next request has a new worker", async (context) => {
  // No puzzle here panics, so this makes a module trap at its first request to solve, and at all that follow.
  const trap = `const real = WebAssembly.instantiate;
    WebAssembly.instantiate = async (module, imports) => {
      const { exports } = await real(module, imports);
      const sleigh_answer = () => {
        const request = new TextDecoder().decode(buffer());
        self.isBroken ||= request.includes('"job":{"solve"') && request.includes("S.E");
        if (!self.isBroken) return exports.sleigh_answer();
        exports.sleigh_reserve(0);
        throw new WebAssembly.RuntimeError("unreachable");
      };
      return { exports: { ...exports, sleigh_answer } };
    };`;
  const host = await serveStatic((name, bytes) => (name.endsWith("engine/worker.js") ? trap + bytes : bytes));
  context.after(host.stop);
  const page = await visit(browser, host.address, "day16/answers");
  await paste(page, "S.E");
  await shows(page, "#notice", "The solver ended before it answered");
  await load(page, "S..E");
  await shows(page, "#solved dl", /3.*4$/);
});

check("a large open maze does not overflow the 32-bit sizes of WebAssembly", "day16/answers", async (page) => {
  const rows = ["S#", "", "#", ...Array(1796).fill(""), "E".padStart(1800, ".")];
  await drop(page, rows.map((row) => row.padEnd(1800, ".")).join("\n"));
  await shows(page, "#solved dl", /6598.*3599$/);
}, { only: "static" });

check("a cavern at the size limit does not overflow them either", "day15-2021/answers", async (page) => {
  await drop(page, `${"1".repeat(1000)}\n`.repeat(1000));
  await shows(page, "#solved dl", /1998.*45998$/);
}, { only: "static" });

check("the user's own input is offered", "day16/answers", async (page) => {
  await page.selectOption("#source", "own");
  await shows(page, "#solved dl", /1004.*5$/);
}, { only: "serve" });

test("static: the site is small, and holds no folder of this machine", () => {
  const files = siteFiles();
  assert.ok(zippedSize(files) <= 1_500_000);
  assert.ok(files.every((bytes) => !bytes.includes(`${root}/crates`)));
});
