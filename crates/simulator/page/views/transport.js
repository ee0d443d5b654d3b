// The controls that play, step and scrub. Watch and Film share them.

import { find, part, write } from "../dom.js";
import { play, seek } from "../state/playback.js";
import { state, update } from "../state/store.js";

/** @import {Reel} from "../state/playback.js" */

const scrub = find("scrub", HTMLInputElement);
const speed = find("speed", HTMLSelectElement);

/** @param {HTMLElement} above What the controls stand below. @param {Reel | null} reel */
export function showTransport(above, reel) {
  if (above.nextElementSibling !== part("transport")) above.after(part("transport"));
  const { tick, isPlaying } = reel ? state.replay : { tick: 0, isPlaying: false };
  write("pause", isPlaying ? "Pause" : reel && tick >= reel.total ? "Replay" : "Play");
  scrub.max = String(reel?.total ?? 0);
  scrub.value = String(tick);
  part("pause").onclick = () => reel && (isPlaying ? seek(reel, tick) : play(reel, tick < reel.total ? tick : 0));
  part("back").onclick = () => reel && seek(reel, tick - 1);
  part("forward").onclick = () => reel && seek(reel, tick + 1);
  scrub.oninput = () => reel && seek(reel, Number(scrub.value));
}

speed.onchange = () => update({ speed: Number(speed.value) });
