// Recorded searches side by side, with the controls of their one timeline.

import { part, write } from "../dom.js";
import { need } from "../engine/queries.js";
import { showLegend } from "../map/legend.js";
import { extentOf } from "../map/map.js";
import { begin } from "../state/playback.js";
import { momentOf, paceAt, timelineOf } from "../state/replay.js";
import { state, update } from "../state/store.js";
import { about, isSet, subjectOf, watchedIn } from "../state/table.js";
import { sentence } from "../words.js";
import { Pane } from "./pane.js";
import { showTransport } from "./transport.js";
import { introduction, verdict } from "./verdict.js";

/** @import {Point, Recording} from "../engine/api.js" */
/** @import {SetTable, Table} from "../state/table.js" */

/** @type {Pane[]} */
const panes = [];
for (const index of [0, 1]) {
  const choose = (/** @type {string} */ id) => update({ searches: Object.assign([...state.searches], { [index]: id }) });
  panes.push(new Pane(part("panes"), panes, choose));
}

/** @param {Table} table */
export function showWatch(table) {
  const methods = table.scene ? watchedIn(table.scene.style) : [];
  panes[1].element.hidden = methods.length < 2;
  if (!isSet(table)) {
    panes.forEach((pane) => pane.clear());
    write("verdict", "");
    return showTransport(part("verdict"), null);
  }

  const [subject, { style, board }] = [subjectOf(table), table.scene];
  const played = `${subject} ${methods.map(({ id }) => id)}`;
  const searches = methods.map(({ id }) => need("search", { ...about(table), method: id }));
  const isReady = searches.every(({ phase }) => phase === "ended");
  const recordings = isReady ? searches.flatMap(({ value }) => value ?? []) : [];
  const timeline = recordings.length > 0 ? timelineOf(played, table.scene, recordings) : null;
  const reel = timeline && { ...timeline, pace: (/** @type {number} */ tick) => paceAt(timeline, tick) };
  if (reel) begin(reel);
  const { tick } = state.replay;
  const extent = extentFor(table, recordings);
  part("panes").classList.toggle("stacked", extent[0] > 3.6 * extent[1]);
  // The map is fitted anew once it is known how far the searches went.
  const framing = { subject: `${subject} ${recordings.length}`, extent };
  const drawn = searches.flatMap(({ value, error }, index) => {
    const [pane, method] = [panes[index], methods[index]];
    if (timeline && value) return pane.showRecording(table, method, value, momentOf(timeline, value, tick), framing);
    pane.showWaiting(table.scene, method, error ? sentence(error.message) : "Searching…", framing);
    return board.legend;
  });

  const isOver = isReady && (!timeline || tick >= timeline.total);
  showTransport(part("verdict"), reel);
  write("verdict", isOver ? verdict(table, methods, searches) : introduction(style, methods, recordings));
  part("verdict").className = `message ${isOver ? "result" : ""}`;
  const trails = recordings.flatMap(({ trail }) => trail ?? []);
  showLegend(
    part("watch-legend"),
    [...new Map(drawn.map((tile) => [tile.glyph, tile])).values()],
    trails.flatMap(({ steps }) => steps),
    {
      frontier: !style.storyboard,
      settled: !style.storyboard,
      both: !style.storyboard,
      latest: !style.storyboard,
      next: recordings.some(({ frames }) => frames[0].queue.length > 0),
      marked: trails.some(({ marked }) => marked.length > 0),
      core: style.core,
    },
  );
}

/** @param {SetTable} table @param {Recording[]} recordings @returns {Point} */
function extentFor({ scene }, recordings) {
  if (recordings.length === 0) return extentOf(scene, []);
  return [
    Math.max(...recordings.map(({ board }) => board.width)),
    Math.max(...recordings.map(({ board }) => board.height)),
  ];
}
