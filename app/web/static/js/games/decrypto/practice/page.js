// Solo Decrypto: choosing a game, and playing it.

import { api, attempt, debounced, leaveFor, messageOf } from "../../../lib/api.js";
import { h, redraw, show } from "../../../lib/dom.js";
import { speak } from "../../../lib/notify.js";
import { recall, remember } from "../../../lib/saved.js";
import { capital, codeText, percent, sameList } from "../../../lib/words.js";
import { button, form, picker } from "../../../parts/controls.js";
import { frame, messagePage, prompt } from "../../../parts/frame.js";
import { icon } from "../../../parts/icons.js";
import { recordLink, storyPanel } from "../../../parts/story.js";
import { allVariants, factsOf } from "../../index.js";
import { endingText } from "../ending.js";
import {
  clueInputs,
  codeDigits,
  codePicker,
  isCode,
  keywordRack,
  noCode,
  noteSheet,
  reveal,
  revealText,
  tokenScores,
} from "../pieces.js";
import { debriefPanels } from "./debrief.js";

const subject = "Practice";
const wanted = recall("practice", { level: "normal", variant: "three-player", reverse: false });
const page = {
  levels: /** @type {Wire.PracticeLevel[]} */ ([]),
  game: /** @type {Wire.Practice | null} */ (null),
  debrief: /** @type {Wire.Debrief | null} */ (null),
  verdict: /** @type {Wire.Verdict | null} */ (null),
  failure: /** @type {string | null} */ (null),
  clues: ["", "", ""],
  code: noCode(),
  path: "",
  busy: false,
};

/** @param {Wire.PracticeSettings} settings */
const start = (settings) =>
  attempt(page, async () => {
    remember("practice", settings);
    await leaveFor(`/practice/${(await api("practice", settings)).id}`);
  });

function chooser() {
  const pick = picker(wanted);
  const facts = /** @type {Wire.DecryptoFacts[]} */ (allVariants());
  const variants = facts.filter((variant) => variant.lone_interceptor);
  const level = page.levels.find(({ name }) => name === wanted.level);
  return frame(
    { subject },
    form(
      { class: "panel narrow" },
      () => start(wanted),
      h("h1", "Practise Decrypto"),
      h(
        "p",
        wanted.reverse
          ? "A team of bots sends codes. Work out their slots from the clues alone."
          : "You write the clues. A bot teammate has to decode them, while the interceptor learns from every round.",
      ),
      pick("Your seat", "reverse", [
        [false, "Encryptor"],
        [true, "Interceptor"],
      ]),
      pick(
        "Level",
        "level",
        page.levels.map(({ name }) => [name, capital(name)]),
      ),
      h("p.muted", wanted.reverse ? level?.about_reverse : level?.about),
      pick(
        "Length",
        "variant",
        variants.map(({ name, rounds }) => [name, `${rounds} rounds`]),
      ),
      h("button.primary.large", "Start"),
    ),
  );
}

/** @param {Wire.Practice} game */
function arrive(game) {
  const saved = recall("practice-draft", { about: "", clues: page.clues });
  const resumed = saved.about === `${page.path} ${game.view.round}`;
  Object.assign(page, { game, clues: resumed ? saved.clues : ["", "", ""], code: noCode() });
  if (game.story) {
    api(`${page.path}/debrief`)
      .then(
        (debrief) => (page.debrief = debrief),
        (error) => (page.failure = error.message),
      )
      .then(redraw);
  }
}

/** @param {{ clues: string[] } | { code: (number | null)[] }} fields */
const move = (fields) =>
  attempt(page, async () => arrive(await api(`${page.path}/move`, { round: page.game?.view.round, ...fields })));

const judgeSoon = debounced(async () => {
  page.verdict = await api(`${page.path}/check`, { clues: page.clues }).catch(() => null);
  redraw();
});

function typed() {
  remember("practice-draft", { about: `${page.path} ${page.game?.view.round}`, clues: page.clues });
  judgeSoon();
}

