// A room's page: its lobby or its game, for a player, a spectator or the table screen.

import { allGames, screensOf } from "../games/index.js";
import { api, attempt } from "../lib/api.js";
import { h, redraw, show } from "../lib/dom.js";
import { recall, remember } from "../lib/saved.js";
import { form, nameField } from "../parts/controls.js";
import { frame, messagePage } from "../parts/frame.js";
import { lobby } from "./lobby.js";
import { Room } from "./room.js";
import { fillScreen } from "./screen.js";

/** @import { GameRoom } from "./room.js" */

const visitor = { name: recall("name", ""), busy: false };

/** @param {Room} room */
function joinForm(room) {
  const join = () =>
    attempt(visitor, async () => {
      const { token } = await api(`rooms/${room.id}/join`, { name: visitor.name });
      remember("name", visitor.name);
      remember(`token.${room.id}`, token);
      room.link.identify(token);
    });
  return form(
    { class: "panel join" },
    join,
    h("div", h("h2", "You are watching"), h("p.muted", "Give a name to take a seat.")),
    h(".row.ends", nameField(visitor), h("button.primary", "Join")),
  );
}

/** @param {Room} room */
function render(room) {
  if (room.gone) return messagePage("This room is closed", room.gone);
  if (!room.ready) return messagePage(room.link.trouble || "Connecting…");
  const { facts } = room;
  const { view, you, your_move: yourMove } = room.state;
  const subject = facts.name === facts.game ? facts.game_title : `${facts.game_title} · ${facts.title}`;
  document.title = `${yourMove ? "Your move · " : ""}${facts.game_title} · Cluesmith`;
  const screens = screensOf(facts.game, "room");
  if (view && !screens) return messagePage("Loading…");
  return frame(
    { subject, key: view ? room.state.game : "lobby" },
    !room.link.online && h("p.offline", { role: "status" }, "Reconnecting… Nothing is lost."),
    you === null && !room.isScreen && joinForm(room),
    view ? screens?.screen(/** @type {GameRoom} */ (room)) : lobby(room),
  );
}

/** @param {string} id @param {string} mode */
export function open(id, mode) {
  allGames(); // It loads while the socket opens.
  const room = new Room(id, mode === "table");
  if (room.isScreen) fillScreen();
  show(() => render(room));
  setInterval(() => room.ready && room.state.deadline && redraw(), 500);
}
