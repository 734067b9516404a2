// The games outside rooms that this browser can go back to. The front page lists them.
import { recall, remember } from "./saved.js";

const MOST_KEPT = 20;

/**
 * @typedef {object} Unfinished
 * @property {string} href The address that opens the game. It also names the entry.
 * @property {string} icon
 * @property {string} title This and `about` are English templates, so that they follow a switch of language.
 * @property {string} about A sentence on how far the game has come.
 * @property {Record<string, unknown>} [fields] For `about`.
 * @property {number} [hours] How long after its last change the server keeps the game, if it does not last for good.
 */

/** Latest first. @returns {(Unfinished & { at: number })[]} */
export const unfinishedGames = () =>
  recall("unfinished", /** @type {(Unfinished & { at: number })[]} */ ([])).filter(
    ({ at, hours }) => !hours || Date.now() - at < hours * 3600_000,
  );

/** @param {string} href */
const allBut = (href) => unfinishedGames().filter((game) => game.href !== href);

/** Call this after each move. @param {Unfinished} game */
export const listUnfinished = (game) =>
  remember("unfinished", [{ ...game, at: Date.now() }, ...allBut(game.href)].slice(0, MOST_KEPT));

/** Call this when the game ends, or is gone. @param {string} href */
export const unlist = (href) => remember("unfinished", allBut(href));
