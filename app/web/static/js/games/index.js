// The one way to a game's screens. Each game has a folder here, with a module for each of `Screens`.
import { redraw } from "../lib/dom.js";
import { toast } from "../lib/notify.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { GameRoom } from "../room/room.js" */

/**
 * @typedef {object} Screens
 * @property {{ screen: (room: GameRoom) => Child }} room A game in a room, and on the table screen.
 * @property {{ helper: () => Child }} cards The bot at a table with real cards.
 */

/** @type {Map<string, unknown>} */
const loaded = new Map();

/**
 * Undefined while the module loads. The page is drawn again once it has.
 * @template {keyof Screens} Part
 * @param {string} game
 * @param {Part} part
 */
export function screensOf(game, part) {
  const path = `./${game}/${part}.js`;
  if (!loaded.has(path)) {
    loaded.set(path, undefined);
    import(path).then(
      (module) => {
        loaded.set(path, module);
        redraw();
      },
      () => toast("This game could not be loaded. Reload the page.", "bad"),
    );
  }
  return /** @type {Screens[Part] | undefined} */ (loaded.get(path));
}
