// Decrypto's pieces, for rooms, practice and the real-cards helper.
import { h } from "../../lib/dom.js";
import { inCardsLanguage, plural, t, told } from "../../lib/messages.js";
import { breakable } from "../../lib/syllables.js";
import { codeText, listed, sameList, sentences, titleOf } from "../../lib/words.js";
import { button, input, toNextEmpty } from "../../parts/controls.js";
import { icon } from "../../parts/icons.js";
import { noteDot, noteOf, showNote } from "../../parts/notes.js";

/** @import { Child } from "../../lib/dom.js" */

/** @typedef {(number | null)[]} PartCode A code that is being chosen. */

export const SLOTS = [1, 2, 3, 4];
/** @returns {PartCode} */
export const noCode = () => [null, null, null];
/** @param {PartCode} code */
export const isCode = (code) => code.every(Boolean);
/** @param {number} slot */
export const digit = (slot) => h("span.digit", { class: `slot-${slot}` }, slot);
/** @param {Wire.Code} code */
export const codeDigits = (code) => h("span.code", { role: "img", "aria-label": codeText(code) }, code.map(digit));
/** The longest word sets the size of type in a narrow column, so that it is not cut in two. */
const letters = (text = "") => ({
  ...inCardsLanguage(),
  "--letters": Math.min(14, Math.max(1, ...text.split(" ").map((word) => word.length))),
});
/** @param {string} clue */
const clueOrBlank = (clue) => clue || h("i", t("no clue"));

/** @param {string[]} keywords @param {string} [label] @param {Record<string, string>} [about] The deck's notes. */
export function keywordRack(keywords, label = t("Your keywords"), about = {}) {
  /** @param {string} word @param {number} at */
  const pane = (word, at) =>
    h(
      "li",
      { class: `slot-${at + 1}`, "--letters": Math.min(14, Math.max(7, word.length)) },
      digit(at + 1),
      h("span.word", inCardsLanguage(), breakable(word)),
      noteOf(about, word) &&
        button(noteDot(), () => showNote(word, about[word]), "read-note", {
          "aria-label": t("Note on {word}", { word }),
        }),
    );
  return h("ol.rack", { "aria-label": label }, keywords.map(pane));
}

/** @type {Record<string, string[]>} */
const PIPS = { interception: ["eye", "good"], miscommunication: ["bolt", "bad"] };

/** @param {string} kind @param {number} count */
const tokenCount = (kind, count) =>
  kind === "interception"
    ? plural(count, "{count} interception", "{count} interceptions")
    : plural(count, "{count} miscommunication", "{count} miscommunications");

/**
 * Tokens as pips, out of the two that end a game. The kinds in `counts` add up to those two.
 * @param {Record<string, number>} counts
 */
function tokenPips(counts) {
  const kinds = Object.keys(counts);
  const held = kinds.flatMap((kind) => Array(counts[kind]).fill(PIPS[kind]));
  const free = [kinds.length > 1 ? "target" : PIPS[kinds[0]][0]];
  const label = listed(kinds.map((kind) => tokenCount(kind, counts[kind])));
  /** @param {string[]} pip */
  const pip = ([shape, tone]) => h("span.pip", { class: tone }, icon(shape));
  return h(
    "span.pips",
    { role: "img", "aria-label": label, title: label },
    Array.from({ length: Math.max(2, held.length) }, (_, at) => pip(held[at] ?? free)),
  );
}

/** @param {{ tokens: Wire.DecryptoView["tokens"], facts?: Wire.DecryptoFacts }} game @param {Record<Wire.Team, string>} names */
export function tokenScores({ tokens, facts }, names = { white: titleOf("white"), black: titleOf("black") }) {
  /** @param {Wire.Team} team */
  const caught = (team) => ({ interception: tokens[team].interceptions });
  /** @param {Wire.Team} team */
  const misread = (team) => ({ miscommunication: tokens[team].miscommunications });
  /** @param {Wire.Team} team @returns {Record<string, number>[]} */
  const rows = (team) => {
    if (!facts?.lone_interceptor) return [caught(team), misread(team)];
    if (!facts.tokens_add_up) return [team === "black" ? caught(team) : misread(team)];
    return team === "black" ? [{ ...caught("black"), ...misread("white") }] : [];
  };
  /** @param {Wire.Team} team */
  const side = (team) =>
    h(".score", { class: team }, icon(team), h("span.name", names[team]), h("span.tokens", rows(team).map(tokenPips)));
  return h(".scores", side("white"), side("black"));
}

/**
 * One team's revealed clues, each under its slot.
 * @param {{ title: string, team?: Wire.Team, history: Wire.PastRound[], keywords?: string[] }} sheet
 */
