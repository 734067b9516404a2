// This browser's results. The server sums them up, as `cluesmith practice --stats` does, and keeps none.
import { api } from "../../../lib/api.js";
import { h, redraw } from "../../../lib/dom.js";
import { t } from "../../../lib/messages.js";
import { recall, remember } from "../../../lib/saved.js";
import { percent } from "../../../lib/words.js";
import { retryPanel } from "../../../parts/frame.js";
import { factsOf } from "../../index.js";
import { levelName } from "./starting.js";

const MOST_KEPT = 250; // They fit in one request.

/** @type {Wire.Progress | null} */
export let progress = null;
/** @type {unknown} */
let failure = null;

/** Oldest first. @returns {{ id: string, result: object }[]} */
function kept() {
  const games = recall("practice.results", /** @type {unknown} */ (null));
  return Array.isArray(games) ? games : [];
}

/** The same game counts once. @param {string} id @param {object} result */
export function keepResult(id, result) {
  if (kept().some((game) => game?.id === id)) return;
  remember("practice.results", [...kept(), { id, result }].slice(-MOST_KEPT));
}

export async function loadProgress() {
  const results = kept().map((game) => game?.result);
  try {
    progress = results.length ? await api("practice/progress", { results }) : null;
    failure = null;
  } catch (error) {
    failure = error;
  }
  redraw();
}

/** @param {number} count @param {number} total */
const outOf = (count, total) => t("{count} of {total}", { count, total });

/** @param {string} games @param {Wire.Stretch} stretch */
function row(games, { first, last, won, rounds, open_rounds: open, intercepted, miscommunicated }) {
  const share = intercepted / Math.max(1, open);
  return h(
    "tr",
    h("th", { scope: "row" }, games),
    h("td", outOf(won, last - first + 1)),
    h("td", outOf(miscommunicated, rounds)),
    h("td", h("span.meter", { "--share": share, title: outOf(intercepted, open) }, percent(share))),
  );
}

/** @param {Wire.Progress["kinds"][number]} kind */
function table({ level, variant, reverse, stretches, total }) {
  const rounds = factsOf(variant)?.rounds ?? "…";
  /** @param {Wire.Stretch} stretch */
  const games = ({ first, last }) => (first === last ? `${first}` : `${first}–${last}`);
  const columns = [t("Games"), t("Won"), t("Misread"), t("Intercepted")].map((name) => h("th", { scope: "col" }, name));
  return [
    h(
      "h3",
      [reverse ? t("Interceptor") : t("Encryptor"), levelName(level), t("{rounds} rounds", { rounds })].join(" · "),
    ),
    h(
      "table",
      h("thead", h("tr", columns)),
      h("tbody", stretches.length > 1 && stretches.map((stretch) => row(games(stretch), stretch))),
      h("tfoot", row(t("All"), total)),
    ),
  ];
}

export function progressPanel() {
  if (failure) return retryPanel(t("Your progress could not be loaded."), loadProgress);
  return (
    progress &&
    h(
      "section.panel.progress",
      h("h2", t("Your progress")),
      progress.kinds.map(table),
      progress.left_out > 0 && h("p.muted", t("Some results are left out, as damaged or from a later version.")),
    )
  );
}
