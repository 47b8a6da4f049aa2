// Starts the game: checks the browser, downloads the program, and gives it the page's services.
// The game itself is the C client, and nothing here knows its rules or draws its screens.

import createProgram from "arcfire-program";
import * as bests from "./bests.js";
import * as canvas from "./canvas.js";
import * as clipboard from "./clipboard.js";
import { download } from "./download.js";
import * as fonts from "./fonts.js";
import * as frames from "./frames.js";
import * as fullScreen from "./full_screen.js";
import * as gamepad from "./gamepad.js";
import * as identity from "./identity.js";
import * as keyboard from "./keyboard.js";
import * as link from "./link.js";
import * as overlay from "./overlay.js";
import * as place from "./place.js";
import * as pointer from "./pointer.js";
import * as preferences from "./preferences.js";
import * as recording from "./recording.js";
import * as replay from "./replay.js";
import * as socket from "./socket.js";
import * as sound from "./sound.js";
import * as typing from "./typing.js";

/** What bridge.js may call. */
export const page = {
  bests, clipboard, fonts, fullScreen, gamepad, identity, link, place, pointer, preferences,
  recording, replay, socket, sound, typing,
};

/** The last line that the program wrote to stderr, which explains a failure better than a trap. */
let complaint = "";

/**
 * Stops the game for good. It says no goodbye, so the server holds the place for a reload.
 * @param {overlay.Failure} failure
 * @param {unknown} [detail]
 */
function fail(failure, detail = "") {
  frames.stop();
  socket.close();
  recording.save();
  sound.stop();
  keyboard.release();
  pointer.wantLock(false);
  typing.stop();
  overlay.showFailure(failure, String(detail));
}

/** @param {unknown} error */
function crash(error) {
  fail("crash", complaint || error);
}

/**
 * @param {WebAssembly.Module} compiled
 * @returns {Promise<Program>}
 */
function instantiate(compiled) {
  return new Promise((resolve, reject) => {
    createProgram({
      page,
      canvas: canvas.element,
      instantiateWasm(imports, receive) {
        WebAssembly.instantiate(compiled, imports).then(receive).catch(reject);
        return {};
      },
      printErr(line) {
        complaint = line;
        console.warn(line);
      },
    }).then(resolve, reject);
  });
}

/** @param {Program} program */
function run(program) {
  // SDL's own event handlers call into the program too.
  addEventListener("error", (event) => {
    if (event.error instanceof WebAssembly.RuntimeError) crash(event.error);
  });
  canvas.attach(() => fail("graphicsLost"));
  pointer.attach();
  keyboard.attach();
  place.attach();
  replay.attach(program);
  typing.attach(program);
  sound.attach(program);
  if (program._main(0, 0) !== 0) {
    fail("start", complaint);
    return;
  }
  socket.onActivity(frames.runIfHidden);
  overlay.hide();
  frames.start(() => {
    try {
      canvas.followPixelRatio();
      if (!program._web_frame()) fail("ended");
    } catch (error) {
      crash(error);
      throw error;
    }
  });
}

async function start() {
  if (typeof WebAssembly !== "object") return fail("noWebAssembly");
  const { program = "", programBytes } = document.body.dataset;
  overlay.showProgress(0);
  // Making a WebGL context is slow, so the download runs meanwhile.
  const compiling = download(program, Number(programBytes), overlay.showProgress).then(
    (bytes) => WebAssembly.compile(bytes).catch((error) => fail("noWebAssembly", error)),
    (error) => fail("download", error),
  );
  if (!canvas.hasWebGl()) return fail("noWebGl");
  const compiled = await compiling;
  if (compiled) run(await instantiate(compiled));
}

start().catch((error) => {
  crash(error);
  throw error;
});
