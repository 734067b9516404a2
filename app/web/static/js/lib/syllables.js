// Where a long card may break. Not every browser has a dictionary to hyphenate by, so this goes by spelling.
import { h } from "./dom.js";
import { cardsInPlay } from "./messages.js";

const VOWEL = "[aeiouyà-æè-ïò-öù-üœ]";
const CONSONANT = "[bcdfghj-np-tv-xzßñç]";
const LEAST = 3; // letters on each side of a break
/** The letters that begin a syllable together. @type {Record<string, string>} */
const ONSETS = { de: "sch|ch|ck|ph|s[pt]", es: "[bcdfgpt][lr]|ch|ll|rr", fr: "[bcdfgptv][lr]|[cpt]h|gn" };

/** The text, with soft hyphens that are no part of it when it is copied or searched. @param {string} text */
export function breakable(text) {
  const onset = ONSETS[cardsInPlay.language];
  if (!onset) return text;
  const ends = new RegExp(`${VOWEL}${CONSONANT}*?(?=(?:${onset}|${CONSONANT})${VOWEL})`, "gi");
  const breaks = [...text.matchAll(ends)]
    .map((found) => found.index + found[0].length)
    .filter((at) => at >= LEAST && at <= text.length - LEAST);
  return [0, ...breaks].map((from, at) => [at > 0 && h("span.soft-hyphen"), text.slice(from, breaks[at])]);
}
