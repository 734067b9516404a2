// What the games on a grid share in a room: giving a clue, selecting and guessing a card, and the list of clues.
import { h } from "../lib/dom.js";
import { t, told } from "../lib/messages.js";
import { blindness, listed, sentences, termFor } from "../lib/words.js";
import { board, botTag, cardName, clueText, numberChoice } from "../parts/board.js";
import { button, form, input } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { challengeButton, dock, sendClues } from "./play.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { BoardCard } from "../parts/board.js" */
/** @import { GameRoom } from "./room.js" */

/** @typedef {GameRoom<Wire.GridView, Wire.GridFacts>} GridRoom */

const NAMES_ON_A_CARD = 2;

/** While a clue is guessed or challenged, its turn. @param {{ history: object[] }} view */
export const turnInPlay = (view) => /** @type {Wire.Turn & { clue: string }} */ (view.history.at(-1));

/** The words that a bot on this team would still guess. @param {GridRoom} room */
function suggested({ state, view }) {
  return (state.advice?.guesses ?? []).filter((word) => view.cards.some((card) => card.word === word && !card.covered));
}

/** Who else has selected a card. @param {GridRoom} room @param {number} at */
function pointerTags(room, at) {
  const others = room.state.pointing.filter(([id, card]) => card === at && id !== room.state.you);
  const names = others.map(([id]) => room.member(id)?.name ?? "");
  if (names.length > NAMES_ON_A_CARD)
    return [{ shown: `× ${names.length}`, spoken: t("selected by {names}", { names: listed(names) }) }];
  return names.map((name) => ({ shown: name, spoken: t("selected by {names}", { names: name }) }));
}

/**
 * The board, with what is selected and suggested.
 * @param {GridRoom} room @param {BoardCard[]} cards @param {(at: number) => boolean} canSelect
 */
export function roomBoard(room, cards, canSelect) {
  const { state, selection } = room;
  const advice = suggested(room);
  return board(cards, {
    grid: room.facts.grid,
    faces: state.faces,
    about: state.view.about,
    selected: selection.card,
    canSelect: (at) => Boolean(state.your_move) && !cards[at].covered && canSelect(at),
    select: (card) => {
      selection.card = card;
      room.link.tell({ type: "point", at: state.at, card });
    },
    tags: (at) => [
      ...advice.flatMap((word, order) => (word === cards[at].word ? [botTag(order + 1)] : [])),
      ...pointerTags(room, at),
    ],
  });
}

/** @param {GridRoom} room */
function clueAdvice(room) {
  const { clue, number, passes } = room.state.advice ?? {};
  if (passes) return h("p.advice", { role: "status" }, icon("bot"), t("The bot would pass."));
  if (clue === undefined || number === undefined) return null;
  const use = () => Object.assign(room.draft, { number, clues: room.draft.clues.with(0, clue) });
  return h(
    ".row.ends",
    h("p.advice", { role: "status" }, icon("bot"), t("The bot suggests this clue:"), clueText(clue, number)),
    button(t("Use it"), use, "small"),
  );
}

/**
 * The way round a refusal, if there is one. A bot allows no appeal, and with nobody to ask, a penalty stands.
 * @param {GridRoom} room @param {() => unknown} insist
 */
function insistButton({ facts, state, view, study }, insist) {
  if (study) return null;
  if (!facts.has_rivals) return view.options.policy === "refuse" && button(t("Give it anyway"), insist, "small");
  const judge = state.chairs.find(({ team, role }) => role === "spymaster" && team !== view.seat.team);
  return !judge?.bot && button(t("Ask the other spymaster"), insist, "small");
}

/** How many clues this seat's team has given: what is typed is for the next. @param {Wire.GridView} view */
export const decision = ({ history, seat }) =>
  /** @type {Partial<Wire.Turn>[]} */ (history).filter(({ team, clue }) => team === seat.team && clue).length;

