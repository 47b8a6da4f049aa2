// Copies text to the clipboard. A page on plain HTTP has no navigator.clipboard, so this selects
// the text in an element and has the browser copy that, which works on any page.

/**
 * A browser agrees only soon after a click, a tap or a key press.
 * @param {string} text
 */
export function copy(text) {
  const focused = document.activeElement;
  const holder = document.createElement("textarea");
  holder.value = text;
  // A phone raises no keyboard for an element that cannot be edited, nor zooms in on large text.
  holder.readOnly = true;
  holder.style.cssText = "position:fixed;top:0;opacity:0;font-size:16px;-webkit-user-select:text";
  document.body.append(holder);
  holder.focus({ preventScroll: true });
  holder.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  holder.remove();
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  return copied;
}
