// What the games on a grid share, when they are played with real cards.
import { h } from "../lib/dom.js";
import { t, told } from "../lib/messages.js";
import { clueText, numberChoice } from "../parts/board.js";
import { button, form, input } from "../parts/controls.js";

/** @param {string} title @param {Wire.ClueAnswer[]} clues */
export function cluesWithReasons(title, clues) {
  /** @param {Wire.ClueAnswer} answer */
  const item = ({ clue, number, reasons }) =>
    h(
      "li",
      h("p", clueText(clue, number)),
      reasons.map((reason) => h("p.muted", told(reason))),
    );
  return clues.length > 0 && h("section.panel.log.tall", { role: "status" }, h("h2", title), h("ol", clues.map(item)));
}

/**
 * A person's clue, for the bot to guess at. `decision` names the draft.
 * @param {import("./followed_game.js").FollowedGame<any>} game @param {string} decision @param {string} label @param {Wire.GridFacts} facts
 * @param {(clue: { clue: string, number: Wire.ClueNumber, insist: boolean }) => Promise<unknown>} take
 */
export function clueForm(game, decision, label, facts, take) {
  const entry = game.draft(decision, () => ({ clue: "", number: /** @type {Wire.ClueNumber} */ (2) }));
  /** @param {boolean} insist */
  const give = (insist) => game.judged(entry.clue, take({ ...entry, insist }));
  return [
    form(
      { class: "clue-form" },
      () => give(false),
      input(entry, "clue", { maxlength: 200, required: true, placeholder: label, "aria-label": label }),
      numberChoice(entry.number, (number) => (entry.number = number), facts.caps_guesses),
      h("button.primary", t("Ask the bot")),
    ),
    game.refused === entry.clue && button(t("Give it anyway"), () => give(true), "small"),
  ];
}
