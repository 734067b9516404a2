import { h } from "../lib/dom.js";

const RULES = {
  codenames: [
    "Only the spymasters see which cards are whose.",
    "A spymaster says one word, and how many of their cards it points to.",
    "Their team guesses a card at a time, up to one more than that number. A wrong card ends the turn.",
    "Find all your agents first to win. Touch the assassin and you lose.",
  ],
  decrypto: [
    "Your team shares four secret keywords, in slots 1 to 4.",
    "Each round one of you gets a code of three slots, and writes a clue for each.",
    "Your team works out the code. From round 2 the other team tries too, using your earlier clues.",
    "Intercept two codes to win. Misread two of your own and you lose.",
  ],
};

/** Unless told, it starts open where there is room beside the seats. */
export function rules(game, open = matchMedia("(min-width: 58rem)").matches) {
  return h("details.panel", { open }, h("summary", h("h2", "How to play")), h("ol.rules", RULES[game].map((rule) => h("li", rule))));
}
