// The bot as spymaster or guesser. As spymaster it shows the table only its clue.

import { Sitting } from "../../cards/sitting.js";
import { h } from "../../lib/dom.js";
import { speak } from "../../lib/notify.js";
import { recall, remember } from "../../lib/saved.js";
import { blindness, opponent } from "../../lib/words.js";
import { board, botTag, clueText, numberChoice } from "../../parts/board.js";
import { button, choice, field, form, input, picker, STYLES } from "../../parts/controls.js";
import { prompt } from "../../parts/frame.js";

const KEY_EXAMPLE = "ours: whale, ship, ice cream\ntheirs: piano, moon\nbystanders: fork, tower\nassassin: shark";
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
  first: true,
  board: "",
  hints: /** @type {Wire.ClueAnswer[]} */ ([]),
};
/** @type {{ card: number | null, clue: string, number: Wire.ClueNumber }} */
const entry = { card: null, clue: "", number: 2 };
/** @type {Sitting<Wire.CodenamesStep>} */
const sitting = new Sitting("codenames", () => Object.assign(entry, { card: null, clue: "" }));
sitting.style = recall("cards.style", sitting.style);

/** @param {Wire.ClueAnswer} answer */
const toldClue = (answer) =>
  h(
    "li",
    h("p", clueText(answer.clue, answer.number)),
    answer.reasons.map((reason) => h("p.muted", reason)),
  );

function setupForm() {
  const { role, team, first } = setup;
  const pick = picker(setup);
  const fields = { board: setup.board, team, first };
  const begin = () => {
    remember("cards.team", team);
    remember("cards.style", sitting.style);
    sitting.take(role, fields);
  };
  const spymaster = role === "spymaster";
  return [
    form(
      { class: "panel" },
      begin,
      h("h1", "Codenames with real cards"),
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
        ? choice("Its style", STYLES, sitting.style, (style) => (sitting.style = style))
        : pick("We go", "first", [
            [true, "First, with 9 agents"],
            [false, "Second, with 8"],
          ]),
      field(
        spymaster ? "The key, typed by someone who may see it" : "The words on the table, one a line or between commas",
        input(setup, "board", {
          tag: "textarea",
          rows: 6,
          required: true,
          autocapitalize: "none",
          placeholder: spymaster ? KEY_EXAMPLE : "whale, ship, ice cream, piano, …",
        }),
      ),
      h(
        ".row.fill",
        h("button.primary.large", { disabled: sitting.busy }, "Follow the game"),
        spymaster &&
          button(
            "Just show the best clues",
            () =>
              sitting.ask(
                "hints",
                fields,
                (/** @type {{ hints: Wire.ClueAnswer[] }} */ { hints }) => (setup.hints = hints),
              ),
            "large",
            { disabled: sitting.busy },
          ),
      ),
    ),
    spymaster &&
      setup.hints.length > 0 &&
      h("section.panel.log.tall", { role: "status" }, h("h2", "Best clues"), h("ol", setup.hints.map(toldClue))),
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
  const word = entry.card === null ? table.plan[0] : table.cards[entry.card].word;
  const stop = table.guessing && button("End our turn", () => sitting.take("end-turn"), "large");
  if (word && table.role === "guesser") {
    return [
      h("p", `What was ${word.toUpperCase()}?`),
      h(
        ".row.fill",
        SIDES.map(([was, label]) => button(label, () => sitting.take("cover", { word, was }))),
        stop,
      ),
    ];
  }
  if (word || table.guessing) {
    return h(
      ".row",
      button(
        word ? `Cover ${word.toUpperCase()}` : "Select a card",
        () => sitting.take("cover", { word }),
        "primary large grow",
        { disabled: !word },
      ),
      stop,
    );
  }
  if (table.role === "spymaster")
    return button("Our turn: give us a clue", () => sitting.take("clue"), "primary large", { disabled: sitting.busy });
  return form(
    { class: "clue-form" },
    () => sitting.take("hear", { clue: entry.clue, number: entry.number }),
    input(entry, "clue", {
      maxlength: 200,
      required: true,
      placeholder: "Our clue",
      "aria-label": "Our spymaster's clue",
    }),
    numberChoice(entry.number, (number) => (entry.number = number)),
    h("button.primary", "Ask the bot"),
  );
}

export function helper() {
  const { now } = sitting;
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
      selected: entry.card,
      canSelect: (at) => !over && !cards[at].covered,
      select: (at) => (entry.card = at),
      tags: (at) => (table.plan[0] === cards[at].word ? [botTag("")] : []),
    }),
    !over && h(".panel.dock", controls(now)),
    over &&
      meant.length > 0 &&
      h("section.panel.log.tall", h("h2", "What the bot meant"), h("ol", meant.map(toldClue))),
    sitting.tools(),
  ];
}
