// The bot intercepts, and for a short-handed team encrypts and decodes too.

import { FollowedGame } from "../../cards/followed_game.js";
import { h } from "../../lib/dom.js";
import { t, untranslated } from "../../lib/messages.js";
import { speak } from "../../lib/notify.js";
import { button, choice, confirmed } from "../../parts/controls.js";
import { prompt } from "../../parts/frame.js";
import { icon } from "../../parts/icons.js";
import { orderOf, stageOf } from "./cards_round.js";
import { keywordCorrection, setupScreen } from "./cards_setup.js";
import { noteSheet, tokenScores } from "./pieces.js";

/** The bot's guess at their keywords. @type {string[] | undefined} */
let named;
/** @type {FollowedGame<Wire.DecryptoStep>} */
const game = new FollowedGame("decrypto", {
  title: untranslated("Decrypto with real cards"),
  isOver: (step) => Boolean(step.verdict),
  reset: () => (named = undefined),
});

/** @returns {import("./cards_round.js").Stage} */
function tiebreak() {
  const right = game.draft("tiebreak", () => ({ own: -1, opponent: -1 }));
  /** @param {string} label @param {Wire.Sender} team */
  const count = (label, team) =>
    choice(
      label,
      [0, 1, 2, 3, 4].map((n) => [n, String(n)]),
      right[team],
      (n) => (right[team] = n),
    );
  const desk = [count(t("Keywords that we named"), "own"), count(t("Keywords that they named"), "opponent")];
  if (Math.min(right.own, right.opponent) < 0) {
    return {
      title: t("Tiebreak"),
      detail: t("Each team names the other's four keywords. Enter how many were right."),
      desk,
    };
  }
  if (right.own === right.opponent)
    return { title: t("The teams share the win"), detail: t("Both named as many keywords."), desk };
  return right.own > right.opponent
    ? { title: t("Your team wins"), detail: t("We named more keywords."), desk }
    : { title: t("The other team wins"), detail: t("They named more keywords."), desk };
}

/** @param {Wire.DecryptoStep} step @returns {import("./cards_round.js").Stage} */
function ending(step) {
  if (step.verdict === "tiebreak") return tiebreak();
  const detail =
    orderOf(step) === "only theirs"
      ? t("This counts only the tokens from their codes.")
      : t("The tokens decide the game.");
  return { title: step.verdict === "won" ? t("Your team wins") : t("The other team wins"), detail, desk: null };
}

function keywordButtons() {
  if (!game.peeking) {
    const peek = confirmed(t("Show our keywords? The other team must not see them."), () => (game.peeking = true));
    return button(t("Show our keywords"), peek, "small");
  }
  return [
    button(t("Hide our keywords"), () => (game.peeking = false), "small"),
    button(t("Correct them"), () => (game.correcting = true), "small"),
  ];
}

export function helper() {
  const { now } = game;
  if (!now) return setupScreen(game);
  if (game.correcting && game.peeking) return keywordCorrection(game, now);
  const { table, tokens, verdict, stage } = now;
  const { title, detail, desk } = verdict && !stage ? ending(now) : stageOf(game, now);
  speak(`${title} — ${detail}`);
  const nameThem = () =>
    game.ask("keywords", {}, (/** @type {{ keywords: string[] }} */ answer) => (named = answer.keywords));
  return [
    h(
      ".head",
      prompt({ title, detail, yours: Boolean(desk) }),
      tokenScores({ tokens: { white: tokens.own, black: tokens.opponent } }, { white: t("Us"), black: t("Them") }),
    ),
    desk && h(".panel.desk", { key: title }, desk),
    game.tools(),
    h(
      ".sheets",
      noteSheet({
        title: t("Their clues"),
        team: "black",
        history: table.theirs,
        keywords: named?.map((word) => `${word}?`),
      }),
      orderOf(now) !== "only theirs" &&
        noteSheet({
          title: t("Our clues"),
          team: "white",
          history: table.ours,
          keywords: game.peeking ? table.keywords : undefined,
        }),
    ),
    h(
      ".row",
      button([icon("bot"), t("Guess their keywords")], nameThem, "small", {
        disabled: game.busy || !table.theirs.length,
      }),
      table.keywords && orderOf(now) !== "only theirs" && keywordButtons(),
    ),
  ];
}
