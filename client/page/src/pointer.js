// Locks the mouse's pointer to the canvas during play, so that a sweep cannot take it, and the next
// click, out of the page. A browser allows that only at a click.

import * as canvas from "./canvas.js";

/** A browser may pass on the Escape that ends a lock, this soon before it reports the end. */
const SAME_PRESS_MS = 500;

let wanted = false;
/** The lock is on, and the game has not asked for its end. */
let held = false;
let escaped = false;
let escapeSeenAt = -Infinity;

export function isLocked() {
  return document.pointerLockElement === canvas.element;
}

/** @param {boolean} on */
export function wantLock(on) {
  wanted = on;
  if (on || !isLocked()) return;
  held = false;
  document.exitPointerLock();
}

/** Says once that the browser has kept a press of Escape for itself, to end the lock. */
export function takeEscape() {
  const taken = escaped;
  escaped = false;
  return taken;
}

export function attach() {
  canvas.element.addEventListener("pointerdown", (event) => {
    if (!wanted || event.pointerType !== "mouse" || isLocked()) return;
    // An iPad takes a mouse, but cannot lock it.
    if (!canvas.element.requestPointerLock) return;
    // It is refused for a moment after Escape, and the next click tries again.
    Promise.resolve(canvas.element.requestPointerLock()).catch(() => {});
  });
  addEventListener("keydown", (event) => {
    if (event.key === "Escape") escapeSeenAt = performance.now();
  }, { capture: true });
  document.addEventListener("pointerlockchange", () => {
    const seen = performance.now() - escapeSeenAt < SAME_PRESS_MS;
    escaped = held && !isLocked() && document.hasFocus() && !seen;
    held = isLocked();
  });
}
