// A game of solo Decrypto.
import { api, attempt, isGone } from "../../../lib/api.js";
import { h, redraw, show } from "../../../lib/dom.js";
import { dropDrafts } from "../../../lib/drafts.js";
import { cardsInPlay, t, told, untranslated } from "../../../lib/messages.js";
import { speak, toast } from "../../../lib/notify.js";
import { whenAnotherTabSaves } from "../../../lib/saved.js";
import { listUnfinished, unfinishedGames, unlist } from "../../../lib/unfinished.js";
import { sameList, sentences } from "../../../lib/words.js";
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
    const title = game.day ? untranslated("The daily deal") : untranslated("Decrypto practice");
    const about = untranslated("It is your move in round {round} of {rounds}.");
    const { round, rounds } = game.view;
    listUnfinished({ href, icon: "target", title, about, fields: { round, rounds }, hours: 24 });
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
    if (!stands) toast(t("That round had already been played, and the earlier move stands."));
  });
  // The move may have been made though its answer was lost, or the game may have gone on elsewhere.
  if (error) await load();
}

/** @param {Wire.Practice} game @param {Wire.DecryptoFacts} [facts] */
function stakes({ view, reverse }, facts) {
  const [caught, misread] = [view.tokens.black.interceptions, view.tokens.white.miscommunications];
  if (!facts || !(caught || misread)) return "";
  if (facts.tokens_add_up || (caught && misread)) {
    return reverse ? t("One more misread or interception wins.") : t("One more misread or interception loses.");
  }
  if (caught) return reverse ? t("One more interception wins.") : t("One more interception loses.");
  return reverse ? t("One more misread wins.") : t("One more misread loses.");
}

/** @param {Wire.Practice} game @param {Wire.DecryptoFacts} [facts] */
function promptFor(game, facts) {
  const { view, reverse, result } = game;
  if (result) return { title: result.won ? t("You win") : t("You lose"), detail: told(game.ending_told) };
  const detail = sentences(
    t("Round {round} of {rounds}.", { round: view.round, rounds: view.rounds }),
    stakes(game, facts),
  );
  if (page.busy) return { title: t("The bots are thinking…"), detail };
  return { yours: true, title: reverse ? t("Intercept the code") : t("Write your clues"), detail };
}

/** @param {Wire.Practice} game */
function nextGame({ level, reverse, language, view }) {
  const same = { level, reverse, language, variant: view.variant };
  const next = progress?.next;
  const changes = next && next.step !== "stay";
  return h(
    "section.panel",
    next && h("p", told(progress?.next_told)),
    h(
      ".row.fill",
      changes &&
        button(
          t("Play that next"),
          () => start({ level: next.level, reverse: next.reverse, variant: next.variant, language }),
          "primary",
        ),
      button(t("Play again"), () => start(same), changes ? "" : "primary"),
      h("a.button", { href: "/practice" }, t("Change level")),
      recordLink(page.path),
    ),
  );
}

/** @param {Wire.Practice} game */
function afterwards(game) {
  const { debrief, failure } = page;
  const waiting = failure
    ? retryPanel(failure, loadDebrief)
    : h("p.panel", { role: "status" }, t("Working out what decided the game…"));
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
  if (!game) return page.failure ? failurePage(page.failure, load) : messagePage(t("Loading…"));
  const { view, reverse, reports, story, level } = game;
  const goal = told(game.goal);
  cardsInPlay.language = game.language;
  const facts = /** @type {Wire.DecryptoFacts | undefined} */ (factsOf(view.variant));
  const names = reverse ? { white: t("Bots"), black: t("You") } : { white: t("You"), black: t("Bot") };
  const last = reports.at(-1);
  const now = promptFor(game, facts);
  const firstMove = !reports.some((report) => !reverse || report.interceptor);
  speak([firstMove && goal, last && roundText(last, reverse), now.title, now.detail].filter(Boolean).join(" — "));
  return frame(
    { subject: [game.day ? t("Daily deal") : t("Practice"), levelName(level)].join(" · "), key: "game" },
    h(
      ".columns",
      { class: reverse ? "wants-tokens" : "fears-tokens" },
      h(
        ".stack",
        firstMove && h("p.panel.goal", goal),
        h(".head", prompt(now), facts && tokenScores({ tokens: view.tokens, facts }, names)),
        view.keywords.white && keywordRack(view.keywords.white, t("The keywords"), view.about),
        !story && last && h("p.last-round", roundText(last, reverse)),
        h(".stack", story ? afterwards(game) : desk(page, game)),
        noteSheet({ title: t("Note sheet"), history: view.history, keywords: view.keywords.white }),
        story && botsReasons(story, reverse),
      ),
      h(
        ".stack.side",
        h(
          "section.panel.log.tall",
          h("h2", t("Rounds")),
          !firstMove && h("p.muted", goal),
          last
            ? h("ol", reports.map((report) => revealed(report, reverse)).reverse())
            : h("p.muted", t("After each round you see how sure the bots were.")),
        ),
      ),
    ),
  );
}

/** @param {string} id */
export function open(id) {
  document.title = `${t("Practice")} · Cluesmith`;
  if (!id) return openChooser();
  Object.assign(page, { id, path: `practice/${id}` });
  show(playing);
  const catchUp = () => page.game && !page.game.result && load();
  whenAnotherTabSaves("unfinished", catchUp);
  document.addEventListener("visibilitychange", () => document.hidden || catchUp());
  return load();
}
