// What can be asked of the rules, and the shapes of their replies. `wire.d.ts` comes from the Rust.

/** @import * as wire from "./wire.js" */

/** @typedef {[x: number, y: number]} Point */
/** @typedef {Record<string, number>} Parameters */
/**
 * A puzzle may doubt a default that nobody has set. An input that was accepted before has the `defaults` as set.
 * @typedef {{puzzle: string, text: string, parameters: Parameters, defaults?: [string, number][]}} Input
 */
/** @typedef {wire.Listing} Puzzle */
/** @typedef {wire.Solved} Answers */
/** @typedef {wire.Tile} Tile */
/** @typedef {wire.Step} Step */
/** @typedef {wire.Trail} Trail */
/** @typedef {wire.Choice} Choice */
/** @typedef {wire.Method} Method */
/** @typedef {wire.Frame} Frame */
/** @typedef {wire.BadInput} Fault */
/** @typedef {wire.Style} Style */
/** @typedef {Omit<wire.Board, "glyphs"> & {glyphs: Uint8Array}} Board */
/** @typedef {Omit<wire.Scene, "board"> & {board: Board}} Scene */
/** @typedef {Omit<wire.Opening, "scenes"> & {scenes: Scene[]}} Opening */
/** @typedef {Omit<wire.Round, "board" | "forecast"> & {board: Board, forecast: Board | null}} Round */

/**
 * Its numbers say for each cell when its first state was settled, at what cost, and how many of its states
 * were settled by the end. Its glyphs hold each of its `maps`.
 * @typedef {Omit<wire.Header, "board" | "numbers"> & {board: Board, numbers: Uint32Array}} Recording
 */

/** A patch is a run of cells that look alike, as x, y, its length and its look. @typedef {Omit<wire.FilmFrame, "patches"> & {patches: Uint32Array}} FilmFrame */
/** @typedef {Omit<wire.FilmHeader, "frames"> & {frames: FilmFrame[]}} Film */
/** @typedef {wire.FilmLook} Look */

/**
 * @typedef {object} Replies
 * @property {{title: string | null, puzzles: Puzzle[]}} puzzles
 * @property {Omit<Input, "puzzle">} input
 * @property {Omit<Input, "puzzle">} generate
 * @property {Opening} open
 * @property {Answers} solve
 * @property {Round} play
 * @property {{trail: Trail | null}} route
 * @property {Recording} search
 * @property {Film} film
 */

/** @typedef {{isJson: boolean, bytes: ArrayBuffer, micros?: number}} RawReply */
/** @typedef {(route: string, body: string, signal: AbortSignal) => Promise<RawReply>} Engine */

/** Why a request has no reply, with the place if the input is at fault. */
export class Refusal extends Error {
  /** @param {string} message @param {Fault} [fault] @param {boolean} [isOfParameter] Whether other parameters would mend it. */
  constructor(message, fault, isOfParameter = false) {
    super(message);
    this.fault = fault;
    this.isOfParameter = isOfParameter;
  }
}

/** A request that was stopped, by the user or by a crash. It says nothing of the input. */
export class Interruption extends Refusal {}

/** The rules cannot be reached for now, so the request is to be sent again. */
export class Outage extends Error {}

let maxBytes = Infinity;

/** @param {number} bytes */
export function checkSize(bytes) {
  if (bytes > maxBytes) throw new Refusal(`this input is past the simulator's limit of ${maxBytes >> 20} MiB`);
}

/** @template T @param {T[]} list It must not be empty. */
export const last = (list) => list[list.length - 1];

/** The moves of a trail, as requests give them. @param {Step[]} steps */
export const movesOf = (steps) => steps.slice(1).map((step) => step.choice);

/** The search that answers a scene's part. @param {Style} style */
export const answering = ({ methods, answered_by }) => methods.find(({ id }) => id === answered_by) ?? methods[0];

/**
 * The body of a request, as `crates/protocol` reads it. An empty one asks for the list of puzzles.
 * @param {string} route @param {Partial<Input> & Record<string, unknown>} request
 */
export function encode(route, { puzzle, text, parameters = {}, defaults = [], ...fields }) {
  if (route === "puzzles") return "null";
  return JSON.stringify({ puzzle, text, parameters: [...defaults, ...Object.entries(parameters)], job: { [route]: fields } });
}

/** @param {[string, number][]} settings @returns {Parameters} */
const changesIn = (settings) => Object.fromEntries(settings.map(([name, value]) => [name.replaceAll("_", "-"), value]));

/** @param {string} route @param {RawReply} raw @returns {any} */
export function decode(route, { isJson, bytes, micros }) {
  if (!isJson) return route === "film" ? decodeFilm(bytes) : decodeRecording(bytes);
  const reply = JSON.parse(new TextDecoder().decode(bytes));
  if (reply.error) throw new Refusal(reply.error, reply.kind?.Input, Boolean(reply.kind?.Parameter));
  for (const { board, forecast } of reply.scenes ?? [reply]) {
    for (const one of [board, forecast].filter(Boolean)) one.glyphs = new TextEncoder().encode(one.glyphs);
  }
  maxBytes = reply.max_bytes ?? maxBytes;
  if (reply.parameters) reply.parameters = changesIn(reply.parameters);
  return reply.micros === null ? { ...reply, micros } : reply;
}

/** The JSON at the start of a reply that goes on with arrays, and where those begin. @param {ArrayBuffer} bytes */
function headerOf(bytes) {
  const [length] = new Uint32Array(bytes, 0, 1);
  return { header: JSON.parse(new TextDecoder().decode(new Uint8Array(bytes, 4, length))), end: 4 + length };
}

/** @param {ArrayBuffer} bytes @returns {Recording} */
function decodeRecording(bytes) {
  const { header: recording, end } = headerOf(bytes);
  recording.numbers = new Uint32Array(bytes, end, recording.numbers);
  recording.board.glyphs = new Uint8Array(bytes, end + recording.numbers.byteLength);
  return recording;
}

/** @param {ArrayBuffer} bytes @returns {Film} */
function decodeFilm(bytes) {
  const { header, end } = headerOf(bytes);
  let next = end;
  for (const frame of header.frames) {
    frame.patches = new Uint32Array(bytes, next, 4 * frame.patches);
    next += frame.patches.byteLength;
  }
  return header;
}
