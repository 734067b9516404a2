// Setting up Duet with real cards: the words, and where the key comes from.
import { languageChoice } from "../../cards/aids.js";
import { keyGrid, noKey, sidesOf } from "../../cards/key_grid.js";
import { noWords, placed, wordGrid, wordsAreReady } from "../../cards/word_grid.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { button, picker } from "../../parts/controls.js";
import { prompt } from "../../parts/frame.js";
import { numberOption } from "../../room/settings.js";

/** @typedef {import("../../cards/followed_game.js").FollowedGame<Wire.DuetStep>} Game */

const SOURCES = {
  deal: t("The app deals a key and shows you your side. You need only the word cards."),
  card: t("You hold a key card. Someone else taps in the bot's side while you look away."),
};

/** @param {Game} game @param {Wire.DuetFacts} facts */
function entries(game, facts) {
  const setup = game.draft("setup", () => ({
    source: /** @type {keyof typeof SOURCES} */ ("deal"),
    options: /** @type {Record<string, unknown>} */ ({}),
    /** How many cards of each kind a side has, while the bot's is tapped in. */
    counts: /** @type {Record<string, number> | null} */ (null),
  }));
  const entry = game.draft("words", noWords);
  const words = placed(entry, facts.grid.columns * facts.grid.rows);
  return { setup, entry, words, fields: { words, about: entry.about, options: setup.options } };
}

/** @param {Game} game @param {Wire.DuetFacts} facts */
function wordsScreen(game, facts) {
  const { setup, entry, words, fields } = entries(game, facts);
  const dealt = setup.source === "deal";
  const next = () => {
    if (!wordsAreReady(entry, words, false)) return;
    if (dealt) game.take("deal", fields);
    else
      game.ask(
        "words",
        fields,
        (/** @type {{ counts: Record<string, number> }} */ read) => (setup.counts = read.counts),
      );
  };
  return [
    prompt({
      title: t("Enter the words"),
      detail: t("Photograph the board, or type it row by row. Tap a card to correct it."),
      yours: true,
    }),
    languageChoice(),
    wordGrid(entry, { facts, places: words.length }),
    h(
      ".panel",
      picker(setup)(t("The key"), "source", [
        ["deal", t("Deal one")],
        ["card", t("A real key card")],
      ]),
      h("p.muted", SOURCES[setup.source]),
      h(
        ".row",
        Object.keys(facts.ranges).map((name) =>
          numberOption(facts, name, setup.options[name], (value) => (setup.options[name] = value)),
        ),
      ),
    ),
    button(dealt ? t("Deal the key") : t("Enter the bot's side"), next, "primary large", { disabled: game.busy }),
  ];
}

/** @param {Game} game @param {Wire.DuetFacts} facts @param {Record<string, number>} counts */
function keyScreen(game, facts, counts) {
  const { setup, words, fields } = entries(game, facts);
  const key = game.draft("key", () => noKey("agent"));
  const sides = sidesOf(key, words.length);
  const [agents, assassins] = ["agent", "assassin"].map((kind) => words.filter((_, at) => sides[at] === kind));
  const whole = agents.length === counts.agent && assassins.length === counts.assassin;
  return keyGrid(key, {
    game,
    words,
    grid: facts.grid,
    marks: [
      ["agent", t("Agent")],
      ["assassin", t("Assassin")],
      ["bystander", t("Neither")],
    ],
    told: {
      title: t("Not for the bot's partner"),
      detail: t(
        "Tap the {agent} green and {assassin} black cards of the bot's side. It sits across the table, so turn the key twice if you copy it place by place.",
        { agent: counts.agent, assassin: counts.assassin },
      ),
    },
    back: () => (setup.counts = null),
    start: button(
      t("Hide the key and start"),
      () => game.take("key-card", { ...fields, agents, assassins }),
      "primary grow",
      {
        disabled: game.busy || !whole,
      },
    ),
  });
}

/** @param {Game} game @param {Wire.DuetFacts} facts */
export function setupScreen(game, facts) {
  const { counts } = entries(game, facts).setup;
  return counts ? keyScreen(game, facts, counts) : wordsScreen(game, facts);
}
