// The shower that greets a win.

import { make, prefersStillness } from "../dom.js";

const COLOURS = ["tint0", "tint1", "start", "goal", "frontier", "accent"];
const FLAKES = 70;

let celebrated = 0;

/** Showers `holder` once for each new win. @param {HTMLElement} holder @param {number} wins */
export function celebrate(holder, wins) {
  if (wins === celebrated) return;
  celebrated = wins;
  if (prefersStillness()) return;
  for (let index = 0; index < FLAKES; index++) {
    const flake = holder.appendChild(make("i", { class: "confetti" }));
    Object.assign(flake.style, {
      left: `${100 * Math.random()}%`,
      background: `var(--${COLOURS[index % COLOURS.length]})`,
    });
    const fall = {
      translate: ["0 0", `${160 * Math.random() - 80}px ${holder.clientHeight + 30}px`],
      rotate: ["0deg", `${1440 * Math.random() - 720}deg`],
    };
    const timing = { duration: 1400 + 1200 * Math.random(), delay: 500 * Math.random(), easing: "ease-in" };
    flake.animate(fall, timing).onfinish = () => flake.remove();
  }
}
