// The controls under the board, for whatever this seat may do now.
import { h } from "../../lib/dom.js";
import { t, told } from "../../lib/messages.js";
import { opponent } from "../../lib/words.js";
import { clueText } from "../../parts/board.js";
import { button } from "../../parts/controls.js";
import { clueDock, confirmButton, guessDock } from "../../room/grid_play.js";
import { challengeButton, dock, endDock, rulingDock, standInDock } from "../../room/play.js";

/** @typedef {import("../../room/room.js").GameRoom<Wire.CodenamesView, Wire.CodenamesFacts>} Room */

/** @param {Room} room */
export const sideToCover = ({ view, facts }) => (facts.covers_each_turn ? opponent(view.team) : view.team);

/** @param {Room} room @param {NonNullable<Wire.CodenamesView["appeal"]>} appeal */
function appealDock(room, { clue, number, reason }) {
  return dock(
    "appeal",
    h("p", clueText(clue, number)),
    h("p.muted", t("The referee refused it: {reason}.", { reason: told(reason) })),
    room.state.your_move &&
      h(
        ".row",
        button(t("Allow it"), () => room.play("allow", { allowed: true }), "primary"),
        button(t("Do not allow it"), () => room.play("allow", { allowed: false })),
      ),
  );
}

/** @param {Room} room */
export function controls(room) {
  const { phase, seat, team, appeal, can_challenge: canChallenge } = room.view;
  if (phase === "over") return endDock(room);
  if (phase === "challenge") return rulingDock(room, t("If so, the turn ends."));
  if (appeal) return appealDock(room, appeal);
  if (!room.state.your_move) {
    const mayChallenge = canChallenge && seat.team !== team;
    return (
      standInDock(room) ||
      (mayChallenge && dock("watch", h(".row.ends", h("p.muted", t("Against the rules?")), challengeButton(room))))
    );
  }
  if (phase === "clue") return clueDock(room);
  if (phase === "guess") return guessDock(room);
  return dock(
    "cover",
    h(
      ".row",
      confirmButton(room, "cover"),
      !room.facts.covers_each_turn && button(t("Cover nothing"), () => room.play("cover", { word: null }), "large"),
    ),
  );
}
