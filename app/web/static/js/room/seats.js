// The teams and their chairs, in the lobby and during a game.
import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { listed, termFor, titleOf } from "../lib/words.js";
import { button, confirmed, dropdown, named } from "../parts/controls.js";
import { icon } from "../parts/icons.js";

/** @import { Room } from "./room.js" */
/** @import { Child } from "../lib/dom.js" */

/** @type {Record<string, string>} */
const HEADINGS = {
  spymaster: t("Spymaster"),
  guesser: t("Guessers"),
  agent: t("Take turns to encrypt"),
  interceptor: t("Intercepts"),
  player: t("One side of the key"),
};
const SECRET_ROLES = ["spymaster", "agent", "player"];
const LEVELS = named(["easy", "normal", "expert"]);
const AGENT = "agent "; // Keeps an agent called "easy" apart from the level.
const CROWD = 5; // From this many in one place, the chairs are drawn small.

/** @param {Wire.RoomState} state @param {Wire.Seat} place */
export const chairsIn = (state, { team, role }) => state.chairs.filter((c) => c.team === team && c.role === role);
/** @param {Room} room @param {Wire.Seat} place */
const placeName = ({ facts }, { team, role }) =>
  facts.roles.includes(role)
    ? t("as {team} {role}", { team: titleOf(team), role: termFor(role) })
    : t("on {team}", { team: titleOf(team) });

/** In mid-game, a seat with secrets cannot be tried and left. @param {Room} room @param {Wire.Seat} place */
const secretsQuestion = (room, { role }) =>
  room.playing &&
  !room.state.bound_to &&
  SECRET_ROLES.includes(role) &&
  t("Take this seat? You will see its secrets, and can then play no other seat in this game.");

// In mid-game a player leaves their seat first, so that a slip of the thumb shows them no secret.
/** @param {Room} room */
const mayMove = (room) => !room.playing || !room.chair;

/** @param {Room} room @param {Wire.Chair} chair @param {Wire.Member} [person] */
function chairButtons(room, chair, person) {
  const { you, bound_to: boundTo, view } = room.state;
  const mine = chair.person === you;
  /** @param {Child} label @param {string} type @param {string} spoken @param {string} kind @param {string | false} question */
  const act = (label, type, spoken, kind, question = false) =>
    button(
      label,
      confirmed(question, () => room.send(type, { chair: chair.id, style: room.style })),
      kind,
      {
        "aria-label": spoken,
        key: type,
      },
    );
  if (you === null || view?.outcome) return null;
  const free = chair.bot && (mine || (!person && mayMove(room))) && (!boundTo || boundTo === chair.id);
  const mayHandOver = view && person && !chair.bot && (mine || room.hosting || (room.chair && !person.present));
  return [
    free &&
      (mine
        ? act(t("Take back"), "take-over", t("Take back your seat"), "small primary")
        : act(
            t("Take over"),
            "take-over",
            t("Take over {place}", { place: placeName(room, chair) }),
            "small",
            secretsQuestion(room, chair),
          )),
    view &&
      room.hosting &&
      chair.bot &&
      person &&
      !person.present &&
      act(
        t("Free the seat"),
        "clear",
        t("Free the seat of {name}", { name: person.name }),
        "small quiet",
        t("Let anyone take this seat? {name} may come back to no seat.", { name: person.name }),
      ),
    mayHandOver &&
      act(
        [icon("bot"), h("span.label", t("Hand to bot"))],
        "stand-in",
        t("Hand to bot: the seat of {name}", { name: person.name }),
        mine || person.present ? "small quiet" : "small",
        mine
          ? t("Let a bot play your seat until you take it back?")
          : t("Let a bot play for {name}?", { name: person.name }),
      ),
    !view &&
      mine &&
      button(icon("cross"), () => room.send("stand"), "small quiet square", { "aria-label": t("Leave your seat") }),
    !view &&
      !mine &&
      (person ? room.hosting : room.mayArrange) &&
      act(
        icon("cross"),
        "clear",
        person ? t("Clear the seat of {name}", { name: person.name }) : t("Clear the seat of this bot"),
        "small quiet square",
        Boolean(person) && t("Take {name} out of this seat?", { name: person?.name }),
      ),
  ];
}

