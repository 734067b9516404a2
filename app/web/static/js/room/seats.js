// The teams and their chairs, in the lobby and during a game.
import { h } from "../lib/dom.js";
import { capital, listed } from "../lib/words.js";
import { button, confirmed, dropdown, named } from "../parts/controls.js";
import { icon } from "../parts/icons.js";

/** @import { Room } from "./room.js" */
/** @import { Child } from "../lib/dom.js" */

/** @type {Record<string, string>} */
const HEADINGS = {
  spymaster: "Spymaster",
  guesser: "Guessers",
  agent: "Take turns to encrypt",
  interceptor: "Intercepts",
  player: "One side of the key",
};
const SECRET_ROLES = ["spymaster", "agent", "player"];
const LEVELS = named(["easy", "normal", "expert"]);
const AGENT = "agent "; // Keeps an agent called "easy" apart from the level.
const CROWD = 5; // From this many in one place, the chairs are drawn small.

/** @param {Wire.RoomState} state @param {Wire.Seat} place */
export const chairsIn = (state, { team, role }) => state.chairs.filter((c) => c.team === team && c.role === role);
/** @param {Room} room @param {Wire.Seat} place */
const placeName = ({ facts }, { team, role }) =>
  facts.roles.includes(role) ? `as ${capital(team)} ${role}` : `on ${capital(team)}`;

/** In mid-game, a seat with secrets cannot be tried and left. @param {Room} room @param {Wire.Seat} place */
const secretsQuestion = (room, { role }) =>
  room.playing &&
  !room.state.bound_to &&
  SECRET_ROLES.includes(role) &&
  "Take this seat? You will see its secrets, and can then play no other seat in this game.";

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
        ? act("Take back", "take-over", "Take back your seat", "small primary")
        : act("Take over", "take-over", `Take over ${placeName(room, chair)}`, "small", secretsQuestion(room, chair))),
    view &&
      room.hosting &&
      chair.bot &&
      person &&
      !person.present &&
      act(
        "Free the seat",
        "clear",
        `Free the seat of ${person.name}`,
        "small quiet",
        `Let anyone take this seat? ${person.name} may come back to no seat.`,
      ),
    mayHandOver &&
      act(
        [icon("bot"), h("span.label", "Hand to bot")],
        "stand-in",
        `Hand to bot: the seat of ${person.name}`,
        mine || person.present ? "small quiet" : "small",
        mine ? "Let a bot play your seat until you take it back?" : `Let a bot play for ${person.name}?`,
      ),
    !view &&
      mine &&
      button(icon("cross"), () => room.send("stand"), "small quiet square", { "aria-label": "Leave your seat" }),
    !view &&
      !mine &&
      (person ? room.hosting : room.mayArrange) &&
      act(
        icon("cross"),
        "clear",
        `Clear the seat of ${person?.name ?? "this bot"}`,
        "small quiet square",
        Boolean(person) && `Take ${person?.name} out of this seat?`,
      ),
  ];
}

/** The server's own agents, if it has any, and the built-in bot's levels. @param {Room} room @param {Wire.Chair} chair */
function botChoice(room, chair) {
  if (!chair.level) return null;
  /** @type {[string, string][]} */
  const agents = chair.agents.map((name) => [AGENT + name, name]);
  const chosen = chair.agent ? AGENT + chair.agent : chair.level;
  return dropdown(`Level of the bot ${placeName(room, chair)}`, [...agents, ...LEVELS], chosen, (value) =>
    value.startsWith(AGENT)
      ? room.send("agent", { chair: chair.id, name: value.slice(AGENT.length) })
      : room.send("level", { chair: chair.id, level: value }),
  );
}

/** @param {Room} room @param {Wire.Chair} chair */
function chairRow(room, chair) {
  const { state } = room;
  const person = room.member(chair.person);
  const name = chair.bot || !person ? (chair.agent ?? "Bot") : person.name;
  const notes = [
    !room.hosting && !chair.agent && chair.level,
    chair.bot && (person ? `for ${person.name}` : !chair.agent && chair.bot),
    !chair.bot && person?.id === state.you && "you",
    !chair.bot && person?.id === state.host && "host",
    person && !person.present && !room.isPast && "away",
    room.playing && state.encryptors?.[chair.team] === chair.id && "encryptor",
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
        "Sit here",
        confirmed(secretsQuestion(room, place), () => room.send("sit", { team, role })),
        missing && !room.chair ? "small primary" : "small",
        {
          "aria-label": `Sit here ${placeName(room, place)}`,
        },
      ),
    mayAddBot &&
      button([icon("plus"), "Bot"], () => room.send("add-bot", { team, role, style: room.style }), "small quiet", {
        "aria-label": `Add a bot ${placeName(room, place)}`,
      }),
  ];
  /** @param {number} at */
  const empty = (at) => h("li.chair.vacant", h("span.avatar"), h("span.who", "Empty"), at === 0 && offers);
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
      h("h2", icon(team), capital(team)),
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
    h("p.muted.watchers", icon("eye"), `${state.view ? "Watching" : "Not seated"}: ${listed(names)}`)
  );
}
