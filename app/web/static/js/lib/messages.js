// The page's language. Every text that a player reads passes through `t`, `plural` or `told`.
import { recall, remember } from "./saved.js";
import { translator } from "./templates.js";

const PATIENCE_MILLISECONDS = 10000;

/** @type {Wire.Messages} */
let catalogue = { language: "en", offered: ["en"], names: { en: "English" }, cards: null, pages: {}, server: {} };
/** @type {Map<string, string>} */
let translations = new Map();
let locale = "en-GB";
let translate = (/** @type {string} */ sentence) => sentence;

/** Call this before a page's modules load, since they translate their labels as they do. Returns any complaint. */
export async function loadMessages() {
  const wanted = [recall("language", ""), ...navigator.languages.slice(0, 20)].join();
  const signal = AbortSignal.timeout(PATIENCE_MILLISECONDS);
  const answer = await fetch(`/api/messages?${new URLSearchParams({ wanted })}`, { signal })
    .then((response) => response.json())
    .catch(() => ({}));
  if (!answer.language) return answer.error; // The page stays in English.
  catalogue = answer;
  document.documentElement.lang = catalogue.language;
  if (catalogue.language === "en") return;
  // A pack's folder can have any name, and Intl refuses one that is no language tag.
  if (/^[a-z]{2,3}(-[a-z]{2})?$/.test(catalogue.language)) locale = catalogue.language;
  translations = new Map(Object.entries({ ...catalogue.pages, ...catalogue.server }).filter(([, text]) => text));
  translate = translator(Object.keys(catalogue.server), translations, locale);
}

export const pageLanguage = () => catalogue.language;
/** For Intl. */
export const pageLocale = () => locale;
/** The language that cards are in, until someone chooses another. */
export const usualCardLanguage = () => catalogue.cards ?? catalogue.language;
export const cardsInPlay = { language: "" };
/** The attribute by which a card or a clue is hyphenated and spoken rightly. */
export const inCardsLanguage = () => ({ lang: cardsInPlay.language || null });
/** Each code, with the language's own name. */
export const cardLanguages = () => Object.entries(catalogue.names);
export const pageLanguages = () => cardLanguages().filter(([code]) => catalogue.offered.includes(code));

/** @param {string} code */
export function switchLanguage(code) {
  remember("language", code);
  location.reload();
}

/** @param {string} text @param {Record<string, unknown>} fields */
const filled = (text, fields) =>
  text.replace(/\{(\w+)\}/g, (placeholder, name) => {
    const value = Object.hasOwn(fields, name) ? fields[name] : placeholder;
    return typeof value === "number" ? value.toLocaleString(locale) : String(value);
  });

/**
 * t("{name} passed.", { name }). The template is a plain string, so that the tests find it.
 * @param {string} template @param {Record<string, unknown>} fields
 */
export const t = (template, fields = {}) => filled(translations.get(template) ?? template, fields);

/** Marks a template that is stored, and passed to `t` only when it is shown. @param {string} template */
export const untranslated = (template) => template;

/**
 * plural(n, "{count} card", "{count} cards"). A language with more forms has keys such as "{count} cards [few]".
 * @param {number} count @param {string} one @param {string} other @param {Record<string, unknown>} fields
 */
export function plural(count, one, other, fields = {}) {
  const form = new Intl.PluralRules(locale).select(count);
  const text = translations.get(`${other} [${form}]`) ?? translations.get(form === "one" ? one : other);
  return filled(text ?? (count === 1 ? one : other), { count, ...fields });
}

/** A sentence that the server made in English. One that no template fits stays as it is. @param {string | null} [sentence] */
export const told = (sentence) => (sentence ? translate(sentence) : "");
