import { h } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { opponent, sentences, titleOf } from "../../lib/words.js";
import { icon } from "../../parts/icons.js";
import { gamePrompt, gameScreen, rulingDetail } from "../../room/play.js";
import { endingText } from "./ending.js";
import { decryptoDesk } from "./moves.js";
import { keywordRack, noteSheet, reveal, revealText, tokenScores } from "./pieces.js";

/** @import { Room } from "./moves.js" */
/** @import { Prompt } from "../../parts/frame.js" */

export { rules } from "./rules.js";
/** @param {Wire.DecryptoView} view */
export const decision = (view) => view.round;
export const timerLabel = t("Time to write clues");
export const ownWordsWarning = t("Paste plenty: from a short list you could work out the other team's keywords.");

/** @param {Room} room */
const sendersOf = ({ facts }) => (facts.lone_interceptor ? ["white"] : ["white", "black"]);

/** @param {Room} room @returns {Prompt} */
function promptFor(room) {
  const { phase, current, round, rounds, seat, outcome } = room.view;
  if (outcome) {
    const title = outcome.winner ? t("{team} wins", { team: titleOf(outcome.winner) }) : t("The win is shared");
    return { team: outcome.winner, title, detail: endingText(outcome, rounds) };
  }
  const move = room.state.your_move;
  const stage = t("Round {round} of {rounds}.", { round, rounds });
  const awaited = t("Waiting for {awaited}.", { awaited: room.awaited });
  switch (phase) {
    case "encrypt":
      return move
        ? { team: seat.team, title: t("Write your clues"), detail: sentences(stage, t("Only you can see the code.")) }
        : { title: t("Clues are being written"), detail: `${stage} ${awaited}` };
    case "guess": {
      if (!current) break;
      const name = titleOf(current.team);
      const title = !move
        ? t("{team}'s clues", { team: name })
        : move.role === "decoder"
          ? t("Decode your team's clues")
          : t("Intercept {name}'s code", { name });
      const detail = sentences(stage, move ? t("Give each clue its slot.") : awaited);
      return { team: current.team, title, spoken: `${title}: ${current.clues.join("; ")}`, detail };
    }
    case "challenge":
      if (!current) break;
      return {
        team: current.team,
        title: t("{team}'s clues are challenged", { team: titleOf(current.team) }),
        detail: rulingDetail(room),
      };
    case "tiebreak":
      return {
        title: t("Tiebreak"),
        detail: move ? t("The tokens are level. Name the other team's keywords.") : awaited,
      };
  }
  return { title: "" };
}

/** What a team named in the tiebreak, and how much of it was right. @param {Room} room @param {Wire.Team} team */
function markedGuesses({ view, state }, team) {
  const named = state.story?.named?.[team];
  if (!named) return null;
  /** @param {string} word @param {number} at */
  const guess = (word, at) =>
    word &&
    h(
      "li.badge",
      { class: named.marks[at] ? "good" : "bad" },
      icon(named.marks[at] ? "check" : "cross"),
      word,
      h("span.unseen", " ", named.marks[at] ? t("(right)") : t("(wrong)")),
    );
  return h(
    ".named",
    h("p", t("{team} named {right} of these 4.", { team: titleOf(team), right: named.right })),
    h("ul.badges", view.keyword_guesses[team].map(guess)),
  );
}

/** The last round's codes, unless a forfeit or the keywords settled it. @param {Wire.DecryptoView} view */
function decidingReveals({ history, outcome }) {
  const onTokens = outcome && !["forfeit", "tiebreak-keywords", "shared"].includes(outcome.reason);
  const last = history.filter(({ round }) => round === history.at(-1)?.round);
  return (
    onTokens &&
    h(
      "ul.panel.deciding",
      { "aria-label": t("The deciding round") },
      last.map((sent) => reveal(sent)),
    )
  );
}

/** @param {Room} room */
function secrets(room) {
  const { view } = room;
  // Above the other team's clues, our own keywords would look like the slots to choose from.
  const theirs = view.phase === "tiebreak" || (view.current?.interceptable && view.current.team !== view.seat.team);
  if (!view.outcome)
    return (
      !theirs &&
      view.seat.team &&
      view.keywords[view.seat.team] &&
      keywordRack(view.keywords[view.seat.team], t("Your keywords"), view.about)
    );
  return sendersOf(room).map((team) => {
    return h(
      "section.secret",
      { class: team },
      h("h2", icon(team), t("{team}'s keywords", { team: titleOf(team) })),
      keywordRack(view.keywords[team], t("{team}'s keywords", { team: titleOf(team) }), view.about),
      markedGuesses(room, opponent(team)),
    );
  });
}

/** @param {Room} room */
function sheets(room) {
  const { view } = room;
  /** @param {Wire.Team} team */
  const sheet = (team) =>
    noteSheet({
      title: t("{team}'s clues", { team: titleOf(team) }),
      team,
      keywords: view.keywords[team],
      history: view.history.filter((sent) => sent.team === team),
    });
  // The sheet that the clues being read belong to comes first, and in the tiebreak that of the keywords to name.
  const own = view.seat.team;
  const first = view.current?.team ?? (own && view.phase === "tiebreak" ? opponent(own) : own);
  return h(
    ".sheets",
    sendersOf(room)
      .sort((a, b) => Number(b === first) - Number(a === first))
      .map(sheet),
  );
}

/** @param {Room} room */
export function screen(room) {
  const { view, story } = room.state;
  const last = view.history.at(-1);
  const log = h(
    "section.panel.log",
    h("h2", t("Revealed codes")),
    last
      ? h(
          "ol",
          { tabindex: 0, "aria-label": t("Revealed codes, latest first") },
          view.history.map((sent) => reveal(sent)).reverse(),
        )
      : h("p.muted", t("None yet.")),
  );
  return gameScreen(room, [], {
    head: [
      gamePrompt(room, promptFor(room), last && revealText(last)),
      tokenScores({ tokens: view.tokens, facts: room.facts }),
    ],
    main: [
      decidingReveals(view),
      secrets(room),
      decryptoDesk(room),
      last && !story && h("ul.panel.latest", reveal(last)),
      sheets(room),
    ],
    log,
  });
}
