// The moves of a game, as buttons and as keys.

import { ARROWS, button, enable, fill, isShortcut, make, part } from "../dom.js";
import { hint, move, restart, undo } from "../state/games.js";
import { state, update } from "../state/store.js";
import { hasTurnsWaiting } from "../state/table.js";
import { number, several } from "../words.js";

/** @import {Choice, Round, Style} from "../engine/api.js" */

const MAX_BUTTONS = 40;

/** @param {string} key */
const press = (key) => move((choice) => choice.key === key, key);

/** @param {Choice} choice */
const priced = ({ label, cost }) => `${label} +${number(cost)}`;

const pad = [...Object.values(ARROWS), { name: "space", sign: "Space" }].map(({ name, sign }) => {
  const element = button("", () => press(name), { "data-key": name });
  element.style.gridArea = name;
  return { name, sign, element: part("pad").appendChild(element) };
});

/**
 * While the button is pointed at, the map shows where its move leads.
 * @param {Choice} choice @param {number} namesakes How many moves before it have its name. @param {boolean} isHinted
 */
function buttonFor(choice, namesakes, isHinted) {
  const choose = () => {
    let left = namesakes;
    move(({ label }) => label === choice.label && left-- === 0);
  };
  const element = button(priced(choice), choose, { class: isHinted ? "hinted" : "" });
  element.onmouseenter = element.onfocus = () => update({ pointed: choice.label });
  element.onmouseleave = element.onblur = () => update({ pointed: "" });
  return element;
}

/** Whether a move is one of the picked piece, or no piece is picked. @param {Choice} choice */
export const isPicked = ({ from }) => !state.picked || String(from) === String(state.picked);

/** Whether a game is played with keys, to judge by its first round. @param {Round} first */
export const usesKeys = ({ choices, barred }) =>
  choices.length > 0 ? choices.some(({ key }) => key) : barred.length === 0;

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
    const index = choices.findIndex(({ key }) => key === name);
    const label = index >= 0 ? priced(choices[index]) : round?.won ? "" : "blocked";
    fill(element, label, () => [make("b", {}, sign), label]);
    element.hidden = name === "space" && !known.includes(name);
    element.classList.toggle("hinted", index === hinted);
    enable(element, index >= 0);
    return index;
  });

  const others = choices
    .map((choice, index) => ({ ...choice, index }))
    .filter((choice) => !keyed.includes(choice.index) && isPicked(choice));
  const listsAll = others.length <= MAX_BUTTONS || !style?.has_map;
  const listed = others.filter(({ index }, place) => listsAll || place < 4 || index === hinted);
  /** @param {{label: string, index: number}} choice */
  const namesakes = ({ label, index }) => choices.slice(0, index).filter((other) => other.label === label).length;
  const unlisted = others.length - listed.length;
  fill(part("other-moves"), [listed, hinted, unlisted], () => [
    ...listed.map((choice) => buttonFor(choice, namesakes(choice), choice.index === hinted)),
    ...(unlisted > 0
      ? [make("p", { class: "help" }, `For ${several(unlisted, "other move")}, click the cell to move to.`)]
      : []),
  ]);
  const [list, chosen] = [part("other-moves"), part("other-moves").querySelector(".hinted")];
  if (chosen instanceof HTMLElement && !list.matches(":hover"))
    list.scrollTop = chosen.offsetTop - list.clientHeight / 2;
  part("barred").hidden = barred.length === 0;
  fill(part("reasons"), barred, () => barred.map(([name, why]) => make("li", {}, make("b", {}, `${name}: `), why)));
}

addEventListener("keydown", (event) => {
  const target = event.target instanceof Element ? event.target : document.body;
  const hasOwnKeys = target.matches("textarea, select, input, #path, #attempts");
  if (!part("play").checkVisibility() || hasOwnKeys || isShortcut(event) || event.defaultPrevented) return;
  const key = ARROWS[event.key]?.name ?? (event.key === " " && !target.matches("button, summary") ? "space" : null);
  const command = key ? () => press(key) : { u: undo, r: restart, h: hint }[event.key.toLowerCase()];
  // Without a map no key makes a move, so those keys scroll as usual.
  if (!command || (key && !part("story").hidden)) return;
  event.preventDefault();
  // A held key must not run on after it is let go.
  if (!event.repeat || !hasTurnsWaiting()) command();
});
