import { t } from "../../lib/messages.js";
import { opponent, titleOf } from "../../lib/words.js";

/**
 * Why a game was won.
 * @param {Wire.Outcome} outcome @param {number} rounds
 */
export function endingText({ winner, reason }, rounds) {
  if (!winner) return t("The tiebreak is level.");
  const [winners, losers] = [titleOf(winner), titleOf(opponent(winner))];
  /** @type {Record<string, string>} */
  const reasons = {
    interceptions: t("{winners} intercepted two codes.", { winners }),
    miscommunications: t("{losers} misread two codes.", { losers }),
    both: t("{losers} gave away tokens both by interception and by misreading.", { losers }),
    survived: t("{winners} lasted all {rounds} rounds.", { winners, rounds }),
    "tiebreak-points": t("{winners} is ahead on tokens in the tiebreak.", { winners }),
    "tiebreak-keywords": t("{winners} named more keywords in the tiebreak.", { winners }),
    forfeit: t("{team} forfeited.", { team: losers }),
  };
  return reasons[reason];
}
