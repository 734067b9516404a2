// The bot as spymaster or guesser. As spymaster it shows the table only its clue.

import { FollowedGame } from "../../cards/followed_game.js";
import { boardField, clueForm, cluesWithReasons } from "../../cards/parts.js";
import { h } from "../../lib/dom.js";
import { speak } from "../../lib/notify.js";
import { recall, remember } from "../../lib/saved.js";
import { blindness, counted, opponent } from "../../lib/words.js";
import { board, botTag, clueText } from "../../parts/board.js";
import { button, choice, form, picker, STYLES } from "../../parts/controls.js";
import { prompt } from "../../parts/frame.js";
import { allVariants } from "../index.js";

const KEY_EXAMPLE = "ours: whale, ship, ice cream\ntheirs: piano, moon\nbystanders: fork, tower";
const SIDES = [
  ["own", "Ours"],
  ["opponent", "Theirs"],
  ["bystander", "Bystander"],
  ["assassin", "Assassin"],
];
const ENDINGS = { won: "Your team wins", lost: "The other team wins", assassin: "The assassin is found" };
const setup = {
  role: "spymaster",
  team: recall("cards.team", "red"),
  variant: "",
  first: true,
  board: "",
  hints: /** @type {Wire.ClueAnswer[]} */ ([]),
};
/** @type {{ card: number | null, clue: string, number: Wire.ClueNumber }} */
const entry = { card: null, clue: "", number: 2 };
/** @type {FollowedGame<Wire.CodenamesStep>} */
const game = new FollowedGame("codenames", () => {
  Object.assign(entry, { card: null, clue: "" });
  Object.assign(setup, { board: "", hints: [] }); // The key must not come back with the form.
});
game.style = recall("cards.style", game.style);

/** Those with two teams. The first also takes a board of any size. */
const editions = () =>
  /** @type {Wire.CodenamesFacts[]} */ (allVariants().filter((facts) => facts.game === game.name && facts.has_rivals));

/** @param {string} [variant] */
const edition = (variant) => editions().find(({ name }) => name === variant) ?? editions()[0];

/** @param {Wire.CodenamesFacts} facts */
function counts({ grid, key, deck }) {
  const assassins = key.assassins ? counted(key.assassins, "assassin") : "no assassin";
  const naming = deck === "pictures" ? " Name each picture by one or two things in it." : "";
  return `${grid.columns * grid.rows} cards: ${key.starting} and ${key.second} agents, ${counted(key.bystanders, "bystander")} and ${assassins}.${naming}`;
}

function setupForm() {
  const { role, team, first } = setup;
  const pick = picker(setup);
  const facts = edition(setup.variant);
  const fields = { board: setup.board, variant: facts.name, team, first };
  const begin = () => {
    remember("cards.team", team);
    remember("cards.style", game.style);
    game.take(role, fields);
  };
  const spymaster = role === "spymaster";
  return [
    form(
      { class: "panel" },
      begin,
      h("h1", "Codenames with real cards"),
      choice(
        "Edition",
        editions().map(({ name, title }) => [name, title]),
        facts.name,
        (name) => (setup.variant = name),
      ),
      h("p.muted", counts(facts)),
      h(
        ".row.fill",
        pick("The bot is our", "role", [
          ["spymaster", "Spymaster"],
          ["guesser", "Guesser"],
        ]),
        pick("We are", "team", [
          ["red", "Red"],
          ["blue", "Blue"],
        ]),
      ),
      spymaster
        ? choice("Its style", STYLES, game.style, (style) => (game.style = style))
        : pick("We go", "first", [
            [true, `First, with ${facts.key.starting} agents`],
            [false, `Second, with ${facts.key.second}`],
          ]),
      spymaster
        ? boardField(
            setup,
            "The key, typed by someone who may see it",
            KEY_EXAMPLE + (facts.key.assassins ? "\nassassin: shark" : ""),
          )
        : boardField(setup),
      h(
        ".row.fill",
        h("button.primary.large", { disabled: game.busy }, "Follow the game"),
        spymaster &&
          button(
            "Just show the best clues",
            () =>
              game.ask(
                "hints",
                fields,
                (/** @type {{ hints: Wire.ClueAnswer[] }} */ { hints }) => (setup.hints = hints),
              ),
            "large",
            { disabled: game.busy },
          ),
      ),
    ),
    spymaster && cluesWithReasons("Best clues", setup.hints),
  ];
}

/** @param {Wire.CodenamesStep} step */
function told({ table, verdict, over, remaining, unknown }) {
  const turn = table.history.at(-1);
  const left = remaining ? ` We have ${remaining.own} left, and they have ${remaining.opponent}.` : "";
  if (over) return { title: verdict ? ENDINGS[verdict] : "Every card is covered" };
  if (!table.guessing || !turn) {
    const stopped = table.role === "guesser" && turn?.team === "own" && turn.guesses.at(-1)?.was === "own";
    return {
      title: stopped ? "The bot stops here" : "Between our turns",
      detail: `Mark any card that the other team touches.${left}`,
    };
  }
  const detail =
    table.role === "guesser"
      ? `The bot touches ${table.plan[0].toUpperCase()}.${blindness({ unknown }, [turn.clue])}`
      : "Mark each card that your team touches.";
  return { title: clueText(turn.clue, turn.number), spoken: `${turn.clue}, ${turn.number}`, detail: detail + left };
}

/** @param {Wire.CodenamesStep} step */
function controls({ table }) {
  const facts = edition(table.variant);
  const word = entry.card === null ? table.plan[0] : table.cards[entry.card].word;
  const stop = table.guessing && button("End our turn", () => game.take("end-turn"), "large");
  if (word && table.role === "guesser") {
    return [
      h("p", `What was ${word.toUpperCase()}?`),
      h(
        ".row.fill",
        SIDES.filter(([was]) => was !== "assassin" || facts.key.assassins).map(([was, label]) =>
          button(label, () => game.take("cover", { word, was })),
        ),
        stop,
      ),
    ];
  }
  if (word || table.guessing) {
    return h(
      ".row",
      button(
        word ? `Cover ${word.toUpperCase()}` : "Select a card",
        () => game.take("cover", { word }),
        "primary large grow",
        { disabled: !word },
      ),
      stop,
    );
  }
  if (table.role === "spymaster")
    return button("Our turn: give us a clue", () => game.take("clue"), "primary large", { disabled: game.busy });
  return clueForm(entry, "Our spymaster's clue", facts, () =>
    game.take("hear", { clue: entry.clue, number: entry.number }),
  );
}

export function helper() {
  const { now } = game;
  if (!now) return setupForm();
  const { table, over, meant } = now;
  const colours = { own: setup.team, opponent: opponent(setup.team), bystander: "bystander", assassin: "assassin" };
  const cards = table.cards.map(({ word, was, covered }) => ({
    word,
    covered,
    identity: was && (covered || over) ? colours[was] : null,
  }));
  const said = told(now);
  speak([said.spoken ?? said.title, said.detail].filter(Boolean).join(" — "));
  return [
    prompt({ ...said, team: setup.team, yours: table.guessing }),
    board(cards, {
      grid: edition(table.variant).grid,
      selected: entry.card,
      canSelect: (at) => !over && !cards[at].covered,
      select: (at) => (entry.card = at),
      tags: (at) => (table.plan[0] === cards[at].word ? [botTag("")] : []),
    }),
    !over && h(".panel.dock", controls(now)),
    over && cluesWithReasons("What the bot meant", meant),
    game.tools(),
  ];
}
