import { h } from "../lib/dom.js";

const TURN = [
  "Only a spymaster sees which cards are whose.",
  "A spymaster says one word, and how many of their cards it points to.",
  "Their team guesses a card at a time, up to one more than that number. A wrong card ends the turn.",
];
const ROUND = [
  "A team shares four secret keywords, in slots 1 to 4.",
  "Each round one of them gets a code of three slots, and writes a clue for each.",
];
/** @type {Record<string, string[]>} */
const RULES = {
  classic: [...TURN, "Find all your agents first to win. Touch the assassin and you lose."],
  "co-op": [
    ...TURN,
    "After each turn the spymaster covers a blue agent. Touch the assassin, or run out of blue agents, and you lose.",
    "Find all your agents to win. You score the blue agents that are left.",
  ],
  "single-team": [
    ...TURN,
    "Touch the assassin, or all the blue agents, and you lose.",
    "Find all your agents to win. Your score is the number of clues, so lower is better.",
  ],
  standard: [
    ...ROUND,
    "Their team works out the code. From round 2 the other team tries too, using the earlier clues.",
    "Intercept two codes to win. Misread two of your own and you lose.",
  ],
  "three-player": [
    ...ROUND,
    "Their teammate works out the code. From round 2 the interceptor tries too, using the earlier clues.",
    "The interceptor takes a token for each code intercepted or misread, and wins with two. The team wins by lasting 5 rounds.",
  ],
  benchmark: [
    ...ROUND,
    "Their teammate works out the code. The interceptor tries too, using the earlier clues. No code comes twice.",
    "The interceptor wins once two codes are intercepted, or two are misread. The team wins by lasting 8 rounds.",
  ],
};

/**
 * Unless told, it starts open where there is room beside the seats.
 * @param {string} variant
 */
export function rules(variant, open = matchMedia("(min-width: 58rem)").matches) {
  return h(
    "details.panel",
    { open },
    h("summary", h("h2", "How to play")),
    h(
      "ol.rules",
      RULES[variant].map((rule) => h("li", rule)),
    ),
  );
}
