import { t } from "../../lib/messages.js";

/** @param {Wire.DecryptoFacts} facts */
export function rules({
  rounds,
  lone_interceptor: lone,
  first_intercepted_round: from,
  tokens_add_up: addUp,
  codes_repeat: repeat,
}) {
  const duel = [
    t("Their team works out the code. From round {from} the other team tries too, using the earlier clues.", { from }),
    t("Intercept two codes to win. Misread two of your own and you lose."),
    t(
      "After {rounds} rounds, or if both teams would win, comes a tiebreak: interceptions minus misreads decide. If those are level, each team tries to name the other's keywords.",
      { rounds },
    ),
  ];
  const againstOne = [
    t("Their teammate works out the code. From round {from} the interceptor tries too, using the earlier clues.", {
      from,
    }),
    addUp
      ? t("The interceptor takes a token for each code intercepted or misread, and wins with two.")
      : t("The interceptor wins once two codes are intercepted, or two are misread."),
    t("The team wins by lasting {rounds} rounds.", { rounds }),
  ];
  return [
    t("A team shares four secret keywords, in slots 1 to 4."),
    t("Each round one of them gets a code of three slots, and writes a clue for each."),
    !repeat && t("No code comes twice."),
    ...(lone ? againstOne : duel),
  ];
}
