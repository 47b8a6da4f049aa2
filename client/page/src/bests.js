// Keeps the personal bests in localStorage, as the text that the C code wrote. That code checks the
// text's version, and must see a damaged one as it is in order to leave it alone.

const KEY = "arcfire.bests";

export function read() {
  try {
    return localStorage.getItem(KEY);
  } catch (error) {
    return null;
  }
}

/** @param {string} text */
export function write(text) {
  try {
    localStorage.setItem(KEY, text);
    return true;
  } catch (error) {
    return false;
  }
}
