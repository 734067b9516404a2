// A key, tapped onto the words or read from a photo, and turned to match the table.
import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { termFor } from "../lib/words.js";
import { board, forgetFocus } from "../parts/board.js";
import { button, choice, confirmed } from "../parts/controls.js";
import { prompt } from "../parts/frame.js";
import { doubtMark } from "./word_grid.js";

/** @import { Child } from "../lib/dom.js" */
/** `marking` is what a tap makes of a card. @typedef {{ sides: string[], marking: string, doubtful: number[] }} KeyEntry */

/** @param {string} marking @returns {KeyEntry} */
export const noKey = (marking) => ({ sides: [], marking, doubtful: [] });

/** What nobody has marked is a bystander. @param {KeyEntry} key @param {number} places */
export const sidesOf = (key, places) => Array.from({ length: places }, (_, at) => key.sides[at] ?? "bystander");

/** A quarter turn clockwise, or a half turn where the grid is not square. @param {KeyEntry} key @param {Wire.Grid} grid */
function turn(key, { columns, rows }) {
  const sides = sidesOf(key, columns * rows);
  const from = sides.map((_, at) =>
    columns === rows ? (rows - 1 - (at % columns)) * columns + Math.floor(at / columns) : sides.length - 1 - at,
  );
  Object.assign(key, { sides: from.map((at) => sides[at]), doubtful: key.doubtful.map((at) => from.indexOf(at)) });
}

/**
 * A tap sets a card and never toggles it, so a second tap changes nothing.
 * @param {KeyEntry} key
 * @param {object} screen
 * @param {{ peeking: boolean }} screen.game
 * @param {string[]} screen.words
 * @param {Wire.Grid} screen.grid
 * @param {[side: string, label: string][]} screen.marks
 * @param {import("../parts/frame.js").Prompt} screen.told
 * @param {() => unknown} screen.back
 * @param {Child} [screen.photo]
 * @param {Child} screen.start
 */
export function keyGrid(key, { game, words, grid, marks, told, back, photo, start }) {
  const sides = sidesOf(key, words.length);
  const leave = () => {
    forgetFocus();
    game.peeking = false;
    back();
  };
  if (!key.sides.length) game.peeking = true;
  if (!game.peeking) {
    const peek = confirmed(t("Show the key? Those who will guess must look away."), () => (game.peeking = true));
    return [
      prompt({ title: t("The key is hidden"), detail: t("Hand the phone to someone who may see it."), yours: true }),
      h(".row.fill", button(t("Show the key"), peek, "primary large"), button(t("Back"), leave, "large")),
    ];
  }
  /** @param {number | null} at */
  const mark = (at) => {
    key.sides = sides.map((side, place) => (place === at ? key.marking : side));
    key.doubtful = key.doubtful.filter((place) => place !== at);
  };
  /** @param {[string, string]} mark @returns {[string, string, string]} */
  const counted = ([side, label]) => [
    side,
    `${label} ${sides.filter((s, at) => s === side && words[at]).length}`,
    label,
  ];
  const cards = words.map((word, at) => ({
    word,
    covered: false,
    identity: !word || sides[at] === "bystander" ? null : sides[at],
    spoken: key.doubtful.includes(at) ? `${termFor(sides[at])}, ${t("doubtful")}` : termFor(sides[at]),
    tokens: key.doubtful.includes(at) && doubtMark(),
  }));
  return h(
    ".stack.key-grid",
    prompt({ ...told, yours: true }),
    h(
      ".row.fill",
      photo,
      button(t("Turn the key"), () => turn(key, grid), "", { disabled: words.length !== grid.columns * grid.rows }),
    ),
    h(
      "div",
      { "data-repeats": true },
      board(cards, { grid, selected: null, canSelect: () => true, select: mark, tags: () => [] }),
    ),
    h(
      ".panel.dock",
      choice(t("A tap marks"), marks.map(counted), key.marking, (side) => (key.marking = side), {
        class: "marks unlabelled",
      }),
      h(".row", start, button(t("Back"), leave)),
    ),
  );
}
