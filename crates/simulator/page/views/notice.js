// The bar that tells of outages, slow searches, and what an action did.

import { button, fill, make, part } from "../dom.js";
import { cancel, interruption, isSlow, outage, retry } from "../engine/queries.js";
import { saved } from "../state/saved.js";
import { state, update } from "../state/store.js";
import { sentence } from "../words.js";

/** @import {Notice} from "../state/store.js" */

/** How long news of a success stays, in milliseconds. */
const BRIEFLY = 5000;

const UNSAVED = { text: "The browser has no room for your work, so a reload will lose it. Forgetting an input makes room." };

/** @returns {Notice | null} */
function mostUrgent() {
  const [gone, stopped] = [outage(), interruption()];
  if (gone) return { text: sentence(gone.message) };
  if (isSlow()) return { text: "Searching…", offer: ["Cancel", cancel] };
  if (stopped) return { text: sentence(stopped.message), offer: ["Try again", retry] };
  if (state.notice && (state.notice.isCurrent?.() ?? true)) return state.notice;
  return saved.isBehind() ? UNSAVED : null;
}

export function showNotice() {
  const notice = mostUrgent();
  const close = () => update({ notice: null, wantsFocus: true });
  /** The bar is not made anew for the same words, so its button must look up what is current. */
  const accept = () => {
    const action = mostUrgent()?.offer?.[1];
    close();
    action?.();
  };
  fill(part("notice"), notice && [notice.text, notice.offer?.[0], notice === state.notice], () => {
    if (!notice) return [];
    const offered = notice.offer ? [button(notice.offer[0], accept)] : [];
    return [make("p", {}, notice.text), ...offered, ...(notice === state.notice ? [button("Close", close)] : [])];
  });
}

/** @param {string} text @param {string} news What to say once it is copied. */
export async function copyText(text, news) {
  try {
    await navigator.clipboard.writeText(text);
    const notice = { text: news };
    update({ notice });
    setTimeout(() => state.notice === notice && update({ notice: null }), BRIEFLY);
  } catch {
    update({
      notice: { text: "The browser does not let this page copy. The address bar has the link, and Save gives a file." },
    });
  }
}
