// A puzzle's own film, one frame at a time.

import { part, setBusy, write } from "../dom.js";
import { last } from "../engine/api.js";
import { showLegend } from "../map/legend.js";
import { MapView } from "../map/map.js";
import { begin } from "../state/playback.js";
import { state } from "../state/store.js";
import { filmOf, nameOf, placeIn } from "../state/table.js";
import { sentence } from "../words.js";
import { showTransport } from "./transport.js";

/** @import {Table} from "../state/table.js" */

/** A film takes about this many seconds, as far as that gives from 3 to 30 frames a second. */
const PLAYING_TIME = 10;

const map = new MapView(part("film-map"), "The film. Arrow keys pan; plus and minus zoom.");
map.arrowsPan = true;

/** @param {Table} table */
export function showFilm(table) {
  const [{ input, puzzle }, { wanted, query }] = [table, filmOf(table)];
  const film = query?.value;
  setBusy(part("film"), query?.phase !== "ended");
  if (!input || !film) {
    write("film-caption", query?.error ? sentence(query.error.message) : "Working out the frames…");
    write("film-notes", "");
    showTransport(part("film-caption"), null);
    showLegend(part("film-legend"), [], [], {});
    return map.show(null);
  }

  const { frames, size, looks, notes } = film;
  const pace = () => Math.min(Math.max(frames.length / PLAYING_TIME, 3), 30);
  const reel = { subject: `${nameOf(input)}/film/${film.part}`, total: frames.length - 1, pace };
  begin(reel);
  const frame = frames[state.replay.tick];
  const place = `Frame ${frame.number + 1} of ${last(frames).number + 1}`;
  write("film-caption", frame.caption || place);
  const other = film.part === wanted || !placeIn(puzzle.name).part ? [] : [`part ${wanted} has no film, so this is ${film.part ? `that of part ${film.part}` : "the puzzle's own"}`];
  write("film-notes", [...(frame.caption ? [place] : []), ...other, ...notes].map(sentence).join(" "));
  showTransport(part("film-caption"), reel);
  map.show({
    board: { width: size[0], height: size[1], legend: [], glyphs: new Uint8Array() },
    subject: reel.subject,
    extent: size,
    film: [film, frame],
  });
  const named = looks.flatMap(({ name, colour }) => (name ? [{ glyph: "?", name, paint: "rough", colour, shade: null }] : []));
  showLegend(part("film-legend"), named, [], {});
}
