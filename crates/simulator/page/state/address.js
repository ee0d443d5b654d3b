// The address, as in #day16/play?part=2&input=sample&moves=0210. A small input of one's own is in it
// as `text`, deflated and in base64url, and its parameters as `set`. So a link holds a whole game.

import { Refusal } from "../engine/api.js";
import { gameAt, replace } from "./games.js";
import { adoptOrEdit, changedParameters, choose } from "./inputs.js";
import { saved } from "./saved.js";
import { MOMENT, VIEWS, state, update } from "./store.js";
import { currentTable, inTurn, isPrivate, isSet } from "./table.js";

/** @import {Table} from "./table.js" */

/** The most characters that a packed input may have. Some mail and chat programs cut longer links. */
const MAX_PACKED = 8000;
/** Browsers limit how often the address may be replaced. In milliseconds. */
const PAUSE = 350;

/** Marks the entries of the history that this page wrote. What is saved is at least as new as they are. */
const OWN = "sleigh";

/** The address that the store last followed or wrote. */
let followed = "";
let timer = 0;

export function followAddress() {
  addEventListener("hashchange", arrive);
  arrive();
}

function arrive() {
  followed = location.hash;
  const [path, query = ""] = followed.slice(1).split("?");
  const [name, view] = path.split("/");
  const isOwn = history.state === OWN && saved.under("").length > 0;
  const isLink = query !== "" && !isOwn;
  const known = VIEWS.find((one) => one === view) ?? "play";
  update({ ...MOMENT, name, view: known, cursor: null, isEditorOpen: false, wantsFocus: true, isArriving: isLink });
  if (name && !currentTable()) update({ notice: { text: "The address names no puzzle that is here." } });
  if (isLink) takeIn(new URLSearchParams(query)).finally(() => update({ isArriving: false }));
}

/** @param {URLSearchParams} query */
async function takeIn(query) {
  let isFound = false;
  await inTurn(async ({ puzzle }) => {
    const [part, source, packed] = [Number(query.get("part")), query.get("input"), query.get("text")];
    if (part === 1 || part === 2) choose(puzzle.name, { part });
    if (packed !== null) {
      const given = Object.fromEntries(query.getAll("set").map((setting) => setting.split(":")));
      const input = { puzzle: puzzle.name, text: await unpack(packed), parameters: changedParameters(puzzle, given) };
      isFound = await adoptOrEdit(input, "linked");
    } else if (source !== null) {
      if (!puzzle.sources.includes(source)) throw new Refusal("the link is to an input that is not here");
      choose(puzzle.name, { id: source });
      isFound = true;
    }
  });
  const moves = readMoves(query.get("moves") ?? "");
  await inTurn((table) => {
    if (isFound && moves.length > 0 && isSet(table) && String(moves) !== String(gameAt(table).moves))
      replace(table, moves);
  });
}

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

/** The address of what is open, and whether it holds the input. @param {Table} table */
export async function addressOf(table) {
  const { puzzle, id, kept, part } = table;
  const [view, query] = [state.view, new URLSearchParams({ part: String(part) })];
  const moves = isSet(table) ? gameAt(table).moves : [];
  if (kept) {
    if (packing.text !== kept.text) packing = { text: kept.text, packed: pack(kept.text) };
    const packed = await packing.packed;
    if (packed) query.set("text", packed);
    for (const setting of packed ? Object.entries(kept.parameters) : []) query.append("set", setting.join(":"));
  } else if (id) {
    query.set("input", id);
  }
  const hasInput = query.has("text") || query.has("input");
  if (hasInput && moves.length > 0) query.set("moves", writeMoves(moves));
  return { hash: `#${puzzle.name}/${view}?${query}`, isWhole: hasInput && !isPrivate(id) };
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
  }, PAUSE);
}
