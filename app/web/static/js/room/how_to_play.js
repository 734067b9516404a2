import { screensOf } from "../games/index.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";

/**
 * Unless told, it starts open where there is room beside the seats.
 * @param {import("./room.js").Room} room
 */
export function howToPlay({ facts, state }, open = matchMedia("(min-width: 58rem)").matches) {
  const rules = screensOf(facts.game, "room")?.rules(facts, state.settings.options) ?? [];
  return h(
    "details.panel",
    { open },
    h("summary", h("h2", t("How to play"))),
    h(
      "ol.rules",
      rules.map((rule) => rule && h("li", rule)),
    ),
  );
}
