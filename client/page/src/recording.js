// Keeps the player's own recording in memory, and gives it to the browser as a download.

/** How long a browser is given to start reading the download. */
const DOWNLOAD_MS = 60000;

/** @type {Uint8Array[]} */
let parts = [];
let name = "";

/** @param {BeforeUnloadEvent} event */
function askBeforeLeaving(event) {
  event.preventDefault();
  event.returnValue = true;
}

export function begin() {
  const now = new Date();
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60000).toISOString();
  name = `${local.slice(0, 19).replace("T", "_").replace(/:/g, "-")}.arcreplay`;
  addEventListener("beforeunload", askBeforeLeaving);
}

/** @param {Uint8Array} bytes */
export function add(bytes) {
  parts.push(bytes);
}

/** Gives the file's name. It downloads nothing if nothing has been added. */
export function save() {
  removeEventListener("beforeunload", askBeforeLeaving);
  if (parts.length === 0) return name;
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob(parts, { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
  parts = [];
  return name;
}
