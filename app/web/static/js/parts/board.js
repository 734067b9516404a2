// The Codenames grid, for rooms and for the real-cards helper.
import { h } from "../lib/dom.js";
import { numberText } from "../lib/words.js";
import { choice } from "./controls.js";
import { icon } from "./icons.js";

/** @import { Child } from "../lib/dom.js" */

/** @typedef {{ shown: Child, spoken: string }} CardTag */
/**
 * @typedef {object} BoardControls
 * @property {number | null} selected
 * @property {(at: number) => boolean} canSelect
 * @property {(at: number | null) => unknown} select
 * @property {(at: number) => CardTag[]} tags
 */

const COLUMNS = 5;
/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -COLUMNS, ArrowDown: COLUMNS };
/** @type {Record<string, string>} */
const NAMES = { red: "red agent", blue: "blue agent", bystander: "bystander", assassin: "assassin" };
let focused = 0;

/** @param {KeyboardEvent} event */
function moveFocus(event) {
  const next = /** @type {HTMLElement} */ (event.currentTarget).children[focused + STEPS[event.key]];
  if (!(next instanceof HTMLElement)) return;
  event.preventDefault();
  next.focus();
}

/**
 * The board is one tab stop, and arrows move within it.
 * @param {Wire.Card[]} cards @param {BoardControls} controls
 */
export function board(cards, { selected, canSelect, select, tags }) {
  /** @param {Wire.Card} card @param {number} at */
  const card = ({ word, identity, covered }, at) => {
    const open = canSelect(at);
    const notes = covered ? [] : tags(at);
    const longest = Math.max(word.length / 2.2, ...word.split(" ").map((part) => part.length));
    return h(
      "button.card",
      {
        type: "button",
        class: [identity, covered && "covered", selected === at && "selected"],
        tabindex: at === Math.min(focused, cards.length - 1) ? 0 : -1,
        "aria-label": [word, identity && NAMES[identity], covered && "covered", ...notes.map((n) => n.spoken)]
          .filter(Boolean)
          .join(", "),
        "aria-disabled": !open,
        "aria-pressed": open ? selected === at : null,
        "--letters": Math.min(14, Math.max(7, longest)),
        onfocus: () => (focused = at),
        onclick: () => open && select(selected === at ? null : at),
      },
      identity && h("span.mark", icon(identity)),
      h("span.word", word),
      h(
        "span.tags",
        { "aria-hidden": true },
        notes.map((note) => h("span.tag", note.shown)),
      ),
    );
  };
  return h(
    ".board",
    { role: "group", "aria-label": "Board. Arrow keys move between cards.", onkeydown: moveFocus },
    cards.map(card),
  );
}

/** @param {number | string} order */
export const botTag = (order) => ({ shown: [icon("bot"), order], spoken: `the bot's suggestion ${order}` });

/** @param {string} clue @param {Wire.ClueNumber} number */
export function clueText(clue, number) {
  return h(
    "span.clue",
    { "--letters": clue.length },
    h("span.clue-word", clue),
    " ",
    h("span.clue-number", numberText(number)),
  );
}

/** @param {Wire.ClueNumber} chosen @param {(number: Wire.ClueNumber) => unknown} choose */
export function numberChoice(chosen, choose) {
  const numbers = /** @type {const} */ ([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, "unlimited"]);
  return choice(
    "Number",
    numbers.map((n) => [n, numberText(n), String(n)]),
    chosen,
    choose,
    { class: "numbers" },
  );
}
