// What this browser remembers. If it refuses storage, things last until the page closes.
import { redraw } from "./dom.js";

const PREFIX = "cluesmith.1.";
const fallback = new Map();

/** @template T @param {string} name @param {T} otherwise @returns {T} */
export function recall(name, otherwise) {
  try {
    return fallback.get(name) ?? JSON.parse(localStorage.getItem(PREFIX + name) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** @param {string} name @param {unknown} value */
export function remember(name, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify(value));
    fallback.delete(name);
  } catch {
    fallback.set(name, value);
  }
}

/** What follows `start` in each name that begins with it. @param {string} start */
export function savedUnder(start) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start));
    return keys.map((key) => key.slice(PREFIX.length + start.length));
  } catch {
    return [];
  }
}

/**
 * Runs `reload` and draws again, so that an older tab neither shows nor writes back what a newer one has replaced.
 * @param {string} name @param {() => unknown} reload
 */
export function whenAnotherTabSaves(name, reload) {
  const catchUp = () => {
    reload();
    redraw();
  };
  addEventListener("storage", ({ key }) => key === PREFIX + name && catchUp());
  addEventListener("pageshow", ({ persisted }) => persisted && catchUp()); // A page kept for Back hears no events.
}
