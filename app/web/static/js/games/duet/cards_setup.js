// Setting up Duet with real cards: the words, and where the key comes from.
import { settleAfter } from "../../cards/followed_game.js";
import { boardField } from "../../cards/parts.js";
import { h } from "../../lib/dom.js";
import { capital } from "../../lib/words.js";
import { board, forgetFocus } from "../../parts/board.js";
import { button, form, picker } from "../../parts/controls.js";
import { prompt } from "../../parts/frame.js";
import { numberOption } from "../../room/settings.js";

/** @typedef {import("../../cards/followed_game.js").FollowedGame<Wire.DuetStep>} Game */
/** The bot's side while it is tapped in. @typedef {{ words: string[], counts: Record<string, number>, side: string[], marking: string }} KeyEntry */

const SOURCES = {
  deal: "The app deals a key and shows you your side. You need only the word cards.",
  card: "You hold a key card. Someone else taps in the bot's side while you look away.",
};
const setup = {
  board: "",
  source: /** @type {keyof typeof SOURCES} */ ("deal"),
  options: /** @type {Record<string, unknown>} */ ({}),
};
/** @type {KeyEntry | null} */
let key = null;

export function forgetKey() {
  if (key) forgetFocus();
  key = null;
}

/** @param {Game} game @param {Wire.DuetFacts} facts */
function wordsForm(game, facts) {
  /** @param {{ words: string[], counts: Record<string, number> }} read */
  const askForKey = (read) =>
    settleAfter(() => (key = { ...read, side: read.words.map(() => "bystander"), marking: "agent" }));
  const fields = { board: setup.board, options: setup.options };
  const dealt = setup.source === "deal";
  return form(
    { class: "panel" },
    () => (dealt ? game.take("deal", fields) : game.ask("words", fields, askForKey)),
    h("h1", "Duet with real cards"),
    boardField(setup, "The words on the table, row by row, one a line or between commas"),
    picker(setup)("The key", "source", [
      ["deal", "Deal one"],
      ["card", "A real key card"],
    ]),
    h("p.muted", SOURCES[setup.source]),
    h(
      ".row",
      Object.keys(facts.ranges).map((name) =>
        numberOption(facts, name, setup.options[name], (value) => (setup.options[name] = value)),
      ),
    ),
    h("button.primary.large", { disabled: game.busy }, dealt ? "Deal the key" : "Enter the bot's side"),
  );
}

/** A tap sets a card and never toggles it, so a second tap changes nothing. @param {Game} game @param {Wire.DuetFacts} facts @param {KeyEntry} entry */
function keyForm(game, facts, entry) {
  const { words, counts, side } = entry;
  /** @param {string} identity */
  const marked = (identity) => words.filter((_, at) => side[at] === identity);
  const kinds = ["agent", "assassin"];
  const begin = () =>
    game.take("key-card", {
      board: setup.board,
      options: setup.options,
      agents: marked("agent"),
      assassins: marked("assassin"),
    });
  return [
    prompt({
      title: "Not for the bot's partner",
      detail:
        "Sit across the table, where the bot would. Tap the words that are green or black on that side of the key.",
    }),
    board(
      words.map((word, at) => ({
        word,
        covered: false,
        identity: side[at] === "bystander" ? null : side[at],
        spoken: side[at],
      })),
      {
        grid: facts.grid,
        selected: null,
        canSelect: () => true,
        select: (at) => (side[Number(at)] = entry.marking),
        tags: () => [],
      },
    ),
    h(
      ".panel.dock",
      picker(entry)("A tap marks", "marking", [
        ...kinds.map(
          (kind) => /** @type {[string, string]} */ ([kind, `${capital(kind)} ${marked(kind).length}/${counts[kind]}`]),
        ),
        ["bystander", "Neither"],
      ]),
      h(
        ".row",
        button("Hide the key and start", begin, "primary large grow", {
          disabled: game.busy || kinds.some((kind) => marked(kind).length !== counts[kind]),
        }),
        button("Back", () => settleAfter(forgetKey), "large"),
      ),
    ),
  ];
}

/** @param {Game} game @param {Wire.DuetFacts} facts */
export const setupScreen = (game, facts) => (key ? keyForm(game, facts, key) : wordsForm(game, facts));
