// Setting up Codenames with real cards: the bot's job and the words, and then a spymaster's key.
import { languageChoice } from "../../cards/aids.js";
import { keyGrid, noKey, sidesOf } from "../../cards/key_grid.js";
import { cluesWithReasons } from "../../cards/parts.js";
import { photoButton } from "../../cards/photo.js";
import { noWords, placed, wordGrid, wordsAreReady } from "../../cards/word_grid.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { toast } from "../../lib/notify.js";
import { recall, remember } from "../../lib/saved.js";
import { opponent, sameList, sentences } from "../../lib/words.js";
import { button, choice, picker, styles } from "../../parts/controls.js";
import { prompt } from "../../parts/frame.js";
import { allVariants } from "../index.js";

/** @typedef {import("../../cards/followed_game.js").FollowedGame<Wire.CodenamesStep>} Game */

/** The best clues, with the key that they are for. */
let hints = { asked: {}, clues: /** @type {Wire.ClueAnswer[]} */ ([]) };

/** Those with two teams. The first also takes a board of any size. */
const editions = () =>
  /** @type {Wire.CodenamesFacts[]} */ (
    allVariants().filter((facts) => facts.game === "codenames" && facts.has_rivals)
  );

/** @param {string} [variant] */
export const edition = (variant) => editions().find(({ name }) => name === variant) ?? editions()[0];

/** The colour of each side. @param {string} team @returns {Record<Wire.Side, string>} */
export const colours = (team) => ({
  own: team,
  opponent: opponent(team),
  bystander: "bystander",
  assassin: "assassin",
});

/** @param {Game} game */
function entries(game) {
  const setup = game.draft("setup", () => ({
    role: "spymaster",
    team: recall("cards.team", "red"),
    style: game.style,
    variant: "",
    first: true,
    atKey: false,
    /** A pasted key says "ours" and "theirs", so its colours follow our team. */
    keyIsPasted: false,
  }));
  const entry = game.draft("words", noWords);
  const key = game.draft("key", () => noKey("red"));
  const facts = edition(setup.variant);
  const anySize = facts === editions()[0];
  const words = placed(entry, Math.max(facts.grid.columns * facts.grid.rows, anySize ? entry.words.length : 0));
  /** @param {object} fields */
  const begin = (fields) => {
    remember("cards.team", setup.team);
    remember("cards.style", setup.style);
    game.style = setup.style;
    const gaps = words.slice(0, words.findLastIndex(Boolean)).flatMap((word, at) => (word ? [] : [at]));
    game.take(
      setup.role,
      { variant: facts.name, words: words.filter(Boolean), about: entry.about, ...fields },
      { gaps },
    );
  };
  return { setup, entry, key, facts, anySize, words, begin };
}

/** @param {Game} game */
function wordsScreen(game) {
  const { setup, entry, key, facts, anySize, words, begin } = entries(game);
  const pick = picker(setup);
  const spymaster = setup.role === "spymaster";
  const next = () => {
    if (!wordsAreReady(entry, words, anySize)) return;
    if (spymaster) setup.atKey = true;
    else begin({ first: setup.first });
  };
  /** @param {Wire.Side[] | null} sides */
  const takeKey = (sides) => {
    setup.keyIsPasted = Boolean(sides);
    Object.assign(key, noKey("red"), { sides: sides?.map((side) => colours(setup.team)[side]) ?? [] });
  };
  /** @param {string} team */
  const chooseTeam = (team) => {
    if (setup.keyIsPasted && team !== setup.team) key.sides = key.sides.map((colour) => opponent(colour) ?? colour);
    setup.team = team;
  };
  const detail =
    facts.deck === "pictures"
      ? t("Name each picture by one or two things in it, row by row.")
      : t("Photograph the board, or type it row by row. Tap a card to correct it.");
  return [
    prompt({ title: t("Enter the words"), detail, yours: true }),
    h(
      ".panel.choices",
      choice(
        t("Edition"),
        editions().map(({ name, title }) => [name, title]),
        facts.name,
        (name) => (setup.variant = name),
      ),
      languageChoice(),
    ),
    wordGrid(entry, { facts, places: words.length, team: setup.team, takeKey }),
    h(
      ".panel.choices",
      pick(t("The bot is our"), "role", [
        ["spymaster", t("Spymaster")],
        ["guesser", t("Guesser")],
      ]),
      choice(
        t("We are"),
        [
          ["red", t("Red")],
          ["blue", t("Blue")],
        ],
        setup.team,
        chooseTeam,
      ),
      spymaster
        ? pick(t("Its style"), "style", styles())
        : pick(t("We go"), "first", [
            [true, t("First, with {starting} agents", { starting: facts.key.starting })],
            [false, t("Second, with {second}", { second: facts.key.second })],
          ]),
    ),
    button(spymaster ? t("Enter the key") : t("Follow the game"), next, "primary large", { disabled: game.busy }),
  ];
}

