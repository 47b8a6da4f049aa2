// Keeps the preferences in localStorage, as one object of texts that the C code parses. Keys that
// this version does not know are kept. If a key ever changes its meaning, use a new version.

import { load, save } from "./storage.js";

const KEY = "arcfire.preferences.v1";

/** @param {string} name */
export function read(name) {
  const value = load("localStorage", KEY)[name];
  return typeof value === "string" ? value : null;
}

/**
 * It reads the others afresh, so that two tabs do not undo each other's changes.
 * @param {string} name
 * @param {string} value
 */
export function write(name, value) {
  save("localStorage", KEY, { ...load("localStorage", KEY), [name]: value });
}
