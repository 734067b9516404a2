import { digit } from "./games/decrypto/pieces.js";
import { api, attempt } from "./lib/api.js";
import { h, show } from "./lib/dom.js";
import { recall, remember } from "./lib/saved.js";
import { form, nameField } from "./parts/controls.js";
import { frame } from "./parts/frame.js";
import { icon } from "./parts/icons.js";

/** @import { Child } from "./lib/dom.js" */

const visitor = { name: recall("name", ""), game: "codenames", busy: false };

const create = () =>
  attempt(visitor, async () => {
    const { room, token } = await api("rooms", { game: visitor.game, name: visitor.name });
    remember("name", visitor.name);
    remember(`token.${room}`, token);
    location.assign(`/r/${room}`);
  });

const PICTURED_CARDS = [
  ["whale", "blue"],
  ["piano"],
  ["comet", "red"],
  ["fork"],
  ["anchor", "blue"],
  ["shark", "assassin"],
];
/** @type {[string, number][]} */
const PICTURED_CLUES = [
  ["orbit", 3],
  ["low tide", 1],
  ["encore", 4],
];

const codenamesPicture = () =>
  h(
    "span.mini-board",
    PICTURED_CARDS.map(([word, identity]) =>
      h(
        "span.card",
        { class: [identity, identity && "covered"] },
        identity && h("span.mark", icon(identity)),
        h("span.word", word),
      ),
    ),
  );

const decryptoPicture = () =>
  h(
    "span.mini-lines",
    PICTURED_CLUES.map(([clue, slot]) => h("span.line", h("span.said", clue), digit(slot))),
  );

/** @param {string} game @param {string} title @param {string} about @param {Child} picture */
function gameCard(game, title, about, picture) {
  return h(
    "label.game",
    h("input", { type: "radio", name: "game", checked: visitor.game === game, onchange: () => (visitor.game = game) }),
    h("span.picture", { "aria-hidden": true }, picture),
    h("span.about", h("strong", title), h("span", about)),
  );
}

/** @param {string} href @param {string} shape @param {string} title @param {string} about */
function otherWay(href, shape, title, about) {
  return h(
    "a.panel.way",
    { href },
    h("span.emblem", icon(shape)),
    h("span.about", h("strong", title), h("span", about)),
  );
}

function render() {
  return frame(
    {},
    h(
      ".home",
      h(
        ".hero",
        h("h1", "Short of a player? ", h("em", "Deal a bot in.")),
        h(
          "p",
          "Codenames and Decrypto on your phones. Share a link, pick your seats, and bots fill the rest. No accounts.",
        ),
      ),
      form(
        { class: "panel new-room" },
        create,
        h(
          "fieldset.games",
          h("legend.unseen", "Game"),
          gameCard("codenames", "Codenames", "One word to find your agents. Mind the assassin.", codenamesPicture()),
          gameCard("decrypto", "Decrypto", "Clues that your team can read, and theirs cannot.", decryptoPicture()),
        ),
        h(".row.ends", nameField(visitor), h("button.primary.large", "Open a room")),
      ),
      h(
        ".ways",
        otherWay(
          "/practice",
          "target",
          "Practise Decrypto",
          "Alone against the interceptor. Then see what gave you away.",
        ),
        otherWay("/cards", "cards", "Play with real cards", "A bot takes a seat at your own table, in either game."),
      ),
    ),
  );
}

export const open = () => show(render);
