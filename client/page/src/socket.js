// The WebSocket to the game server. What happens to it waits in a bounded queue for the next frame.

import { socketUrl } from "./link.js";

const STATE_CHANNEL = 1;
const REDIAL_MS = 1000;

/** A second or two of snapshots. Older ones would only be decoded and thrown away. */
const MAX_QUEUED_STATE = 64;
/** A control message cannot be dropped, so a longer queue ends the connection. */
const MAX_QUEUED = 4096;
/** Each input repeats whatever is unanswered, so none need wait behind a stalled socket. */
const MAX_UNSENT_BYTES = 2048;

/** @type {WebSocket | null} */
let socket = null;
/** @type {(Uint8Array | "opened" | "lost")[]} */
let queue = [];
let queuedState = 0;
let redial = 0;
let notify = () => {};

/** @param {() => void} listener is called when there is something new to take */
export function onActivity(listener) {
  notify = listener;
}

/** @param {Uint8Array | string} item */
function isState(item) {
  return typeof item !== "string" && item[0] === STATE_CHANNEL;
}

/** @param {MessageEvent} event */
function receive(event) {
  if (queue.length >= MAX_QUEUED || !(event.data instanceof ArrayBuffer)) {
    close();
    queue.push("lost");
  } else {
    const message = new Uint8Array(event.data);
    if (isState(message) && ++queuedState > MAX_QUEUED_STATE) {
      queue.splice(queue.findIndex(isState), 1);
      queuedState--;
    }
    queue.push(message);
  }
  notify();
}

/** Drops any connection, and keeps trying to make a new one until it is closed. */
export function dial() {
  close();
  const dialled = new WebSocket(socketUrl());
  socket = dialled;
  dialled.binaryType = "arraybuffer";
  dialled.onmessage = receive;
  dialled.onclose = () => {
    redial = setTimeout(dial, REDIAL_MS);
  };
  dialled.onopen = () => {
    dialled.onclose = () => {
      queue.push("lost");
      notify();
    };
    queue.push("opened");
    notify();
  };
}

/** What has been sent still goes out, but nothing more is reported. */
export function close() {
  clearTimeout(redial);
  if (socket) {
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }
  socket = null;
  queue = [];
  queuedState = 0;
}

/**
 * @param {number} channel
 * @param {Uint8Array} packet
 */
export function send(channel, packet) {
  if (!socket || socket.readyState !== WebSocket.OPEN) return;
  if (channel === STATE_CHANNEL && socket.bufferedAmount > MAX_UNSENT_BYTES) return;
  const message = new Uint8Array(1 + packet.length);
  message[0] = channel;
  message.set(packet, 1);
  socket.send(message);
}

/** @returns {Uint8Array | "opened" | "lost" | "nothing"} */
export function take() {
  const item = queue.shift() || "nothing";
  if (isState(item)) queuedState--;
  return item;
}
