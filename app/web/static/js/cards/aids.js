// The language of the cards, and what the server offers for setting them up.
import { api } from "../lib/api.js";
import { later } from "../lib/later.js";
import { recall, remember } from "../lib/saved.js";
import { dropdown, field } from "../parts/controls.js";

/** @param {string} code @returns {Wire.SetupAids | undefined} */
const aidsIn = (code) => later(`aids ${code}`, () => api(`cards/aids?language=${encodeURIComponent(code)}`));

/** English, unless the server has the one that was last chosen. */
export function language() {
  const chosen = recall("cards.language", "en");
  return chosen in (aidsIn("en")?.languages ?? {}) ? chosen : "en";
}

/** Undefined while it loads. */
export const aids = () => aidsIn(language());

export function languageField() {
  const options = Object.entries(aidsIn("en")?.languages ?? { en: "English" });
  const label = "Language of the cards";
  return field(
    label,
    dropdown(label, options, language(), (code) => remember("cards.language", code)),
  );
}
