// The bot intercepts, and for a short-handed team encrypts and decodes too.

import { FollowedGame } from "../../cards/followed_game.js";
import { h } from "../../lib/dom.js";
import { toast } from "../../lib/notify.js";
import { blindness } from "../../lib/words.js";
import { button, choice, field, form, input } from "../../parts/controls.js";
import { prompt } from "../../parts/frame.js";
import { icon } from "../../parts/icons.js";
import { codeDigits, digit, noteSheet, SLOTS, tokenScores } from "./pieces.js";

const ENDINGS = { won: "Your team wins", lost: "The other team wins", tiebreak: "Tiebreak: name their keywords" };
const blank = () => ({
  clues: ["", "", ""],
  code: "",
  decoded: "",
  intercepted: "",
  answer: /** @type {Wire.CodeAnswer | null} */ (null),
  named: /** @type {{ keywords: string[] } | null} */ (null),
});
const keywords = ["", "", "", ""];
const entry = { sender: "opponent", ...blank() };
/** @type {FollowedGame<Wire.DecryptoStep>} */
const game = new FollowedGame("decrypto", () => Object.assign(entry, blank()));

/**
 * Reads 314, 3-1-4 and the like. The server says so if the digits are not a code.
 * @param {string} text
 */
const digitsOf = (text) => (text.trim() ? [...text.replace(/\D/g, "")].map(Number) : null);

function setupForm() {
  const begin = () => game.take("start", { keywords: keywords.filter((word) => word.trim()) });
  return form(
    { class: "panel" },
    begin,
    h("h1", "Decrypto with real cards"),
    h(
      "p",
      "Enter clues and codes as they are read out, and the bot intercepts. Give it your keywords, and it can encrypt and decode for you too.",
    ),
    h(
      ".lines",
      SLOTS.map((slot, at) =>
        h(
          ".writing",
          h(
            "label",
            digit(slot),
            input(keywords, at, {
              maxlength: 40,
              placeholder: "Our keyword (optional)",
              "aria-label": `Our keyword ${slot}`,
            }),
          ),
        ),
      ),
    ),
    h("button.primary.large", "Follow the game"),
  );
}

/** @param {string} step @param {"decoded" | "intercepted"} into */
function guess(step, into) {
  if (!entry.clues.some((clue) => clue.trim())) return toast("Enter the clues first.", "bad");
  return game.ask(step, { clues: entry.clues }, (/** @type {Wire.CodeAnswer} */ answer) =>
    Object.assign(entry, { answer, [into]: answer.code.join("") }),
  );
}

function encrypt() {
  if (!digitsOf(entry.code)) return toast("Enter the code from the card first.", "bad");
  return game.ask("encrypt", { code: digitsOf(entry.code) }, (/** @type {{ clues: string[] }} */ { clues }) =>
    Object.assign(entry, { clues, answer: null }),
  );
}

/** @param {Wire.DecryptoStep["table"]} table */
function transmission(table) {
  const ours = entry.sender === "own";
  /** @param {string} label @param {"code" | "decoded" | "intercepted"} name */
  const codeField = (label, name, required = false) =>
    field(label, input(entry, name, { required, inputmode: "numeric", maxlength: 9, placeholder: "3-1-4" }));
  const file = () =>
    game.take("reveal", {
      sender: entry.sender,
      clues: entry.clues,
      code: digitsOf(entry.code),
      decoded: digitsOf(entry.decoded),
      intercepted: digitsOf(entry.intercepted),
    });
  /** @param {string} label @param {() => unknown} work */
  const ask = (label, work) => button([icon("bot"), label], work, "", { disabled: game.busy });
  return form(
    { class: "panel desk" },
    file,
    choice(
      "Whose clues",
      [
        ["opponent", "Theirs"],
        ["own", "Ours"],
      ],
      entry.sender,
      (sender) => Object.assign(entry, blank(), { sender }),
    ),
    h(
      ".row.fill",
      [0, 1, 2].map((at) => field(`Clue ${at + 1}`, input(entry.clues, at, { maxlength: 200 }))),
    ),
    h(
      ".row.fill",
      !ours
        ? ask("Intercept", () => guess("intercept", "intercepted"))
        : table.keywords && [ask("Decode", () => guess("decode", "decoded")), ask("Write clues for the code", encrypt)],
    ),
    h(
      "div",
      { role: "status" },
      entry.answer && [
        h("p.advice", icon("bot"), "The bot says ", codeDigits(entry.answer.code)),
        h("p", blindness(entry.answer, entry.clues)),
        // A decoder's reasons could name our keywords aloud.
        !ours && h("p.muted", entry.answer.why),
      ],
    ),
    h(
      ".row.codes",
      codeField("True code", "code", true),
      codeField("Decoded as", "decoded"),
      codeField("Intercepted as", "intercepted"),
    ),
    h("button.primary.large", "File these clues"),
  );
}

export function helper() {
  const { now } = game;
  if (!now) return setupForm();
  const { table, tokens, verdict } = now;
  const round = (entry.sender === "own" ? table.ours : table.theirs).length + 1;
  return [
    h(
      ".head",
      prompt({
        title: verdict ? ENDINGS[verdict] : `Round ${round}`,
        detail: !verdict && "Enter the clues, ask the bot, then file the true code.",
      }),
      tokenScores({ tokens: { white: tokens.own, black: tokens.opponent } }, { white: "Us", black: "Them" }),
    ),
    !verdict && transmission(table),
    h(
      ".sheets",
      noteSheet({
        title: "Their clues",
        team: "black",
        history: table.theirs,
        keywords: entry.named?.keywords.map((word) => `${word}?`),
      }),
      noteSheet({ title: "Our clues", team: "white", history: table.ours, keywords: table.keywords }),
    ),
    h(
      ".row.ends",
      button(
        [icon("bot"), "Guess their keywords"],
        () => game.ask("keywords", {}, (/** @type {{ keywords: string[] }} */ named) => (entry.named = named)),
        "small",
      ),
      game.tools(),
    ),
  ];
}
