import { region } from "./dom.js";

const TOAST_MILLISECONDS = 6000;
const MOST_TOASTS = 3;

/** @param {string} text */
export function toast(text, tone = "") {
  const list = region("toasts");
  if (list.lastChild?.textContent === text) list.lastChild.remove(); // A double tap fails twice.
  const item = Object.assign(document.createElement("p"), { textContent: text, className: tone });
  list.append(item);
  if (list.children.length > MOST_TOASTS) list.firstChild?.remove();
  setTimeout(() => item.remove(), TOAST_MILLISECONDS);
}

export const clearToasts = () => region("toasts").replaceChildren();

/**
 * For screen readers only.
 * @param {string} text
 */
export function speak(text) {
  const spoken = region("spoken");
  if (spoken.textContent !== text) spoken.textContent = text;
}
