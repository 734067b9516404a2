import { capital, opponent } from "../../lib/words.js";

/**
 * Why a game was won.
 * @param {Wire.Outcome} outcome @param {number} rounds
 */
export function endingText({ winner, reason }, rounds) {
  if (!winner) return "The tiebreak is level.";
  const [winners, losers] = [capital(winner), capital(opponent(winner))];
  /** @type {Record<string, string>} */
  const reasons = {
    interceptions: `${winners} intercepted two codes.`,
    miscommunications: `${losers} misread two codes.`,
    both: `${losers} gave away tokens both by interception and by misreading.`,
    survived: `${winners} lasted all ${rounds} rounds.`,
    "tiebreak-points": `${winners} is ahead on tokens in the tiebreak.`,
    "tiebreak-keywords": `${winners} named more keywords in the tiebreak.`,
    forfeit: `${losers} forfeited.`,
  };
  return reasons[reason];
}
