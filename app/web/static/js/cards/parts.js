// What the games on a grid share, when they are played with real cards.
import { h, redraw } from "../lib/dom.js";
import { clueText, numberChoice } from "../parts/board.js";
import { field, form, input } from "../parts/controls.js";

/** @param {string} title @param {Wire.ClueAnswer[]} clues */
export function cluesWithReasons(title, clues) {
  /** @param {Wire.ClueAnswer} answer */
  const item = ({ clue, number, reasons }) =>
    h(
      "li",
      h("p", clueText(clue, number)),
      reasons.map((reason) => h("p.muted", reason)),
    );
  return clues.length > 0 && h("section.panel.log.tall", { role: "status" }, h("h2", title), h("ol", clues.map(item)));
}

/** @param {{ board: string }} owner */
export const boardField = (
  owner,
  label = "The words on the table, one a line or between commas",
  placeholder = "whale, ship, ice cream, piano, …",
) =>
  field(
    label,
    input(owner, "board", { tag: "textarea", rows: 6, required: true, autocapitalize: "none", placeholder }),
  );

/**
 * A person's clue, for the bot to guess at.
 * @param {{ clue: string, number: Wire.ClueNumber }} entry @param {string} label @param {Wire.GridFacts} facts @param {() => unknown} give
 */
export const clueForm = (entry, label, facts, give) =>
  form(
    { class: "clue-form" },
    give,
    input(entry, "clue", { changed: redraw, maxlength: 200, required: true, placeholder: label, "aria-label": label }),
    numberChoice(entry.number, (number) => (entry.number = number), facts.caps_guesses),
    h("button.primary", "Ask the bot"),
  );
