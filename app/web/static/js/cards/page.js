// A bot for a table that plays with real cards.

import { allGames, screensOf } from "../games/index.js";
import { h, show } from "../lib/dom.js";
import { recall, remember } from "../lib/saved.js";
import { choice } from "../parts/controls.js";
import { frame } from "../parts/frame.js";
import { isSettling } from "./followed_game.js";

function render() {
  const games = allGames() ?? [];
  const game = recall("cards", games[0]?.name);
  /** @type {[string, string][]} */
  const choices = games.map(({ name, title }) => [name, screensOf(name, "home")?.entry.title ?? title]);
  return frame(
    { subject: "Real cards" },
    games.length > 0 &&
      h(
        ".stack.helper",
        { class: isSettling() && "settling" },
        choice("Game", choices, game, (chosen) => remember("cards", chosen), { class: "unlabelled" }),
        h(".stack", { key: game }, screensOf(game, "cards")?.helper()),
      ),
  );
}

export function open() {
  document.title = "Real cards · Cluesmith";
  show(render);
}
