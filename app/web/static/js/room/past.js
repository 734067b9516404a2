// A room's finished games, and the running score that they add up to.
import { factsOf } from "../games/index.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { titleOf } from "../lib/words.js";
import { icon } from "../parts/icons.js";

/** @import { Room } from "./room.js" */

/** @param {Wire.Result} result */
function resultText({ variant, winner }) {
  if (!factsOf(variant)?.has_rivals) return won({ variant, winner }) ? t("The team won.") : t("The team lost.");
  return winner ? t("{team} won.", { team: titleOf(winner) }) : t("It was a draw.");
}

/** Whether the players beat a game that has no rivals. @param {Pick<Wire.Result, "variant" | "winner">} result */
const won = ({ variant, winner }) => winner === "both" || factsOf(variant)?.places.some(({ team }) => team === winner);

/** The wins so far in the variant that the room is set to. @param {Room} room */
export function runningScore({ state, facts }) {
  const results = state.past.filter(({ variant }) => variant === facts.name);
  const teams = [...new Set(facts.places.map(({ team }) => team))];
  const wins = results.filter(won).length;
  /** @param {Wire.Team} team */
  const tally = (team) =>
    h("span.chip", { class: team }, icon(team), `${titleOf(team)} ${results.filter((r) => r.winner === team).length}`);
  return (
    results.length > 0 &&
    (facts.has_rivals
      ? h("p.running-score", h("span", t("Games won")), teams.map(tally))
      : h("p.running-score", t("Games won: {wins} of {count}", { wins, count: results.length })))
  );
}

/** Each person's wins, in all games: people change teams. @param {Wire.RoomState} state */
function standings({ members, past }) {
  const rows = members
    .map(({ id, name }) => ({
      name,
      wins: past.filter(({ winners }) => winners.includes(id)).length,
      games: past.filter(({ players }) => players.includes(id)).length,
    }))
    .filter(({ games }) => games > 0)
    .sort((a, b) => b.wins - a.wins);
  const headings = [t("Player"), t("Won"), t("Played")].map((heading) => h("th", { scope: "col" }, heading));
  return (
    rows.length > 1 &&
    h(
      "table.standings",
      h("thead", h("tr", headings)),
      h(
        "tbody",
        rows.map(({ name, wins, games }) => h("tr", h("th", { scope: "row" }, name), h("td", wins), h("td", games))),
      ),
    )
  );
}

/** @param {Room} room */
export function pastGames(room) {
  const { past } = room.state;
  /** @param {Wire.Result} result */
  const line = (result) =>
    h(
      "li",
      h(
        "a",
        // In a tab of its own, so that the reader keeps their place in the room.
        { href: `/r/${room.id}/games/${result.number}`, target: "_blank" },
        h("strong", t("Game {number}", { number: result.number })),
        h("small", factsOf(result.variant)?.label),
        h("span", resultText(result), result.score !== null && [" ", t("Score: {score}.", { score: result.score })]),
      ),
    );
  return (
    (room.isScreen ? runningScore(room) : past.length > 0) &&
    h(
      "section.panel.past",
      h("h2", t("Past games")),
      runningScore(room),
      !room.isScreen && [standings(room.state), h("ol", past.map(line).reverse())],
    )
  );
}
