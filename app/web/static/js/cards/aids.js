// The language of the cards, and what the server offers for setting them up.
import { api } from "../lib/api.js";
import { later } from "../lib/later.js";
import { cardLanguages, usualCardLanguage } from "../lib/messages.js";
import { recall, remember } from "../lib/saved.js";
import { languageField } from "../parts/controls.js";

/** @param {string} code @returns {Wire.SetupAids | undefined} */
const aidsIn = (code) => later(`aids ${code}`, () => api(`cards/aids?language=${encodeURIComponent(code)}`));

/** The one that was last chosen, if the server has it. */
export function language() {
  const chosen = recall("cards.language", "");
  return cardLanguages().some(([code]) => code === chosen) ? chosen : usualCardLanguage();
}

/** Undefined while it loads. */
export const aids = () => aidsIn(language());

export const languageChoice = () => languageField(language(), (code) => remember("cards.language", code));
