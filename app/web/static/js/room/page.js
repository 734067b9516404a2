// A room's page: its lobby or its game, for a player, a spectator or the table screen.

import { allGames, screensOf } from "../games/index.js";
import { api, attempt, isGone, messageOf } from "../lib/api.js";
import { afterEachDraw, h, redraw, show } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { recall, remember, whenAnotherTabSaves } from "../lib/saved.js";
import { form, nameField } from "../parts/controls.js";
import { frame, messagePage } from "../parts/frame.js";
import { lobby } from "./lobby.js";
import { openPast } from "./past_page.js";
import { Room } from "./room.js";
import { fillScreen } from "./screen.js";

/** @import { GameRoom } from "./room.js" */

const visitor = { name: recall("name", ""), busy: false };
const SLOW_MILLISECONDS = 4000;
/** Why the first connection is taking so long. */
let diagnosis = "";

/** A plain request tells a blocked WebSocket from a server that is down. @param {Room} room */
async function diagnose(room) {
  if (room.link.online || room.ready) return;
  try {
    await api(`rooms/${room.id}/invitation`);
    diagnosis = t(
      "The server answers, but its live connection (a WebSocket) does not open. A proxy, a VPN or this network may block it, so try another network or browser. This page keeps trying.",
    );
  } catch (error) {
    if (isGone(error)) room.gone = messageOf(error);
    diagnosis = t(
      "The server does not answer. Check that it is running, and that you are on its network. This page keeps trying.",
    );
  }
  redraw();
}

/** @param {Room} room */
function joinForm(room) {
  const join = () =>
    attempt(visitor, async () => {
      const { token } = await api(`rooms/${room.id}/join`, { name: visitor.name });
      remember(`token.${room.id}`, token);
      room.link.identify(token);
    });
  return form(
    { class: "panel join" },
    join,
    h("div", h("h2", t("You are watching")), h("p.muted", t("Give a name to take a seat."))),
    h(".row.ends", nameField(visitor), h("button.primary", t("Join"))),
  );
}

/** @param {Room} room */
function render(room) {
  if (room.gone) return messagePage(t("This room is closed"), room.gone);
  if (!room.ready) return messagePage(t("Connecting…"), room.link.trouble || diagnosis);
  const { facts } = room;
  const { view, you, your_move: yourMove } = room.state;
  document.title = [yourMove && t("Your move"), facts.game_title, "Cluesmith"].filter(Boolean).join(" · ");
  const screens = screensOf(facts.game, "room");
  if (view && !screens) return messagePage(t("Loading…"));
  return frame(
    { subject: facts.label, key: view ? room.state.game : "lobby" },
    !room.link.online && h("p.offline", { role: "status" }, t("Reconnecting… Nothing is lost.")),
    you === null && !room.isScreen && joinForm(room),
    view ? screens?.screen(/** @type {GameRoom} */ (room)) : lobby(room),
  );
}

/** @param {string} id @param {string} mode @param {string} number */
export function open(id, mode, number) {
  if (mode === "games") return openPast(id, number);
  allGames(); // It loads while the socket opens.
  const room = new Room(id, mode === "table" ? "table" : "player");
  room.link.open();
  setTimeout(() => diagnose(room), SLOW_MILLISECONDS);
  if (room.isScreen) fillScreen();
  else whenAnotherTabSaves(`token.${id}`, () => room.link.identify(recall(`token.${id}`, "")));
  afterEachDraw(() => room.reportDraft());
  show(() => render(room));
  setInterval(() => room.ready && room.state.deadline && redraw(), 500);
}
