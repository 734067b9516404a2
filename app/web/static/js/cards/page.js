// A bot for a table that plays with real cards.

import { allGames, screensOf } from "../games/index.js";
import { afterEachDraw, h, show } from "../lib/dom.js";
import { cardsInPlay, t } from "../lib/messages.js";
import { clearToasts } from "../lib/notify.js";
import { recall, remember } from "../lib/saved.js";
import { choice } from "../parts/controls.js";
import { frame } from "../parts/frame.js";
import { language } from "./aids.js";

/** Each tab keeps to its own game. */
let chosen = new URLSearchParams(location.search).get("game") ?? recall("cards", "");

/** @param {string} game */
function switchTo(game) {
  chosen = game;
  remember("cards", game);
  history.replaceState(null, "", `?game=${game}`);
  dispatchEvent(new Event("cardsswitch"));
}

function render() {
  cardsInPlay.language = language();
  const games = allGames() ?? [];
  const game = (games.find(({ name }) => name === chosen) ?? games[0])?.name;
  /** @type {[string, string][]} */
  const choices = games.map(({ name, title }) => [name, screensOf(name, "home")?.entry.title ?? title]);
  return frame(
    { subject: t("Real cards") },
    games.length > 0 &&
      h(
        ".stack.helper",
        choice(t("Game"), choices, game, switchTo, { class: "unlabelled" }),
        h(".stack", { key: game }, screensOf(game, "cards")?.helper()),
      ),
  );
}

/** A screen that replaces another starts at its top. A key needs all the height that a phone has. */
function scrollOnNewScreen() {
  let shown = "";
  let wasSetup = false;
  afterEachDraw(() => {
    const screen = document.querySelector(".desk, .word-grid, .key-grid, .dock");
    const now = screen?.matches(".desk")
      ? `${document.querySelector(".prompt h1")?.textContent}`
      : `${screen?.className}`;
    const top = screen?.matches(".key-grid") ? screen.getBoundingClientRect().top + scrollY - 4 : 0;
    if (now === shown) return;
    scrollTo(0, top);
    if (wasSetup) clearToasts(); // What they asked for is done, and they would cover the new prompt.
    shown = now;
    wasSetup = Boolean(screen?.matches(".word-grid, .key-grid"));
  });
}

export function open() {
  scrollOnNewScreen();
  document.title = `${t("Real cards")} · Cluesmith`;
  show(render);
}
