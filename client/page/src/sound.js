// Starts the sound at the first click, tap or key, which is the soonest that a browser allows, and
// again after a phone call or the like has interrupted it.

/** @type {AudioContext | null} */
let context = null;

/** @param {AudioContext} opened by SDL */
export function adopt(opened) {
  context = opened;
}

/** @param {Program} program */
export function attach(program) {
  const resume = () => {
    if (!context || context.state === "running") return;
    program._web_drop_sounds();
    context.resume().catch((error) => console.warn(`There will be no sound: ${error}`));
  };
  for (const type of ["keydown", "mousedown", "touchend"])
    addEventListener(type, resume, { capture: true });
}

export function stop() {
  if (context) context.close().catch(() => {});
  context = null;
}
