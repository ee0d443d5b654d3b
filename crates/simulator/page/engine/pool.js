// The rules as WebAssembly. Each request has a worker to itself, so that it can be stopped by ending
// the worker. One that crashed is dropped too, and the next request starts another.

import { Interruption, Outage } from "./api.js";

/** @import {Engine} from "./api.js" */

/** A module's memory never shrinks, so a worker that has grown past this is not used again. */
const MAX_IDLE_BYTES = 128 << 20;

const unloaded = () => new Outage("the solvers cannot be loaded; this page will try again");

/** @param {string} address Where the module is. @returns {Engine} */
export function poolOf(address) {
  /** @type {Worker[]} */
  const idle = [];
  /** @type {Promise<WebAssembly.Module> | null} */
  let compiling = null;

  async function compile() {
    const response = await fetch(address).catch(() => null);
    const bytes = response?.ok && (await response.arrayBuffer().catch(() => null));
    if (!bytes) {
      compiling = null;
      throw unloaded();
    }
    return WebAssembly.compile(bytes).catch((error) => {
      throw new Interruption(`this browser cannot run the solvers (${error.message})`);
    });
  }

  return async (_route, body, signal) => {
    const module = await (compiling ??= compile());
    signal.throwIfAborted();
    const worker = idle.pop() ?? new Worker(new URL("worker.js", import.meta.url));
    let isSpent = true;
    try {
      /** @type {any} */
      const reply = await new Promise((resolve, reject) => {
        signal.onabort = () => reject(signal.reason);
        worker.onerror = () => reject(unloaded());
        worker.onmessage = ({ data }) => resolve(data);
        worker.postMessage({ module, request: body });
      });
      if (reply.crash) throw new Interruption(reply.crash);
      isSpent = reply.memory > MAX_IDLE_BYTES;
      return reply;
    } finally {
      if (isSpent) worker.terminate();
      else idle.push(worker);
    }
  };
}
