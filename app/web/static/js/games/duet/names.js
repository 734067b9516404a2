// What Duet's screens call the two sides of the table.
import { capital } from "../../lib/words.js";

/** @typedef {import("../../room/room.js").GameRoom<Wire.DuetView, Wire.DuetFacts>} Room */
/**
 * As much of a room as it takes to draw a game, so that the real-cards helper can do so too.
 * @typedef {Pick<Room, "view" | "facts" | "member"> & { state: Pick<Room["state"], "chairs" | "faces"> }} Seen
 */

/** A lone person by name, a player's bot partner as "the bot", and a group by its team. @param {Seen} room @param {Wire.Team} team */
export function nameOf(room, team) {
  const people = room.state.chairs.filter((chair) => chair.team === team && !chair.bot);
  if (people.length === 1) return room.member(people[0].person)?.name ?? capital(team);
  return people.length === 0 && room.view.seat.team ? "the bot" : capital(team);
}

/** @param {Seen} room @param {Wire.Team} team */
export const who = (room, team) => (team === room.view.seat.team ? "you" : nameOf(room, team));

/** @param {Seen} room @param {Wire.Team} team */
export const whose = (room, team) => (team === room.view.seat.team ? "your" : `${nameOf(room, team)}'s`);

/** Short enough for a token on a card. @param {Seen} room @param {Wire.Team} team */
export function shortName(room, team) {
  if (team === room.view.seat.team) return "You";
  return room.state.chairs.some((chair) => chair.team === team && !chair.bot) || !room.view.seat.team
    ? nameOf(room, team)
    : "Bot";
}
