// Keeps JSON objects in the browser's storage. A browser may block it, and anyone may have changed
// it, so the game must work when nothing is stored and when anything is.

/** @typedef {"localStorage" | "sessionStorage"} Area */

/**
 * @param {Area} area
 * @param {string} key
 * @returns {Record<string, unknown>} an empty object unless an object is stored
 */
export function load(area, key) {
  try {
    const value = JSON.parse(window[area].getItem(key) || "");
    return value instanceof Object && !Array.isArray(value) ? value : {};
  } catch (error) {
    return {};
  }
}

/**
 * @param {Area} area
 * @param {string} key
 * @param {Record<string, unknown> | null} value null removes it
 */
export function save(area, key, value) {
  try {
    if (value) window[area].setItem(key, JSON.stringify(value));
    else window[area].removeItem(key);
  } catch (error) {
    console.warn(`${key} cannot be stored: ${error}`);
  }
}
