// The debrief: what decided the game, any advice, and what the interceptor believed round by round.

import { h } from "../../../lib/dom.js";
import { t, told } from "../../../lib/messages.js";
import { codeText, percent } from "../../../lib/words.js";
import { icon } from "../../../parts/icons.js";
import { digit } from "../pieces.js";

const PLOT = { left: 38, right: 286, top: 22, bottom: 104 };

/**
 * A bot that gives no chances counts as certain of its one guess.
 * @param {Wire.SlotBelief} belief
 */
const onKeyword = (belief) => belief.on_keyword ?? Number(belief.likeliest[0]?.right ?? 0);

/** @param {Wire.DebriefSlot} slot @param {number | null} leakRound */
function chart({ keyword, beliefs }, leakRound) {
  /** @param {number} round */
  const x = (round) => PLOT.left + ((round - 0.5) / beliefs.length) * (PLOT.right - PLOT.left);
  /** @param {number} p */
  const y = (p) => PLOT.bottom - p * (PLOT.bottom - PLOT.top);
  const points = beliefs.map((belief) => `${x(belief.round)},${y(onKeyword(belief))}`).join(" ");
  /** @param {number} p */
  const gridLine = (p) => [
    h("line.grid", { x1: PLOT.left, x2: PLOT.right, y1: y(p), y2: y(p) }),
    h("text.axis", { x: PLOT.left - 5, y: y(p) + 4, "text-anchor": "end" }, percent(p)),
  ];
  /** @param {Wire.SlotBelief} belief */
  const point = (belief) => {
    const p = onKeyword(belief);
    return [
      belief.round === leakRound && h("circle.leak", { cx: x(belief.round), cy: y(p), r: 8 }),
      h("circle.point", { cx: x(belief.round), cy: y(p), r: 3.5 }),
      p >= 0.005 && h("text.value", { x: x(belief.round), y: y(p) - 12, "text-anchor": "middle" }, percent(p)),
      h("text.axis", { x: x(belief.round), y: PLOT.bottom + 20, "text-anchor": "middle" }, belief.round),
    ];
  };
  const spoken = t("Chance given to {keyword}, by round: {chances}", {
    keyword,
    chances: beliefs.map((belief) => percent(onKeyword(belief))).join(", "),
  });
  return h(
    "svg.chart",
    { viewBox: "0 0 300 128", role: "img", "aria-label": spoken },
    [0, 0.5, 1].map(gridLine),
    h("text.axis", { x: 0, y: PLOT.bottom + 20 }, t("Round")),
    h("polygon.area", { points: `${x(1)},${y(0)} ${points} ${x(beliefs.length)},${y(0)}` }),
    h("polyline.trend", { points }),
    beliefs.map(point),
  );
}

/** @param {Wire.DebriefSlot} slot @param {Wire.Debrief["leak"]} leak */
function slotFigure(slot, leak) {
  const leakRound = leak?.slot === slot.slot ? leak.round : null;
  /** @param {Wire.SlotBelief} belief */
  const row = ({ round, clue, likeliest: [best] }) =>
    h(
      "tr",
      { class: round === leakRound && "leaked" },
      h("th", { scope: "row" }, round),
      h("td", clue || "–"),
      h(
        "td",
        { class: best?.right && "found" },
        best ? [best.word, best.p !== null && h("small", ` ${percent(best.p)}`), best.right && icon("eye")] : "–",
      ),
    );
  return h(
    "figure",
    { class: `slot-${slot.slot}` },
    h("figcaption", digit(slot.slot), h("span.keyword", slot.keyword)),
    chart(slot, leakRound),
    h(
      "table",
      h(
        "thead",
        h(
          "tr",
          [h("span.unseen", t("Round")), t("Clue"), t("Its best guess")].map((name) => h("th", { scope: "col" }, name)),
        ),
      ),
      h("tbody", slot.beliefs.map(row)),
    ),
  );
}

/** @param {Wire.Debrief} debrief */
export function findingPanels({ turning_points: points, advice }) {
  /** @param {Wire.Finding} point */
  const decided = ({ tone, title, lines }) =>
    h(
      "li",
      { class: tone },
      h("p.lead", told(title)),
      lines.map((line) => h("p", told(line))),
    );
  /** @param {Wire.Finding} finding */
  const advised = ({ title, lines: [first, ...rest] }) =>
    h(
      "section.panel.finding",
      h("h2", told(title)),
      h("p.lead", told(first)),
      rest.map((line) => h("p.muted", told(line))),
    );
  return [
    h("section.panel.finding.decided", h("h2", t("What decided the game")), h("ol", points.map(decided))),
    advice.length > 0 && h(".sheets", advice.map(advised)),
  ];
}

/** @param {Wire.Debrief} debrief */
function comparison({ rounds, bot_in_your_seat: readings }) {
  /** @param {Wire.Reading} reading */
  const guess = ({ guess, right }) =>
    h("td", h("span.badge", { class: right && "good" }, icon(right ? "check" : "cross"), codeText(guess)));
  const rows = rounds.flatMap(({ round, code, interceptor: yours }, at) => {
    const bots = readings[at];
    return bots && yours
      ? [h("tr", h("th", { scope: "row" }, round), h("td", codeText(code)), guess(yours), guess(bots))]
      : [];
  });
  const columns = [t("Round"), t("Code"), t("You"), t("The bot")].map((name) => h("th", { scope: "col" }, name));
  return (
    rows.length > 0 &&
    h(
      "section.panel.progress",
      h("h2", t("A bot in your seat")),
      h("table", h("thead", h("tr", columns)), h("tbody", rows)),
    )
  );
}

/** @param {Wire.Debrief} debrief */
export const beliefPanels = (debrief) => [
  comparison(debrief),
  h(
    "section.panel.debrief",
    h("h2", debrief.reverse ? t("What a bot in your seat believed") : t("What the interceptor believed")),
    h(
      "p.muted",
      t("Each line shows how likely it thought the true keyword was, after each round."),
      debrief.leak && ` ${t("The ring marks the clue that leaked most.")}`,
    ),
    h(
      ".figures",
      debrief.slots.map((slot) => slotFigure(slot, debrief.leak)),
    ),
  ),
];
