// The address, as in #day16/play?part=2&input=sample&moves=0210. A small input of one's own is in it
// as `text`, deflated and in base64url, and its parameters as `set`. So a link holds a whole game.
// An input that is only named has its fingerprint as `of`, and `lacks` says what a link could not hold.

import { Refusal } from "../engine/api.js";
import { earlierExample } from "./earlier.js";
import { gameAt, nameOfGame, replace, undo } from "./games.js";
import { adoptOrEdit, changedParameters, choose } from "./inputs.js";
import { ONLY_THIS_TAB, saved } from "./saved.js";
import { MOMENT, VIEWS, state, update } from "./store.js";
import { accepted, currentTable, inTurn, isPrivate, isSet, nameOf, viewOf, watchedIn } from "./table.js";

/** @import {Input} from "../engine/api.js" */
/** @import {Table} from "./table.js" */

/** The most characters that a packed input may have. That is enough for a real input of any of the sixteen puzzles. */
const MAX_PACKED = 32_000;

/** What a link may be unable to hold. @type {Record<string, string>} */
export const LACKS = {
  own: "your own input, which it only names",
  input: "the input, which is too large for a link",
  strokes: "the latest strokes, as the map that they make is no input",
};

/** Browsers limit how often the address may be replaced. In milliseconds. */
const PAUSE = 350;

/** Marks the entries of the history that this page wrote. What is saved is at least as new as they are. */
const OWN = "sleigh";

/** The key of the last such address. A browser drops an entry's mark when it cannot load the page. */
const LAST_OWN = `${ONLY_THIS_TAB}address`;

/** The address that the store last followed or wrote. */
let followed = "";
let timer = 0;
/** Whether the address was reached by a link, whose game Back must then undo. */
let isAtLink = false;

export function followAddress() {
  addEventListener("hashchange", arrive);
  // An address that is replaced during a reload can lose its mark, and would then be taken for a link.
  addEventListener("beforeunload", () => {
    clearTimeout(timer);
    timer = 0;
  });
  if (location.hash === saved.get(LAST_OWN)) history.replaceState(OWN, "");
  arrive();
}

function arrive() {
  followed = location.hash;
  const [path, query = ""] = followed.slice(1).split("?");
  const [name, view] = path.split("/");
  const isOwn = history.state === OWN && saved.under("").some((key) => !key.startsWith(ONLY_THIS_TAB));
  saved.set(LAST_OWN, isOwn ? followed : "");
  const isLink = (isAtLink = query !== "" && (!isOwn || isAtLink));
  const fields = new URLSearchParams(query);
  // A whole address of Watch that names no searches has the usual ones.
  const keepsSearches = name === state.name && !(view === "watch" && query);
  const searches = fields.get("searches")?.split(",") ?? (keepsSearches ? state.searches : []);
  const known = VIEWS.find((one) => one === view) ?? "play";
  update({ ...MOMENT, name, view: known, searches, cursor: null, isEditorOpen: false, wantsFocus: true, isArriving: isLink });
  if (name && !currentTable()) update({ notice: { text: "The address names no puzzle that is here." } });
  if (isLink) takeIn(fields, isOwn).finally(() => update({ isArriving: false }));
}

/** @param {URLSearchParams} query @param {boolean} isOwn Whether this page wrote it, so that Back or Forward led to it. */
async function takeIn(query, isOwn) {
  let isFound = false;
  const [moves, fingerprint] = [readMoves(query.get("moves") ?? ""), query.get("of")];
  /** @type {string[]} */
  const news = [];
  const lack = LACKS[query.get("lacks") ?? ""];
  if (lack) news.push(`The link does not hold ${lack}, so you see something else than its sender.`);
  await inTurn(async ({ puzzle }) => {
    const [part, source, packed] = [Number(query.get("part")), query.get("input"), query.get("text")];
    const earlier = source === "example" && moves.length > 0 && !fingerprint && earlierExample(puzzle.name);
    if (part === 1 || part === 2) choose(puzzle.name, { part });
    if (earlier) {
      isFound = await adoptOrEdit(earlier, "earlier");
    } else if (packed !== null) {
      const given = Object.fromEntries(query.getAll("set").map((setting) => setting.split(":")));
      const input = { puzzle: puzzle.name, text: await unpack(packed), parameters: changedParameters(puzzle, given) };
      isFound = await adoptOrEdit(accepted(puzzle, input), "linked");
    } else if (source !== null) {
      if (!puzzle.sources.includes(source)) throw new Refusal("the link is to an input that is not here");
      choose(puzzle.name, { id: source });
      isFound = true;
    }
  });
  await inTurn((table) => {
    let isReplaced = false;
    if (isFound && table.input && fingerprint && fingerprint !== fingerprintOf(table.input)) {
      news.push("The link was made for another input of this name, so you see your own input and game.");
    } else if (isFound && isSet(table) && String(moves) !== String(gameAt(table).moves)) {
      isReplaced = gameAt(table).moves.length > 0;
      replace(table, moves);
      if (isReplaced) news.push("The link's game has taken the place of yours.");
    }
    if (isOwn ? !isReplaced : news.length === 0) return;
    const [text, game] = [isOwn ? "The game is now as it was when you left this address." : news.join(" "), gameInSight()];
    update({ notice: isReplaced ? { text, offer: ["Undo", undo], isCurrent: () => gameInSight() === game } : { text } });
  });
}

