// Shares the keyboard between the game and the browser. SDL cancels every key that it sees, so the
// keys that are the browser's are stopped before they reach it.

import * as typing from "./typing.js";

const MODIFIERS = ["Alt", "Control", "Meta", "Shift"];
const GAME_FUNCTION_KEYS = ["F3", "F9", "F11"];

let released = false;

/** @param {KeyboardEvent} event */
function isBrowserShortcut(event) {
  if (MODIFIERS.includes(event.key)) return false;
  if (event.altKey) return event.key !== "Enter";
  if (event.ctrlKey || event.metaKey) return !typing.isEditingKey(event);
  return /^(F\d+|Browser\w+)$/.test(event.key) && !GAME_FUNCTION_KEYS.includes(event.key);
}

/** @param {KeyboardEvent} event */
function isForGame(event) {
  // Text comes from the page's own element, and SDL would send it a second time.
  if (released || event.type === "keypress") return false;
  return event.type === "keyup" || (!isBrowserShortcut(event) && !typing.takeKey(event));
}

export function attach() {
  for (const type of /** @type {const} */ (["keydown", "keypress", "keyup"])) {
    addEventListener(type, (event) => {
      if (!isForGame(event)) event.stopImmediatePropagation();
    }, { capture: true });
  }
}

/** Gives every key back to the browser, so that the Reload button can be pressed. */
export function release() {
  released = true;
}
