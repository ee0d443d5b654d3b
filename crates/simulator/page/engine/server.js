// The rules as `serve` offers them.

import { Interruption, Outage } from "./api.js";

/** @import {Engine} from "./api.js" */

const [CRASHED, BUSY] = [500, 503];

/** @type {Engine} */
export async function askServer(route, body, signal) {
  const gone = () => {
    throw new Outage("the server does not answer; once you start it again, this page will carry on");
  };
  const post = { method: "POST", headers: { "Content-Type": "application/json" }, body };
  const response = await fetch(`api/${route}`, { signal, ...(route !== "puzzles" && post) }).catch(gone);
  if (response.status === BUSY) throw new Outage("the server is busy; this page will try again");
  if (response.status === CRASHED) throw new Interruption((await response.json().catch(gone)).error);
  const bytes = await response.arrayBuffer().catch(gone);
  return { isJson: response.headers.get("Content-Type") === "application/json", bytes };
}
