// After a game: every move, what each bot meant, and the record.
import { h } from "../lib/dom.js";
import { icon } from "./icons.js";

/** @type {Record<Wire.Chapter["kind"], (number: number | null) => string>} */
const HEADINGS = {
  turn: (number) => `Turn ${number}`,
  round: (number) => `Round ${number}`,
  tiebreak: () => "Tiebreak",
  "sudden-death": () => "Sudden death",
};

/** @param {Wire.Step} [step] */
const headingOf = (step) => step && HEADINGS[step.chapter.kind](step.chapter.number);

/** @param {Wire.Story} story */
export function storyPanel({ steps }, { open = true, title = "Every move, and what the bots meant" } = {}) {
  /** @param {Wire.Step} told @param {number} at */
  const step = (told, at) => [
    headingOf(told) !== headingOf(steps[at - 1]) && h("li.chapter", h("h3", headingOf(told))),
    h(
      "li",
      { class: told.team },
      told.team && icon(told.team),
      h(
        ".grow",
        h("small.by", told.by_bot ? "Bot" : told.person),
        h("p", told.text),
        told.reasons.map((reason) => h("p.reason", reason)),
        told.events.map((event) => h("p.event", event)),
      ),
    ),
  ];
  return h("details.panel.story", { open }, h("summary", h("h2", title)), h("ol", steps.map(step)));
}

/** @param {string} path */
export function recordLink(path) {
  return h("a.button", { href: `/api/${path}/record`, download: true }, icon("download"), "Download the record");
}
