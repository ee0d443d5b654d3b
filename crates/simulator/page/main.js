// The page's one loop: whenever the store changes, every view is drawn from it.
//
// `state/` holds the store and all that changes it. `views/` and `map/` only draw it, and `engine/`
// asks the Rust rules. The page has no rules of its own.

import { need, sweep, whenAnswered } from "./engine/queries.js";
import { followAddress, noteAddress } from "./state/address.js";
import { keepPlayedExamples } from "./state/earlier.js";
import { acceptDraft } from "./state/painting.js";
import { onChange, state, update } from "./state/store.js";
import { currentTable, viewOf } from "./state/table.js";
import { restoreUnused } from "./state/unused.js";
import { showAnswers } from "./views/answers.js";
import { showEditor } from "./views/editor.js";
import { showFilm } from "./views/film.js";
import { showFront } from "./views/front.js";
import { showNotice } from "./views/notice.js";
import { showPaint } from "./views/paint.js";
import { showPlay } from "./views/play.js";
import { giveFocus, showShell } from "./views/shell.js";
import { showWatch } from "./views/watch.js";

const VIEWS = { play: showPlay, watch: showWatch, film: showFilm, paint: showPaint, answers: showAnswers };

function draw() {
  const listed = need("puzzles", {}).value;
  if (listed && !state.puzzles) {
    update({ puzzles: listed.puzzles });
    keepPlayedExamples();
    followAddress();
  }
  acceptDraft();
  restoreUnused();
  const table = currentTable();
  showShell(table);
  if (table) {
    showEditor(table);
    const view = viewOf(table);
    if (view) VIEWS[view](table);
  } else if (state.puzzles) {
    showFront(state.puzzles, listed?.title ?? null);
  }
  sweep();
  showNotice();
  giveFocus();
  noteAddress();
}

onChange(draw);
whenAnswered(update);
if (!document.documentElement.hasAttribute("data-outdated")) update();
