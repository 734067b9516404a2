// Setting up Decrypto with real cards: our keywords, and whose code comes first.
import { languageChoice } from "../../cards/aids.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { button, form, input, picker, toNextEmpty } from "../../parts/controls.js";
import { prompt } from "../../parts/frame.js";
import { digit, SLOTS } from "./pieces.js";

/** @typedef {import("../../cards/followed_game.js").FollowedGame<Wire.DecryptoStep>} Game */

/** @param {string[]} keywords */
function keywordInputs(keywords) {
  /** @param {number} slot @param {number} at */
  const line = (slot, at) => {
    const label = t("Our keyword {slot}", { slot });
    return h(
      ".writing",
      h("label", digit(slot), input(keywords, at, { maxlength: 40, placeholder: label, "aria-label": label })),
    );
  };
  return h(".lines", { onkeydown: toNextEmpty }, SLOTS.map(line));
}

/** @param {string[]} keywords */
const typed = (keywords) => ({ keywords: keywords.filter((word) => word.trim()) });

/** @param {Game} game */
export function setupScreen(game) {
  const setup = game.draft("setup", () => ({
    keywords: ["", "", "", ""],
    order: /** @type {Wire.CodeOrder} */ ("own"),
  }));
  return [
    prompt({
      title: t("Enter our keywords"),
      detail: t("With them the bot can encrypt and decode for us. Leave them empty, and it only intercepts."),
      yours: true,
    }),
    form(
      { class: "panel" },
      () => game.take("start", typed(setup.keywords), { order: setup.order }),
      keywordInputs(setup.keywords),
      picker(setup)(t("Whose clues are read first in a round"), "order", [
        ["own", t("Ours")],
        ["opponent", t("Theirs")],
        ["only theirs", t("Follow only theirs")],
      ]),
      languageChoice(),
      h("button.primary.large", { disabled: game.busy }, t("Follow the game")),
    ),
  ];
}

/** @param {Game} game @param {Wire.DecryptoStep} step */
export function keywordCorrection(game, { table, order, stage, sent, advice }) {
  const entry = game.draft(`keywords ${table.keywords}`, () => ({ keywords: [...(table.keywords ?? [])] }));
  return [
    prompt({ title: t("Correct our keywords"), detail: t("The other team must not see this."), yours: true }),
    form(
      { class: "panel" },
      () => game.take("correct", typed(entry.keywords), { order, stage, sent, advice }),
      keywordInputs(entry.keywords),
      h(
        ".row",
        h("button.primary.grow", { disabled: game.busy }, t("Correct them")),
        button(t("Cancel"), () => Object.assign(game, { correcting: false, peeking: false })),
      ),
    ),
  ];
}
