// After a game: every move, what each bot meant, and the record.
import { h } from "../lib/dom.js";
import { icon } from "./icons.js";

/** @param {Wire.Story} story */
export function storyPanel(story, open = true) {
  /** @param {Wire.Story["steps"][number]} step */
  const step = ({ team, text, events, reasons }) =>
    h(
      "li",
      { class: team },
      team && icon(team),
      h(
        "div",
        h("p", text),
        reasons.map((reason) => h("p.reason", reason)),
        events.map((event) => h("p.event", event)),
      ),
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
