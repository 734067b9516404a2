import { h } from "../../lib/dom.js";
import { capital, counted, opponent } from "../../lib/words.js";
import { clueText } from "../../parts/board.js";
import { icon } from "../../parts/icons.js";
import { clueLog, turnEntry, turnInPlay } from "../../room/grid_play.js";
import { endDock, gamePrompt, gameScreen, rulingDetail, scoreTile } from "../../room/play.js";
import { boardInPlay, bothKeys, fatalTouch, touches } from "./boards.js";
import { controls } from "./moves.js";
import { nameOf, shortName, who, whose } from "./names.js";

/** @import { Prompt } from "../../parts/frame.js" */
/** @import { Room, Seen } from "./names.js" */

export { decision } from "../../room/grid_play.js";
export { rules } from "./rules.js";
export const timerLabel = "Time for a clue, and for its guesses";

/** @param {string} identity */
export const withArticle = (identity) => `${identity === "bystander" ? "a" : "an"} ${identity}`;

/** Why only one player gives clues from now on, if that is so. @param {Seen} room */
export function soleGiver(room) {
  const [finished] = room.view.finished;
  const [passed] = room.view.passed;
  if (finished) return `All ${whose(room, finished)} agents are found. `;
  return passed ? `${capital(who(room, passed))} passed. ` : "";
}

/** @param {Room} room @returns {Prompt} */
function cluePrompt(room) {
  const { giver, seat, cards } = room.view;
  if (seat.team && room.state.your_move) {
    const left = cards.filter((card) => card.identity === "agent" && !card.covered).length;
    const other = giver ? "" : ` Or let ${nameOf(room, opponent(seat.team))} begin.`;
    const detail = `${soleGiver(room)}One word for some of your ${counted(left, "green card")}.${other}`;
    return { team: seat.team, title: giver ? "Give a clue" : "Give the first clue", detail };
  }
  if (!giver) return { title: "The first clue", detail: "Either side may give it." };
  return {
    team: giver,
    title: `${capital(nameOf(room, giver))} is thinking`,
    detail: `${soleGiver(room)}Waiting for a clue.`,
  };
}

/** @param {Room} room @returns {Prompt} */
function guessPrompt(room) {
  const { team, clue, number, illegal } = turnInPlay(room.view);
  const doing = room.state.your_move
    ? `Your guess. ${capital(whose(room, team))} side decides, not the colours you see.`
    : `${capital(nameOf(room, opponent(team)))} is guessing.`;
  return {
    team,
    title: clueText(clue, number),
    spoken: `${capital(whose(room, team))} clue: ${clue}, ${number}`,
    detail: room.view.phase === "challenge" ? rulingDetail(room) : `${illegal ? "It cost a token. " : ""}${doing}`,
  };
}

/** @param {Room} room @returns {Prompt} */
function suddenDeathPrompt(room) {
  const { your_move: move, bot_waits: botWaits } = room.state;
  const [finished] = room.view.finished;
  const next = finished
    ? `All ${whose(room, finished)} agents are found, so only ${who(room, finished)} can guess.`
    : move && botWaits
      ? "The bot is unsure, and waits for you."
      : "Either side may guess.";
  return { title: "Sudden death", detail: `Any miss loses. ${next}` };
}

/** @param {Seen} room @param {Wire.Outcome} outcome @returns {Prompt} */
export function ending(room, { winner, score }) {
  const { view } = room;
  const both = view.seat.team ? "You both" : "Both";
  if (winner) {
    const inTime = view.tokens ? `with ${counted(view.tokens, "token")} to spare` : "on the last token";
    const how = view.sudden_death ? "in sudden death" : inTime;
    return { title: `${both} win`, detail: `Every agent is found, ${how}. Score: ${score}.` };
  }
  const fatal = fatalTouch(view);
  const why = fatal
    ? `${fatal.word.toUpperCase()} was ${withArticle(fatal.identity)} on ${whose(room, opponent(fatal.team))} side.`
    : "The game was conceded.";
  return { title: `${both} lose`, detail: `${why} Score: ${score}.` };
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
  const guessed = touch
    ? `${capital(who(room, touch.team))} guessed ${touch.word}: ${withArticle(touch.identity)}. `
    : "";
  return `${guessed}${counted(room.view.tokens, "token")} left`;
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
    scoreTile(["agent"], icon("agent"), "Agents", agents),
    scoreTile(["timer-tokens", tokens === 0 && "spent"], icon("clock"), "Tokens", tokens, track),
    mistakes !== null && scoreTile(["bystander"], icon("bystander"), "Mistakes", mistakes),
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
    heading: ["Sudden death", h("small", shortName(room, touch.team))],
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
