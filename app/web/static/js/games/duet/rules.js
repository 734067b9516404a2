import { t } from "../../lib/messages.js";

/** @param {Wire.DuetFacts} facts @param {Wire.Options} options */
export function rules({ agents, tokens }, options) {
  return [
    t(
      "You win or lose together, by finding {agents} agents. Each of you sees one side of the key, and the two sides differ.",
      { agents },
    ),
    t("Take turns to say one word, and how many of your green cards it points to. Either of you may begin."),
    t(
      "Your partner guesses as many cards as they dare. Only your side of the key judges them, so a card that is black for them may be an agent for you.",
    ),
    t(
      "An agent is covered for both. A bystander ends the turn, and only that guesser may not try it again. An assassin loses the game.",
    ),
    t("Each turn spends one of {tokens} timer tokens.", { tokens: options.tokens ?? tokens }),
    typeof options.mistakes === "number" &&
      t("Mistakes allowed: {mistakes}. Beyond those, a turn that ends on a bystander costs two tokens.", {
        mistakes: options.mistakes,
      }),
    t("You may pass instead of giving a clue, but then give no more."),
    t(
      "With no token or no clue-giver left comes sudden death: no clues, guesses by either of you, and any miss loses.",
    ),
    t("A win scores 3 for each token left and 1 for each turn without a bystander. Sudden death costs 1."),
  ];
}
