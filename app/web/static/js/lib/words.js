import { pageLocale, t } from "./messages.js";

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
/** @param {(number | null)[]} code */
export const codeText = (code) => code.join("-");
/** @param {unknown} a @param {unknown} b */
export const sameList = (a, b) => JSON.stringify(a) === JSON.stringify(b);
/** @param {Wire.ClueNumber} number */
export const numberText = (number) => (number === "unlimited" ? "∞" : String(number));
/** @param {string} text */
export const quoted = (text) => t("“{text}”", { text });
/** @param {string[]} items */
export const listed = (items) => new Intl.ListFormat(pageLocale()).format(items);
/** Whole sentences in a row, without those that do not apply. @param {(string | false | null | undefined)[]} all */
export const sentences = (...all) => all.filter(Boolean).join(" ").replaceAll("  ", " ");

/** What the server calls teams, cards, roles and choices. @returns {Record<string, string>} */
const terms = () => ({
  red: t("red"),
  blue: t("blue"),
  white: t("white"),
  black: t("black"),
  north: t("north"),
  south: t("south"),
  agent: t("agent"),
  bystander: t("bystander"),
  assassin: t("assassin"),
  own: t("own"),
  opponent: t("opponent"),
  spymaster: t("spymaster"),
  guesser: t("guesser"),
  interceptor: t("interceptor"),
  easy: t("easy"),
  normal: t("normal"),
  hard: t("hard"),
  expert: t("expert"),
  cautious: t("cautious"),
  balanced: t("balanced"),
  bold: t("bold"),
  relaxed: t("relaxed"),
  quick: t("quick"),
});
/** @param {string} name */
export const termFor = (name) => terms()[name] ?? name;
/** @param {string} name */
export const titleOf = (name) => capital(termFor(name));

/** @type {Record<string, string>} */
const OPPONENTS = { red: "blue", blue: "red", white: "black", black: "white", north: "south", south: "north" };
/** @param {Wire.Team} team */
export const opponent = (team) => OPPONENTS[team];

/**
 * Rounding never claims certainty.
 * @param {number} p
 */
export function percent(p) {
  const shown = (/** @type {number} */ share) => share.toLocaleString(pageLocale(), { style: "percent" });
  if (p > 0 && p < 0.005) return `<${shown(0.01)}`;
  return p >= 0.995 && p < 1 ? `>${shown(0.99)}` : shown(p);
}

/**
 * A bot's answer on clues that it cannot read is a blind guess, and people should know it.
 * @param {{ unknown?: string[] }} answer @param {string[]} clues
 */
export function blindness(answer, clues) {
  const unknown = clues.map((clue) => clue.trim()).filter((clue) => answer.unknown?.includes(clue));
  return unknown.length ? ` ${t("It does not know {clues}.", { clues: listed(unknown.map(quoted)) })}` : "";
}

/** Whether a bot that cannot read these words has nothing left of the clue. @param {string} clue @param {string[]} words */
export const isUnreadable = (clue, words) =>
  words.length > 0 && words.join(" ").length >= clue.trim().replace(/\s+/g, " ").length;

/** Empty if the bot reads the whole clue. @param {string} clue @param {string[]} words Those that it cannot read. */
export function unreadWarning(clue, words) {
  if (!words.length) return "";
  const unknown = listed(words.map(quoted));
  return isUnreadable(clue, words)
    ? t("The bot does not know {unknown}, and would guess blindly.", { unknown })
    : t("The bot does not know {unknown}, and would read the clue without it.", { unknown });
}
