import { allGames, screensOf } from "./games/index.js";
import { api, attempt, leaveFor } from "./lib/api.js";
import { h, show } from "./lib/dom.js";
import { t, usualCardLanguage } from "./lib/messages.js";
import { recall, remember } from "./lib/saved.js";
import { button, form, languageField, nameField } from "./parts/controls.js";
import { frame } from "./parts/frame.js";
import { icon } from "./parts/icons.js";
import { followYourGames, yourGames, yourGamesAreKnown } from "./your_games.js";

/** @import { FrontPageEntry } from "./games/index.js" */
/** @typedef {FrontPageEntry & { game: string }} Entry */

const REAL_CARDS = {
  href: "/cards",
  icon: "cards",
  title: t("Play with real cards"),
  about: t("A bot takes a seat at your own table."),
};
const visitor = { name: recall("name", ""), game: "", language: usualCardLanguage(), busy: false };

/** @param {string} game @param {boolean} start Whether to deal at once, with bots in the other seats. */
const openRoom = (game, start) =>
  attempt(visitor, async () => {
    const { room, token } = await api("rooms", {
      game,
      start,
      name: start ? visitor.name.trim() || t("Player") : visitor.name,
      language: visitor.language,
    });
    remember(`token.${room}`, token);
    await leaveFor(`/r/${room}`);
  });

/** @param {Entry} entry */
function gameCard({ game, title, about, picture }) {
  return h(
    "label.game",
    h("input", { type: "radio", name: "game", checked: visitor.game === game, onchange: () => (visitor.game = game) }),
    h("span.picture", { "aria-hidden": true }, picture()),
    h("span.about", h("strong", title), h("span", about)),
  );
}

/** @param {Entry} entry */
const quickStartButton = ({ game, quickStart }) =>
  quickStart && button([icon("bot"), quickStart], () => openRoom(game, true), "primary large");

/** @param {FrontPageEntry["link"]} link */
const otherWay = (link) =>
  link &&
  h(
    "a.panel.way",
    { href: link.href },
    h("span.emblem", icon(link.icon)),
    h("span.about", h("strong", link.title), h("span", link.about)),
  );

/** Undefined until all have loaded, so that nothing moves under a finger. */
function allEntries() {
  const games = allGames();
  const entries = games?.flatMap(({ name }) => {
    const entry = screensOf(name, "home")?.entry;
    return entry ? [{ ...entry, game: name }] : [];
  });
  return entries?.length === games?.length ? entries : undefined;
}

function render() {
  const entries = allEntries();
  if (!entries || !yourGamesAreKnown()) return frame({});
  visitor.game ||= entries[0].game;
  return frame(
    {},
    h(
      ".home",
      h(
        ".hero",
        h("h1", `${t("Short of a player?")} `, h("em", t("Deal a bot in."))),
        h("p", t("Word games on your phones. Share a link, pick your seats, and bots fill the rest. No accounts.")),
        h(
          ".row",
          entries.map(quickStartButton),
          languageField(visitor.language, (code) => (visitor.language = code)),
        ),
      ),
      yourGames(),
      form(
        { class: "panel new-room" },
        () => openRoom(visitor.game, false),
        h("fieldset.games", h("legend.unseen", t("Game")), entries.map(gameCard)),
        h(".row.ends", nameField(visitor), h("button.primary.large", t("Open a room"))),
      ),
      h(".ways", [...entries.map((entry) => entry.link), REAL_CARDS].map(otherWay)),
    ),
  );
}

export function open() {
  followYourGames();
  show(render);
}
