// A game of solo Decrypto.
import { api, attempt, isGone } from "../../../lib/api.js";
import { h, redraw, show } from "../../../lib/dom.js";
import { dropDrafts } from "../../../lib/drafts.js";
import { speak, toast } from "../../../lib/notify.js";
import { whenAnotherTabSaves } from "../../../lib/saved.js";
import { listUnfinished, unfinishedGames, unlist } from "../../../lib/unfinished.js";
import { sameList } from "../../../lib/words.js";
import { button } from "../../../parts/controls.js";
import { failurePage, frame, messagePage, prompt, retryPanel } from "../../../parts/frame.js";
import { recordLink } from "../../../parts/story.js";
import { factsOf } from "../../index.js";
import { keywordRack, noteSheet, tokenScores } from "../pieces.js";
import { openChooser } from "./chooser.js";
import { forgetDaily, keepDaily, sharePanel } from "./daily.js";
import { beliefPanels, findingPanels } from "./debrief.js";
import { desk } from "./desk.js";
import { keepResult, loadProgress, progress, progressPanel } from "./progress.js";
import { botsReasons, revealed, roundText } from "./rounds.js";
import { levelName, start } from "./starting.js";

/** @typedef {{ clues?: string[], code?: (number | null)[] }} Move */
/** @typedef {{ path: string, busy: boolean, move: (choose: () => Promise<Move | null>) => unknown }} Table */

const page = {
  id: "",
  path: "",
  game: /** @type {Wire.Practice | null} */ (null),
  debrief: /** @type {Wire.Debrief | null} */ (null),
  failure: /** @type {unknown} */ (null),
  busy: false,
  move,
};

/** @param {unknown} error */
function fail(error) {
  page.failure = error;
  if (!isGone(error)) return;
  page.game = null;
  unlist(`/${page.path}`);
  forgetDaily(page.id);
}

async function load() {
  await api(page.path).then(arrive, fail);
  redraw();
}

async function loadDebrief() {
  page.failure = null;
  await api(`${page.path}/debrief`).then((debrief) => (page.debrief = debrief), fail);
  redraw();
}

/** @param {Wire.Practice} game */
function arrive(game) {
  const before = page.game;
  // Each change is announced to the other tabs, which ask again: an answer with no news must end there.
  if (before && game.reports.length <= before.reports.length) return;
  Object.assign(page, { game, failure: null });
  const href = `/${page.path}`;
  if (before) scrollTo(0, 0);
  if (!game.result) {
    const title = game.day ? "The daily deal" : "Decrypto practice";
    const about = `It is your move in round ${game.view.round} of ${game.view.rounds}.`;
    listUnfinished({ href, icon: "target", title, about, hours: 24 });
    return;
  }
  // A link to someone else's finished game adds nothing to this browser's progress.
  if (before || unfinishedGames().some((listed) => listed.href === href)) keepResult(page.id, game.result);
  keepDaily(page.id, game);
  unlist(href);
  dropDrafts(`${page.path} `);
  loadDebrief();
  loadProgress();
}

/** The server tidies a clue's spaces and signs. @param {string[]} clues */
const loosely = (clues) => clues.map((clue) => clue.normalize("NFKC").replace(/[^\p{L}\p{N}]/gu, ""));

/** @param {() => Promise<Move | null>} choose */
async function move(choose) {
  const round = page.game?.view.round ?? 0;
  const error = await attempt(page, async () => {
    const chosen = await choose();
    if (!chosen) return;
    /** @type {Wire.Practice} */
    const game = await api(`${page.path}/move`, { round, ...chosen });
    arrive(game);
    const filed = game.reports[round - 1];
    const stands = chosen.clues
      ? filed && sameList(loosely(filed.clues), loosely(chosen.clues))
      : sameList(filed?.interceptor?.guess, chosen.code);
    if (!stands) toast("That round had already been played, and the earlier move stands.");
  });
  // The move may have been made though its answer was lost, or the game may have gone on elsewhere.
  if (error) await load();
}

