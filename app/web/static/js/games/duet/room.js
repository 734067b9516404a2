import { h } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { opponent, sentences } from "../../lib/words.js";
import { clueText, revealedText } from "../../parts/board.js";
import { icon } from "../../parts/icons.js";
import { clueLog, turnEntry, turnInPlay } from "../../room/grid_play.js";
import { endDock, gamePrompt, gameScreen, rulingDetail, scoreTile } from "../../room/play.js";
import { boardInPlay, bothKeys, fatalTouch, touches } from "./boards.js";
import { controls } from "./moves.js";
import { about, shortName } from "./names.js";

/** @import { Prompt } from "../../parts/frame.js" */
/** @import { Room, Seen } from "./names.js" */

export { decision } from "../../room/grid_play.js";
export { rules } from "./rules.js";
export const timerLabel = t("Time for a clue, and for its guesses");

/** @param {Seen} room @param {Wire.Team} team */
const allFound = (room, team) =>
  about(room, team, {
    you: t("All your agents are found."),
    bot: t("All the bot's agents are found."),
    named: (name) => t("All {name}'s agents are found.", { name }),
  });

/** Why only one player gives clues from now on, if that is so. @param {Seen} room */
export function soleGiver(room) {
  const [finished] = room.view.finished;
  const [passed] = room.view.passed;
  if (finished) return `${allFound(room, finished)} `;
  const texts = {
    you: t("You passed."),
    bot: t("The bot passed."),
    named: (/** @type {string} */ name) => t("{name} passed.", { name }),
  };
  return passed ? `${about(room, passed, texts)} ` : "";
}

/** @param {Room} room @returns {Prompt} */
function cluePrompt(room) {
  const { giver, seat, cards } = room.view;
  if (seat.team && room.state.your_move) {
    const left = cards.filter((card) => card.identity === "agent" && !card.covered).length;
    const detail = sentences(
      soleGiver(room),
      left === 1
        ? t("One word for your last green card.")
        : t("One word for some of your {left} green cards.", { left }),
      !giver &&
        about(room, opponent(seat.team), {
          bot: t("Or let the bot begin."),
          named: (name) => t("Or let {name} begin.", { name }),
        }),
    );
    return { team: seat.team, title: giver ? t("Give a clue") : t("Give the first clue"), detail };
  }
  if (!giver) return { title: t("The first clue"), detail: t("Either side may give it.") };
  return {
    team: giver,
    title: about(room, giver, { bot: t("The bot is thinking"), named: (name) => t("{name} is thinking", { name }) }),
    detail: sentences(soleGiver(room), t("Waiting for a clue.")),
  };
}

/** @param {Room} room @returns {Prompt} */
function guessPrompt(room) {
  const { team, clue, number, illegal } = turnInPlay(room.view);
  const doing = room.state.your_move
    ? about(room, team, {
        bot: t("Your guess. The bot's side decides, not the colours you see."),
        named: (name) => t("Your guess. {name}'s side decides, not the colours you see.", { name }),
      })
    : about(room, opponent(team), {
        bot: t("The bot is guessing."),
        named: (name) => t("{name} is guessing.", { name }),
      });
  return {
    team,
    title: clueText(clue, number),
    spoken: about(room, team, {
      you: t("Your clue: {clue}, {number}", { clue, number }),
      bot: t("The bot's clue: {clue}, {number}", { clue, number }),
      named: (name) => t("{name}'s clue: {clue}, {number}", { name, clue, number }),
    }),
    detail: room.view.phase === "challenge" ? rulingDetail(room) : sentences(illegal && t("It cost a token."), doing),
  };
}

/** @param {Room} room @returns {Prompt} */
function suddenDeathPrompt(room) {
  const { your_move: move, bot_waits: botWaits } = room.state;
  const [finished] = room.view.finished;
  const next = finished
    ? about(room, finished, {
        you: t("Only you can guess."),
        bot: t("Only the bot can guess."),
        named: (name) => t("Only {name} can guess.", { name }),
      })
    : move && botWaits
      ? room.study
        ? t("The bot waits for you.")
        : t("The bot is unsure, and waits for you.")
      : t("Either side may guess.");
  return {
    title: t("Sudden death"),
    detail: sentences(t("Any miss loses."), finished && allFound(room, finished), next),
  };
}

