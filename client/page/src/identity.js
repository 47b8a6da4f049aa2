// Keeps the secret key of the player's identity in localStorage, as hexadecimal digits.

import { load, save } from "./storage.js";

const KEY = "arcfire.identity.v1";

export function read() {
  const value = load("localStorage", KEY).secret_key;
  return typeof value === "string" ? value : "";
}

/** @param {string} secretKey */
export function write(secretKey) {
  save("localStorage", KEY, { secret_key: secretKey });
}
