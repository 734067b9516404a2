// For what a page fetches once and then keeps.
import { redraw } from "./dom.js";
import { toast } from "./notify.js";

/** @type {Map<string, unknown>} */
const fetched = new Map();

/**
 * Undefined until `load` is done, and then the page is drawn again.
 * @template T @param {string} name @param {() => Promise<T>} load
 */
export function later(name, load) {
  if (!fetched.has(name)) {
    fetched.set(name, undefined);
    load().then(
      (value) => {
        fetched.set(name, value);
        redraw();
      },
      () => toast("Part of this page could not be loaded. Reload it.", "bad"),
    );
  }
  return /** @type {T | undefined} */ (fetched.get(name));
}
