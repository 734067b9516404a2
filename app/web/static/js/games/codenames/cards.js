// The bot as spymaster or guesser. As spymaster it shows the table only its clue.

import { correctButton, correction } from "../../cards/correction.js";
import { FollowedGame } from "../../cards/followed_game.js";
import { clueForm, cluesWithReasons } from "../../cards/parts.js";
import { h } from "../../lib/dom.js";
import { t, untranslated } from "../../lib/messages.js";
import { speak } from "../../lib/notify.js";
import { recall } from "../../lib/saved.js";
import { blindness } from "../../lib/words.js";
import { board, botTag, clueText, forgetFocus } from "../../parts/board.js";
import { button } from "../../parts/controls.js";
import { prompt } from "../../parts/frame.js";
import { colours, edition, setupScreen } from "./cards_setup.js";

/** @type {[Wire.Side, string][]} */
const SIDES = [
  ["own", t("Ours")],
  ["opponent", t("Theirs")],
  ["bystander", t("Bystander")],
  ["assassin", t("Assassin")],
];
/** @type {FollowedGame<Wire.CodenamesStep>} */
const game = new FollowedGame("codenames", {
  title: untranslated("Codenames with real cards"),
  isOver: (step) => step.over,
  reset: () => game.steps.length === 1 && forgetFocus(),
});
game.style = recall("cards.style", game.style);

/** @param {Wire.CodenamesFacts} facts */
const sidesIn = (facts) => SIDES.filter(([side]) => side !== "assassin" || facts.key.assassins);

/** The cards in their places on the table. An empty place has no word. @param {Wire.CodenamesStep} step */
function laidOut({ table, gaps = [] }) {
  const places = [...table.cards];
  for (const at of gaps) places.splice(at, 0, { word: "", covered: false });
  return places;
}

/** @param {Wire.CodenamesStep} step */
function ending({ table, verdict }) {
  if (!verdict) return { title: t("Every card is covered") };
  const weTouched = table.history.at(-1)?.team === "own";
  const [won, detail] = {
    won: [true, t("All our agents are covered.")],
    lost: [false, t("All their agents are covered.")],
    assassin: weTouched ? [false, t("We touched the assassin.")] : [true, t("They touched the assassin.")],
  }[verdict];
  return { title: won ? t("Your team wins") : t("The other team wins"), detail: String(detail) };
}

/** @param {Wire.CodenamesStep} step @returns {import("../../parts/frame.js").Prompt} */
function told(step) {
  const { table, over, remaining, unknown, mover } = step;
  if (over) return ending(step);
  const turn = table.history.at(-1);
  const guesser = table.role === "guesser";
  const left = remaining
    ? ` ${t("We have {own} left, and they have {opponent}.", { own: remaining.own, opponent: remaining.opponent })}`
    : "";
  if (table.guessing && turn) {
    const detail = guesser
      ? t("Our turn. The bot touches {card}.", { card: table.plan[0].toUpperCase() }) +
        blindness({ unknown }, [turn.clue])
      : t("Our turn. Mark each card that we touch.");
    return {
      title: clueText(turn.clue, turn.number),
      spoken: `${turn.clue}, ${turn.number}`,
      detail: detail + left,
      yours: true,
    };
  }
  if (mover === "own") {
    const detail = guesser ? t("Enter our spymaster's clue.") : t("Ask the bot for a clue.");
    return { title: t("Our turn"), detail: detail + left, yours: true };
  }
  const stopped = guesser && turn?.team === "own" && turn.guesses.at(-1)?.was === "own";
  const detail = guesser
    ? t("Mark each card that they touch. When they stop, enter our clue.")
    : t("Mark each card that they touch. When they stop, ask for our clue.");
  return { title: stopped ? t("The bot stops here: their turn") : t("Their turn"), detail: detail + left };
}

/** @param {Wire.CodenamesStep} step */
function controls(step) {
  const { table, mover } = step;
  const facts = edition(table.variant);
  const { busy: disabled } = game;
  const word = game.card === null ? table.plan[0] : laidOut(step)[game.card].word;
  const stop = table.guessing && button(t("End our turn"), () => game.take("end-turn"), "", { disabled });
  if (word && table.role === "guesser") {
    return [
      h("p", t("What was {word}?", { word: word.toUpperCase() })),
      h(
        ".row.fill",
        sidesIn(facts).map(([was, label]) => button(label, () => game.take("cover", { word, was }), "", { disabled })),
        stop,
      ),
    ];
  }
  if (word || table.guessing) {
    const label = word ? t("Cover {card}", { card: word.toUpperCase() }) : t("Select a card");
    return h(
      ".row",
      button(label, () => game.take("cover", { word }), "primary grow", { disabled: disabled || !word }),
      stop,
    );
  }
  if (table.role === "spymaster") {
    return button(t("Our turn: give us a clue"), () => game.take("clue"), mover === "own" ? "primary large" : "large", {
      disabled,
    });
  }
  const turns = table.history.filter(({ team }) => team === "own").length;
  return clueForm(game, `clue ${turns}`, t("Our spymaster's clue"), facts, (clue) => game.take("hear", clue));
}

export function helper() {
  const { now } = game;
  if (!now) return setupScreen(game);
  const { table, over, meant, revealed } = now;
  const facts = edition(table.variant);
  const colourOf = colours(recall("cards.team", "red"));
  const places = laidOut(now);
  const cards = places.map(({ word, was, covered }) => ({
    word,
    covered,
    identity: was && (covered || revealed) ? colourOf[was] : null,
  }));
  if (game.correcting) return correction(game, cards, facts.grid, (at) => (places[at].was ? sidesIn(facts) : []));
  const said = told(now);
  speak([said.spoken ?? said.title, said.detail].filter(Boolean).join(" — "));
  const mayReveal = table.role === "spymaster" && !revealed;
  return [
    prompt({ ...said, team: over ? null : colourOf[said.yours ? "own" : "opponent"] }),
    board(cards, {
      grid: facts.grid,
      selected: game.card,
      canSelect: (at) => !over && !cards[at].covered,
      select: (at) => (game.card = at),
      tags: (at) => (table.plan[0] === cards[at].word ? [botTag("")] : []),
    }),
    // A new dock each step, so that a second Enter presses nothing.
    !over && h(".panel.dock", { key: JSON.stringify(table) }, controls(now)),
    over && mayReveal && game.revealButton(t("Show the whole key? You cannot undo after that.")),
    revealed && cluesWithReasons(t("What the bot meant"), meant),
    game.tools(!revealed && correctButton(game)),
  ];
}
