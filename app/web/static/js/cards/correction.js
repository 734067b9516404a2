// Correcting a card of a game under way.
import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { board } from "../parts/board.js";
import { button, dropdown, field, form, input } from "../parts/controls.js";
import { prompt } from "../parts/frame.js";

/** @typedef {import("./followed_game.js").FollowedGame<any>} Game */

/** The side chosen for a card. It is a secret, so it is not kept with the typed word. */
const side = { of: "", was: /** @type {string | null} */ (null) };

/** @param {Game} game */
export const correctButton = (game) =>
  button(t("Correct a card"), () => Object.assign(game, { correcting: true, card: null }), "small", {
    disabled: game.busy,
  });

/**
 * `sides` are those that a card can be given. Its present side is never shown.
 * @param {Game} game @param {import("../parts/board.js").BoardCard[]} cards @param {Wire.Grid} grid
 * @param {(at: number) => [string, string][]} sides
 */
export function correction(game, cards, grid, sides = () => []) {
  const cancel = button(t("Cancel"), () => Object.assign(game, { correcting: false, card: null }));
  /** @param {number} at */
  const fields = (at) => {
    const { word } = cards[at];
    const entry = game.draft(`correction ${word}`, () => ({ corrected: word }));
    if (side.of !== word) Object.assign(side, { of: word, was: null });
    /** @type {[string | null, string][]} */
    const options = [[null, t("Leave it as it is")], ...sides(at)];
    return form(
      { class: "stack" },
      () => game.take("correct", { word, corrected: entry.corrected, was: side.was }).then(() => (side.of = "")),
      h(
        ".row",
        field(t("Its word"), input(entry, "corrected", { required: true, maxlength: 40, autocapitalize: "none" })),
        options.length > 1 &&
          field(
            t("Its side"),
            dropdown(t("Its side"), options, side.was, (was) => (side.was = was)),
          ),
      ),
      h(".row", h("button.primary.grow", { disabled: game.busy }, t("Correct it")), cancel),
    );
  };
  return [
    prompt({
      title: t("Correct a card"),
      detail: t("Select the card that is wrong. The moves so far stand."),
      yours: true,
    }),
    board(cards, {
      grid,
      selected: game.card,
      canSelect: () => true,
      select: (at) => (game.card = at),
      tags: () => [],
    }),
    h(".panel.dock", game.card === null ? cancel : fields(game.card)),
  ];
}
