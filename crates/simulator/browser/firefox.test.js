// The static site in Firefox. Playwright drives only its own build of that, so this uses Puppeteer.

import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { PATIENCE, findBrowser, serveStatic } from "./hosts.js";

test("Firefox shows the front page, plays a game, keeps it, replays a search, paints and opens a link", async (context) => {
  const host = await serveStatic();
  context.after(host.stop);
  const browser = await puppeteer.launch({
    browser: "firefox",
    timeout: PATIENCE,
    executablePath: findBrowser("FIREFOX", ["firefox-esr", "firefox"]),
    // Firefox calls home by itself. With the test server as its proxy, that stays on this machine.
    extraPrefsFirefox: Object.fromEntries([
      ["network.proxy.type", 1],
      ...["http", "ssl"].flatMap((kind) => [[`network.proxy.${kind}`, "127.0.0.1"], [`network.proxy.${kind}_port`, Number(new URL(host.address).port)]]),
      ["network.proxy.failover_direct", false],
      ["network.proxy.allow_bypass", false],
    ]),
  });
  context.after(() => browser.close());
  const [page, errors] = [await browser.newPage(), []];
  page.setDefaultTimeout(PATIENCE);
  page.on("pageerror", (error) => errors.push(String(error)));
  const has = (id, text) => document.getElementById(id).textContent.includes(text);
  const shows = (id, text) => page.waitForFunction(has, {}, id, text).catch(() => assert.fail(`#${id} lacks ${text}. ${errors}`));

  await page.goto(host.address);
  await page.waitForFunction(() => document.querySelectorAll("canvas[data-drawn]").length >= 16);
  await page.click("a[href='#day17']");
  await shows("message", "Reach the vault");
  for (const way of ["Down", "Right", "Down", "Down", "Right", "Right"]) await page.keyboard.press(`Arrow${way}`);
  await shows("message", "You made it in 6 steps! No route is better.");
  await page.reload();
  await shows("path", "DRDDRR");
  await page.click("a[href='#day17/watch']");
  await shows("panes", "route of 6 steps");
  await page.evaluate(() => (location.hash = "day16/paint"));
  await shows("paint-cost", ",");
  const cost = await page.$eval("#paint-cost", (element) => element.textContent);
  await page.click("#clear");
  await page.waitForFunction((cost) => /^\d/.test(document.getElementById("paint-cost").textContent.replace(cost, "")), {}, cost);
  await page.click("#paint-map canvas");
  await page.click("a[href='#day16/play']");
  await shows("message", "Lead the reindeer");
  await page.keyboard.press("ArrowRight");
  await page.waitForFunction(() => /text=.*moves=/.test(location.hash));

  const link = await page.evaluate(() => location.href);
  await page.evaluate(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));
  await page.goto("about:blank");
  await page.goto(link);
  await shows("source", "Linked 1");
  await shows("path", "forward");
  assert.deepEqual(errors, []);
});
