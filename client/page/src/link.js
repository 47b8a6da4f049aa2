// Reads the link that opened the page, and opens others.

const secure = location.protocol === "https:";

/** @param {string} name */
export function parameter(name) {
  const value = new URLSearchParams(location.search).get(name);
  return value === null ? null : value.trim();
}

export function host() {
  return location.hostname;
}

export function port() {
  return Number(location.port) || (secure ? 443 : 80);
}

/** It leaves out the query, which may hold this player's name, and any user and password. */
export function address() {
  return location.origin + location.pathname;
}

/**
 * Also encodes the marks that encodeURIComponent leaves, since chat programs end a link at them.
 * @param {string} text
 */
export function encode(text) {
  return encodeURIComponent(text).replace(
    /[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
}

/** It has the page's own path, so that a proxy that serves the page under a prefix passes it on. */
export function socketUrl() {
  return `${secure ? "wss" : "ws"}://${location.host}${location.pathname}`;
}

/**
 * Without an opener, the new tab gets no copy of this one's sessionStorage, and cannot steer it.
 * @param {string} url
 */
export function open(url) {
  window.open(url, "_blank", "noopener");
}
