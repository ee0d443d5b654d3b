// The two ways to host the page: `cargo xtask serve`, and the static site on a plain file server.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { createInterface } from "node:readline";
import { gzipSync } from "node:zlib";

/** The workspace whose puzzles are tested. Its static site is in `target/site`. */
export const root = process.env.WORKSPACE ?? path.resolve(import.meta.dirname, "../../..");
const site = path.join(root, "target/site");

/** How long a test waits, in milliseconds. It only ends a test that hangs, so it suits a slow and busy machine. */
export const PATIENCE = 120_000;

/** The kinds of file that every server knows. The page must not need it to know WebAssembly. */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** The bytes of each file of the static site. */
export const siteFiles = () => readdirSync(site, { recursive: true }).filter(path.extname).map((name) => readFileSync(path.join(site, name)));

export const zippedSize = (files) => files.reduce((sum, bytes) => sum + gzipSync(bytes).length, 0);

/** Debian's names come first. The variable names a browser that is elsewhere. */
export function findBrowser(variable, names) {
  const folders = process.env.PATH.split(path.delimiter);
  const found = process.env[variable] ?? names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(existsSync);
  if (!found) throw new Error(`put ${names[0]} on PATH, or name it in ${variable}`);
  return found;
}

export async function serve(inputs, port = 0, ...flags) {
  const server = spawn("cargo", ["xtask", "serve", "--port", port, "--inputs", inputs, ...flags], { cwd: root, stdio: ["ignore", "pipe", "ignore"] });
  process.once("exit", () => server.kill());
  const [address] = await once(createInterface(server.stdout), "line");
  const stop = () => server.kill() && once(server, "exit");
  return { address, stop, pid: server.pid };
}

/** Serves the site under a sub-path. `alter` may change a file on its way. */
export async function serveStatic(alter = (name, bytes) => bytes) {
  const base = "/some/where/";
  const server = createServer(async ({ url, method }, response) => {
    const name = url.slice(base.length) || "index.html";
    const bytes = method === "GET" && url.startsWith(base) && (await readFile(path.join(site, name)).catch(() => null));
    response.writeHead(bytes ? 200 : 404, { "Content-Type": TYPES[path.extname(name)] ?? "application/octet-stream" });
    response.end(bytes ? alter(name, bytes) : "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  return { address: `http://127.0.0.1:${server.address().port}${base}`, stop };
}