/** Names the game that Undo would act on, with its moves. */
function gameInSight() {
  const table = currentTable();
  return table && isSet(table) ? nameOfGame(table) : "";
}

/** @param {Input} input */
const fingerprintOf = (input) => nameOf(input).split("/")[1];

/** A move is a digit in base 36, or a larger number between dots. @param {number[]} moves */
const writeMoves = (moves) => moves.map((move) => (move < 36 ? move.toString(36) : `.${move}.`)).join("");

/** @param {string} text */
const readMoves = (text) =>
  [...text.matchAll(/\.(\d{1,9})\.|[0-9a-z]/g)].map(([all, large]) => (large ? Number(large) : parseInt(all, 36)));

/** @param {BlobPart} data @param {CompressionStream | DecompressionStream} stream */
const through = (data, stream) => new Response(new Blob([data]).stream().pipeThrough(stream));

/** The last text that was packed. */
let packing = { text: "", packed: Promise.resolve("") };

/** @param {string} text @returns {Promise<string>} It is empty if it would be too long. */
async function pack(text) {
  const bytes = new Uint8Array(await through(text, new CompressionStream("deflate")).arrayBuffer());
  if ((bytes.length * 4) / 3 > MAX_PACKED) return "";
  return btoa(String.fromCharCode(...bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
}

/** @param {string} packed */
async function unpack(packed) {
  if (packed.length > MAX_PACKED) throw new Refusal(`a link's input is limited to ${MAX_PACKED} characters`);
  try {
    const bytes = Uint8Array.from(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
    return await through(bytes, new DecompressionStream("deflate")).text();
  } catch {
    throw new Refusal("the link's input is damaged; perhaps the link was cut short");
  }
}

/** The address of what is open, and which of the `LACKS` it has, if any. @param {Table} table */
export async function addressOf(table) {
  const { puzzle, id, kept, input, part } = table;
  const [view, query] = [viewOf(table) ?? state.view, new URLSearchParams({ part: String(part) })];
  const moves = isSet(table) ? gameAt(table).moves : [];
  if (view === "watch" && table.scene && state.searches.length > 0)
    query.set("searches", String(watchedIn(table.scene.style).map(({ id }) => id)));
  if (kept) {
    if (packing.text !== kept.text) packing = { text: kept.text, packed: pack(kept.text) };
    const packed = await packing.packed;
    if (packed) query.set("text", packed);
    for (const setting of packed ? Object.entries(kept.parameters) : []) query.append("set", setting.join(":"));
    if (!packed || kept.draft !== undefined) query.set("lacks", packed ? "strokes" : "input");
  } else if (id) {
    query.set("input", id);
    if (input) query.set("of", fingerprintOf(input));
  }
  if ((query.has("text") || query.has("input")) && moves.length > 0) query.set("moves", writeMoves(moves));
  return { hash: `#${puzzle.name}/${view}?${query}`, lack: isPrivate(id) ? "own" : query.get("lacks") };
}

/** Makes the address say what is open, soon. */
export function noteAddress() {
  timer ||= setTimeout(async () => {
    timer = 0;
    const [table, before] = [currentTable(), followed];
    if (!table || table.loading || state.isArriving) return;
    const { hash } = await addressOf(table);
    // The user may have gone elsewhere meanwhile.
    if (location.hash !== before || (hash === before && history.state === OWN)) return;
    history.replaceState(OWN, "", hash);
    followed = location.hash;
    saved.set(LAST_OWN, followed);
  }, PAUSE);
}
