// The bot as one person's partner. Its side is drawn only when the game is over, and on request.
import { correctButton, correction } from "../../cards/correction.js";
import { FollowedGame } from "../../cards/followed_game.js";
import { clueForm, cluesWithReasons } from "../../cards/parts.js";
import { h } from "../../lib/dom.js";
import { t, untranslated } from "../../lib/messages.js";
import { speak } from "../../lib/notify.js";
import { blindness, sentences, titleOf } from "../../lib/words.js";
import { board, botTag, clueText, forgetFocus } from "../../parts/board.js";
import { button, confirmed } from "../../parts/controls.js";
import { prompt } from "../../parts/frame.js";
import { factsOf } from "../index.js";
import { bothKeys, inPlay, legend, touches } from "./boards.js";
import { setupScreen } from "./cards_setup.js";
import { ending, log, scoreboard, soleGiver } from "./room.js";

/** @import { Prompt } from "../../parts/frame.js" */
/** @import { Seen } from "./names.js" */

/** @type {FollowedGame<Wire.DuetStep>} */
const game = new FollowedGame("duet", {
  title: untranslated("Duet with real cards"),
  isOver: (step) => Boolean(step.view.outcome),
  reset: () => game.steps.length === 1 && forgetFocus(),
});

/** @param {string} kind */
const play = (kind, fields = {}) => game.take("play", { action: { kind, ...fields } });
/** @param {Wire.DuetStep} step */
const eitherMayMove = ({ view }) => view.waiting.length > 1;
/** @param {Wire.DuetStep} step */
const mayGuess = ({ view, touching }) => !touching && !view.outcome && view.seat.role === "guesser";

/** @type {Record<string, string>} */
const WITH_ARTICLE = { agent: t("an agent"), bystander: t("a bystander"), assassin: t("an assassin") };

/** What the real cards still need: the latest turn's guesses. @param {Wire.DuetView} view */
function latest(view) {
  const turn = view.last_guesses.length
    ? view.last_guesses
    : view.history.findLast(({ guesses }) => guesses.length)?.guesses;
  const team = touches(view).at(-1)?.team;
  const touched = turn
    ?.slice(turn.findLastIndex((touch) => touch.team !== team) + 1)
    .map(({ word, identity }) => `${word.toUpperCase()}, ${WITH_ARTICLE[identity]}`);
  if (!touched) return "";
  const cards = touched.join("; ");
  return team === view.seat.team ? t("You touched {cards}.", { cards }) : t("The bot touched {cards}.", { cards });
}

/** @param {Wire.DuetStep} step @param {Seen} seen @returns {Prompt} */
function told(step, seen) {
  const { view, touching, unknown } = step;
  if (view.outcome) return ending(seen, view.outcome);
  const blind = blindness({ unknown }, unknown);
  if (touching) {
    // In sudden death the bot's guess may follow yours at once.
    const yours = view.last_guesses.at(-1)?.team === view.seat.team ? latest(view) : "";
    return {
      title: t("The bot touches {touching}", { touching: touching.toUpperCase() }),
      detail: sentences(t("What is it on your side?"), blind, yours),
    };
  }
  const before = sentences(latest(view), soleGiver(seen));
  if (view.sudden_death) {
    return {
      title: t("Sudden death"),
      detail: sentences(
        before,
        t("Any miss loses."),
        eitherMayMove(step) && t("The bot is unsure, and waits for you."),
      ),
    };
  }
  const turn = view.history.at(-1);
  if (view.phase === "guess" && turn?.clue) {
    return {
      title: clueText(turn.clue, turn.number),
      spoken: `${turn.clue}, ${turn.number}`,
      detail: sentences(before, t("Your guess."), blind),
    };
  }
  return {
    title: turn ? t("Give a clue") : t("Give the first clue"),
    detail: sentences(before, t("One word for some of your agents."), blind),
  };
}

/** @param {Wire.DuetStep} step @param {Wire.DuetFacts} facts */
function controls(step, facts) {
  const { view, touching } = step;
  if (view.outcome) return game.revealButton(t("Show the bot's side? You cannot undo after that."));
  if (touching) {
    return h(
      ".row.fill",
      ["agent", "bystander", "assassin"].map((was) => button(titleOf(was), () => game.take("tell", { was }))),
    );
  }
  /** @param {string} label @param {string} kind */
  const handOver = (label, kind) => eitherMayMove(step) && button(label, () => game.take("hand-over"), kind);
  if (!mayGuess(step)) {
    const pass = confirmed(t("Pass? You will give no more clues in this game."), () => play("pass"));
    return [
      clueForm(game, `clue ${view.history.length}`, t("Your clue"), facts, (clue) => play("clue", clue)),
      h(".row.ends", button(t("Pass"), pass, "small quiet"), handOver(t("Let the bot begin"), "small")),
    ];
  }
  const word = game.card === null ? null : view.cards[game.card].word;
  const mayStop = view.phase === "guess" && Boolean(view.history.at(-1)?.guesses.length);
  return h(
    ".row",
    button(
      word ? t("Guess {card}", { card: word.toUpperCase() }) : t("Select a card"),
      () => play("guess", { word }),
      "primary large grow",
      { disabled: !word },
    ),
    mayStop && button(t("End turn"), () => play("end-turn"), "large"),
    handOver(t("Ask the bot to guess"), "large"),
  );
}

/** @param {Wire.DuetStep} step @param {Seen} seen */
function inProgress(step, seen) {
  const { cards, seat } = step.view;
  const finish = confirmed(t("Are all nine agents on your side covered?"), () => play("finish"));
  return [
    board(
      cards.map((card) => inPlay(seen, card)),
      {
        grid: seen.facts.grid,
        selected: game.card,
        canSelect: (at) =>
          mayGuess(step) && !cards[at].covered && !cards[at].closed_to.some((team) => team === seat.team),
        select: (at) => (game.card = at),
        tags: (at) => (cards[at].word === step.touching ? [botTag("")] : []),
      },
    ),
    legend(seen),
    h(
      ".panel.dock",
      { key: JSON.stringify(step.table) }, // A new one each step, so that a second Enter presses nothing.
      controls(step, seen.facts),
      step.may_finish && button(t("All my agents are covered"), finish, "small"),
    ),
  ];
}

export function helper() {
  const facts = /** @type {Wire.DuetFacts} */ (factsOf("duet"));
  const { now } = game;
  if (!now) return setupScreen(game, facts);
  const secrets = now.revealed && now.secrets;
  const view = secrets ? { ...now.view, key: secrets.sides } : now.view;
  const seen = { view, facts, state: { chairs: [], faces: {} }, member: () => undefined };
  if (game.correcting) {
    return h(
      ".stack.duet",
      correction(
        game,
        view.cards.map((card) => inPlay(seen, card)),
        facts.grid,
      ),
    );
  }
  const said = told(now, seen);
  speak([said.spoken ?? said.title, said.detail].join(" — "));
  return h(
    ".stack.duet",
    { class: view.phase === "sudden-death" && "sudden-death" },
    h(".head", prompt({ ...said, yours: !view.outcome }), scoreboard(view)),
    secrets ? [bothKeys(seen), cluesWithReasons(t("What the bot meant"), secrets.meant)] : inProgress(now, seen),
    game.tools(!secrets && correctButton(game)),
    log(seen),
  );
}
