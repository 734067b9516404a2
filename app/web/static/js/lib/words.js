/** @param {string} text */
export const capital = (text) => text[0].toUpperCase() + text.slice(1);
/** @param {(number | null)[]} code */
export const codeText = (code) => code.join("-");
/** @param {unknown} a @param {unknown} b */
export const sameList = (a, b) => JSON.stringify(a) === JSON.stringify(b);
/** @param {Wire.ClueNumber} number */
export const numberText = (number) => (number === "unlimited" ? "∞" : String(number));
/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : /s$/.test(noun) ? "es" : "s"}`;
/** @param {string[]} items */
export const listed = (items) => new Intl.ListFormat("en-GB").format(items);
/** Whole sentences in a row, without those that do not apply. @param {(string | false | null | undefined)[]} all */
export const sentences = (...all) => all.filter(Boolean).join(" ").replaceAll("  ", " ");
/** @type {Record<string, string>} */
const OPPONENTS = { red: "blue", blue: "red", white: "black", black: "white", north: "south", south: "north" };
/** @param {Wire.Team} team */
export const opponent = (team) => OPPONENTS[team];

/**
 * Rounding never claims certainty.
 * @param {number} p
 */
export function percent(p) {
  if (p > 0 && p < 0.005) return "<1%";
  return p >= 0.995 && p < 1 ? ">99%" : `${Math.round(p * 100)}%`;
}

/**
 * A bot's answer on clues that it cannot read is a blind guess, and people should know it.
 * @param {{ unknown?: string[] }} answer @param {string[]} clues
 */
export function blindness(answer, clues) {
  const unknown = clues.map((clue) => clue.trim()).filter((clue) => answer.unknown?.includes(clue));
  return unknown.length ? ` It does not know ${listed(unknown.map((clue) => `“${clue}”`))}.` : "";
}

/** Whether a bot that cannot read these words has nothing left of the clue. @param {string} clue @param {string[]} words */
export const isUnreadable = (clue, words) =>
  words.length > 0 && words.join(" ").length >= clue.trim().replace(/\s+/g, " ").length;

/** Empty if the bot reads the whole clue. @param {string} clue @param {string[]} words Those that it cannot read. */
export function unreadWarning(clue, words) {
  if (!words.length) return "";
  const quoted = listed(words.map((word) => `“${word}”`));
  return isUnreadable(clue, words)
    ? `The bot does not know ${quoted}, and would guess blindly.`
    : `The bot does not know ${quoted}, and would read the clue without it.`;
}
