// Puts the whole page in full screen. An iPhone has no such thing.

export function isAvailable() {
  return Boolean(document.fullscreenEnabled);
}

export function isOn() {
  return Boolean(document.fullscreenElement);
}

/**
 * A browser agrees only soon after a click or a key press. The game reads the real state in each
 * frame, so a refusal needs no other handling.
 * @param {boolean} on
 */
export function request(on) {
  if (!isAvailable()) return;
  const change = on
    ? document.documentElement.requestFullscreen({ navigationUI: "hide" })
    : document.exitFullscreen();
  change.catch((error) => console.warn(`Full screen was refused: ${error}`));
}
