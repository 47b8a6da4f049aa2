// What covers the game while it loads, and after a failure that the game cannot report itself.

import { elementOf } from "./elements.js";

/** Each failure's cause and remedy. */
const FAILURES = {
  noWebAssembly: [
    "This browser has no WebAssembly",
    "The game needs it. Use a recent Chrome, Edge, Firefox or Safari, and turn off any " +
      "lockdown or enhanced security mode for this site.",
  ],
  noWebGl: [
    "This browser has no WebGL",
    "The game draws with it. Turn on graphics acceleration in the browser's settings and " +
      "reload, or open the link in another browser.",
  ],
  download: [
    "The game could not be downloaded",
    "Check your connection, and reload. If it happens again, ask the host whether the server " +
      "is running.",
  ],
  start: ["The game could not start", "Close some other tabs and reload, or try another browser."],
  graphicsLost: [
    "The browser took the game's graphics away",
    "This happens when a device is short of memory. Reload soon to keep your place and score.",
  ],
  crash: [
    "The game has crashed",
    "Reload soon to keep your place and score. If it happens again, please report the line below.",
  ],
  ended: ["The game has closed", "Reload to play again."],
};

/** @typedef {keyof typeof FAILURES} Failure */

const overlay = elementOf("overlay", HTMLElement);
const failurePanel = elementOf("failure", HTMLElement);

/** @param {number} share of the download that has arrived, from 0 to 1 */
export function showProgress(share) {
  const bar = elementOf("progress", HTMLProgressElement);
  bar.hidden = false;
  bar.value = share;
  // A new element starts its animation, and so its wait, again.
  const stalled = elementOf("stalled", HTMLElement);
  stalled.replaceWith(stalled.cloneNode(true));
}

export function hide() {
  overlay.hidden = failurePanel.hidden;
}

/**
 * Only the first failure is shown, as it is the cause of any others.
 * @param {Failure} failure
 * @param {string} detail
 */
export function showFailure(failure, detail) {
  if (!failurePanel.hidden) return;
  const [cause, remedy] = FAILURES[failure];
  elementOf("cause", HTMLElement).textContent = cause;
  elementOf("remedy", HTMLElement).textContent = remedy;
  elementOf("detail", HTMLElement).textContent = detail;
  elementOf("loading", HTMLElement).hidden = true;
  overlay.hidden = failurePanel.hidden = false;
  const reload = elementOf("reload", HTMLButtonElement);
  reload.onclick = () => location.reload();
  reload.focus();
}
