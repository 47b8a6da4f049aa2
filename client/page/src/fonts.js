// Draws text with the browser's fonts, which between them cover every script that its user reads.

/** A pile of accents is cut off at this many times the font's size. */
const MAX_REACH = 1.5;

const canvas = document.createElement("canvas");

/** @param {number} size in pixels */
function contextFor(size) {
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("the browser gave no canvas to draw text on");
  context.font = `bold ${size}px system-ui, sans-serif`;
  context.fillStyle = "white";
  return context;
}

/**
 * @param {string} text
 * @param {number} size
 */
export function measure(text, size) {
  const metrics = contextFor(size).measureText(text);
  /** @param {number} distance from the baseline, to which smoothing adds a pixel */
  const reach = (distance) => Math.ceil(Math.min(Math.max(distance, 0), MAX_REACH * size)) + 1;
  const baseline = reach(metrics.actualBoundingBoxAscent);
  return {
    width: Math.ceil(Math.max(metrics.width, metrics.actualBoundingBoxRight, 1)),
    height: baseline + reach(metrics.actualBoundingBoxDescent),
    baseline,
    advance: Math.round(metrics.width),
  };
}

/**
 * Gives white pixels of the measured width and height, with the text in their alpha.
 * @param {string} text
 * @param {number} size
 */
export function draw(text, size) {
  const { width, height, baseline } = measure(text, size);
  canvas.width = width;
  canvas.height = height;
  const context = contextFor(size);
  context.fillText(text, 0, baseline);
  const pixels = context.getImageData(0, 0, width, height).data;
  for (let at = 0; at < pixels.length; at += 4) {
    // An emoji has colours of its own, and by its alpha alone would be a blot.
    pixels[at + 3] *= Math.max(pixels[at], pixels[at + 1], pixels[at + 2]) / 255;
    pixels.fill(255, at, at + 3);
  }
  return pixels;
}