/** The server's own agents, if it has any, and the built-in bot's levels. @param {Room} room @param {Wire.Chair} chair */
function botChoice(room, chair) {
  if (!chair.level) return null;
  /** @type {[string, string][]} */
  const agents = chair.agents.map((name) => [AGENT + name, name]);
  const chosen = chair.agent ? AGENT + chair.agent : chair.level;
  return dropdown(
    t("Level of the bot {place}", { place: placeName(room, chair) }),
    [...agents, ...LEVELS],
    chosen,
    (value) =>
      value.startsWith(AGENT)
        ? room.send("agent", { chair: chair.id, name: value.slice(AGENT.length) })
        : room.send("level", { chair: chair.id, level: value }),
  );
}

/** @param {Room} room @param {Wire.Chair} chair */
function chairRow(room, chair) {
  const { state } = room;
  const person = room.member(chair.person);
  const name = chair.bot || !person ? (chair.agent ?? t("Bot")) : person.name;
  const notes = [
    !room.hosting && !chair.agent && chair.level && termFor(chair.level),
    chair.bot && (person ? t("for {name}", { name: person.name }) : !chair.agent && termFor(chair.bot)),
    !chair.bot && person?.id === state.you && t("you"),
    !chair.bot && person?.id === state.host && t("host"),
    person && !person.present && !room.isPast && t("away"),
    room.playing && state.encryptors?.[chair.team] === chair.id && t("encryptor"),
  ];
  return h(
    "li.chair",
    {
      key: chair.id,
      class: [
        state.awaited_chairs?.includes(chair.id) && "awaited",
        chair.bot && "by-bot",
        !chair.bot && !person?.present && !room.isPast && "away",
      ],
    },
    h("span.avatar", { class: chair.bot && "bot", "aria-hidden": true }, chair.bot ? icon("bot") : [...name][0]),
    h("span.who", h("strong", name), " ", h("small", notes.filter(Boolean).join(" · "))),
    room.hosting && botChoice(room, chair),
    chairButtons(room, chair, person),
  );
}

/** @param {Room} room @param {Wire.Place} place */
function placeList(room, place) {
  const { state } = room;
  const { team, role } = place;
  const chairs = chairsIn(state, place);
  const free = chairs.length < place.most && !state.view?.outcome;
  const maySit =
    free && state.you !== null && !chairs.some((chair) => chair === room.chair) && !state.bound_to && mayMove(room);
  const mayAddBot = free && !state.view && room.mayArrange;
  const missing = Math.max(0, place.least - chairs.length);
  const offers = [
    maySit &&
      button(
        t("Sit here"),
        confirmed(secretsQuestion(room, place), () => room.send("sit", { team, role })),
        missing && !room.chair ? "small primary" : "small",
        {
          "aria-label": t("Sit here {place}", { place: placeName(room, place) }),
        },
      ),
    mayAddBot &&
      button([icon("plus"), t("Bot")], () => room.send("add-bot", { team, role, style: room.style }), "small quiet", {
        "aria-label": t("Add a bot {place}", { place: placeName(room, place) }),
      }),
  ];
  /** @param {number} at */
  const empty = (at) => h("li.chair.vacant", h("span.avatar"), h("span.who", t("Empty")), at === 0 && offers);
  return [
    h("h3", HEADINGS[role]),
    h(
      "ul",
      { class: chairs.length >= CROWD && "crowd" },
      chairs.map((chair) => chairRow(room, chair)),
      Array.from({ length: missing }, (_, at) => empty(at)),
      !missing && (maySit || mayAddBot) && h("li.more", offers),
    ),
  ];
}

/** @param {Room} room */
export function teams(room) {
  const { places } = room.state;
  /** @param {Wire.Team} team */
  const panel = (team) =>
    h(
      "section.panel.team",
      { class: team },
      h("h2", icon(team), titleOf(team)),
      places.filter((place) => place.team === team).map((place) => placeList(room, place)),
    );
  return h(".teams", [...new Set(places.map((place) => place.team))].map(panel));
}

/** @param {Room} room */
export function watchers({ state }) {
  const names = state.members
    .filter((m) => m.present && !state.chairs.some((c) => c.person === m.id))
    .map((m) => m.name);
  return (
    names.length > 0 &&
    h(
      "p.muted.watchers",
      icon("eye"),
      state.view
        ? t("Watching: {names}", { names: listed(names) })
        : t("Not seated: {names}", { names: listed(names) }),
    )
  );
}
