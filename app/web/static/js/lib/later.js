// For what a page fetches once and then keeps.
import { redraw } from "./dom.js";

/** @type {Map<string, unknown>} */
const fetched = new Map();
let failed = false;

/** Whether part of the page is missing. Only a reload mends that: browsers remember a failed import. */
export const loadingFailed = () => failed;

/**
 * Undefined until `load` is done, and then the page is drawn again.
 * @template T @param {string} name @param {() => Promise<T>} load
 */
export function later(name, load) {
  if (!fetched.has(name)) {
    fetched.set(name, undefined);
    load()
      .then(
        (value) => fetched.set(name, value),
        () => (failed = true),
      )
      .then(redraw);
  }
  return /** @type {T | undefined} */ (fetched.get(name));
}