/** @param {Game} game */
function keyScreen(game) {
  const { setup, entry, key, facts, anySize, words, begin } = entries(game);
  const marked = sidesOf(key, words.length).filter((_, at) => words[at]);
  const sideOf = Object.fromEntries(Object.entries(colours(setup.team)).map(([side, colour]) => [colour, side]));
  const fields = { words: words.filter(Boolean), key: marked.map((colour) => sideOf[colour]) };
  const [red, blue, bystanders, assassins] = ["red", "blue", "bystander", "assassin"].map(
    (colour) => marked.filter((mark) => mark === colour).length,
  );
  const { starting, second } = facts.key;
  const whole = facts.key.assassins
    ? t("A whole key has {starting} and {second} agents, {bystanders} bystanders and an assassin.", {
        starting,
        second,
        bystanders: facts.key.bystanders,
      })
    : t("A whole key has {starting} and {second} agents, {bystanders} bystanders and no assassin.", {
        starting,
        second,
        bystanders: facts.key.bystanders,
      });
  const start = () => {
    const found = [Math.max(red, blue), Math.min(red, blue), bystanders, assassins];
    if (!sameList(found, [starting, second, facts.key.bystanders, facts.key.assassins])) {
      const yours = t("This one has {red} red, {blue} blue, {bystanders} plain and {assassins} black.", {
        red,
        blue,
        bystanders,
        assassins,
      });
      if (!anySize) return toast(`${whole} ${yours}`, "bad");
      if (!confirm([whole, yours, t("Start anyway?")].join("\n"))) return;
    } else if (key.doubtful.length && !confirm(t("Some places are still marked as doubtful. Are they right?"))) return;
    begin(fields);
  };
  /** @param {Wire.Scan} scan */
  const photographed = ({ key: read = [], doubtful }) => {
    if (key.sides.length && !confirm(t("Replace the key that is in the grid?"))) return;
    setup.keyIsPasted = false;
    Object.assign(key, { sides: read.map((side) => side ?? "bystander"), doubtful });
    toast(t("Check the key, and turn it until it matches the table."));
  };
  const askForHints = () =>
    game.ask(
      "hints",
      { ...fields, style: setup.style, about: entry.about },
      (/** @type {{ hints: Wire.ClueAnswer[] }} */ answer) => {
        hints = { asked: fields, clues: answer.hints };
      },
    );
  /** @type {[string, string][]} */
  const marks = [
    ["red", t("Red")],
    ["blue", t("Blue")],
    ["assassin", t("Assassin")],
    ["bystander", t("Neither")],
  ];
  const screen = keyGrid(key, {
    game,
    words,
    grid: facts.grid,
    marks: marks.filter(([side]) => side !== "assassin" || facts.key.assassins || assassins),
    told: { title: t("Enter the key"), detail: sentences(t("Those who will guess must look away."), whole) },
    back: () => (setup.atKey = false),
    photo: photoButton(t("Photograph the key"), { of: "key", variant: facts.name }, photographed),
    start: button(t("Hide the key and start"), start, "primary grow", { disabled: game.busy }),
  });
  return [
    screen,
    game.peeking && [
      button(t("Just show the best clues"), askForHints, "", { disabled: game.busy }),
      sameList(hints.asked, fields) && cluesWithReasons(t("Best clues"), hints.clues),
    ],
  ];
}

/** @param {Game} game */
export const setupScreen = (game) => (entries(game).setup.atKey ? keyScreen(game) : wordsScreen(game));
