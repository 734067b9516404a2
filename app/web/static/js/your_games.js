// The front page's way back to this browser's rooms and unfinished games.
import { factsOf } from "./games/index.js";
import { api } from "./lib/api.js";
import { h, redraw } from "./lib/dom.js";
import { t } from "./lib/messages.js";
import { recall, savedUnder, whenAnotherTabSaves } from "./lib/saved.js";
import { unfinishedGames } from "./lib/unfinished.js";
import { listed } from "./lib/words.js";
import { retryPanel } from "./parts/frame.js";
import { icon } from "./parts/icons.js";

const MOST_ASKED = 1000; // Their tokens fit in one request.
const SHOWN_AT_FIRST = 3;
const STAGES = {
  lobby: t("Seats are being chosen."),
  playing: t("A game is in play."),
  over: t("The last game is over."),
};

/** @type {Wire.RoomSummary[] | undefined} */
let rooms;
/** @type {unknown} */
let failure = null;

async function loadRooms() {
  const ids = savedUnder("token.").slice(-MOST_ASKED);
  const tokens = Object.fromEntries(ids.map((id) => [id, String(recall(`token.${id}`, ""))]));
  try {
    rooms = ids.length ? await api("rooms/mine", { tokens }) : [];
    failure = null;
  } catch (error) {
    failure = error;
  }
  redraw();
}

export function followYourGames() {
  whenAnotherTabSaves("unfinished", loadRooms);
  document.addEventListener("visibilitychange", () => document.hidden || loadRooms());
  loadRooms();
}

export const yourGamesAreKnown = () => Boolean(rooms || failure);

/** @param {Wire.RoomSummary} summary */
const roomEntry = ({ room, variant, stage, your_move: yourMove, others }) => ({
  href: `/r/${room}`,
  icon: "people",
  title: factsOf(variant)?.label ?? variant,
  about: [
    yourMove ? t("It is your move.") : STAGES[stage],
    others.length > 0 && [" ", t("You are with {names}.", { names: listed(others) })],
  ],
});

/** @param {{ href: string, icon: string, title: string, about: import("./lib/dom.js").Child }} entry */
const line = (entry) =>
  h(
    "li",
    h(
      "a.way",
      { href: entry.href },
      h("span.emblem", icon(entry.icon)),
      h("span.about", h("strong", entry.title), h("span", entry.about)),
    ),
  );

export function yourGames() {
  const [latestRoom, ...olderRooms] = (rooms ?? []).map(roomEntry);
  const unfinished = unfinishedGames().map((game) => ({
    ...game,
    title: t(game.title),
    about: t(game.about, game.fields),
  }));
  const lines = [...(latestRoom ? [latestRoom] : []), ...unfinished, ...olderRooms].map(line);
  const older = lines.splice(SHOWN_AT_FIRST);
  return [
    lines.length > 0 &&
      h(
        "section.panel.your-games",
        h("h2", t("Your games")),
        h("ul", lines),
        older.length > 0 && h("details", h("summary", t("Show {count} more", { count: older.length })), h("ul", older)),
      ),
    Boolean(failure) && retryPanel(t("Your rooms could not be listed."), loadRooms),
  ];
}
