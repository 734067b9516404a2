export const capital = (text) => text[0].toUpperCase() + text.slice(1);
export const codeText = (code) => code.join("-");
export const sameList = (a, b) => JSON.stringify(a) === JSON.stringify(b);
export const numberText = (number) => (number === "unlimited" ? "∞" : String(number));
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : /s$/.test(noun) ? "es" : "s"}`;
export const listed = (items) => new Intl.ListFormat("en-GB").format(items);
export const opponent = (team) => ({ red: "blue", blue: "red", white: "black", black: "white" })[team];

/** Rounding never claims certainty. */
export function percent(p) {
  if (p > 0 && p < 0.005) return "<1%";
  return p >= 0.995 && p < 1 ? ">99%" : `${Math.round(p * 100)}%`;
}

/** A bot's answer on clues that it cannot read is a blind guess, and people should know it. */
export function blindness(answer, clues) {
  const unknown = clues.map((clue) => clue.trim()).filter((clue) => answer.unknown?.includes(clue));
  return unknown.length ? ` It does not know ${listed(unknown.map((clue) => `“${clue}”`))}.` : "";
}
