// Translates the server's finished English, by finding the template that made it.
// engine/messages.py says what the mark after a placeholder's name means.

const PLACEHOLDER = /\{(\w+)([#%*,;]?)\}/g;
/** @type {Record<string, string>} */
const SHAPES = { "#": "([\\d,.]+)", "%": "((?:under |over )?\\d+%)" };

/** @param {string} template */
function patternOf(template) {
  const fields = [...template.matchAll(PLACEHOLDER)].map(([, name, mark]) => ({ name, mark }));
  const fixed = template.split(/\{\w+[#%*,;]?\}/);
  const source = fixed
    .map((text, at) => (at ? (SHAPES[fields[at - 1].mark] ?? "(.*?)") : "") + text.replace(/[^\w\s]/g, "\\$&"))
    .join("");
  const [start, end] = [fixed[0], fixed[fixed.length - 1]];
  return { template, fields, start, end, size: fixed.join("").length, regex: new RegExp(`^${source}$`, "s") };
}

/** @param {string[]} templates @param {Map<string, string>} translations @param {string} locale */
export function translator(templates, translations, locale) {
  const patterns = templates
    .map(patternOf)
    .filter(({ fields }) => fields.length)
    .sort((a, b) => Number(!a.start) - Number(!b.start) || b.size - a.size); // The most particular first.
  // A template that is open at both ends would also fit a language model's own words.
  const sentences = patterns.filter(({ start, end }) => start || end);

  /** @param {string} text @param {string} mark @returns {string} */
  function field(text, mark) {
    if (mark === "#") return Number(text.replaceAll(",", "")).toLocaleString(locale);
    if (mark === "%") {
      return translations.get(text) ?? (Number(/\d+/.exec(text)) / 100).toLocaleString(locale, { style: "percent" });
    }
    if (mark === "*") {
      const term = translations.get(text.toLowerCase()); // Red is the term red.
      return whole(text, patterns) ?? term?.replace(/./u, (first) => first.toUpperCase()) ?? text;
    }
    return mark ? series(text.split(`${mark} `), `${mark} `, patterns) : text;
  }

  /** @param {string} text @param {typeof patterns} among */
  function whole(text, among) {
    if (translations.has(text)) return translations.get(text);
    for (const { template, fields, end, regex } of among) {
      const found = text.endsWith(end) && regex.exec(text);
      if (!found) continue;
      const values = new Map(fields.map(({ name, mark }, at) => [name, field(found[at + 1], mark)]));
      return translations.get(template)?.replace(PLACEHOLDER, (placeholder, name) => values.get(name) ?? placeholder);
    }
  }

  /**
   * Messages in a row. The joint can also stand inside one, so pieces are gathered until they fit a template.
   * @param {string[]} pieces @param {string} joint @param {typeof patterns} among
   */
  function series(pieces, joint, among) {
    const done = [];
    let pending = [];
    for (const piece of pieces) {
      pending.push(piece);
      const translated = whole(pending.join(joint), among);
      if (translated === undefined) continue;
      done.push(translated);
      pending = [];
    }
    return (pending.length && whole(pieces.join(joint), among)) || [...done, ...pending].join(joint);
  }

  /** @param {string} text */
  return (text) => translations.get(text) ?? series(text.replace(/([.?]) /g, "$1\0").split("\0"), " ", sentences);
}
