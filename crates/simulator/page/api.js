// Requests to the server. `wire.d.ts` has the shapes of its replies.

/** @import * as wire from "./wire.js" */

/** @typedef {[x: number, y: number]} Point */
/** @typedef {{name: string, date: string, title: string, sources: string[]}} Puzzle */
/** @typedef {{puzzle: string, text: string}} Input */
/** @typedef {wire.Tile} Tile */
/** @typedef {wire.Step} Step */
/** @typedef {wire.Trail} Trail */
/** @typedef {wire.Choice} Choice */
/** @typedef {wire.Method} Method */
/** @typedef {wire.Frame} Frame */
/** @typedef {wire.Fault} Fault */
/** @typedef {wire.Style} Style */
/** @typedef {Omit<wire.Board, "glyphs"> & {glyphs: Uint8Array}} Board */
/** @typedef {Omit<wire.Round, "board"> & {board: Board}} Round */

/**
 * Its numbers say for each cell when it was reached, when it was settled, and at what cost. In a
 * fleeting search they count the states in each cell of each frame, and its glyphs hold a map for
 * each frame.
 * @typedef {Omit<wire.Header, "board" | "numbers"> & {board: Board, numbers: Uint32Array}} Recording
 */

/** Something that the user should be told, with its place if it is in the input. */
export class Refusal extends Error {
  /** @param {string} message @param {Fault} [fault] */
  constructor(message, fault) {
    super(message);
    this.fault = fault;
  }
}

let mostBytes = Infinity;

/** @param {number} bytes */
export function checkSize(bytes) {
  if (bytes > mostBytes) {
    throw new Refusal(`this input is past the simulator's limit of ${mostBytes >> 20} MiB`);
  }
}

/**
 * @param {string} name
 * @param {object} [request]
 * @returns {Promise<any>} The reply's JSON, or its bytes.
 */
async function ask(name, request) {
  const body = JSON.stringify(request);
  checkSize(body?.length ?? 0);
  const options = request && { method: "POST", headers: { "Content-Type": "application/json" }, body };
  const response = await fetch(`api/${name}`, options).catch(() => {
    throw new Refusal("the server does not answer; start it again with `serve`");
  });
  if (response.ok && response.headers.get("Content-Type") !== "application/json") {
    return response.arrayBuffer();
  }
  const reply = await response.json();
  if (reply.error) throw new Refusal(reply.error, reply.fault);
  return reply;
}

/** @returns {Promise<Puzzle[]>} */
export async function puzzles() {
  const reply = await ask("puzzles");
  mostBytes = reply.mostBytes;
  return reply.puzzles;
}

/** @param {string} puzzle @param {string} source @returns {Promise<string>} */
export async function inputText(puzzle, source) {
  const seed = Math.floor(Math.random() * 2 ** 32);
  return (await ask("input", { puzzle, source, seed, scale: 1 })).text;
}

/** @param {Input} input @param {number[]} moves @returns {Promise<Round>} */
export async function play(input, moves) {
  const round = await ask("play", { ...input, moves });
  round.board.glyphs = new TextEncoder().encode(round.board.glyphs);
  return round;
}

/**
 * The route from where `moves` lead.
 * @param {Input} input @param {number[]} moves @param {string} [method]
 * @returns {Promise<Trail | null>}
 */
export async function route(input, moves, method) {
  return (await ask("route", { ...input, moves, method })).trail;
}

/** @param {Input} input @param {string} method @returns {Promise<Recording>} */
export async function search(input, method) {
  const bytes = await ask("search", { ...input, method });
  const [length] = new Uint32Array(bytes, 0, 1);
  const recording = JSON.parse(new TextDecoder().decode(new Uint8Array(bytes, 4, length)));
  recording.numbers = new Uint32Array(bytes, 4 + length, recording.numbers);
  recording.board.glyphs = new Uint8Array(bytes, 4 + length + recording.numbers.byteLength);
  return recording;
}
