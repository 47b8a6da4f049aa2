// Defines the page_ functions of page.h. Each only converts between WebAssembly's memory and
// JavaScript's values, and leaves the work to a module in client/page/src. Emscripten copies these
// functions into its own script one by one, so they can share nothing else from this file.

mergeInto(LibraryManager.library, {
  page_link_parameter: function (name, value, size) {
    const found = Module.page.link.parameter(UTF8ToString(name));
    if (found !== null) stringToUTF8(found, value, size);
    return found !== null;
  },
  page_link_host: function (host, size) {
    stringToUTF8(Module.page.link.host(), host, size);
  },
  page_link_port: function () {
    return Module.page.link.port();
  },
  page_link_address: function (url, size) {
    stringToUTF8(Module.page.link.address(), url, size);
  },
  page_link_encode: function (text, encoded, size) {
    stringToUTF8(Module.page.link.encode(UTF8ToString(text)), encoded, size);
  },
  page_link_open: function (url) {
    Module.page.link.open(UTF8ToString(url));
  },

  page_clipboard_copy: function (text) {
    return Module.page.clipboard.copy(UTF8ToString(text));
  },

  page_preference_read: function (key, value, size) {
    const found = Module.page.preferences.read(UTF8ToString(key));
    if (found !== null) stringToUTF8(found, value, size);
    return found !== null;
  },
  page_preference_write: function (key, value) {
    Module.page.preferences.write(UTF8ToString(key), UTF8ToString(value));
  },
  page_identity_read: function (secretKey, size) {
    stringToUTF8(Module.page.identity.read(), secretKey, size);
  },
  page_identity_write: function (secretKey) {
    Module.page.identity.write(UTF8ToString(secretKey));
  },
  page_bests_read: function (text, size) {
    const found = Module.page.bests.read();
    if (found === null) return -1;
    stringToUTF8(found, text, size);
    return lengthBytesUTF8(found);
  },
  page_bests_write: function (text) {
    return Module.page.bests.write(UTF8ToString(text));
  },
  page_place_read: function (place, size) {
    const found = Module.page.place.read();
    if (!found || found.length !== size) return false;
    HEAPU8.set(found, place);
    return true;
  },
  page_place_write: function (place, size) {
    Module.page.place.write(place ? HEAPU8.slice(place, place + size) : null);
  },

  page_socket_dial: function () {
    Module.page.socket.dial();
  },
  page_socket_close: function () {
    Module.page.socket.close();
  },
  page_socket_send: function (channel, bytes, size) {
    Module.page.socket.send(channel, HEAPU8.subarray(bytes, bytes + size));
  },
  page_socket_take: function (message, size) {
    const taken = Module.page.socket.take();
    if (typeof taken === "string") return { nothing: -1, opened: -2, lost: -3 }[taken];
    HEAPU8.set(taken.subarray(0, size), message);
    return taken.length;
  },

  page_replay_fetch: function (name, most) {
    Module.page.replay.fetchFromServer(UTF8ToString(name), most);
  },
  page_replay_read_dropped: function (most) {
    Module.page.replay.readDropped(most);
  },
  page_replay_poll: function (failure, size) {
    const outcome = Module.page.replay.outcome();
    if (outcome === null) return -1;
    if (typeof outcome !== "string") return outcome.length;
    stringToUTF8(outcome, failure, size);
    return -2;
  },
  page_replay_copy: function (bytes) {
    const outcome = Module.page.replay.outcome();
    if (outcome instanceof Uint8Array) HEAPU8.set(outcome, bytes);
  },
  page_replay_cancel: function () {
    Module.page.replay.cancel();
  },

  page_recording_begin: function () {
    Module.page.recording.begin();
  },
  page_recording_add: function (bytes, size) {
    Module.page.recording.add(HEAPU8.slice(bytes, bytes + size));
  },
  page_recording_save: function (name, size) {
    stringToUTF8(Module.page.recording.save(), name, size);
  },

  page_text_measure: function (text, size, extent) {
    const found = Module.page.fonts.measure(UTF8ToString(text), size);
    HEAP32.set([found.width, found.height, found.baseline, found.advance], extent / 4);
  },
  page_text_draw: function (text, size, pixels) {
    HEAPU8.set(Module.page.fonts.draw(UTF8ToString(text), size), pixels);
  },

  page_typing_start: function (password, chat) {
    Module.page.typing.start(password ? "password" : chat ? "chat" : "plain");
  },
  page_typing_stop: function () {
    Module.page.typing.stop();
  },
  page_typing_place: function (x, y, width, height, caretX) {
    Module.page.typing.place(x, y, width, height, caretX);
  },
  page_typing_covered_height: function () {
    return Module.page.typing.coveredHeight();
  },

  page_full_screen_is_available: function () {
    return Module.page.fullScreen.isAvailable();
  },
  page_full_screen_is_on: function () {
    return Module.page.fullScreen.isOn();
  },
  page_full_screen_request: function (on) {
    Module.page.fullScreen.request(Boolean(on));
  },

  page_gamepad_vibrate: function (strong, weak, duration) {
    Module.page.gamepad.vibrate(strong, weak, duration);
  },

  page_pointer_want_lock: function (wanted) {
    Module.page.pointer.wantLock(Boolean(wanted));
  },
  page_pointer_is_locked: function () {
    return Module.page.pointer.isLocked();
  },
  page_pointer_take_escape: function () {
    return Module.page.pointer.takeEscape();
  },

  page_is_touch_device: function () {
    return matchMedia("(pointer: coarse)").matches;
  },
  page_is_hidden: function () {
    return document.hidden;
  },
  page_trace: function (line) {
    console.debug(UTF8ToString(line));
  },

  // SDL calls this with its AudioContext. Emscripten's own version tries only once, and at the
  // start of a touch, when a phone does not yet allow sound.
  $autoResumeAudioContext: function (context) {
    Module.page.sound.adopt(context);
  },
});
