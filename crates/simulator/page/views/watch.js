// Recorded searches side by side, with the controls of their one timeline.

import { find, part, prefersStillness, write } from "../dom.js";
import { need } from "../engine/queries.js";
import { showLegend } from "../map/legend.js";
import { extentOf } from "../map/map.js";
import { momentOf, play, seek, timelineOf } from "../state/replay.js";
import { state, update } from "../state/store.js";
import { about, isSet, subjectOf } from "../state/table.js";
import { sentence } from "../words.js";
import { Pane } from "./pane.js";
import { introduction, verdict } from "./verdict.js";

/** @import {Point, Recording} from "../engine/api.js" */
/** @import {Timeline} from "../state/replay.js" */
/** @import {SetTable, Table} from "../state/table.js" */

const scrub = find("scrub", HTMLInputElement);
const speed = find("speed", HTMLSelectElement);

/** @type {Pane[]} */
const panes = [];

/** @param {Table} table */
export function showWatch(table) {
  const methods = table.scene?.style.methods ?? [];
  while (panes.length < Math.max(methods.length, 1)) panes.push(new Pane(part("panes"), panes));
  panes.forEach((pane, index) => (pane.element.hidden = index >= Math.max(methods.length, 1)));
  if (!isSet(table)) {
    panes.forEach((pane) => pane.clear());
    return showTransport(null, "");
  }

  const [subject, { style, board }] = [subjectOf(table), table.scene];
  const searches = methods.map(({ id }) => need("search", { ...about(table), method: id }));
  const isReady = searches.every(({ phase }) => phase === "ended");
  const recordings = isReady ? searches.flatMap(({ value }) => value ?? []) : [];
  const timeline = recordings.length > 0 ? timelineOf(subject, style, recordings) : null;
  if (timeline && state.replay.subject !== subject) {
    if (prefersStillness()) seek(timeline, Infinity);
    else play(timeline, 0);
  }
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
  showTransport(timeline, isOver ? verdict(table, searches) : introduction(style));
  part("verdict").className = `message ${isOver ? "result" : ""}`;
  const trails = recordings.flatMap(({ trail }) => trail ?? []);
  showLegend(
    part("watch-legend"),
    [...new Map(drawn.map((tile) => [tile.glyph, tile])).values()],
    trails.flatMap(({ steps }) => steps),
    {
      frontier: !style.storyboard,
      settled: !style.storyboard && !style.fleeting,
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

/** @param {Timeline | null} timeline @param {string} words */
function showTransport(timeline, words) {
  const { tick, isPlaying } = timeline ? state.replay : { tick: 0, isPlaying: false };
  write("verdict", words);
  write("pause", isPlaying ? "Pause" : timeline && tick >= timeline.total ? "Replay" : "Play");
  scrub.max = String(timeline?.total ?? 0);
  scrub.value = String(tick);
  part("pause").onclick = () =>
    timeline && (isPlaying ? seek(timeline, tick) : play(timeline, tick < timeline.total ? tick : 0));
  part("back").onclick = () => timeline && seek(timeline, tick - 1);
  part("forward").onclick = () => timeline && seek(timeline, tick + 1);
  scrub.oninput = () => timeline && seek(timeline, Number(scrub.value));
}

speed.onchange = () => update({ speed: Number(speed.value) });
