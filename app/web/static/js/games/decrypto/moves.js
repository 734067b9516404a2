// The desk: the clues in hand, and whatever this seat may do with them now.
import { h } from "../../lib/dom.js";
import { plural, t, told } from "../../lib/messages.js";
import { blindness, codeText, opponent, titleOf } from "../../lib/words.js";
import { button, form, input } from "../../parts/controls.js";
import { icon } from "../../parts/icons.js";
import { challengeButton, endDock, rulingDock, sendClues, standInDock } from "../../room/play.js";
import { clueInputs, clueLines, codeDigits, codePicker, digit, isCode, SLOTS } from "./pieces.js";

/** @import { GameRoom } from "../../room/room.js" */
/** @import { Child } from "../../lib/dom.js" */

/** @typedef {GameRoom<Wire.DecryptoView, Wire.DecryptoFacts>} Room */

/** @param {string} key @param {Child[]} content */
const desk = (key, ...content) => h("section.panel.desk", { key }, content);

/** @param {string} text @param {() => unknown} use */
function advice(text, use, caveat = "") {
  return h(
    ".row.ends",
    h("p.advice", { role: "status" }, icon("bot"), t("The bot suggests {move}.", { move: text }) + caveat),
    button(t("Use it"), use, "small"),
  );
}

/** @param {Room} room @param {Wire.Team} team @param {Wire.Code} code */
function writing(room, team, code) {
  const { view, draft } = room;
  const refusals = room.refusals ?? [];
  const refused = refusals.length > 0 && draft.clues.every((clue) => clue.trim());
  const penalises = view.options.policy === "penalise";
  const { clues } = draft;
  const question = t("A clue is illegal. Send the clues, and take a miscommunication token?");
  return desk(
    "write",
    form(
      { class: "stack" },
      () => sendClues(room, "transmit", { clues }, question),
      h("h2", t("Your code"), codeDigits(code)),
      clueInputs({ code, keywords: view.keywords[team], clues, refusals, warnings: room.warnings }),
      h(
        ".row",
        h(
          "button.primary.large.grow",
          { disabled: refused && !penalises },
          refused && penalises ? t("Take the penalty") : t("Send clues"),
        ),
        refused &&
          !penalises &&
          refusals.every((refusal) => refusal.allowable) &&
          !room.study &&
          button(t("Send anyway, and tell the table"), () => room.play("transmit", { clues, insist: true })),
      ),
    ),
  );
}

/** @param {Room} room @param {Wire.Transmission} current */
function guessing(room, current) {
  const { selection } = room;
  const decoding = room.state.your_move?.role === "decoder";
  const title = decoding ? t("Decode") : t("Intercept");
  const advised = room.state.advice;
  const suggestion = advised?.code;
  const { code } = selection;
  return h(
    "section.panel.desk.reading",
    { key: `guess ${current.team}`, class: [current.team, !decoding && "intercepting"] },
    h(".row.ends", h("h2", icon(decoding ? current.team : "eye"), title), challengeButton(room)),
    codePicker(t("Slot"), current.clues, code),
    remarks(current),
    suggestion &&
      advice(codeText(suggestion), () => (selection.code = [...suggestion]), blindness(advised, current.clues)),
    h(
      ".row",
      button(
        [icon("lock"), isCode(code) ? t("Lock {code}", { code: codeText(code) }) : t("Pick 3 slots")],
        () => room.play("code", { code }),
        "primary large grow",
        { disabled: !isCode(code) },
      ),
    ),
  );
}

/** @param {Wire.Transmission} sent */
function remarks(sent) {
  return [
    sent.illegal && h("p.verdict.bad", icon("bolt"), t("Penalised: {reason}.", { reason: told(sent.illegal) })),
    sent.insisted && h("p.muted", t("The referee refused a clue, and the encryptor insisted.")),
    sent.timed_out && h("p.muted", t("The encryptor ran out of time.")),
  ];
}

/** @param {Room} room @param {Wire.Transmission} current */
function reading(room, current) {
  const { seat, phase } = room.view;
  const locked = current.code ? null : (current.decoded ?? current.intercepted);
  const sitsOut = current.team === seat.team && seat.role === "encryptor";
  const note = sitsOut
    ? t("These are your clues, so your team decodes without you.")
    : locked
      ? t("Your team locked {code}.", { code: codeText(locked) })
      : !current.interceptable && current.team !== seat.team && t("Nobody intercepts in round 1.");
  return desk(
    "read",
    clueLines(current.clues, current.code ?? locked),
    remarks(current),
    phase === "guess" &&
      (note || room.view.can_challenge) &&
      h(".row.ends", h("p.muted", note), !sitsOut && challengeButton(room)),
  );
}

/** @param {Room} room @param {Wire.Team} team */
function naming(room, team) {
  const { draft, state } = room;
  const rival = opponent(team);
  const suggestion = state.advice?.keywords;
  /** @param {number} slot @param {number} at */
  const guess = (slot, at) =>
    h(
      ".writing",
      h(
        "label",
        digit(slot),
        input(draft.keywords, at, { maxlength: 200, "aria-label": t("Keyword {slot}", { slot }) }),
      ),
    );
  // Enter in the first box submits the form, and a lock is final.
  const lock = () => {
    const blanks = draft.keywords.filter((word) => !word.trim()).length;
    const question = plural(blanks, "Lock with {count} keyword left blank?", "Lock with {count} keywords left blank?");
    if (!blanks || confirm(question)) room.play("keywords", { keywords: draft.keywords });
  };
  return desk(
    "name",
    form(
      { class: "stack" },
      lock,
      h(
        "h2",
        t("{team}'s keywords", { team: titleOf(rival) }),
        h("small", room.view.options.keywords_in_slot ? t("each in its own slot") : t("in any order")),
      ),
      h(".lines", SLOTS.map(guess)),
      suggestion && advice(suggestion.join(", "), () => (draft.keywords = [...suggestion])),
      h("button.primary.large", icon("lock"), t("Lock keywords")),
    ),
  );
}

/** @param {Room} room */
function inHand(room) {
  const { phase, current, written, code, keyword_guesses: guesses, seat } = room.view;
  const move = room.state.your_move;
  if (current) return move ? guessing(room, current) : reading(room, current);
  if (move) return phase === "encrypt" && code ? writing(room, move.team, code) : naming(room, move.team);
  if (written) return desk("sent", h("h2", t("Your clues are in")), clueLines(written, code));
  const named = seat.team && guesses[seat.team]?.filter(Boolean);
  const news =
    named &&
    (named.length ? t("Your team locked: {named}.", { named: named.join(", ") }) : t("Your team named no keyword."));
  return news && desk("named", h("p", news));
}

/** @param {Room} room */
export function decryptoDesk(room) {
  if (room.view.outcome) return [endDock(room), null];
  const ruling =
    room.view.phase === "challenge" && rulingDock(room, t("If so, its team takes a miscommunication token."));
  return [inHand(room), ruling || standInDock(room)];
}
