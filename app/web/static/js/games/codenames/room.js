import { h } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { numberText, opponent, sentences, titleOf } from "../../lib/words.js";
import { cardName, clueText, revealedText } from "../../parts/board.js";
import { icon } from "../../parts/icons.js";
import { clueLog, roomBoard, turnEntry, turnInPlay } from "../../room/grid_play.js";
import { gamePrompt, gameScreen, rulingDetail, scoreTile } from "../../room/play.js";
import { controls, sideToCover } from "./moves.js";

/** @import { Prompt } from "../../parts/frame.js" */
/** @import { Room } from "./moves.js" */

export { decision } from "../../room/grid_play.js";
export { rules } from "./rules.js";
export const timerLabel = t("Time for a clue, and for its guesses");

/** @param {Wire.Outcome} outcome @param {Wire.CodenamesFacts} facts @returns {Prompt} */
function ending({ winner, reason, score }, { places }) {
  if (!winner) return { title: t("A draw"), detail: t("The turns ran out.") };
  const [winners, losers] = [titleOf(winner), titleOf(opponent(winner))];
  /** @type {Record<string, string>} */
  const reasons = {
    agents: t("Every {winners} agent is covered.", { winners }),
    assassin: t("{losers} touched the assassin.", { losers }),
    turns: t("The turns ran out."),
    forfeit: t("{team} forfeited.", { team: losers }),
  };
  return {
    team: winner,
    title: places.some((place) => place.team === winner)
      ? t("{team} wins", { team: winners })
      : t("{losers} loses", { losers }),
    detail: sentences(reasons[reason], score !== null && t("Score: {score}.", { score })),
  };
}

/** @param {Room} room @returns {Prompt} */
function promptFor(room) {
  const { phase, team, outcome, guesses_left: left } = room.view;
  if (outcome) return ending(outcome, room.facts);
  const yours = Boolean(room.state.your_move);
  const turn = turnInPlay(room.view);
  const name = titleOf(team);
  switch (phase) {
    case "clue":
      return yours
        ? { team, title: t("Give a clue"), detail: t("One word, and how many of your agents it points to.") }
        : {
            team,
            title: t("{name} spymaster is thinking", { name }),
            detail: t("Waiting for {awaited}.", { awaited: room.awaited }),
          };
    case "appeal":
      return {
        team,
        title: yours ? t("Allow this clue?") : t("Asking the other spymaster"),
        detail: room.state.settings.timer
          ? t("Only the spymasters can see this. The timer waits.")
          : t("Only the spymasters can see this."),
      };
    case "cover":
      return yours
        ? {
            team,
            title: sideToCover(room) === "red" ? t("Cover a red agent") : t("Cover a blue agent"),
            detail: t("Select it, then confirm."),
          }
        : {
            team,
            title: t("{name} spymaster covers a card", { name }),
            detail: t("Waiting for {awaited}.", { awaited: room.awaited }),
          };
    default: {
      const guesses =
        left === null
          ? t("There is no limit.")
          : left === 1
            ? t("One guess is left.")
            : t("Up to {left} guesses are left.", { left });
      const who = yours ? t("Your guess: select a card.") : t("{team} is guessing.", { team: name });
      const detail = phase === "guess" ? sentences(who, guesses) : rulingDetail(room);
      return {
        team,
        title: clueText(turn.clue, turn.number),
        spoken: t("{name}'s clue: {clue}, {number}", { name, clue: turn.clue, number: numberText(turn.number) }),
        detail,
      };
    }
  }
}

/** @param {Room} room */
function latest({ view, state }) {
  const entry = view.history.at(-1);
  const card = entry && ("card" in entry ? entry.card : entry.guesses.at(-1));
  return card ? revealedText(cardName(card.word, state.faces[card.word]), card.identity) : "";
}

/** @param {Wire.CodenamesView} view */
function scoreboard({ remaining, team, outcome }) {
  const tiles = Object.entries(remaining).map(([side, left]) =>
    scoreTile([side, side === team && !outcome && "active"], icon(side), titleOf(side), left),
  );
  return h(".scores", tiles);
}

/** @param {Room} room */
export function screen(room) {
  const { view } = room;
  /** @param {number} at */
  const canSelect = (at) =>
    view.phase === "guess" || (view.phase === "cover" && view.cards[at].identity === sideToCover(room));
  const entries = view.history.map((entry) =>
    "card" in entry ? { team: entry.team, heading: t("Covered"), cards: [entry.card] } : turnEntry(entry),
  );
  return gameScreen(room, ["on-grid"], {
    head: [gamePrompt(room, promptFor(room), latest(room)), scoreboard(view)],
    main: [roomBoard(room, view.cards, canSelect), controls(room)],
    log: clueLog(room, entries),
  });
}
