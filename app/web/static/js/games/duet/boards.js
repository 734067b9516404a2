// The board in play, with the player's own side of the key, and both sides at the end.
import { h } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { capital, opponent, termFor, titleOf } from "../../lib/words.js";
import { board } from "../../parts/board.js";
import { icon } from "../../parts/icons.js";
import { roomBoard } from "../../room/grid_play.js";
import { about, shortName } from "./names.js";

/** @import { BoardCard } from "../../parts/board.js" */
/** @import { Room, Seen } from "./names.js" */

/** Every guess so far. @param {Wire.DuetView} view */
export const touches = (view) => [...view.history.flatMap((turn) => turn.guesses), ...view.last_guesses];

/** The guess that lost the game, if one did. @param {Wire.DuetView} view */
export const fatalTouch = (view) =>
  view.outcome?.reason === "assassin" || view.outcome?.reason === "time" ? touches(view).at(-1) : undefined;

/** @param {Seen} room @param {Wire.Team} team */
const missToken = (room, team) => h("span.miss", { class: team }, icon(team), h("span", shortName(room, team)));

/** @param {Seen} room @param {Wire.Team} team */
const missText = (room, team) =>
  about(room, team, {
    you: t("bystander when you guessed it"),
    bot: t("bystander when the bot guessed it"),
    named: (name) => t("bystander when {name} guessed it", { name }),
  });

/** @type {Record<string, string>} */
const ON_YOUR_SIDE = {
  agent: t("agent on your side"),
  bystander: t("bystander on your side"),
  assassin: t("assassin on your side"),
};

/** Bystanders are left plain, so that agents and assassins stand out. @param {string | null} identity */
const coloured = (identity) => (identity === "bystander" ? null : identity);

/** @param {Seen} room @param {Wire.DuetCard} card @returns {BoardCard} */
export function inPlay(room, { word, identity, covered, found_by: finder, closed_to: closedTo }) {
  const own = coloured(identity);
  const spoken = [
    identity && ON_YOUR_SIDE[identity],
    finder &&
      about(room, finder, {
        you: t("agent found by you"),
        bot: t("agent found by the bot"),
        named: (name) => t("agent found by {name}", { name }),
      }),
    ...closedTo.map((team) => missText(room, team)),
  ];
  return {
    word,
    covered,
    identity: covered ? (finder ? "agent" : "bystander") : own,
    spoken: spoken.filter(Boolean).join(", "),
    // A covered card keeps its own side's mark: it tells which assassins are still in doubt.
    tokens: covered
      ? own && h("span.own-side", { class: own }, icon(own))
      : closedTo.map((team) => missToken(room, team)),
  };
}

/** @param {Seen} room */
export function legend(room) {
  const own = room.view.cards.some((card) => card.identity);
  const missed = [...new Set(room.view.cards.flatMap((card) => (card.covered ? [] : card.closed_to)))];
  /** @param {string} identity @param {string} text */
  const swatch = (identity, text) => h("li", h("span.own-side", { class: identity }, icon(identity)), text);
  return h(
    "ul.legend",
    own && [swatch("agent", t("Your agents, to clue")), swatch("assassin", t("Your assassins"))],
    missed.sort().map((team) => h("li", missToken(room, team), capital(missText(room, team)))),
  );
}

/** @param {Room} room */
export function boardInPlay(room) {
  const { cards } = room.view;
  const move = room.state.your_move;
  /** @param {number} at */
  const canSelect = (at) => move?.role === "guesser" && !cards[at].closed_to.includes(move.team);
  return [
    roomBoard(
      room,
      cards.map((card) => inPlay(room, card)),
      canSelect,
    ),
    legend(room),
  ];
}

/** @param {Seen} room */
export function bothKeys(room) {
  const { view, state } = room;
  const fatal = fatalTouch(view);
  /** @param {Wire.Team} team */
  const side = (team) => {
    const cards = view.cards.map(({ word, found_by: finder }, at) => {
      const identity = view.key[team][at];
      const lost = fatal?.word === word && fatal.team === opponent(team);
      return {
        word,
        covered: Boolean(finder) && identity === "agent",
        identity: coloured(identity),
        spoken: lost ? t("{identity}, the losing guess", { identity: termFor(identity) }) : termFor(identity),
        tokens: lost && h("span.fatal", icon("bolt")),
      };
    });
    const title = about(room, team, {
      you: t("Your side"),
      bot: t("The bot's side"),
      named: (name) => t("{name}'s side", { name }),
    });
    return h(
      "section.key-side",
      { class: team, "aria-label": title },
      h("h2", icon(team), title, shortName(room, team) !== titleOf(team) && h("small", titleOf(team))),
      board(cards, {
        grid: room.facts.grid,
        faces: state.faces,
        selected: null,
        canSelect: () => false,
        select() {},
        tags: () => [],
      }),
    );
  };
  const first = view.seat.team ?? Object.keys(view.key)[0];
  return h(".both-keys", [first, opponent(first)].filter((team) => team in view.key).map(side));
}