export function noteSheet({ title, team, history, keywords }) {
  /** @param {string | undefined} clue */
  const cell = (clue) => h("td", letters(clue), clue !== undefined && (clue ? breakable(clue) : clueOrBlank(clue)));
  /** @param {Wire.PastRound} sent @param {number} at */
  const row = (sent, at) =>
    h(
      "tr",
      h("th", { scope: "row" }, at + 1),
      SLOTS.map((slot) => cell(sent.clues[sent.code.indexOf(slot)])),
    );
  const keyword = (word = "?") => h("span.keyword", letters(word), breakable(word));
  /** @param {number} slot */
  const head = (slot) => h("th", { scope: "col", class: `slot-${slot}` }, digit(slot), keyword(keywords?.[slot - 1]));
  return h(
    "section.panel.sheet",
    { class: team },
    h("h2", team && icon(team), title),
    h(
      "table",
      h("thead", h("tr", h("th", { scope: "col" }, h("span.unseen", t("Round"))), SLOTS.map(head))),
      h(
        "tbody",
        history.length
          ? history.map(row)
          : h("tr", h("td.empty", { colspan: 5 }, t("Clues are filed here once their code is revealed."))),
      ),
    ),
  );
}

/**
 * Three rows of four slots. `code` is changed in place, and never holds a digit twice.
 * @param {string} label @param {string[]} rows @param {PartCode} code
 */
export function codePicker(label, rows, code, changed = () => {}) {
  /** @param {number} at @param {number} slot */
  const pick = (at, slot) => {
    if (code.includes(slot)) code[code.indexOf(slot)] = null;
    code[at] = slot;
    changed();
  };
  /** @param {string} text @param {number} at */
  const row = (text, at) =>
    h(
      ".line",
      { role: "group", "aria-label": `${label}: ${text || t("no clue")}` },
      h("span.said", clueOrBlank(text)),
      h(
        "span.slots",
        SLOTS.map((slot) =>
          h(
            "button.digit",
            {
              type: "button",
              class: `slot-${slot}`,
              "aria-pressed": code[at] === slot,
              onclick: () => pick(at, slot),
            },
            slot,
          ),
        ),
      ),
    );
  return h(".lines", rows.map(row));
}

/** @param {string[]} clues @param {Wire.Code | null} code */
export function clueLines(clues, code) {
  return h(
    ".lines",
    clues.map((clue, at) =>
      h(".line", h("span.said", clueOrBlank(clue)), code ? digit(code[at]) : h("span.digit.unknown", "?")),
    ),
  );
}

/**
 * The encryptor's three inputs, each under its keyword and over the referee's verdict.
 * @param {{ code: Wire.Code, keywords: string[], clues: string[], refusals: Wire.Refusal[], warnings?: string[], changed?: () => void }} desk
 */
export function clueInputs({ code, keywords, clues, refusals, warnings = [], changed }) {
  /** @param {number} slot @param {number} at */
  const row = (slot, at) => {
    const refusal = clues[at].trim() ? refusals.find((r) => r.at === at) : null;
    return h(
      ".writing",
      h(
        "label",
        digit(slot),
        h("span.keyword", keywords[slot - 1]),
        input(clues, at, {
          changed,
          maxlength: 200,
          required: true,
          placeholder: t("Your clue"),
          autocapitalize: "none",
          "aria-label": t("Clue {number}, for {keyword}", { number: at + 1, keyword: keywords[slot - 1] }),
          "aria-invalid": Boolean(refusal),
        }),
      ),
      h(
        "p.verdict",
        { class: refusal ? "bad" : "warning", "aria-live": "polite" },
        refusal ? [icon("cross"), told(refusal.reason)] : warnings[at] && [icon("bot"), warnings[at]],
      ),
    );
  };
  return h(".lines", { onkeydown: toNextEmpty }, code.map(row));
}

/** @param {Wire.Filed} sent */
export function outcomeBadges(sent) {
  /** @param {string} tone @param {string} shape @param {string} text */
  const badge = (tone, shape, text) => h("span.badge", { class: tone }, icon(shape), text);
  const decoded = sameList(sent.decoded, sent.code);
  return h(
    ".badges",
    sent.illegal
      ? badge("bad", "bolt", t("Penalised: {reason}", { reason: told(sent.illegal) }))
      : decoded
        ? badge("good", "check", t("Decoded"))
        : badge("bad", "bolt", t("Misread as {code}", { code: codeText(sent.decoded) })),
    sent.intercepted &&
      (sameList(sent.intercepted, sent.code)
        ? badge("bad", "eye", t("Intercepted"))
        : badge("", "cross", t("Interception missed: {code}", { code: codeText(sent.intercepted) }))),
    sent.timed_out && badge("", "clock", t("Out of time")),
    sent.insisted && badge("", "cross", t("Sent against the referee's call")),
  );
}

/** @param {Wire.Filed} sent */
export function revealText(sent) {
  const fate = !sent.illegal && sameList(sent.decoded, sent.code) ? t("It was decoded.") : t("It was miscommunicated.");
  const caught = sameList(sent.intercepted, sent.code) && t("It was intercepted.");
  return sentences(
    t("{team}'s code was {code}.", { team: titleOf(sent.team), code: codeText(sent.code) }),
    fate,
    caught,
  );
}

/** @param {Wire.Filed} sent @param {Child[]} more */
export function reveal(sent, ...more) {
  return h(
    "li.reveal",
    { class: sent.team, key: `${sent.team} ${sent.round}` },
    h("h3", icon(sent.team), t("{team}, round {round}", { team: titleOf(sent.team), round: sent.round })),
    h(
      "ul.filed",
      sent.clues.map((clue, at) => h("li", digit(sent.code[at]), clueOrBlank(clue))),
    ),
    outcomeBadges(sent),
    more,
  );
}
