// The controls under the board, for whatever this player may do now.
import { h } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { clueText } from "../../parts/board.js";
import { button, confirmed } from "../../parts/controls.js";
import { icon } from "../../parts/icons.js";
import { clueDock, confirmButton, guessAdvice, guessDock } from "../../room/grid_play.js";
import { dock, rulingDock, standInDock } from "../../room/play.js";

/** @import { Room } from "./names.js" */

/**
 * Shown for as long as a bot partner may move too, so that no button shifts under a finger.
 * @param {Room} room @param {string} label @param {string} kind
 */
function askBotButton({ state, view, link }, label, kind) {
  const partners = state.chairs.filter((chair) => chair.team !== view.seat.team);
  const botMayMove = partners.every((chair) => chair.bot && state.awaited_chairs.includes(chair.id));
  const ask = () => link.tell({ type: "ask-bot", at: state.at });
  return botMayMove && button([icon("bot"), label], ask, kind, { disabled: !state.bot_waits });
}

/** @param {Room} room */
function passButton(room) {
  const pass = confirmed(t("Pass? You will give no more clues in this game."), () => room.play("pass"));
  return button(t("Pass"), pass, "small quiet");
}

/** @param {Room} room @param {Wire.Team} team */
function suddenDeathDock(room, team) {
  const heard = room.view.history.flatMap(({ team: giver, clue, number }) =>
    giver !== team && clue ? [{ clue, number }] : [],
  );
  return dock(
    "sudden-death",
    heard.length > 0 &&
      h(
        "p.heard",
        h("span.muted", t("Clues to you:")),
        heard.map(({ clue, number }) => clueText(clue, number)),
      ),
    guessAdvice(
      room,
      heard.map(({ clue }) => clue),
    ),
    h(".row.fill", confirmButton(room, "guess"), askBotButton(room, t("Ask the bot to guess"), "large")),
  );
}

/** @param {Room} room */
export function controls(room) {
  const { phase } = room.view;
  const move = room.state.your_move;
  if (phase === "challenge") return rulingDock(room, t("If so, it costs a timer token, and is played all the same."));
  if (!move) return standInDock(room);
  if (phase === "clue") return clueDock(room, askBotButton(room, t("Let the bot begin"), "small"), passButton(room));
  return phase === "guess" ? guessDock(room) : suddenDeathDock(room, move.team);
}
