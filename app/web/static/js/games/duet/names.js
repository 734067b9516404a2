// What Duet's screens call the two sides of the table.

import { t } from "../../lib/messages.js";
import { titleOf } from "../../lib/words.js";

/** @typedef {import("../../room/room.js").GameRoom<Wire.DuetView, Wire.DuetFacts>} Room */
/**
 * As much of a room as it takes to draw a game, so that the real-cards helper can do so too.
 * @typedef {Pick<Room, "view" | "facts" | "member"> & { state: Pick<Room["state"], "chairs" | "faces"> }} Seen
 */

/** A lone person by name, and a group by its team. @param {Seen} room @param {Wire.Team} team */
function nameOf(room, team) {
  const people = room.state.chairs.filter((chair) => chair.team === team && !chair.bot);
  return (people.length === 1 && room.member(people[0].person)?.name) || titleOf(team);
}

/**
 * One of three whole texts about a side: as this player's own, as their bot partner's, or by its name.
 * @param {Seen} room @param {Wire.Team} team @param {{ you?: string, bot: string, named: (name: string) => string }} texts
 */
export function about(room, team, { you, bot, named }) {
  if (team === room.view.seat.team && you) return you;
  const hasPeople = room.state.chairs.some((chair) => chair.team === team && !chair.bot);
  return hasPeople || !room.view.seat.team ? named(nameOf(room, team)) : bot;
}

/** Short enough for a token on a card. @param {Seen} room @param {Wire.Team} team */
export const shortName = (room, team) => about(room, team, { you: t("You"), bot: t("Bot"), named: (name) => name });
