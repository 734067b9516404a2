import { h } from "../lib/dom.js";
import { plural, t, told } from "../lib/messages.js";
import { speak } from "../lib/notify.js";
import { listed } from "../lib/words.js";
import { button, choice, confirmed, styles } from "../parts/controls.js";
import { prompt } from "../parts/frame.js";
import { icon } from "../parts/icons.js";
import { deckWarning, wordsSaved } from "./deck.js";
import { howToPlay } from "./how_to_play.js";
import { invite } from "./invite.js";
import { pastGames } from "./past.js";
import { chairsIn, teams, watchers } from "./seats.js";
import { settingsPanel } from "./settings.js";

/** @import { Room } from "./room.js" */

/** @param {Room} room @param {number} empty How many seats the game still needs. */
function lobbyPrompt(room, empty) {
  const { unseated, you } = room.state;
  const detail = !empty
    ? t("There are enough players to start.")
    : plural(
        empty,
        "{count} seat to fill, with a person or with a bot.",
        "{count} seats to fill, with people or with bots.",
      );
  if (room.isScreen) return { title: t("Scan to join"), detail };
  if (room.chair) return { title: empty ? t("You are in") : t("Ready when you are"), detail };
  const lost = you !== null && unseated.includes(you);
  return {
    title: t("Pick a seat"),
    detail: lost ? t("Your seat does not exist in this variant.") : detail,
    yours: lost,
  };
}

/** Those whom a change of variant has left standing. @param {Room} room */
const unseatedNames = (room) => listed(room.state.unseated.map((id) => room.member(id)?.name ?? ""));

/** @param {Room} room */
const unseatedNote = (room) =>
  room.state.unseated.length > 0 &&
  h(
    "p.panel.unseated",
    { role: "status" },
    t("This variant leaves {names} without a seat. Switching back brings the seats back.", {
      names: unseatedNames(room),
    }),
  );

/** @param {Room} room */
export function lobby(room) {
  const { state } = room;
  const empty = state.places.reduce((sum, place) => sum + Math.max(0, place.least - chairsIn(state, place).length), 0);
  const now = lobbyPrompt(room, empty);
  const start = confirmed(
    state.unseated.length > 0 && t("Start without {names}?", { names: unseatedNames(room) }),
    async () => {
      if ((await wordsSaved(room)) && !room.view) room.sendOnce("start");
    },
  );
  speak(`${told(state.notices.at(-1)?.text ?? "")} ${now.detail}`);
  return h(
    ".columns.lobby",
    h(
      ".stack",
      prompt(now),
      teams(room),
      watchers(room),
      unseatedNote(room),
      room.mayArrange &&
        h(
          ".panel.dock",
          deckWarning(room),
          h(
            ".row.ends",
            choice(t("Style of new bots"), styles(), room.style, (style) => (room.style = style)),
            empty
              ? button(
                  [icon("bot"), t("Fill with bots")],
                  () => room.send("fill", { style: room.style }),
                  "primary large",
                  { key: "fill" },
                )
              : button(t("Start the game"), start, "primary large", { key: "start" }),
          ),
        ),
    ),
    h(
      ".stack.aside",
      pastGames(room),
      h("section.panel", h("h2", t("Invite")), invite(room)),
      !room.isScreen && howToPlay(room),
    ),
    room.isScreen ? howToPlay(room, true) : settingsPanel(room),
  );
}
