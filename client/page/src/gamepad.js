// Shakes the gamepad that was used last. SDL reads the pads itself, but cannot run their motors.

/**
 * @typedef {object} Motors
 * @property {(type: string, effect: object) => Promise<unknown>} playEffect
 * @typedef {{timestamp: number, vibrationActuator?: Motors | null}} Pad
 */

/**
 * Some browsers and many pads have no motors to offer, and then nothing happens.
 * @param {number} strongMagnitude
 * @param {number} weakMagnitude
 * @param {number} duration in milliseconds
 */
export function vibrate(strongMagnitude, weakMagnitude, duration) {
  /** @type {Pad | null} */
  let newest = null;
  for (const pad of navigator.getGamepads())
    if (pad && (!newest || pad.timestamp > newest.timestamp)) newest = pad;
  if (!newest || !newest.vibrationActuator) return;
  newest.vibrationActuator.playEffect("dual-rumble", { strongMagnitude, weakMagnitude, duration })
    .catch(() => {});
}
