import { h } from "../../lib/dom.js";
import { capital, counted } from "../../lib/words.js";
import { board, botTag, clueText } from "../../parts/board.js";
import { icon } from "../../parts/icons.js";
import { storyPanel } from "../../parts/story.js";
import { teams } from "../../room/seats.js";
import { gamePrompt, roomMenu, rulingDetail } from "../../room/shared.js";
import { codenamesDock, sideToCover, suggested, turnInPlay } from "./moves.js";

/** @import { Child } from "../../lib/dom.js" */

/** @import { Room } from "./moves.js" */
/** @import { Prompt } from "../../parts/frame.js" */

/** @param {Room} room @returns {Prompt} */
function told(room) {
  const { phase, team, guesses_left: left } = room.view;
  const yours = Boolean(room.state.your_move);
  const turn = turnInPlay(room.view);
  const name = capital(team);
  switch (phase) {
    case "clue":
      return yours
        ? { team, title: "Give a clue", detail: "One word, and how many of your agents it points to." }
        : { team, title: `${name} spymaster is thinking`, detail: `Waiting for ${room.awaited}.` };
    case "appeal":
      return {
        team,
        title: yours ? "Allow this clue?" : "Asking the other spymaster",
        detail: "Only the spymasters can see this.",
      };
    case "cover":
      return yours
        ? { team, title: `Cover a ${sideToCover(room.view)} agent`, detail: "Select it, then confirm." }
        : { team, title: `${name} spymaster covers a card`, detail: `Waiting for ${room.awaited}.` };
    case "guess":
    case "challenge": {
      const guesses = left === null ? "no limit" : `up to ${counted(left, "guess")} left`;
      const who = yours ? "Your guess" : `${name} is guessing`;
      const detail = phase === "guess" ? `${who}: ${guesses}.` : `Challenged. ${rulingDetail(room)}`;
      return {
        team,
        title: clueText(turn.clue, turn.number),
        spoken: `${name}'s clue: ${turn.clue}, ${turn.number}`,
        detail,
      };
    }
  }
  return { title: "" };
}

/** @param {Wire.CodenamesView} view */
function latest({ history }) {
  const entry = history.at(-1);
  const card = entry && ("card" in entry ? entry.card : entry.guesses.at(-1));
  return card ? `${card.word} was ${card.identity}` : "";
}

/** @param {Room} room */
function grid(room) {
  const { view, state, draft } = room;
  const advice = suggested(room);
  /** @param {number} at */
  const canSelect = (at) =>
    Boolean(state.your_move) &&
    !view.cards[at].covered &&
    (view.phase === "guess" || (view.phase === "cover" && view.cards[at].identity === sideToCover(view)));
  /** @param {number | null} card */
  const select = (card) => {
    draft.card = card;
    room.keepDraft();
    room.link.tell({ type: "point", at: state.at, card });
  };
  /** @param {number} at */
  const tags = (at) => [
    ...advice.flatMap((word, order) => (word === view.cards[at].word ? [botTag(order + 1)] : [])),
    ...state.pointing
      .filter(([id, card]) => card === at && id !== state.you)
      .map(([id]) => {
        const name = room.member(id)?.name ?? "";
        return { shown: name, spoken: `selected by ${name}` };
      }),
  ];
  return board(view.cards, { selected: draft.card, canSelect, select, tags });
}

/** @param {Wire.CodenamesView} view */
function clueLog({ history }) {
  /** @param {Wire.Revealed} card */
  const chip = ({ word, identity }) =>
    h("span.chip", { class: identity }, icon(identity), word, h("span.unseen", ` (${identity})`));
  /** @param {Wire.Team} team @param {Child} heading @param {Wire.Revealed[]} cards @param {Child[]} remarks */
  const line = (team, heading, cards, ...remarks) =>
    h(
      "li",
      { class: team },
      h("p", icon(team), h("span.unseen", `${team}: `), heading),
      h("p.chips", cards.map(chip)),
      remarks.map((remark) => remark && h("p.muted", remark)),
    );
  /** @param {Wire.Turn | Wire.Covering} turn */
  const entry = (turn) =>
    "card" in turn
      ? line(turn.team, "Covered", [turn.card])
      : line(
          turn.team,
          turn.clue === null ? "No clue" : clueText(turn.clue, turn.number),
          turn.guesses,
          turn.illegal && `Penalised: ${turn.illegal}.`,
          turn.insisted && "Allowed against the referee's call.",
          turn.timed_out && "Time ran out.",
        );
  return h(
    "section.panel.log",
    h("h2", "Clues"),
    history.length
      ? h("ol", { reversed: true, tabindex: 0, "aria-label": "Clues, latest first" }, history.map(entry).reverse())
      : h("p.muted", "None yet."),
  );
}

/** @param {Wire.CodenamesView} view */
function scoreboard({ remaining, team, outcome }) {
  /** @param {Wire.Team} name */
  const side = (name) =>
    h(
      ".score",
      { class: [name, name === team && !outcome && "active"] },
      icon(name),
      h("span.name", capital(name)),
      h("strong", remaining[name]),
      h("small", " left"),
    );
  return h(".scores", side("red"), side("blue"));
}

/** @param {Room} room */
export function screen(room) {
  const { view, story } = room.state;
  return h(
    ".columns.codenames",
    h(
      ".stack",
      h(".head", gamePrompt(room, told(room), latest(view)), scoreboard(view)),
      grid(room),
      codenamesDock(room),
      story && !room.isScreen && storyPanel(story),
    ),
    h(".stack.side", teams(room), clueLog(view), roomMenu(room)),
  );
}
