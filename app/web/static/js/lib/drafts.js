// What has been typed or selected and not yet sent. It survives a reload, and tabs share it.
import { afterEachDraw } from "./dom.js";
import { recall, remember, whenAnotherTabSaves } from "./saved.js";

const MOST_KEPT = 60;

/** The drafts in use, each with its JSON as last stored. @type {Map<string, { value: object, stored: string }>} */
const open = new Map();

/** Oldest first. @returns {[name: string, value: object][]} */
const stored = () => recall("drafts", []);

/**
 * The same object for the same name, saved after every change. Ask for it at each draw, and change it in place.
 * Put the decision in the name, such as the game and the round: the next one starts blank, and Undo finds this one.
 * @template {object} T @param {string} name @param {() => T} blank @returns {T}
 */
export function draft(name, blank) {
  if (!open.has(name)) {
    const value = { ...blank(), ...new Map(stored()).get(name) };
    open.set(name, { value, stored: JSON.stringify(value) });
  }
  return /** @type {T} */ (open.get(name)?.value);
}

/** Forgets the drafts whose names begin so. @param {string} prefix */
export function dropDrafts(prefix) {
  for (const name of open.keys()) if (name.startsWith(prefix)) open.delete(name);
  const others = stored().filter(([name]) => !name.startsWith(prefix));
  remember("drafts", others);
}

afterEachDraw(() => {
  for (const [name, kept] of open) {
    const now = JSON.stringify(kept.value);
    if (now === kept.stored) continue;
    kept.stored = now;
    remember("drafts", [...stored().filter(([other]) => other !== name), [name, kept.value]].slice(-MOST_KEPT));
  }
});

whenAnotherTabSaves("drafts", () => {
  const names = new Set(stored().map(([name]) => name));
  for (const name of open.keys()) if (!names.has(name)) open.delete(name); // Dropped there, it may hold a secret.
  for (const [name, value] of stored()) {
    const kept = open.get(name);
    if (kept) kept.stored = JSON.stringify(Object.assign(kept.value, value));
  }
});
