// Fetches a file and reports how much of it has arrived.

/**
 * The size is given because Content-Length counts compressed bytes, and the reader does not.
 * @param {string} url
 * @param {number} size
 * @param {(share: number) => void} onProgress
 * @returns {Promise<Uint8Array>}
 */
export async function download(url, size, onProgress) {
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  const reader = response.body.getReader();
  const bytes = new Uint8Array(size);
  let filled = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    if (filled + part.value.length > size) throw new Error("the file is too long");
    bytes.set(part.value, filled);
    filled += part.value.length;
    onProgress(filled / size);
  }
  if (filled < size) throw new Error("the file was cut short");
  return bytes;
}
