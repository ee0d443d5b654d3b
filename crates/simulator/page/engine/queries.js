// Every reply that the page has or waits for.
//
// A view says what it needs each time it is drawn, and gets the reply to exactly that request, or
// nothing yet. So no view can show a late reply beside the wrong input. A request that nothing needs
// any more is stopped, and one that meets an outage is sent again.

import { Interruption, Outage, Refusal, checkSize, decode, encode } from "./api.js";
import { poolOf } from "./pool.js";
import { askServer } from "./server.js";

/** @import {Replies} from "./api.js" */
/** @typedef {{text?: string} & Record<string, unknown>} Request */

const MAX_RUNNING = 3;
/** How many replies are kept that nothing needs just now. */
const MAX_SPARE = 12;
/** In milliseconds. Stopping a request costs a worker, so a quick one is left to finish. */
const GRACE = 300;
const SLOW = 700;
const RETRY = 1000;

const module = document.querySelector("meta[name=module]")?.getAttribute("content");
const engine = module ? poolOf(module) : askServer;

/** @template T */
export class Query {
  /** @type {T | undefined} */
  value;
  /** @type {Refusal | undefined} */
  error;
  /** @type {Outage | undefined} */
  outage;
  /** @type {"waiting" | "running" | "ended"} */
  phase = "waiting";
  /** When it began to run. */
  begun = 0;
  /** Whether a view has needed it since the last sweep. */
  isNeeded = false;
  /** Each tells whether an action still waits for it. @type {(() => boolean)[]} */
  holders = [];
  /** See `latest`. */
  series = "";
  stopper = new AbortController();

  /** @param {string} route @param {Request} request @param {string} key */
  constructor(route, request, key) {
    this.route = route;
    this.request = request;
    this.key = key;
    this.markEnded = () => {};
    /** @type {Promise<void>} */
    this.ended = new Promise((resolve) => (this.markEnded = resolve));
  }

  /** @param {{value?: T, error?: Refusal}} outcome */
  finish(outcome) {
    if (this.phase === "ended") return;
    Object.assign(this, outcome, { phase: "ended", outage: undefined });
    this.stopper.abort();
    this.markEnded();
    answered();
  }

  async run() {
    [this.phase, this.begun] = ["running", performance.now()];
    // The page must look again when this becomes old enough to be stopped, or to be called slow.
    const alarms = [GRACE, SLOW].map((time) => setTimeout(answered, time + 10));
    const body = encode(this.route, this.request);
    while (!this.stopper.signal.aborted) {
      try {
        checkSize(body.length);
        this.finish({ value: decode(this.route, await engine(this.route, body, this.stopper.signal)) });
      } catch (error) {
        if (!(error instanceof Outage)) {
          this.finish({ error: error instanceof Refusal ? error : new Interruption(String(error)) });
        } else if (!this.stopper.signal.aborted) {
          this.outage = error;
          answered();
          await new Promise((resolve) => setTimeout(resolve, RETRY));
        }
      }
    }
    alarms.forEach(clearTimeout);
  }
}

/** The one that was needed last comes last. @type {Query<any>[]} */
let queries = [];
/** Those that were needed at the last sweep. @type {Query<any>[]} */
let wanted = [];
let answered = () => {};

/** @param {() => void} listener */
export function whenAnswered(listener) {
  answered = listener;
}

/**
 * The reply to a request, as far as it has come.
 * @template {keyof Replies} Route
 * @param {Route} route @param {Request} request @param {string} [series] See `latest`.
 * @returns {Query<Replies[Route]>}
 */
export function need(route, request, series = "") {
  // The text may be megabytes long, so it is compared in place instead of being copied into the key.
  const key = route + JSON.stringify({ ...request, text: undefined });
  const index = queries.findIndex((query) => query.key === key && query.request.text === request.text);
  const query = index < 0 ? new Query(route, request, key) : queries.splice(index, 1)[0];
  queries.push(Object.assign(query, { isNeeded: true }, series && { series }));
  return query;
}

/**
 * The latest reply in a series of requests, for a view to show until the one that it needs has come.
 * @template T
 * @param {Query<T>} query @returns {T | undefined}
 */
export function latest(query) {
  if (query.phase === "ended" || outage()) return query.value;
  return queries.findLast(({ series, value }) => value && series === query.series)?.value;
}

/**
 * Like `need`, for an action.
 * @template {keyof Replies} Route
 * @param {Route} route @param {Request} request @param {() => boolean} [isWanted]
 * @returns {Promise<Replies[Route]>}
 */
export async function ask(route, request, isWanted = () => true) {
  const query = need(route, request);
  if (query.phase !== "ended") {
    query.holders.push(isWanted);
    answered();
    await query.ended;
    query.holders = [];
  }
  if (query.error) throw query.error;
  return /** @type {Replies[Route]} */ (query.value);
}

/** Starts what the views have needed since the last sweep, and drops what they have not. */
export function sweep() {
  wanted = queries.filter((query) => query.isNeeded || query.holders.some((isWanted) => isWanted()));
  const spare = queries
    .filter(({ value, route }) => value && route !== "search")
    .filter((query) => !wanted.includes(query));
  const inGrace = queries.filter(({ phase, begun }) => phase === "running" && performance.now() - begun < GRACE);
  const kept = new Set([...wanted, ...spare.slice(-MAX_SPARE), ...inGrace]);
  for (const query of queries) {
    query.isNeeded = false;
    if (!kept.has(query)) query.finish({ error: new Interruption("the request was dropped") });
  }
  queries = queries.filter((query) => kept.has(query));
  const room = MAX_RUNNING - queries.filter(({ phase }) => phase === "running").length;
  for (const query of wanted.filter(({ phase }) => phase === "waiting").slice(0, room)) query.run();
}

export const outage = () => wanted.find((query) => query.outage)?.outage;

const slow = () =>
  wanted.filter(
    ({ phase, begun, route }) => phase === "running" && route !== "puzzles" && performance.now() - begun > SLOW,
  );

export const isSlow = () => slow().length > 0;

/** Errors that a view has found a way around. @type {WeakSet<Refusal>} */
const passedOver = new WeakSet();

/** Keeps the user from being asked to try again. @param {Refusal} error */
export const passOver = (error) => void passedOver.add(error);

export const interruption = () => wanted.find(({ error }) => error instanceof Interruption && !passedOver.has(error))?.error;

export function cancel() {
  for (const query of slow()) query.finish({ error: new Interruption("the search was cancelled") });
}

/** Sends the interrupted requests again. */
export function retry() {
  queries = queries.filter(({ error }) => !(error instanceof Interruption));
  answered();
}
