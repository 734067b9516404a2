/** @param {Wire.DecryptoFacts} facts */
export function rules({
  rounds,
  lone_interceptor: lone,
  first_intercepted_round: from,
  tokens_add_up: addUp,
  codes_repeat: repeat,
}) {
  const [reader, rival] = lone ? ["teammate", "interceptor"] : ["team", "other team"];
  const lost = addUp
    ? "takes a token for each code intercepted or misread, and wins with two"
    : "wins once two codes are intercepted, or two are misread";
  return [
    "A team shares four secret keywords, in slots 1 to 4.",
    "Each round one of them gets a code of three slots, and writes a clue for each.",
    !repeat && "No code comes twice.",
    `Their ${reader} works out the code. From round ${from} the ${rival} tries too, using the earlier clues.`,
    lone
      ? `The interceptor ${lost}. The team wins by lasting ${rounds} rounds.`
      : "Intercept two codes to win. Misread two of your own and you lose.",
    !lone &&
      `After ${rounds} rounds, or if both teams would win, interceptions minus misreads decide. If those are level, each team tries to name the other's keywords.`,
  ];
}
