// The controls under the board, for whatever this seat may do now.
import { h } from "../../lib/dom.js";
import { blindness, listed, opponent } from "../../lib/words.js";
import { clueText, numberChoice } from "../../parts/board.js";
import { button, form, input } from "../../parts/controls.js";
import { icon } from "../../parts/icons.js";
import { challengeButton, dock, endDock, rulingDock, standInDock } from "../../room/shared.js";

/** @import { GameRoom } from "../../room/room.js" */

/** @typedef {GameRoom<Wire.CodenamesView>} Room */

/** While a clue is guessed or challenged, its turn. @param {Wire.CodenamesView} view */
export const turnInPlay = (view) => /** @type {Wire.Turn & { clue: string }} */ (view.history.at(-1));

/** @param {Wire.CodenamesView} view */
export const sideToCover = ({ variant, team }) => (variant === "co-op" ? opponent(team) : team);

/**
 * The words that a bot on this team would still guess.
 * @param {Room} room
 */
export function suggested({ state, view }) {
  return (state.advice?.guesses ?? []).filter((word) => view.cards.some((card) => card.word === word && !card.covered));
}

/** @param {Room} room */
function clueForm(room) {
  const { draft, view, refusals } = room;
  const [clue] = draft.clues;
  const refusal = clue.trim() ? refusals?.[0] : null;
  /** @param {boolean} insist */
  const give = (insist) => room.play("clue", { clue, number: draft.number, insist });
  const insistence = view.variant === "classic" ? "Ask the other spymaster" : "Give it anyway";
  return dock(
    "clue",
    form(
      { class: "clue-form" },
      () => give(false),
      input(draft.clues, 0, {
        changed: room.typed,
        maxlength: 200,
        required: true,
        placeholder: "Your clue",
        autocapitalize: "none",
        "aria-label": "Your clue",
        "aria-invalid": Boolean(refusal),
      }),
      numberChoice(draft.number, (number) => {
        draft.number = number;
        room.keepDraft();
      }),
      h("button.primary", { disabled: Boolean(refusal) && view.options.policy === "refuse" }, "Give clue"),
      h(
        ".row.judged",
        h(
          "p.verdict",
          { class: refusal ? "bad" : "good", "aria-live": "polite" },
          refusal ? [icon("cross"), refusal.reason] : clue.trim() && refusals && [icon("check"), "Legal"],
        ),
        refusal?.allowable && button(insistence, () => give(true), "small"),
      ),
    ),
  );
}

/** @param {Room} room @param {string} verb @param {string} kind */
function confirmButton(room, verb, kind) {
  const word = room.draft.card === null ? null : room.view.cards[room.draft.card].word;
  return button(
    word ? `${verb} ${word.toUpperCase()}` : "Select a card",
    () => room.play(kind, { word }),
    "primary large grow",
    { disabled: !word },
  );
}

/** @param {Room} room */
function guessDock(room) {
  const turn = turnInPlay(room.view);
  const begun = turn.guesses.length > 0;
  const words = suggested(room).map((word) => word.toUpperCase());
  const advice = words.length ? `The bot suggests ${listed(words)}.` : "The bot would stop here.";
  return dock(
    "guess",
    room.state.advice?.guesses &&
      h(
        "p.advice",
        { role: "status" },
        icon("bot"),
        `${advice}${blindness(room.state.advice, [turn.clue])} You decide.`,
      ),
    h(
      ".row",
      confirmButton(room, "Guess", "guess"),
      begun ? button("End turn", () => room.play("end-turn"), "large") : challengeButton(room),
    ),
  );
}

/** @param {Room} room @param {NonNullable<Wire.CodenamesView["appeal"]>} appeal */
function appealDock(room, { clue, number, reason }) {
  return dock(
    "appeal",
    h("p", clueText(clue, number)),
    h("p.muted", `The referee refused it: ${reason}.`),
    room.state.your_move &&
      h(
        ".row",
        button("Allow it", () => room.play("allow", { allowed: true }), "primary"),
        button("Do not allow it", () => room.play("allow", { allowed: false })),
      ),
  );
}

/** @param {Room} room */
export function codenamesDock(room) {
  const { phase, variant, seat, team, can_challenge: canChallenge } = room.view;
  if (phase === "over") return endDock(room);
  if (phase === "challenge") return rulingDock(room, "the turn ends");
  if (room.view.appeal) return appealDock(room, room.view.appeal);
  if (!room.state.your_move) {
    const mayChallenge = canChallenge && seat.team !== team;
    return (
      standInDock(room) ||
      (mayChallenge && dock("watch", h(".row.ends", h("p.muted", "Against the rules?"), challengeButton(room))))
    );
  }
  if (phase === "clue") return clueForm(room);
  if (phase === "guess") return guessDock(room);
  return dock(
    "cover",
    h(
      ".row",
      confirmButton(room, "Cover", "cover"),
      variant === "classic" && button("Cover nothing", () => room.play("cover", { word: null }), "large"),
    ),
  );
}
