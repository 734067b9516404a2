// The Codenames grid, for rooms and for the real-cards helper.
import { h } from "../lib/dom.js";
import { numberText } from "../lib/words.js";
import { choice } from "./controls.js";
import { icon } from "./icons.js";

const COLUMNS = 5;
const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -COLUMNS, ArrowDown: COLUMNS };
const NAMES = { red: "red agent", blue: "blue agent", bystander: "bystander", assassin: "assassin" };
let focused = 0;

function moveFocus(event) {
  const next = event.currentTarget.children[focused + STEPS[event.key]];
  if (!next) return;
  event.preventDefault();
  next.focus();
}

/** Each card is { word, identity, covered }. The board is one tab stop, and arrows move within it. */
export function board(cards, { selected, canSelect, select, tags = () => [], names = NAMES }) {
  const card = ({ word, identity, covered }, at) => {
    const open = canSelect(at);
    const notes = covered ? [] : tags(at);
    const longest = Math.max(word.length / 2.2, ...word.split(" ").map((part) => part.length));
    return h("button.card", {
      type: "button",
      class: [identity, covered && "covered", selected === at && "selected"],
      tabindex: at === Math.min(focused, cards.length - 1) ? 0 : -1,
      "aria-label": [word, names[identity], covered && "covered", ...notes.map((n) => n.spoken)].filter(Boolean).join(", "),
      "aria-disabled": !open,
      "aria-pressed": open ? selected === at : null,
      "--letters": Math.min(14, Math.max(7, longest)),
      onfocus: () => (focused = at),
      onclick: () => open && select(selected === at ? null : at),
    },
      identity && h("span.mark", icon(identity)),
      h("span.word", word),
      h("span.tags", { "aria-hidden": true }, notes.map((note) => h("span.tag", note.shown))));
  };
  return h(".board", { role: "group", "aria-label": "Board. Arrow keys move between cards.", onkeydown: moveFocus }, cards.map(card));
}

export const botTag = (order) => ({ shown: [icon("bot"), order], spoken: `the bot's suggestion ${order}` });

export function clueText(clue, number) {
  return h("span.clue", { "--letters": clue.length }, h("span.clue-word", clue), " ", h("span.clue-number", numberText(number)));
}

export function numberChoice(chosen, choose) {
  const numbers = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, "unlimited"].map((n) => [n, numberText(n), String(n)]);
  return choice("Number", numbers, chosen, choose, { class: "numbers" });
}
