// The host's choices. Everyone else sees them, and cannot change them.
import { h } from "../lib/dom.js";
import { capital, counted } from "../lib/words.js";
import { button, choice, field, input, toggle } from "../parts/controls.js";

/** @import { Room } from "./room.js" */
/** @import { Option } from "../parts/controls.js" */

/** @type {Record<string, Record<string, string>>} */
const VARIANTS = {
  codenames: {
    classic: "Two teams race to find their agents.",
    "co-op": "One team. After each of its turns, an opposing agent is covered.",
    "single-team": "One team, in as few clues as it can.",
  },
  decrypto: {
    standard: "Two teams send codes and intercept each other's.",
    "three-player": "A team of two must last five rounds against one interceptor.",
    benchmark: "A team of two against one interceptor for eight rounds, with no code repeated.",
  },
};
/** @type {Record<string, Record<string, string>>} */
const HOUSE_OPTIONS = {
  codenames: {
    multi_word: "Allow names and compounds of several words",
    hyphens: "Allow hyphenated words",
    no_repeats: "No clue twice in a game",
  },
  decrypto: {
    own_repeats_only: "The other team's clues may be used again",
    keywords_in_slot: "Tiebreak: a keyword counts only in its own slot",
    exact_keywords: "Tiebreak: only the exact word counts",
  },
};
/** @type {Option<string>[]} */
const DECKS = [
  ["standard", "Standard"],
  ["own", "Your words"],
  ["mixed", "Half and half"],
];
/** @type {Option<number>[]} */
const TIMERS = [
  [0, "Off"],
  [30, "30 s"],
  [60, "1 min"],
  [120, "2 min"],
  [180, "3 min"],
];
/** @param {string[]} values @returns {Option<string>[]} */
const named = (values) => values.map((value) => [value, capital(value)]);
/** @param {string} word */
const quoted = (word) => (/[,;|]/.test(word) ? `"${word.replaceAll('"', '""')}"` : word);
const pasted = { text: /** @type {string | null} */ (null) };
/** @type {Wire.Settings | null} */
let asked = null; // Settings sent but not yet confirmed, so that two quick changes both count.

/** @param {Room} room */
function ownWords(room) {
  const count = h("p.muted", { role: "status" }, `${counted(room.state.own_word_count, "word")} saved.`);
  if (!room.hosting) return count;
  const saved = room.state.own_words ?? [];
  pasted.text ??= saved.map(quoted).join("\n");
  const save = () => room.send("words", { text: pasted.text });
  return h(
    ".stack",
    field(
      "Your words, one a line or between commas",
      input(pasted, "text", { tag: "textarea", rows: 4, onchange: save }),
    ),
    h(
      ".row",
      button("Save words", () => room.link.awaits("words") || save(), "small"),
      count,
    ),
    // A pasted table can bring its headings or notes along, and only the host can tell.
    saved.length > 0 &&
      h("p.muted.saved-words", { tabindex: 0, role: "group", "aria-label": "The words as read" }, saved.join(" · ")),
    room.state.settings.game === "decrypto" &&
      h("p.muted", "Paste plenty: from a short list you could work out the other team's keywords."),
  );
}

/** @param {Room} room */
export function settingsPanel(room) {
  if (!room.link.awaits("configure")) asked = null;
  const settings = asked ?? room.state.settings;
  const { game, variant, options } = settings;
  /** @param {Partial<Wire.Settings>} change */
  const set = (change) => {
    asked = { ...settings, ...change };
    room.send("configure", { settings: asked });
  };
  /** @param {object} change */
  const setOption = (change) => set({ options: { ...options, ...change } });
  /** @param {string} legend @param {keyof Wire.Settings} name @param {Option<unknown>[]} values */
  const pick = (legend, name, values) => choice(legend, values, settings[name], (value) => set({ [name]: value }));
  return h(
    "section.panel.settings",
    h("h2", "Settings", !room.hosting && h("small", "The host chooses")),
    h(
      "fieldset.stack",
      { disabled: !room.hosting },
      h(
        ".stack",
        choice("Game", named(Object.keys(VARIANTS)), game, (next) =>
          set({ game: next, variant: Object.keys(VARIANTS[next])[0] }),
        ),
        pick("Variant", "variant", named(Object.keys(VARIANTS[game]))),
        h("p.muted", VARIANTS[game][variant]),
        pick("Deck", "deck", DECKS),
        settings.deck !== "standard" && ownWords(room),
      ),
      h(
        ".stack",
        pick(game === "codenames" ? "Time for a clue, and for its guesses" : "Time to write clues", "timer", TIMERS),
        pick("Bots' pace", "pace", named(["relaxed", "normal", "quick"])),
        h(
          "fieldset",
          h("legend", "House options"),
          Object.entries(HOUSE_OPTIONS[game]).map(([name, label]) =>
            toggle(label, Boolean(options[name]), (on) => setOption({ [name]: on })),
          ),
          toggle("An illegal clue is penalised, not refused", options.policy === "penalise", (on) =>
            setOption({ policy: on ? "penalise" : "refuse" }),
          ),
        ),
      ),
    ),
  );
}
