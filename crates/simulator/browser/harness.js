// Starts the release binary's server and the Chromium on PATH.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import path from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

const root = path.resolve(import.meta.dirname, "../../..");
const binary = path.resolve(root, process.env.CARGO_TARGET_DIR ?? "target", "release/sleigh");

function findChromium() {
  const folders = process.env.PATH.split(path.delimiter);
  const candidates = ["chromium", "chromium-browser"].flatMap((name) => folders.map((folder) => path.join(folder, name)));
  const found = process.env.CHROMIUM ?? candidates.find(existsSync);
  if (!found) throw new Error("put chromium on PATH, or name it in CHROMIUM");
  return found;
}

export async function start(inputs) {
  const server = spawn(binary, ["serve", "--port", "0", "--inputs", inputs], { stdio: ["ignore", "pipe", "ignore"] });
  process.on("exit", () => server.kill());
  const [address] = await once(createInterface(server.stdout), "line");
  const args = ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--disable-sync"];
  const browser = await chromium.launch({ executablePath: findChromium(), args });

  /** Opens a view. The page's `problems` gathers console errors and outside requests. */
  async function open(hash, options = {}) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 860 }, ...options });
    page.setDefaultTimeout(20_000);
    page.problems = [];
    page.on("console", (message) => message.type() === "error" && page.problems.push(message.text()));
    page.on("pageerror", (error) => page.problems.push(String(error)));
    page.on("request", (request) => request.url().startsWith(address) || page.problems.push(request.url()));
    await page.goto(`${address}#${hash}`);
    await page.waitForSelector(`#${hash.split("/")[1] ?? "play"} canvas`);
    return page;
  }

  async function stop() {
    await browser.close();
    server.kill();
  }
  return { address, open, stop };
}
