import { h } from "../../lib/dom.js";
import { capital, opponent, sentences } from "../../lib/words.js";
import { cardName, clueText, revealedText } from "../../parts/board.js";
import { icon } from "../../parts/icons.js";
import { clueLog, roomBoard, turnEntry, turnInPlay } from "../../room/grid_play.js";
import { gamePrompt, gameScreen, rulingDetail, scoreTile } from "../../room/play.js";
import { controls, sideToCover } from "./moves.js";

/** @import { Prompt } from "../../parts/frame.js" */
/** @import { Room } from "./moves.js" */

export { decision } from "../../room/grid_play.js";
export { rules } from "./rules.js";
export const timerLabel = "Time for a clue, and for its guesses";

/** @param {Wire.Outcome} outcome @param {Wire.CodenamesFacts} facts @returns {Prompt} */
function ending({ winner, reason, score }, { places }) {
  if (!winner) return { title: "A draw", detail: "The turns ran out." };
  const [winners, losers] = [capital(winner), capital(opponent(winner))];
  /** @type {Record<string, string>} */
  const reasons = {
    agents: `Every ${winners} agent is covered.`,
    assassin: `${losers} touched the assassin.`,
    turns: "The turns ran out.",
    forfeit: `${losers} forfeited.`,
  };
  return {
    team: winner,
    title: places.some((place) => place.team === winner) ? `${winners} wins` : `${losers} loses`,
    detail: sentences(reasons[reason], score !== null && `Score: ${score}.`),
  };
}

/** @param {Room} room @returns {Prompt} */
function promptFor(room) {
  const { phase, team, outcome, guesses_left: left } = room.view;
  if (outcome) return ending(outcome, room.facts);
  const yours = Boolean(room.state.your_move);
  const turn = turnInPlay(room.view);
  const name = capital(team);
  switch (phase) {
    case "clue":
      return yours
        ? { team, title: "Give a clue", detail: "One word, and how many of your agents it points to." }
        : { team, title: `${name} spymaster is thinking`, detail: `Waiting for ${room.awaited}.` };
    case "appeal":
      return {
        team,
        title: yours ? "Allow this clue?" : "Asking the other spymaster",
        detail: room.state.settings.timer
          ? "Only the spymasters can see this. The timer waits."
          : "Only the spymasters can see this.",
      };
    case "cover":
      return yours
        ? {
            team,
            title: sideToCover(room) === "red" ? "Cover a red agent" : "Cover a blue agent",
            detail: "Select it, then confirm.",
          }
        : { team, title: `${name} spymaster covers a card`, detail: `Waiting for ${room.awaited}.` };
    default: {
      const guesses =
        left === null ? "There is no limit." : left === 1 ? "One guess is left." : `Up to ${left} guesses are left.`;
      const who = yours ? "Your guess: select a card." : `${name} is guessing.`;
      const detail = phase === "guess" ? sentences(who, guesses) : rulingDetail(room);
      return {
        team,
        title: clueText(turn.clue, turn.number),
        spoken: `${name}'s clue: ${turn.clue}, ${turn.number}`,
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
    scoreTile([side, side === team && !outcome && "active"], icon(side), capital(side), left),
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
    "card" in entry ? { team: entry.team, heading: "Covered", cards: [entry.card] } : turnEntry(entry),
  );
  return gameScreen(room, ["on-grid"], {
    head: [gamePrompt(room, promptFor(room), latest(room)), scoreboard(view)],
    main: [roomBoard(room, view.cards, canSelect), controls(room)],
    log: clueLog(room, entries),
  });
}
