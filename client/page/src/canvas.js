// Looks after the canvas that SDL draws on: its size, its WebGL context, and the browser's own
// uses for clicks and touches on it.

import { elementOf } from "./elements.js";

export const element = elementOf("canvas", HTMLCanvasElement);

let pixelRatio = devicePixelRatio;

/** It tries another canvas, because the first request fixes the settings of a context. */
export function hasWebGl() {
  return document.createElement("canvas").getContext("webgl") !== null;
}

/** SDL measures the canvas and the pixel ratio only at this event. */
function remeasure() {
  dispatchEvent(new UIEvent("resize"));
}

/** Moving the window to another display changes the ratio and no size, and may fire no event. */
export function followPixelRatio() {
  if (devicePixelRatio === pixelRatio) return;
  pixelRatio = devicePixelRatio;
  remeasure();
}

/** @param {() => void} onContextLost */
export function attach(onContextLost) {
  element.addEventListener("webglcontextlost", onContextLost);
  // Safari pinches to zoom whatever the style says, unless its own gesture event is refused.
  for (const type of ["contextmenu", "gesturestart"])
    element.addEventListener(type, (event) => event.preventDefault());
  // A turned phone moves its notch after it has reported the resize.
  new ResizeObserver(remeasure).observe(element);
}
