import { t } from "../../lib/messages.js";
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
        ? t("The {cards} cards hide {starting} agents for the team that starts, and {second} for the other.", {
            cards,
            starting: key.starting,
            second: key.second,
          })
        : t("The {cards} cards hide {starting} agents of yours, and {second} blue ones.", {
            cards,
            starting: key.starting,
            second: key.second,
          }),
      [
        t("There are {bystanders} bystanders and no assassin.", { bystanders: key.bystanders }),
        t("There are {bystanders} bystanders and one assassin.", { bystanders: key.bystanders }),
      ][key.assassins] ??
        t("There are {bystanders} bystanders and {assassins} assassins.", {
          bystanders: key.bystanders,
          assassins: key.assassins,
        }),
      t("Only a spymaster sees which is which."),
    ),
    t("A spymaster says one word, and how many of their cards it points to."),
    deck === "pictures" && t("Each card shows two things. A clue may point to either, and may name it."),
    t("Their team guesses a card at a time, up to one more than that number. A wrong card ends the turn."),
    covers && t("After each turn the spymaster covers a blue agent."),
    key.assassins > 0 &&
      (key.assassins === 1 ? t("Touch the assassin and you lose.") : t("Touch an assassin and you lose.")),
    hasRivals
      ? t("Find all your agents first to win.")
      : t("Find all your agents to win, before every blue one is covered."),
    scoredBy === "opposing agents left" && t("You score the blue agents that are left."),
    scoredBy === "turns" && t("Your score is the number of turns, so lower is better. You have {rounds}.", { rounds }),
  ];
}
