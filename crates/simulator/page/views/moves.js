// The moves of a game, as buttons and as keys.

import { ARROWS, button, enable, fill, isShortcut, make, part } from "../dom.js";
import { choose, glyphAt, hasLoads, isPicked, press, toggle, usesKeys, wayBetween } from "../state/choosing.js";
import { hint, restart, undo } from "../state/games.js";
import { state, update } from "../state/store.js";
import { hasTurnsWaiting } from "../state/table.js";
import { capital, number, several } from "../words.js";

/** @import {Choice, Round, Style} from "../engine/api.js" */

/** If there are more moves without a key than this, they are in a menu. */
const MAX_BUTTONS = 30;

/** @param {Choice} choice */
const priced = ({ label, cost }) => `${label} +${number(cost)}`;

const pad = [...Object.values(ARROWS), { name: "space", sign: "Space" }].map(({ name, sign }) => {
  const element = button("", () => press(name), { "data-key": name });
  element.style.gridArea = name;
  return { name, sign, element: part("pad").appendChild(element) };
});

/**
 * A button that is replaced once it is used. A double click's second half must not land on its successor.
 * @param {string} text @param {() => void} action @param {Record<string, string>} [attributes]
 */
const once = (text, action, attributes) => button(text, ({ detail }) => detail < 2 && action(), attributes);

/** The name of the move whose button was used last. Quick clicks repeat that move, but make no other. */
let lastChosen = "";

/**
 * While the button is pointed at, the map shows where its move leads.
 * @param {Choice} choice @param {boolean} isHinted
 */
function buttonFor(choice, isHinted) {
  const use = (/** @type {MouseEvent} */ { detail }) => {
    if (detail > 1 && choice.label !== lastChosen) return;
    lastChosen = choice.label;
    choose(choice);
  };
  const element = button(priced(choice), use, { class: isHinted ? "hinted move" : "move" });
  element.onpointerenter = () => update({ pointed: choice.label });
  // A finger leaves the focus behind it, where it points at nothing.
  element.onfocus = () => element.matches(":focus-visible") && update({ pointed: choice.label });
  element.onpointerleave = element.onblur = () => update({ pointed: "" });
  return element;
}

/** @param {Choice[]} choices */
function menuOf(choices) {
  const options = choices.map((choice) => make("option", { class: "move" }, priced(choice)));
  const menu = make("select", { "aria-label": `One of ${several(choices.length, "move")}` }, ...options);
  menu.onchange = () => update({ pointed: choices[menu.selectedIndex].label });
  return [menu, once("Make this move", () => choose(choices[menu.selectedIndex]))];
}

/**
 * @param {Style | undefined} style @param {Round | undefined} first @param {Round | undefined} round
 * @param {number | undefined} hinted
 */
export function showMoves(style, first, round, hinted) {
  const [choices, barred] = [round?.choices ?? [], round?.barred ?? []];
  const known = [first, round].flatMap((one) =>
    one ? [...one.choices.map(({ key }) => key), ...one.refusals.map(([key]) => key)] : [],
  );
  part("pad").hidden = !style?.has_map || !first || !usesKeys(first);
  const keyed = pad.map(({ name, sign, element }) => {
    const isIt = (/** @type {Choice} */ choice) =>
      isPicked(choice) && (choice.key ?? (state.picked && wayBetween(choice.from, choice.to))) === name;
    const index = part("pad").hidden ? -1 : choices.findIndex(isIt);
    const label = index >= 0 ? priced(choices[index]) : round && !round.won ? "blocked" : "";
    fill(element, label, () => [make("b", {}, sign), label]);
    element.hidden = name === "space" && !known.includes(name);
    element.classList.toggle("hinted", index === hinted);
    element.classList.toggle("move", index >= 0);
    enable(element, index >= 0);
    return index;
  });

  const others = choices.filter((choice, index) => !keyed.includes(index) && isPicked(choice));
  const isMenu = others.length > MAX_BUTTONS || Boolean(round && hasLoads(round));
  const advised = choices[hinted ?? -1];
  const [listed, unlisted] = isMenu ? [others.filter((one) => one === advised), others.filter((one) => one !== advised)] : [others, []];
  fill(part("other-moves"), [listed, unlisted, hinted], () => [
    ...listed.map((choice) => buttonFor(choice, choice === advised)),
    ...(unlisted.length > 0 ? menuOf(unlisted) : []),
  ]);
  showLoad(round);
  part("barred").hidden = barred.length === 0;
  fill(part("reasons"), barred, () => barred.map(([name, why]) => make("li", {}, make("b", {}, `${name}: `), why)));
}

/** The pieces that can be taken along, and then the ways to go with them. @param {Round | undefined} round */
function showLoad(round) {
  const choices = round && hasLoads(round) ? round.choices : [];
  const places = new Map(choices.flatMap(({ carried }) => carried).map((at) => [String(at), at]));
  const pieces = round ? [...places.values()].sort((a, b) => a[0] - b[0]).map((at) => [String(at), glyphAt(round, at)]) : [];
  // The way back is always offered too, so that no button takes the place of another.
  const offered = choices.flatMap(({ from, to }) => [wayBetween(from, to), wayBetween(to, from)]);
  const ways = Object.values(ARROWS).flatMap(({ name }) => (offered.includes(name) ? name : []));
  fill(part("load"), [pieces, ways, state.load], () => [
    ...pieces.map(([at, glyph]) => button(glyph, () => toggle(at), { "aria-pressed": String(state.load.includes(at)) })),
    ...ways.map((way) => once(capital(way), () => press(way), { class: "primary" })),
  ]);
}

addEventListener("keydown", (event) => {
  const target = event.target instanceof Element ? event.target : document.body;
  const hasOwnKeys = target.matches("textarea, select, input, #path, #attempts");
  if (part("play").closest("[hidden]") || hasOwnKeys || isShortcut(event) || event.defaultPrevented) return;
  const key = ARROWS[event.key]?.name ?? (event.key === " " && !target.matches("button, summary") ? "space" : null);
  const command = key ? () => press(key) : { u: undo, r: restart, h: hint }[event.key.toLowerCase()];
  // Without a map no key makes a move, so those keys scroll as usual.
  if (!command || (key && !part("story").hidden)) return;
  event.preventDefault();
  // A held key must not run on after it is let go.
  if (!event.repeat || !hasTurnsWaiting()) command();
});
