// Receives typing in an invisible input element, since only an element gets paste, input methods
// and a phone's keyboard. A phone's keyboard reports no keys, and edits the element's text as it
// pleases. So each change to that text is found by comparison, and replayed to the game as
// backspaces and new text.

import { element as canvas } from "./canvas.js";
import { elementOf } from "./elements.js";

/** The element always starts with this, so that a phone's Backspace has something to delete. */
const FILLER = " ";
/** Longer than any of the game's fields. */
const MAX_LENGTH = 1024;
/** The key code of any key that an input method has taken. */
const COMPOSING_KEY = 229;
const EDITING_KEYS = /^(Arrow\w+|Home|End|Backspace|Delete|Enter|Tab|Escape)$/;

const input = elementOf("typing", HTMLInputElement);

/** @type {Program} */
let program;
/** The part of the element's text that the game has been given. */
let sent = FILLER;
/** What an input method is still composing, at the end of the element's text. */
let composition = "";
let placement = "";

/**
 * The game's Backspace deletes one of these.
 * @param {string} text
 */
function graphemesOf(text) {
  if (!Intl.Segmenter) return Array.from(text);
  return Array.from(new Intl.Segmenter().segment(text), (part) => part.segment);
}

/** @param {string} text */
function sendComposition(text) {
  program.ccall("web_typed_composition", null, ["string"], [text.slice(0, MAX_LENGTH)]);
}

/** Forgets what was typed, for when the game's caret may no longer be at the end of it. */
function reset() {
  if (composition) sendComposition("");
  composition = "";
  input.value = sent = FILLER;
}

function sendChanges() {
  const text = input.value.slice(0, input.value.length - composition.length).slice(0, MAX_LENGTH);
  const before = graphemesOf(sent);
  const after = graphemesOf(text);
  let same = 0;
  while (same < before.length && before[same] === after[same]) same++;
  // The game ignores Backspace while it shows a composition.
  sendComposition("");
  for (let i = same; i < before.length; i++) program._web_typed_backspace();
  program.ccall("web_typed_text", null, ["string"], [after.slice(same).join("")]);
  if (composition) sendComposition(composition);
  sent = text;
  if (!composition && (!text || text.length === MAX_LENGTH)) reset();
}

function commitComposition() {
  composition = "";
  sendChanges();
}

/** The game has a caret of its own, and a click must not move the element's ahead of the filler. */
function keepCaretAtEnd() {
  const end = input.value.length;
  if (!input.hidden && !composition && (input.selectionEnd !== end || input.selectionStart === 0))
    input.setSelectionRange(end, end);
}

/** @param {Program} started */
export function attach(started) {
  program = started;
  input.addEventListener("input", sendChanges);
  input.addEventListener("compositionupdate", (event) => {
    composition = event.data;
  });
  input.addEventListener("compositionend", commitComposition);
  document.addEventListener("selectionchange", keepCaretAtEnd);
  input.addEventListener("click", keepCaretAtEnd);
  // Android composes every word, and a tap on Join must not lose the last one.
  canvas.addEventListener("pointerdown", () => {
    if (!composition) return;
    commitComposition();
    reset();
  });
  // An iPhone scrolls the page to show the element, but the game moves its field instead.
  if (window.visualViewport) window.visualViewport.addEventListener("resize", () => scrollTo(0, 0));
}

/** @param {"plain" | "password" | "chat"} purpose */
export function start(purpose) {
  // A phone changes or raises its keyboard only when the element gains the focus.
  stop();
  input.type = purpose === "password" ? "password" : "text";
  input.enterKeyHint = purpose === "chat" ? "send" : "go";
  input.setAttribute("autocorrect", purpose === "chat" ? "on" : "off");
  input.setAttribute("autocapitalize", "off");
  input.hidden = false;
  input.focus({ preventScroll: true });
  keepCaretAtEnd();
}

export function stop() {
  reset();
  input.blur();
  input.hidden = true;
}

/**
 * Whether the game's field uses this key to edit, or to end the typing.
 * @param {KeyboardEvent} event
 */
export function isEditingKey(event) {
  if (input.hidden) return false;
  if (!event.ctrlKey && !event.metaKey) return EDITING_KEYS.test(event.key);
  const latin = /^[a-z]$/i.test(event.key);
  return event.key === "Backspace" || (latin ? /a/i.test(event.key) : event.code === "KeyA");
}

/**
 * Looks at a key as it goes down, and says whether SDL must not see it.
 * @param {KeyboardEvent} event
 */
export function takeKey(event) {
  if (input.hidden) return false;
  // Putting a phone's keyboard away takes the focus too, and a real keyboard may be used next.
  input.focus({ preventScroll: true });
  // SDL ignores a key with no place on a keyboard, as Android's are.
  if (event.key === "Enter" && !event.code) {
    event.preventDefault();
    commitComposition();
    reset();
    program._web_typed_enter();
    return true;
  }
  if (event.isComposing || event.keyCode === COMPOSING_KEY || !event.code) return true;
  if (isEditingKey(event)) {
    event.preventDefault();
    reset();
  }
  return false;
}

/**
 * Lays the element over the game's field, so that a long press or a right click there can paste.
 * @param {number} x
 * @param {number} y
 * @param {number} width
 * @param {number} height
 * @param {number} caretX
 */
export function place(x, y, width, height, caretX) {
  const padding = Math.max(x + width - caretX - 1, 0);
  const wanted =
    `left:${x}px;top:${y}px;width:${width}px;height:${height}px;padding-right:${padding}px`;
  if (wanted !== placement) input.style.cssText = placement = wanted;
}

/** How much of the canvas an on-screen keyboard covers, in CSS pixels. */
export function coveredHeight() {
  const visible = window.visualViewport;
  if (input.hidden || !visible) return 0;
  const covered = canvas.getBoundingClientRect().bottom - visible.offsetTop - visible.height;
  return Math.max(Math.floor(covered), 0);
}
