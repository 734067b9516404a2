// After a game: every move, what each bot meant, and the record.
import { h } from "../lib/dom.js";
import { icon } from "./icons.js";

/** @typedef {(step: Wire.Step, steps: Wire.Step[]) => string} Byline */

/** @param {Wire.Story} story @param {{ open?: boolean, byline?: Byline }} options */
export function storyPanel(story, { open = true, byline }) {
  /** @param {Wire.Step} told */
  const step = (told) =>
    h(
      "li",
      { class: told.team },
      told.team && icon(told.team),
      h(
        ".grow",
        h("p", told.text),
        told.reasons.map((reason) => h("p.reason", reason)),
        told.events.map((event) => h("p.event", event)),
      ),
      byline && h("small", byline(told, story.steps)),
    );
  return h(
    "details.panel.story",
    { open },
    h("summary", h("h2", "Every move, and what the bots meant")),
    h("ol", story.steps.map(step)),
  );
}

/** @param {string} path */
export function recordLink(path) {
  return h("a.button", { href: `/api/${path}/record`, download: true }, icon("download"), "Download the record");
}
