// A bot for a table that plays with real cards.

import { screensOf } from "../games/index.js";
import { h, show } from "../lib/dom.js";
import { recall, remember } from "../lib/saved.js";
import { choice } from "../parts/controls.js";
import { frame } from "../parts/frame.js";

/** @type {[string, string][]} */
const GAMES = [
  ["codenames", "Codenames"],
  ["decrypto", "Decrypto"],
];

function render() {
  const game = recall("cards", "codenames");
  return frame(
    { subject: "Real cards" },
    h(
      ".stack.helper",
      choice("Game", GAMES, game, (chosen) => remember("cards", chosen), { class: "unlabelled" }),
      h(".stack", { key: game }, screensOf(game, "cards")?.helper()),
    ),
  );
}

export function open() {
  document.title = "Real cards · Cluesmith";
  show(render);
}
