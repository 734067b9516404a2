// Choosing a game of practice.
import { api } from "../../../lib/api.js";
import { h, redraw, show } from "../../../lib/dom.js";
import { cardLanguages, t, told, usualCardLanguage } from "../../../lib/messages.js";
import { recall, whenAnotherTabSaves } from "../../../lib/saved.js";
import { button, form, languageField, picker } from "../../../parts/controls.js";
import { frame, messagePage, retryPanel } from "../../../parts/frame.js";
import { allVariants } from "../../index.js";
import { dailyPanel } from "./daily.js";
import { loadProgress, progress, progressPanel } from "./progress.js";
import { levelName, start } from "./starting.js";

/** @type {Wire.PracticeSettings} */
const wanted = { level: "normal", variant: "three-player", reverse: false, language: "", ...recall("practice", {}) };
if (!cardLanguages().some(([code]) => code === wanted.language)) wanted.language = usualCardLanguage();
/** @type {Wire.PracticeChoices | null} */
let choices = null;
/** @type {unknown} */
let failure = null;

async function load() {
  try {
    [choices, failure] = [await api("practice/choices"), null];
  } catch (error) {
    failure = error;
  }
  redraw();
}

function suggestion() {
  if (!progress?.next) return null;
  const { level, variant, reverse } = progress.next;
  const chosen = level === wanted.level && variant === wanted.variant && reverse === wanted.reverse;
  return h(
    ".suggestion",
    h("p", told(progress.next_told)),
    !chosen && button(t("Choose that"), () => Object.assign(wanted, { level, variant, reverse })),
  );
}

/** @param {Wire.PracticeChoices} offered */
function settings({ levels, goals }) {
  const pick = picker(wanted);
  const facts = /** @type {Wire.DecryptoFacts[]} */ (allVariants());
  const level = levels.find(({ name }) => name === wanted.level);
  const goal = goals.find(({ variant, reverse }) => variant === wanted.variant && reverse === wanted.reverse);
  return form(
    { class: "panel" },
    () => start(wanted),
    h("h1", t("Practise Decrypto")),
    h("p.goal", told(goal?.text)),
    h(
      "p.muted",
      wanted.reverse
        ? t("A team of bots sends codes. Work out their slots from the clues alone.")
        : t("You write the clues. A bot teammate has to decode them, while the interceptor learns from every round."),
    ),
    pick(t("Your seat"), "reverse", [
      [false, t("Encryptor")],
      [true, t("Interceptor")],
    ]),
    pick(
      t("Level"),
      "level",
      levels.map(({ name }) => [name, levelName(name)]),
    ),
    h("p.muted", told(wanted.reverse ? level?.about_reverse : level?.about)),
    pick(
      t("Length"),
      "variant",
      facts
        .filter((variant) => variant.lone_interceptor)
        .map(({ name, rounds }) => [name, t("{rounds} rounds", { rounds })]),
    ),
    languageField(wanted.language, (code) => (wanted.language = code)),
    h("button.primary.large", t("Start")),
    suggestion(),
  );
}

function chooser() {
  if (!choices) return failure ? frame({ key: "failure" }, retryPanel(failure, load)) : messagePage(t("Loading…"));
  return frame(
    { subject: t("Practice") },
    h(".stack.choosing", settings(choices), dailyPanel(wanted), progressPanel()),
  );
}

export function openChooser() {
  show(chooser);
  whenAnotherTabSaves("practice.results", loadProgress);
  whenAnotherTabSaves("practice.daily", redraw);
  return Promise.all([load(), loadProgress()]);
}
