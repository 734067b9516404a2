// After a game: every move, what each bot meant, and the record.
import { h } from "../lib/dom.js";
import { t, told } from "../lib/messages.js";
import { icon } from "./icons.js";

/** @type {Record<Wire.Chapter["kind"], (number: number | null) => string>} */
const HEADINGS = {
  turn: (number) => t("Turn {number}", { number }),
  round: (number) => t("Round {number}", { number }),
  tiebreak: () => t("Tiebreak"),
  "sudden-death": () => t("Sudden death"),
};

/** @param {Wire.Step} [step] */
const headingOf = (step) => step && HEADINGS[step.chapter.kind](step.chapter.number);

/** @param {Wire.Story} story */
export function storyPanel({ steps }, { open = true, title = t("Every move, and what the bots meant") } = {}) {
  /** @param {Wire.Step} move @param {number} at */
  const step = (move, at) => [
    headingOf(move) !== headingOf(steps[at - 1]) && h("li.chapter", h("h3", headingOf(move))),
    h(
      "li",
      { class: move.team },
      move.team && icon(move.team),
      h(
        ".grow",
        h("small.by", move.by_bot ? t("Bot") : move.person),
        h("p", told(move.text)),
        move.reasons.map((reason) => h("p.reason", told(reason))),
        move.events.map((event) => h("p.event", told(event))),
      ),
    ),
  ];
  return h("details.panel.story", { open }, h("summary", h("h2", title)), h("ol", steps.map(step)));
}

/** @param {string} path */
export function recordLink(path) {
  return h("a.button", { href: `/api/${path}/record`, download: true }, icon("download"), t("Download the record"));
}
