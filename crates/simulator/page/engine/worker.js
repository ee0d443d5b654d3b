// Runs requests in the WebAssembly module. `crates/simulator/src/web.rs` says how the two pass bytes.

/** The module's exports. @type {any} */
let rules;

// An address above 2 GiB would come back as a negative number, but the module's memory ends before that.
const buffer = () => new Uint8Array(rules.memory.buffer, rules.sleigh_start(), rules.sleigh_length());

/** A film is cut once it has taken too long, so the module needs a clock. */
const IMPORTS = { page: { milliseconds: () => performance.now() } };

/** @param {unknown} error */
function causeOfCrash(error) {
  const panic = rules && new TextDecoder().decode(buffer());
  return panic || `the solver ended before it answered, perhaps for lack of memory (${error})`;
}

self.onmessage = async ({ data: { module, request } }) => {
  try {
    rules ??= (await WebAssembly.instantiate(/** @type {WebAssembly.Module} */ (module), IMPORTS)).exports;
    const written = new TextEncoder().encode(request);
    rules.sleigh_reserve(written.length);
    buffer().set(written);
    const begun = performance.now();
    const isJson = Boolean(rules.sleigh_answer());
    const micros = 1000 * (performance.now() - begun);
    const bytes = buffer().slice().buffer;
    self.postMessage({ isJson, bytes, micros, memory: rules.memory.buffer.byteLength }, { transfer: [bytes] });
  } catch (error) {
    self.postMessage({ crash: causeOfCrash(error) });
  }
};
