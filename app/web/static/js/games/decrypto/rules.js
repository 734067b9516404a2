/** @param {Wire.DecryptoFacts} facts */
export function rules({
  rounds,
  lone_interceptor: lone,
  first_intercepted_round: from,
  tokens_add_up: addUp,
  codes_repeat: repeat,
}) {
  const duel = [
    `Their team works out the code. From round ${from} the other team tries too, using the earlier clues.`,
    "Intercept two codes to win. Misread two of your own and you lose.",
    `After ${rounds} rounds, or if both teams would win, comes a tiebreak: interceptions minus misreads decide. If those are level, each team tries to name the other's keywords.`,
  ];
  const againstOne = [
    `Their teammate works out the code. From round ${from} the interceptor tries too, using the earlier clues.`,
    addUp
      ? "The interceptor takes a token for each code intercepted or misread, and wins with two."
      : "The interceptor wins once two codes are intercepted, or two are misread.",
    `The team wins by lasting ${rounds} rounds.`,
  ];
  return [
    "A team shares four secret keywords, in slots 1 to 4.",
    "Each round one of them gets a code of three slots, and writes a clue for each.",
    !repeat && "No code comes twice.",
    ...(lone ? againstOne : duel),
  ];
}
