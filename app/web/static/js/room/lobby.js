import { h } from "../lib/dom.js";
import { speak } from "../lib/notify.js";
import { counted } from "../lib/words.js";
import { button, choice, STYLES } from "../parts/controls.js";
import { prompt } from "../parts/frame.js";
import { icon } from "../parts/icons.js";
import { howToPlay } from "./how_to_play.js";
import { invite } from "./invite.js";
import { chairsIn, teams, watchers } from "./seats.js";
import { settingsPanel } from "./settings.js";

/** @import { Room } from "./room.js" */

/** @param {Room} room */
export function lobby(room) {
  const { state } = room;
  const empty = state.places.reduce((sum, place) => sum + Math.max(0, place.least - chairsIn(state, place).length), 0);
  const title = room.isScreen
    ? "Scan to join"
    : room.chair
      ? empty
        ? "You are in"
        : "Ready when you are"
      : "Pick a seat";
  const detail = empty
    ? `${counted(empty, "seat")} to fill, with people or with bots.`
    : "There are enough players to start.";
  speak(`${state.notices.at(-1)?.text ?? ""} ${detail}`);
  return h(
    ".columns.lobby",
    h(
      ".stack",
      prompt({ title, detail }),
      teams(room),
      watchers(room),
      room.mayArrange &&
        h(
          ".panel.dock",
          h(
            ".row.ends",
            choice("Style of new bots", STYLES, room.style, (style) => (room.style = style)),
            empty
              ? button(
                  [icon("bot"), "Fill with bots"],
                  () => room.send("fill", { style: room.style }),
                  "primary large",
                  { key: "fill" },
                )
              : button("Start the game", () => room.sendOnce("start"), "primary large", { key: "start" }),
          ),
        ),
    ),
    h(".stack.aside", h("section.panel", h("h2", "Invite"), invite(room)), !room.isScreen && howToPlay(room)),
    room.isScreen ? howToPlay(room, true) : settingsPanel(room),
  );
}
