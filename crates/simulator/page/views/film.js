// A puzzle's own film, one frame at a time.

import { part, setBusy, write } from "../dom.js";
import { last } from "../engine/api.js";
import { need } from "../engine/queries.js";
import { showLegend } from "../map/legend.js";
import { MapView } from "../map/map.js";
import { begin } from "../state/playback.js";
import { state } from "../state/store.js";
import { nameOf } from "../state/table.js";
import { number, sentence } from "../words.js";
import { showTransport } from "./transport.js";

/** @import {Table} from "../state/table.js" */

/** A film takes about this many seconds, as far as that gives from 3 to 30 frames a second. */
const PLAYING_TIME = 10;

const map = new MapView(part("film-map"), "The film. Arrow keys pan; plus and minus zoom.");
map.arrowsPan = true;

/** @param {Table} table */
export function showFilm({ input, opening }) {
  const query = input && opening && need("film", input);
  const film = query?.value;
  setBusy(part("film"), query?.phase !== "ended");
  if (!input || !film) {
    write("film-caption", query?.error ? sentence(query.error.message) : "Working out the frames…");
    showTransport(part("film-caption"), null);
    showLegend(part("film-legend"), [], [], {});
    return map.show(null);
  }

  const { frames, legend, note } = film;
  const pace = () => Math.min(Math.max(frames.length / PLAYING_TIME, 3), 30);
  const reel = { subject: `${nameOf(input)}/film`, total: frames.length - 1, pace };
  begin(reel);
  const shown = frames[state.replay.tick];
  const { board } = shown;
  const caption = `Frame ${number(shown.number)} of ${number(last(frames).number)}, ${board.width} × ${board.height}.`;
  write("film-caption", note ? `${caption} ${sentence(note)}` : caption);
  showTransport(part("film-caption"), reel);
  map.show({ board, subject: reel.subject, extent: [board.width, board.height] });
  const inOrder = legend.toSorted((a, b) => a.glyph.charCodeAt(0) - b.glyph.charCodeAt(0));
  showLegend(part("film-legend"), inOrder, [], {});
}
