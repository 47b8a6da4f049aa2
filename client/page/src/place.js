// Carries the player's place across a reload. A duplicated tab starts with a copy of
// sessionStorage, and would take the place over. So the place is there only between one page's
// going and the next one's start, and is otherwise in memory.

import { load, save } from "./storage.js";

const KEY = "arcfire.place.v1";

/** A different link may be for another server or room, and is not a reload. */
const link = location.pathname + location.search;

/** @type {Uint8Array | null} */
let place = null;

export function attach() {
  const saved = load("sessionStorage", KEY);
  if (saved.link === link && Array.isArray(saved.bytes)) place = Uint8Array.from(saved.bytes);
  const forget = () => save("sessionStorage", KEY, null);
  const store = () => save("sessionStorage", KEY, place && { link, bytes: Array.from(place) });
  forget();
  addEventListener("pagehide", store);
  addEventListener("pageshow", forget);
  // A phone freezes a tab that is in the background, and may then discard it with no pagehide.
  document.addEventListener("freeze", store);
  document.addEventListener("resume", forget);
}

export function read() {
  return place;
}

/** @param {Uint8Array | null} bytes */
export function write(bytes) {
  place = bytes;
}
