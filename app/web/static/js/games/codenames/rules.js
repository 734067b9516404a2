import { sentences } from "../../lib/words.js";

/** @param {Wire.CodenamesFacts} facts */
export function rules({
  key,
  grid,
  deck,
  rounds,
  has_rivals: hasRivals,
  covers_each_turn: covers,
  scored_by: scoredBy,
}) {
  const cards = `${grid.columns} × ${grid.rows}`;
  return [
    sentences(
      hasRivals
        ? `The ${cards} cards hide ${key.starting} agents for the team that starts, and ${key.second} for the other.`
        : `The ${cards} cards hide ${key.starting} agents of yours, and ${key.second} blue ones.`,
      [
        `There are ${key.bystanders} bystanders and no assassin.`,
        `There are ${key.bystanders} bystanders and one assassin.`,
      ][key.assassins] ?? `There are ${key.bystanders} bystanders and ${key.assassins} assassins.`,
      "Only a spymaster sees which is which.",
    ),
    "A spymaster says one word, and how many of their cards it points to.",
    deck === "pictures" && "Each card shows two things. A clue may point to either, and may name it.",
    "Their team guesses a card at a time, up to one more than that number. A wrong card ends the turn.",
    covers && "After each turn the spymaster covers a blue agent.",
    key.assassins > 0 && (key.assassins === 1 ? "Touch the assassin and you lose." : "Touch an assassin and you lose."),
    hasRivals ? "Find all your agents first to win." : "Find all your agents to win, before every blue one is covered.",
    scoredBy === "opposing agents left" && "You score the blue agents that are left.",
    scoredBy === "turns" && `Your score is the number of turns, so lower is better. You have ${rounds}.`,
  ];
}