/** @param {Wire.DuetView} view */
function winText({ tokens, sudden_death: suddenDeath }) {
  if (suddenDeath) return t("Every agent is found, in sudden death.");
  if (tokens === 1) return t("Every agent is found, with 1 token to spare.");
  return tokens
    ? t("Every agent is found, with {tokens} tokens to spare.", { tokens })
    : t("Every agent is found, on the last token.");
}

/** @param {Seen} room */
function lossText(room) {
  const fatal = fatalTouch(room.view);
  if (!fatal) return t("The game was conceded.");
  const word = fatal.word.toUpperCase();
  return fatal.identity === "assassin"
    ? about(room, opponent(fatal.team), {
        you: t("{word} was an assassin on your side.", { word }),
        bot: t("{word} was an assassin on the bot's side.", { word }),
        named: (name) => t("{word} was an assassin on {name}'s side.", { word, name }),
      })
    : about(room, opponent(fatal.team), {
        you: t("{word} was a bystander on your side.", { word }),
        bot: t("{word} was a bystander on the bot's side.", { word }),
        named: (name) => t("{word} was a bystander on {name}'s side.", { word, name }),
      });
}

/** @param {Seen} room @param {Wire.Outcome} outcome @returns {Prompt} */
export function ending(room, { winner, score }) {
  const { view } = room;
  const [won, lost] = view.seat.team ? [t("You both win"), t("You both lose")] : [t("Both win"), t("Both lose")];
  return {
    title: winner ? won : lost,
    detail: sentences(winner ? winText(view) : lossText(room), t("Score: {score}.", { score })),
  };
}

/** @param {Room} room @returns {Prompt} */
function promptFor(room) {
  const { phase, outcome } = room.view;
  if (outcome) return ending(room, outcome);
  if (phase === "clue") return cluePrompt(room);
  return phase === "sudden-death" ? suddenDeathPrompt(room) : guessPrompt(room);
}

/** @param {Room} room */
function latest(room) {
  const touch = touches(room.view).at(-1);
  return sentences(
    touch && revealedText(touch.word, touch.identity),
    t("Tokens left: {tokens}.", { tokens: room.view.tokens }),
  );
}

/** @param {Wire.DuetView} view */
export function scoreboard({ agents_left: agents, tokens, tokens_at_start: atStart, mistakes_left: mistakes }) {
  const track = h(
    "span.track",
    { "aria-hidden": true },
    Array.from({ length: atStart }, (_, at) => h("span", { class: at < tokens && "held" })),
  );
  return h(
    ".scores",
    scoreTile(["agent"], icon("agent"), t("Agents"), agents),
    scoreTile(["timer-tokens", tokens === 0 && "spent"], icon("clock"), t("Tokens"), tokens, track),
    mistakes !== null && scoreTile(["bystander"], icon("bystander"), t("Mistakes"), mistakes),
  );
}

/** @param {Seen} room */
export function log(room) {
  const { history, last_guesses: lastGuesses } = room.view;
  const turns = history
    .map(turnEntry)
    .map((entry) => ({ ...entry, heading: [entry.heading, h("small", shortName(room, entry.team))] }));
  const last = lastGuesses.map((touch) => ({
    team: touch.team,
    heading: [t("Sudden death"), h("small", shortName(room, touch.team))],
    cards: [touch],
  }));
  return clueLog(room, [...turns, ...last]);
}

/** @param {Room} room */
export function screen(room) {
  const { view } = room;
  return gameScreen(room, ["on-grid", "duet", view.phase === "sudden-death" && "sudden-death"], {
    head: [gamePrompt(room, promptFor(room), latest(room)), scoreboard(view)],
    main: view.outcome ? [endDock(room), bothKeys(room)] : [boardInPlay(room), controls(room)],
    log: log(room),
  });
}
