// One of a room's finished games, as a spectator saw it end.
import { allGames, screensOf } from "../games/index.js";
import { api } from "../lib/api.js";
import { h, redraw, show } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { failurePage, frame, messagePage } from "../parts/frame.js";
import { Room } from "./room.js";

/** @import { GameRoom } from "./room.js" */

/** @param {string} id @param {string} number */
export function openPast(id, number) {
  const room = new Room(id, "past");
  /** @type {unknown} */
  let failure = null;
  const load = () =>
    api(`rooms/${id}/games/${number}`)
      .then(
        (state) => room.update(state),
        (error) => (failure = error),
      )
      .then(redraw);
  allGames();
  load();
  show(() => {
    const screens = room.ready && screensOf(room.facts.game, "room");
    if (!screens) return failure && !room.ready ? failurePage(failure, load) : messagePage(t("Loading…"));
    document.title = `${t("Game {number}", { number })} · ${room.facts.game_title} · Cluesmith`;
    return frame(
      { subject: room.facts.label },
      h(
        ".row.ends",
        h("h2", t("Game {number}", { number })),
        h("a.button.small", { href: `/r/${id}` }, t("Back to the room")),
      ),
      screens.screen(/** @type {GameRoom} */ (room)),
    );
  });
}
