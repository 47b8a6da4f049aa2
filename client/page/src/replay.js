// Reads a replay for the game, from the page's own server or from a file dropped on the page.

/** @typedef {{stop: AbortController, outcome: Uint8Array | string | null}} Load */

/** @type {Load | null} */
let load = null;
/** @type {File | null} */
let dropped = null;

/**
 * Reads no more than `most` bytes, however many there are.
 * @param {ReadableStream<Uint8Array>} stream
 * @param {number} most
 */
async function readStream(stream, most) {
  const reader = stream.getReader();
  const parts = [];
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    parts.push(part.value);
    size += part.value.length;
    if (size >= most) await reader.cancel();
  }
  return new Uint8Array(await new Blob(parts).slice(0, most).arrayBuffer());
}

/**
 * Each failure is worded to follow the replay's name.
 * @param {(signal: AbortSignal) => Promise<Uint8Array | string>} read
 * @param {string} failure
 */
function start(read, failure) {
  cancel();
  /** @type {Load} */
  const started = { stop: new AbortController(), outcome: null };
  load = started;
  read(started.stop.signal).catch(() => failure).then((result) => {
    started.outcome = result;
  });
}

/**
 * The address is relative, so that a proxy that serves the page under a prefix passes it on.
 * @param {string} name which the game has checked
 * @param {number} most
 */
export function fetchFromServer(name, most) {
  start(async (signal) => {
    const response = await fetch(`replays/${name}.arcreplay`, { signal });
    if (response.status === 404) {
      return "is not on this server. Old replays are removed to make room for new ones";
    }
    if (!response.ok || !response.body) {
      return `could not be fetched: the server answered ${response.status}. Try again later`;
    }
    return readStream(response.body, most);
  }, "could not be fetched. Check your connection, and try again");
}

/** @param {number} most */
export function readDropped(most) {
  const file = dropped;
  const failure = "cannot be read. It may be a folder";
  start(async () => (file ? readStream(file.stream(), most) : failure), failure);
}

/** The bytes, or why there are none, or null while they are on their way. */
export function outcome() {
  return load ? load.outcome : null;
}

export function cancel() {
  if (load) load.stop.abort();
  load = null;
}

/**
 * A browser would otherwise leave the page, and the game, to show the file.
 * @param {Program} program
 */
export function attach(program) {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    if (!event.dataTransfer || event.dataTransfer.files.length === 0) return;
    dropped = event.dataTransfer.files[0];
    program.ccall("web_dropped_file", null, ["string"], [dropped.name]);
  });
}
