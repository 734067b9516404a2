// Decrypto's pieces, for rooms, practice and the real-cards helper.
import { h } from "../lib/dom.js";
import { capital, codeText, counted, listed, sameList } from "../lib/words.js";
import { input } from "./controls.js";
import { icon } from "./icons.js";

export const SLOTS = [1, 2, 3, 4];
export const noCode = () => [null, null, null];
export const isCode = (code) => code.every(Boolean);
export const digit = (slot) => h("span.digit", { class: `slot-${slot}` }, slot);
export const codeDigits = (code) => h("span.code", { role: "img", "aria-label": codeText(code) }, code.map(digit));
/** The longest word sets the size of type in a narrow column, so that it is not cut in two. */
const letters = (text = "") => ({ "--letters": Math.min(14, Math.max(1, ...text.split(" ").map((word) => word.length))) });
const clueOrBlank = (clue) => clue || h("i", "no clue");

export function keywordRack(keywords, label = "Your keywords") {
  const pane = (word, at) => h("li", { class: `slot-${at + 1}`, "--letters": Math.min(14, Math.max(7, word.length)) },
    digit(at + 1), h("span.word", word));
  return h("ol.rack", { "aria-label": label }, keywords.map(pane));
}

const PIPS = { interception: ["eye", "good"], miscommunication: ["bolt", "bad"] };

/** Tokens as pips, out of the two that end a game. The kinds in `counts` add up to those two. */
function tokenPips(counts) {
  const kinds = Object.keys(counts);
  const held = kinds.flatMap((kind) => Array(counts[kind]).fill(PIPS[kind]));
  const free = [kinds.length > 1 ? "target" : PIPS[kinds[0]][0]];
  const label = listed(kinds.map((kind) => counted(counts[kind], kind)));
  const pip = ([shape, tone]) => h("span.pip", { class: tone }, icon(shape));
  return h("span.pips", { role: "img", "aria-label": label, title: label },
    Array.from({ length: Math.max(2, held.length) }, (_, at) => pip(held[at] ?? free)));
}

export function tokenScores({ tokens, variant }, names = { white: "White", black: "Black" }) {
  const caught = (team) => ({ interception: tokens[team].interceptions });
  const misread = (team) => ({ miscommunication: tokens[team].miscommunications });
  const rows = (team) => ({
    standard: [caught(team), misread(team)],
    "three-player": team === "black" ? [{ ...caught("black"), ...misread("white") }] : [],
    benchmark: [team === "black" ? caught(team) : misread(team)],
  })[variant];
  const side = (team) => h(".score", { class: team }, icon(team), h("span.name", names[team]), h("span.tokens", rows(team).map(tokenPips)));
  return h(".scores", side("white"), side("black"));
}

/** One team's revealed clues, each under its slot. */
export function noteSheet({ title, team, history, keywords }) {
  const cell = (clue) => h("td", letters(clue), clue !== undefined && clueOrBlank(clue));
  const row = (sent, at) => h("tr", h("th", { scope: "row" }, at + 1), SLOTS.map((slot) => cell(sent.clues[sent.code.indexOf(slot)])));
  const keyword = (word = "?") => h("span.keyword", letters(word), word);
  const head = (slot) => h("th", { scope: "col", class: `slot-${slot}` }, digit(slot), keyword(keywords?.[slot - 1]));
  return h("section.panel.sheet", { class: team },
    h("h2", team && icon(team), title),
    h("table",
      h("thead", h("tr", h("th", { scope: "col" }, h("span.unseen", "Round")), SLOTS.map(head))),
      h("tbody", history.length ? history.map(row) : h("tr", h("td.empty", { colspan: 5 }, "Clues are filed here once their code is revealed.")))));
}

/** Three rows of four slots. `code` is changed in place, and never holds a digit twice. */
export function codePicker(label, rows, code, changed = () => {}) {
  const pick = (at, slot) => {
    if (code.includes(slot)) code[code.indexOf(slot)] = null;
    code[at] = slot;
    changed();
  };
  const row = (text, at) => h(".line", { role: "group", "aria-label": `${label}: ${text || "no clue"}` },
    h("span.said", clueOrBlank(text)),
    h("span.slots", SLOTS.map((slot) => h("button.digit", {
      type: "button", class: `slot-${slot}`, "aria-pressed": code[at] === slot, onclick: () => pick(at, slot),
    }, slot))));
  return h(".lines", rows.map(row));
}

export function clueLines(clues, code) {
  return h(".lines", clues.map((clue, at) => h(".line", h("span.said", clueOrBlank(clue)), code ? digit(code[at]) : h("span.digit.unknown", "?"))));
}

/** The encryptor's three inputs, each under its keyword and over the referee's verdict. */
export function clueInputs({ code, keywords, clues, refusals, changed }) {
  const row = (slot, at) => {
    const refusal = clues[at].trim() && refusals.find((r) => r.at === at);
    return h(".writing",
      h("label", digit(slot), h("span.keyword", keywords[slot - 1]),
        input(clues, at, {
          changed, maxlength: 200, required: true, placeholder: "Your clue", autocapitalize: "none",
          "aria-label": `Clue ${at + 1}, for ${keywords[slot - 1]}`, "aria-invalid": Boolean(refusal),
        })),
      h("p.verdict.bad", { "aria-live": "polite" }, refusal && [icon("cross"), refusal.reason]));
  };
  return h(".lines", code.map(row));
}

export function outcomeBadges(sent) {
  const badge = (tone, shape, text) => h("span.badge", { class: tone }, icon(shape), text);
  const decoded = sameList(sent.decoded, sent.code);
  return h(".badges",
    sent.illegal ? badge("bad", "bolt", `Penalised: ${sent.illegal}`)
      : decoded ? badge("good", "check", "Decoded") : badge("bad", "bolt", `Misread as ${codeText(sent.decoded)}`),
    sent.intercepted && (sameList(sent.intercepted, sent.code)
      ? badge("bad", "eye", "Intercepted") : badge("", "cross", `Interception missed: ${codeText(sent.intercepted)}`)),
    sent.timed_out && badge("", "clock", "Out of time"),
    sent.insisted && badge("", "cross", "Sent against the referee's call"));
}

export function revealText(sent) {
  const fate = !sent.illegal && sameList(sent.decoded, sent.code) ? "decoded" : "miscommunicated";
  const caught = sameList(sent.intercepted, sent.code) ? ", and intercepted" : "";
  return `${capital(sent.team)}'s code was ${codeText(sent.code)}: ${fate}${caught}.`;
}

export function reveal(sent, ...more) {
  return h("li.reveal", { class: sent.team, key: `${sent.team} ${sent.round}` },
    h("h3", icon(sent.team), `${capital(sent.team)}, round ${sent.round}`),
    h("ul.filed", sent.clues.map((clue, at) => h("li", digit(sent.code[at]), clueOrBlank(clue)))),
    outcomeBadges(sent), more);
}
