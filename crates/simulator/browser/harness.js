// Runs a test in Chromium, against both hosts. It also fails on a console error or an outside request.

import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import { launch, visit } from "./chromium.js";
import { root, serve, serveStatic } from "./hosts.js";

export const inputs = mkdtempSync(path.join(tmpdir(), "sleigh-"));
mkdirSync(path.join(inputs, "2024/16"), { recursive: true });
writeFileSync(path.join(inputs, "2024/16/input.txt"), "S..\n.#.\n..E\n");
mkdirSync(path.join(inputs, "2099/05"), { recursive: true });
writeFileSync(path.join(inputs, "2099/05/example-2.txt"), "o\n.\n");
mkdirSync(path.join(inputs, "2098/09"), { recursive: true });
writeFileSync(path.join(inputs, "2098/09/example.txt"), "no stars\n");
writeFileSync(path.join(inputs, "2098/09/input.txt"), "0,0 1,0\n9,1 -1,0\n");

export const hosts = { serve: await serve(inputs), static: await serveStatic() };
export const browser = await launch();
export const { puzzles } = await (await fetch(`${hosts.serve.address}api/puzzles`)).json();

after(async () => {
  await browser.close();
  await Promise.all(Object.values(hosts).map((host) => host.stop()));
  rmSync(inputs, { recursive: true });
});

/** Watch on both parts of each puzzle's example. The puzzles of the tests themselves are dated 2099. */
export const WATCHED = puzzles.filter(({ date }) => date < "2099").flatMap(({ name }) => [1, 2].map((part) => `${name}/watch?part=${part}&input=example`));

export const MOVING = { reducedMotion: "no-preference" };
export const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };

/** `only` names one host. The other options are Playwright's, for a new context. */
export function check(name, hash, body, { only, ...options } = {}) {
  for (const [kind, host] of Object.entries(hosts).filter(([kind]) => (only ?? kind) === kind)) {
    test(`${kind}: ${name}`, async (context) => {
      const page = await visit(browser, host.address, hash, options);
      context.after(() => page.context().close());
      await body(page);
      assert.deepEqual(page.problems, []);
    });
  }
}

export const edgeCase = (puzzle, name) => readFileSync(path.join(root, `crates/${puzzle}/tests/cases/edge/${name}.txt`), "utf8");

export const sample = (date) => readFileSync(path.join(root, "inputs", date, "sample.txt"), "utf8");