/** @param {Wire.Practice} game @param {Wire.DecryptoFacts} [facts] */
function stakes({ view, reverse }, facts) {
  const [caught, misread] = [view.tokens.black.interceptions, view.tokens.white.miscommunications];
  if (!facts || !(caught || misread)) return "";
  if (facts.tokens_add_up || (caught && misread)) {
    return reverse ? "One more misread or interception wins." : "One more misread or interception loses.";
  }
  if (caught) return reverse ? "One more interception wins." : "One more interception loses.";
  return reverse ? "One more misread wins." : "One more misread loses.";
}

/** @param {Wire.Practice} game @param {Wire.DecryptoFacts} [facts] */
function promptFor(game, facts) {
  const { view, reverse, result } = game;
  if (result) return { title: result.won ? "You win" : "You lose", detail: game.ending_told };
  const detail = `Round ${view.round} of ${view.rounds}. ${stakes(game, facts)}`;
  if (page.busy) return { title: "The bots are thinking…", detail };
  return { yours: true, title: reverse ? "Intercept the code" : "Write your clues", detail };
}

/** @param {Wire.Practice} game */
function nextGame({ level, reverse, language, view }) {
  const same = { level, reverse, language, variant: view.variant };
  const next = progress?.next;
  const changes = next && next.step !== "stay";
  return h(
    "section.panel",
    next && h("p", progress?.next_told),
    h(
      ".row.fill",
      changes &&
        button(
          "Play that next",
          () => start({ level: next.level, reverse: next.reverse, variant: next.variant, language }),
          "primary",
        ),
      button("Play again", () => start(same), changes ? "" : "primary"),
      h("a.button", { href: "/practice" }, "Change level"),
      recordLink(page.path),
    ),
  );
}

/** @param {Wire.Practice} game */
function afterwards(game) {
  const { debrief, failure } = page;
  const waiting = failure
    ? retryPanel(failure, loadDebrief)
    : h("p.panel", { role: "status" }, "Working out what decided the game…");
  return [
    debrief ? findingPanels(debrief) : waiting,
    game.shared && sharePanel(game.shared),
    nextGame(game),
    debrief && beliefPanels(debrief),
    progressPanel(),
  ];
}

function playing() {
  const { game } = page;
  if (!game) return page.failure ? failurePage(page.failure, load) : messagePage("Loading…");
  const { view, reverse, reports, story, level, goal } = game;
  const facts = /** @type {Wire.DecryptoFacts | undefined} */ (factsOf(view.variant));
  const names = reverse ? { white: "Bots", black: "You" } : { white: "You", black: "Bot" };
  const last = reports.at(-1);
  const now = promptFor(game, facts);
  const firstMove = !reports.some((report) => !reverse || report.interceptor);
  speak([firstMove && goal, last && roundText(last, reverse), now.title, now.detail].filter(Boolean).join(" — "));
  return frame(
    { subject: [game.day ? "Daily deal" : "Practice", levelName(level)].join(" · "), key: "game" },
    h(
      ".columns",
      { class: reverse ? "wants-tokens" : "fears-tokens" },
      h(
        ".stack",
        firstMove && h("p.panel.goal", goal),
        h(".head", prompt(now), facts && tokenScores({ tokens: view.tokens, facts }, names)),
        view.keywords.white && keywordRack(view.keywords.white, "The keywords", view.about),
        !story && last && h("p.last-round", roundText(last, reverse)),
        h(".stack", story ? afterwards(game) : desk(page, game)),
        noteSheet({ title: "Note sheet", history: view.history, keywords: view.keywords.white }),
        story && botsReasons(story, reverse),
      ),
      h(
        ".stack.side",
        h(
          "section.panel.log.tall",
          h("h2", "Rounds"),
          !firstMove && h("p.muted", goal),
          last
            ? h("ol", reports.map((report) => revealed(report, reverse)).reverse())
            : h("p.muted", "After each round you see how sure the bots were."),
        ),
      ),
    ),
  );
}

/** @param {string} id */
export function open(id) {
  document.title = "Practice · Cluesmith";
  if (!id) return openChooser();
  Object.assign(page, { id, path: `practice/${id}` });
  show(playing);
  const catchUp = () => page.game && !page.game.result && load();
  whenAnotherTabSaves("unfinished", catchUp);
  document.addEventListener("visibilitychange", () => document.hidden || catchUp());
  return load();
}
