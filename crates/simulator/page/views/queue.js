// The head of a search's queue, which shows why a state comes next.

import { fill, make } from "../dom.js";
import { number } from "../words.js";

/** @import {Frame, Method} from "../engine/api.js" */

const ROWS = 3;

/** Each search's columns. It takes the state that has the least in the last of them. @type {Record<string, string[]>} */
const COLUMNS = { bfs: ["Moves"], dijkstra: ["Cost"], astar: ["Cost", "Estimate", "Sum"], greedy: ["Cost", "Estimate"] };

/** @param {HTMLTableElement} table @param {Method} method @param {Frame["queue"]} queue */
export function showQueue(table, { id }, queue) {
  const columns = COLUMNS[id] ?? [];
  /** @param {"th" | "td"} tag @param {string} first @param {string[]} others */
  const row = (tag, first, others) =>
    make(
      "tr",
      {},
      make(tag, {}, first),
      ...columns.map((_, index) => make(tag, { class: index === columns.length - 1 ? "key" : "" }, others[index] ?? "")),
    );
  fill(table, [id, queue], () => {
    const rows = queue.map(([at, fact, cost, estimate]) =>
      row("td", [at.join(", "), fact].filter(Boolean).join(" · "), [cost, estimate, cost + estimate].map(number)),
    );
    while (rows.length < ROWS) rows.push(row("td", "", []));
    return [row("th", "Next in the queue (x, y)", columns), ...rows];
  });
}