/** @param {GridRoom} room @param {Child[]} otherMoves Buttons for what may be done instead. */
export function clueDock(room, ...otherMoves) {
  const { draft, view, refusals } = room;
  const { facts } = room;
  const [clue] = draft.clues;
  const refusal = clue.trim() ? refusals?.[0] : null;
  const refused = view.options.policy === "refuse";
  const given = { clue, number: draft.number };
  const [warning] = room.warnings;
  const verdict = refusal
    ? [icon("cross"), told(refusal.reason)]
    : warning
      ? [icon("bot"), warning]
      : clue.trim() && refusals && [icon("check"), t("Legal")];
  return dock(
    "clue",
    clueAdvice(room),
    form(
      { class: "clue-form" },
      () => sendClues(room, "clue", given, t("This clue is illegal. Give it, and take the penalty?")),
      input(draft.clues, 0, {
        maxlength: 200,
        required: true,
        placeholder: t("Your clue"),
        autocapitalize: "none",
        "aria-label": t("Your clue"),
        "aria-invalid": Boolean(refusal),
      }),
      numberChoice(draft.number, (number) => (draft.number = number), facts.caps_guesses),
      h(
        "button.primary",
        { disabled: Boolean(refusal) && refused },
        refusal && !refused ? t("Take the penalty") : t("Give clue"),
      ),
      h(
        ".row.judged",
        h("p.verdict.grow", { class: refusal ? "bad" : warning ? "warning" : "good", "aria-live": "polite" }, verdict),
        refusal?.allowable && insistButton(room, () => room.play("clue", { ...given, insist: true })),
        otherMoves,
      ),
    ),
  );
}

/** @type {Record<string, (card: string) => string>} */
const CARD_MOVES = { guess: (card) => t("Guess {card}", { card }), cover: (card) => t("Cover {card}", { card }) };

/** Plays the selected card. @param {GridRoom} room @param {"guess" | "cover"} kind */
export function confirmButton(room, kind) {
  const { card } = room.selection;
  const word = card === null ? null : room.view.cards[card].word;
  const face = word === null ? undefined : room.state.faces[word];
  const label = CARD_MOVES[kind];
  return button(
    word ? label(face?.emoji ?? word.toUpperCase()) : t("Select a card"),
    () => room.play(kind, { word }),
    "primary large grow",
    { disabled: !word, "aria-label": word && face ? label(cardName(word, face)) : null },
  );
}

/** What a bot among the guessers would do. @param {GridRoom} room @param {string[]} clues */
export function guessAdvice(room, clues) {
  const { advice, faces } = room.state;
  const words = suggested(room).map((word) => faces[word]?.emoji ?? word.toUpperCase());
  const text = words.length ? t("The bot suggests {move}.", { move: listed(words) }) : t("The bot would stop here.");
  return (
    advice?.guesses &&
    h("p.advice", { role: "status" }, icon("bot"), sentences(text, blindness(advice, clues), t("You decide.")))
  );
}

/** @param {GridRoom} room */
export function guessDock(room) {
  const turn = turnInPlay(room.view);
  return dock(
    "guess",
    guessAdvice(room, [turn.clue]),
    h(
      ".row",
      confirmButton(room, "guess"),
      turn.guesses.length ? button(t("End turn"), () => room.play("end-turn"), "large") : challengeButton(room),
    ),
  );
}

/**
 * @typedef {object} LogEntry
 * @property {Wire.Team} team
 * @property {Child} heading
 * @property {Wire.Revealed[]} cards
 * @property {(string | false | null)[]} [remarks]
 */

/** @param {Wire.Turn} turn @returns {LogEntry} */
export const turnEntry = ({ team, clue, number, guesses, illegal, insisted, timed_out: timedOut }) => ({
  team,
  heading: clue === null ? t("No clue") : clueText(clue, number),
  cards: guesses,
  remarks: [
    illegal && t("Penalised: {reason}.", { reason: told(illegal) }),
    insisted && t("Allowed against the referee's call."),
    timedOut && t("Time ran out."),
  ],
});

/** @param {{ state: Pick<Wire.Play, "faces"> }} room @param {LogEntry[]} entries */
export function clueLog({ state }, entries) {
  /** @param {Wire.Revealed} card */
  const chip = ({ word, identity }) => {
    const face = state.faces[word];
    return h(
      "span.chip",
      { class: identity },
      icon(identity),
      face ? h("span.emoji", { role: "img", "aria-label": cardName(word, face) }, face.emoji) : word,
      h("span.unseen", ` (${termFor(identity)})`),
    );
  };
  /** @param {LogEntry} entry */
  const line = ({ team, heading, cards, remarks = [] }) =>
    h(
      "li",
      { class: team },
      h("p", icon(team), h("span.unseen", `${termFor(team)}: `), heading),
      h("p.chips", cards.map(chip)),
      remarks.map((remark) => remark && h("p.muted", remark)),
    );
  return h(
    "section.panel.log",
    h("h2", t("Clues")),
    entries.length
      ? h("ol", { reversed: true, tabindex: 0, "aria-label": t("Clues, latest first") }, entries.map(line).reverse())
      : h("p.muted", t("None yet.")),
  );
}
