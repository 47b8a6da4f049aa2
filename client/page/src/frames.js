// Decides when the game runs a frame. A tab in front runs at the display's rate. A hidden one gets
// no animation frames and perhaps one timer a minute, so messages from the server drive it.

const HIDDEN_FRAME_MS = 25;
/** Some systems stop animation frames in a covered window without calling it hidden. */
const OVERDUE_MS = 1000;
const TIMER_MS = 250;

/** @type {(() => void) | null} */
let frame = null;
let lastEnded = 0;

function run() {
  if (frame) frame();
  lastEnded = performance.now();
}

// While input keeps coming, Chromium runs animation frames ahead of the socket's messages, and on a
// slow device it would then deliver none. So each frame sends a message to itself, which waits its
// turn behind those, and no other is drawn until that has arrived.
const turns = new MessageChannel();
let awaitsTurn = false;
turns.port1.onmessage = () => {
  awaitsTurn = false;
};

function animate() {
  if (!frame) return;
  requestAnimationFrame(animate);
  if (awaitsTurn) return;
  run();
  awaitsTurn = true;
  turns.port2.postMessage(null);
}

export function runIfHidden() {
  if (performance.now() - lastEnded >= (document.hidden ? HIDDEN_FRAME_MS : OVERDUE_MS)) run();
}

/**
 * Call it after SDL has started, so that SDL has queued each event before a frame here looks.
 * @param {() => void} runFrame
 */
export function start(runFrame) {
  frame = runFrame;
  setInterval(runIfHidden, TIMER_MS);
  document.addEventListener("visibilitychange", run);
  // A phone raises its keyboard only while the tap that asks for it is being handled.
  addEventListener("touchend", run);
  // These two keys can start typing, and what is typed next may come before the next frame.
  addEventListener("keydown", (event) => {
    if (!event.repeat && (event.key === "Enter" || event.key === "Tab")) run();
  });
  animate();
}

export function stop() {
  frame = null;
}
