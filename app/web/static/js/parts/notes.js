// A deck's note on a card, shown when the card is tapped.
import { h, region } from "../lib/dom.js";

const MILLISECONDS = 5000;
const MILLISECONDS_A_LETTER = 50;

/** @param {Record<string, string> | undefined} about @param {string} card */
export const noteOf = (about, card) => (about && Object.hasOwn(about, card) ? about[card] : "");

/** It takes the place of the last one. With no note, that one just goes. @param {string} card @param {string} note */
export function showNote(card, note) {
  const list = region("toasts");
  list.querySelector(".card-note")?.remove();
  if (!note) return;
  const shown = Object.assign(document.createElement("p"), { className: "card-note" });
  shown.append(Object.assign(document.createElement("b"), { textContent: card }), " ", note);
  list.append(shown);
  setTimeout(() => shown.remove(), MILLISECONDS + MILLISECONDS_A_LETTER * note.length);
}

export const noteDot = () => h("span.note-dot", { "aria-hidden": true });