/** @param {Wire.Practice} game */
function desk({ view, reverse }) {
  const { clues, code, busy } = page;
  if (reverse) {
    return (
      view.current &&
      h(
        "section.panel.desk",
        codePicker("Slot", view.current.clues, code),
        button(
          [icon("lock"), isCode(code) ? `Lock ${codeText(code)}` : "Pick 3 slots"],
          () => move({ code }),
          "primary large",
          { disabled: busy || !isCode(code) },
        ),
      )
    );
  }
  const refusals = page.verdict && sameList(page.verdict.clues, clues) ? page.verdict.refusals : [];
  return (
    view.code &&
    form(
      { class: "panel desk", key: view.round },
      () => move({ clues }),
      h("h2", "Your code", codeDigits(view.code)),
      clueInputs({ code: view.code, keywords: view.keywords.white, clues, refusals, changed: typed }),
      h("button.primary.large", { disabled: busy }, busy ? "The bots are thinking…" : "Send clues"),
    )
  );
}

/** @param {string} who @param {Wire.Reading | null} reading */
function certainty(who, reading) {
  if (!reading) return null;
  return [
    reading.on_code !== null &&
      h(
        "p.meter",
        { "--share": reading.on_code },
        h("span", `${who} on the true code`),
        h("strong", percent(reading.on_code)),
      ),
    reading.unknown.length > 0 && h("p.muted", `${who} did not know: ${reading.unknown.join(", ")}.`),
  ];
}

/** @param {Wire.Practice} game */
function promptFor({ view, reverse }) {
  if (view.outcome) {
    const won = view.outcome.winner === view.seat.team;
    return {
      team: view.outcome.winner,
      title: won ? "You win" : "You lose",
      detail: endingText(view.outcome, view.rounds, (team) =>
        team === view.seat.team ? "You" : reverse ? "The bots" : "The bot",
      ),
    };
  }
  return {
    team: view.seat.team,
    title: reverse ? "Intercept the code" : "Write your clues",
    detail: `Round ${view.round} of ${view.rounds}.`,
  };
}

function playing() {
  if (!page.game) return page.failure ? messagePage("This game is closed", page.failure) : messagePage("Loading…");
  const { view, reverse, reports, story, level } = page.game;
  const facts = /** @type {Wire.DecryptoFacts | undefined} */ (factsOf(view.variant));
  /** @param {Wire.Filed} sent @param {number} at */
  const round = (sent, at) =>
    reveal(sent, certainty("Decoder", reports[at].teammate), certainty("Interceptor", reports[at].interceptor));
  const last = view.history.at(-1);
  const now = promptFor(page.game);
  speak([last && revealText(last), now.title, now.detail].filter(Boolean).join(" — "));
  return frame(
    { subject: `${subject} · ${level}`, key: "game" },
    h(
      ".columns",
      h(
        ".stack",
        h(
          ".head",
          prompt({ ...now, yours: true }),
          facts &&
            tokenScores(
              { tokens: view.tokens, facts },
              reverse ? { white: "Bots", black: "You" } : { white: "You", black: "Bot" },
            ),
        ),
        view.keywords.white && keywordRack(view.keywords.white, "The keywords", view.about),
        story
          ? h(
              ".panel",
              h(
                ".row.fill",
                button("Play again", () => start({ level, reverse, variant: view.variant }), "primary"),
                h("a.button", { href: "/practice" }, "Change level"),
                recordLink(page.path),
              ),
            )
          : desk(page.game),
        last && !story && h("ul.panel.latest", round(last, view.history.length - 1)),
        story &&
          (page.debrief
            ? debriefPanels(page.debrief)
            : h("p.panel", { role: "status" }, page.failure ?? "Working out what gave the game away…")),
        noteSheet({ title: "Note sheet", history: view.history, keywords: view.keywords.white }),
        story && storyPanel(story, { open: false }),
      ),
      h(
        ".stack.side",
        h(
          "section.panel.log.tall",
          h("h2", "Rounds"),
          last
            ? h("ol", view.history.map(round).reverse())
            : h("p.muted", "After each round you see how sure the bots were."),
        ),
      ),
    ),
  );
}

/** @param {string} id */
export async function open(id) {
  document.title = "Practice · Cluesmith";
  page.path = id && `practice/${id}`;
  show(id ? playing : chooser);
  try {
    if (id) arrive(await api(page.path));
    else page.levels = await api("practice");
  } catch (error) {
    page.failure = messageOf(error);
  }
  redraw();
}
