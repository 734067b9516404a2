// The grid of cards, for rooms and for the real-cards helper.
import { h } from "../lib/dom.js";
import { inCardsLanguage, t } from "../lib/messages.js";
import { breakable } from "../lib/syllables.js";
import { listed, numberText } from "../lib/words.js";
import { choice } from "./controls.js";
import { icon } from "./icons.js";
import { noteDot, noteOf, showNote } from "./notes.js";

/** @import { Child } from "../lib/dom.js" */

/** @typedef {{ shown: Child, spoken: string }} CardTag */
/**
 * `spoken` replaces the identity's name for screen readers, and `tokens` lie on top of the card.
 * @typedef {Wire.Card & { spoken?: string, tokens?: Child }} BoardCard
 */
/**
 * @typedef {object} BoardControls
 * @property {Wire.Grid} [grid]
 * @property {Record<string, Wire.Face>} [faces]
 * @property {Record<string, string>} [about] The deck's notes.
 * @property {boolean} [fillable] Whether a place with no word can be selected.
 * @property {number | null} selected
 * @property {(at: number) => boolean} canSelect
 * @property {(at: number | null) => unknown} select
 * @property {(at: number) => CardTag[]} tags
 */

/** @type {Record<string, string>} */
const NAMES = { red: t("red agent"), blue: t("blue agent"), bystander: t("bystander"), assassin: t("assassin") };
let focused = 0;

/** The tab stop stays on the card last used, which can be a secret. */
export function forgetFocus() {
  focused = 0;
}

/** @param {string} word @param {Wire.Face} [face] */
export const cardName = (word, face) => (face ? listed(face.things) : word);

/** In letters of the cards' narrow typeface, which has only the Latin ones. @param {string} text */
const width = (text) => [...text].reduce((sum, c) => sum + (c < "\u0250" ? 1 : c < "\u2e80" ? 1.7 : 2.3), 0);

/** @param {KeyboardEvent} event @param {number} columns */
function moveFocus(event, columns) {
  /** @type {Record<string, number>} */
  const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns };
  const next = /** @type {HTMLElement} */ (event.currentTarget).children[focused + steps[event.key]];
  if (!(next instanceof HTMLElement)) return;
  event.preventDefault();
  next.focus();
}

/**
 * The board is one tab stop, and arrows move within it.
 * @param {BoardCard[]} cards @param {BoardControls} controls
 */
export function board(cards, controls) {
  const { grid = { columns: 5, rows: 5 }, faces = {}, about, fillable, selected, canSelect, select, tags } = controls;
  /** @param {BoardCard} card @param {number} at */
  const card = ({ word, identity, covered, spoken, tokens }, at) => {
    const face = faces[word];
    const isGap = !word && !fillable;
    const open = !isGap && canSelect(at);
    const note = noteOf(about, word);
    const notes = covered ? [] : tags(at);
    const longest = Math.max(width(word) / 2.2, ...word.split(" ").map(width));
    return h(
      "button.card",
      {
        type: "button",
        class: [identity, face && "pictured", isGap && "gap", covered && "covered", selected === at && "selected"],
        tabindex: at === Math.min(focused, cards.length - 1) ? 0 : -1,
        "aria-label": [
          word ? cardName(word, face) : t("empty place {number}", { number: at + 1 }),
          spoken ?? (identity && NAMES[identity]),
          covered && t("covered"),
          ...notes.map((n) => n.spoken),
        ]
          .filter(Boolean)
          .join(", "),
        "aria-description": note || null,
        "aria-disabled": !(open || note),
        "aria-pressed": open ? selected === at : null,
        "--letters": Math.min(14, Math.max(7, longest)),
        onfocus: () => (focused = at),
        onclick: () => {
          showNote(word, note);
          if (open) select(selected === at ? null : at);
        },
      },
      identity && h("span.mark", icon(identity)),
      face
        ? [h("span.emoji", face.emoji), h("span.things", face.things.join(" · "))]
        : h("span.word", inCardsLanguage(), breakable(word)),
      tokens,
      note && noteDot(),
      h(
        "span.tags",
        { "aria-hidden": true },
        notes.map((tag) => h("span.tag", tag.shown)),
      ),
    );
  };
  return h(
    ".board",
    {
      role: "group",
      "aria-label": t("Board. Arrow keys move between cards."),
      "--columns": grid.columns,
      "--rows": grid.rows,
      onkeydown: (event) => moveFocus(event, grid.columns),
    },
    cards.map(card),
  );
}

/** A few cards as decoration: the words, and what covers each. @param {string} words @param {(string | null)[]} covers */
export const miniBoard = (words, covers) =>
  h(
    "span.mini-board",
    covers.map((identity, at) =>
      h(
        "span.card",
        { class: [identity, identity && "covered"] },
        identity && h("span.mark", icon(identity)),
        h("span.word", words.split(" ")[at]),
      ),
    ),
  );

/** @param {number | string} order */
export const botTag = (order) => ({
  shown: [icon("bot"), order],
  spoken: t("the bot's suggestion {order}", { order }),
});

/** @param {string} clue @param {Wire.ClueNumber} number */
export function clueText(clue, number) {
  return h(
    "span.clue",
    { "--letters": clue.length },
    h("span.clue-word", inCardsLanguage(), clue),
    " ",
    h("span.clue-number", numberText(number)),
  );
}

/** @param {Wire.ClueNumber} chosen @param {(number: Wire.ClueNumber) => unknown} choose */
export function numberChoice(chosen, choose, unlimited = true) {
  const numbers = /** @type {const} */ ([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, "unlimited"]).filter(
    (n) => unlimited || n !== "unlimited",
  );
  return choice(
    t("Number"),
    numbers.map((n) => [n, numberText(n), n === "unlimited" ? t("unlimited") : String(n)]),
    chosen,
    choose,
    { class: "numbers" },
  );
}

/** @type {Record<string, (card: string) => string>} */
const REVEALS = {
  red: (card) => t("{card} was a red agent.", { card }),
  blue: (card) => t("{card} was a blue agent.", { card }),
  agent: (card) => t("{card} was an agent.", { card }),
  bystander: (card) => t("{card} was a bystander.", { card }),
  assassin: (card) => t("{card} was an assassin.", { card }),
};

/** @param {string} card @param {string} identity */
export const revealedText = (card, identity) => REVEALS[identity](card);
