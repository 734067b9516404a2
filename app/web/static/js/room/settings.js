// The host's choices. Everyone else sees them, and cannot change them.

import { allGames, screensOf } from "../games/index.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { sentences } from "../lib/words.js";
import { choice, dropdown, field, languageField, named, toggle } from "../parts/controls.js";
import { ownWords } from "./deck.js";

/** @import { Room } from "./room.js" */
/** @import { Option } from "../parts/controls.js" */

/** @type {Record<string, string>} */
const OPTION_LABELS = {
  multi_word: t("Allow names and compounds of several words"),
  hyphens: t("Allow hyphenated words"),
  no_repeats: t("No clue twice in a game"),
  own_repeats_only: t("The other team's clues may be used again"),
  keywords_in_slot: t("Tiebreak: a keyword counts only in its own slot"),
  exact_keywords: t("Tiebreak: only the exact word counts"),
  tokens: t("Timer tokens"),
  mistakes: t("Mistakes allowed"),
};
/** @type {Option<string>[]} */
const DECKS = [
  ["standard", t("Standard")],
  ["own", t("Your words")],
  ["mixed", t("Half and half")],
];
/** @type {Option<number>[]} */
const TIMERS = [
  [0, t("Off")],
  [30, "30 s"],
  [60, "1 min"],
  [120, "2 min"],
  [180, "3 min"],
];
/** @type {Wire.Settings | null} */
let asked = null; // Settings sent but not yet confirmed, so that two quick changes both count.

/**
 * Where the option is not set, the variant's fact of the same name holds, or else there is no limit.
 * @param {Wire.Facts} facts @param {string} name @param {unknown} chosen @param {(value: unknown) => void} choose
 */
export function numberOption(facts, name, chosen, choose) {
  const [low, high] = facts.ranges[name];
  const usual = Reflect.get(facts, name);
  /** @type {Option<unknown>[]} */
  const numbers = Array.from({ length: high - low + 1 }, (_, at) => [low + at, String(low + at)]);
  if (usual === undefined) numbers.unshift([null, t("No limit")]);
  const label = OPTION_LABELS[name] ?? name;
  return field(label, dropdown(label, numbers, chosen ?? usual ?? null, choose));
}

/** @param {Wire.Facts} facts @param {Wire.Options} options @param {(options: Wire.Options) => void} set */
function houseOptions(facts, options, set) {
  /** @param {string} name @returns {(value: unknown) => void} */
  const setter = (name) => (value) => set(Object.assign({ ...options }, { [name]: value }));
  const numbers = Object.keys(facts.ranges);
  const switches = facts.options.filter((name) => !numbers.includes(name));
  return [
    numbers.length > 0 &&
      h(
        ".row",
        numbers.map((name) => numberOption(facts, name, options[name], setter(name))),
      ),
    h(
      "fieldset",
      h("legend", t("House options")),
      switches.map((name) => toggle(OPTION_LABELS[name] ?? name, Boolean(options[name]), setter(name))),
      toggle(t("An illegal clue is penalised, not refused"), options.policy === "penalise", (on) =>
        set({ ...options, policy: on ? "penalise" : "refuse" }),
      ),
    ),
  ];
}

/** @param {Room} room */
export function settingsPanel(room) {
  if (!room.link.awaits("configure")) asked = null;
  const settings = asked ?? room.state.settings;
  const games = allGames() ?? [];
  const game = games.find(({ name }) => name === settings.game);
  const facts = game?.variants.find(({ name }) => name === settings.variant);
  if (!game || !facts) return null;
  const screens = screensOf(game.name, "room");
  /** @param {Partial<Wire.Settings>} change */
  const set = (change) => {
    asked = { ...settings, ...change };
    room.send("configure", { settings: asked });
  };
  /** @param {Wire.Facts} chosen */
  const setVariant = (chosen) =>
    set({ game: chosen.game, variant: chosen.name, deck: chosen.deck === "words" ? settings.deck : "standard" });
  /** @param {string} legend @param {keyof Wire.Settings} name @param {Option<unknown>[]} values */
  const pick = (legend, name, values) => choice(legend, values, settings[name], (value) => set({ [name]: value }));
  const [least, most] = /** @type {const} */ (["least", "most"]).map((end) =>
    facts.places.reduce((sum, place) => sum + place[end], 0),
  );
  return h(
    "section.panel.settings",
    h("h2", t("Settings"), !room.hosting && h("small", t("The host chooses"))),
    h(
      "fieldset.stack",
      { disabled: !room.hosting },
      h(
        ".stack",
        choice(
          t("Game"),
          games.map((each) => [each, each.title]),
          game,
          ({ variants }) => setVariant(variants[0]),
          { class: "wrapping" },
        ),
        game.variants.length > 1 &&
          choice(
            t("Variant"),
            game.variants.map((each) => [each, each.title]),
            facts,
            setVariant,
            { class: "wrapping" },
          ),
        h("p.muted", sentences(facts.description, t("For {least} to {most} players.", { least, most }))),
        languageField(settings.options.language, (language) => set({ options: { ...settings.options, language } })),
        facts.deck === "words" && pick(t("Deck"), "deck", DECKS),
        settings.deck !== "standard" && ownWords(room, screens?.ownWordsWarning),
      ),
      h(
        ".stack",
        pick(screens?.timerLabel ?? t("Timer"), "timer", TIMERS),
        pick(t("Bots' pace"), "pace", named(["relaxed", "normal", "quick"])),
        houseOptions(facts, settings.options, (options) => set({ options })),
      ),
    ),
  );
}
