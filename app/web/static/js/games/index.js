// The one way to the games. The server names them, and each has a folder here with a module for each of `Screens`.
import { api } from "../lib/api.js";
import { later } from "../lib/later.js";
import { told } from "../lib/messages.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { GameRoom } from "../room/room.js" */

/**
 * @typedef {object} Screens
 * @property {{ entry: FrontPageEntry }} home
 * @property {RoomScreens} room
 * @property {{ helper: () => Child }} cards The bot at a table with real cards.
 */

/**
 * @typedef {object} FrontPageEntry
 * @property {string} title
 * @property {string} about
 * @property {() => Child} picture
 * @property {string} [quickStart] The label of a button that deals a game with bots at once.
 * @property {{ href: string, icon: string, title: string, about: string }} [link] To a page of the game's own.
 */

/**
 * @typedef {object} RoomScreens
 * @property {(room: GameRoom) => Child} screen A game in play or over, for a player, a spectator or the table screen.
 * @property {(facts: Wire.Facts, options: Wire.Options) => (string | false)[]} rules The steps of "How to play".
 * @property {(view: any) => string | number} decision Names what a player is typing for. While it stays, so does their text.
 * @property {string} timerLabel
 * @property {string} [ownWordsWarning]
 */

/** Undefined while it loads. @returns {Wire.Game[] | undefined} */
export const allGames = () =>
  later("games", async () => {
    /** @type {Wire.Game[]} */
    const games = await api("games");
    return games.map((game) => ({ ...game, variants: game.variants.map(translated) }));
  });

/** @param {Wire.Facts} facts */
function translated(facts) {
  const title = told(facts.title);
  const label = facts.name === facts.game ? facts.game_title : `${facts.game_title} · ${title}`;
  return { ...facts, title, label, description: told(facts.description) };
}

export const allVariants = () => allGames()?.flatMap((game) => game.variants) ?? [];

/** Undefined while it loads. @param {string} variant */
export const factsOf = (variant) => allVariants().find(({ name }) => name === variant);

/**
 * Undefined while the module loads.
 * @template {keyof Screens} Part @param {string} game @param {Part} part
 * @returns {Screens[Part] | undefined}
 */
export const screensOf = (game, part) => later(`${game} ${part}`, () => import(`./${game}/${part}.js`));
