// The head of a search's queue, which shows why a state comes next.

import { fill, make } from "../dom.js";
import { number } from "../words.js";

/** @import {Frame, Method} from "../engine/api.js" */

/** Each search's columns. It takes the state that has the least in the last of them. @type {Record<string, string[]>} */
const COLUMNS = { bfs: ["Moves"], dijkstra: ["Cost"], astar: ["Cost", "Estimate", "Sum"], greedy: ["Cost", "Estimate"] };

/** @param {HTMLTableElement} table @param {Method} method @param {Frame["queue"]} queue */
export function showQueue(table, { id }, queue) {
  const columns = COLUMNS[id] ?? [];
  /** @param {"th" | "td"} tag @param {string} place @param {string} fact @param {string[]} numbers */
  const row = (tag, place, fact, numbers) =>
    make(
      "tr",
      {},
      make(tag, { class: "place" }, place),
      make("td", { class: "fact" }, fact),
      ...columns.map((_, index) => make(tag, {}, numbers[index])),
    );
  fill(table, [id, queue], () => {
    const rows = queue.map(([at, fact, cost, estimate]) =>
      row("td", at.join(", "), fact ?? "", [cost, estimate, cost + estimate].map(number)),
    );
    return rows.length > 0 ? [make("caption", {}, "Next in the queue"), row("th", "x, y", "", columns), ...rows] : [];
  });
}
