// Choosing a game of practice.
import { api } from "../../../lib/api.js";
import { h, redraw, show } from "../../../lib/dom.js";
import { recall, whenAnotherTabSaves } from "../../../lib/saved.js";
import { button, dropdown, field, form, picker } from "../../../parts/controls.js";
import { frame, messagePage, retryPanel } from "../../../parts/frame.js";
import { allVariants } from "../../index.js";
import { dailyPanel } from "./daily.js";
import { loadProgress, progress, progressPanel } from "./progress.js";
import { levelName, start } from "./starting.js";

/** @type {Wire.PracticeSettings} */
const wanted = { level: "normal", variant: "three-player", reverse: false, language: "", ...recall("practice", {}) };
/** @type {Wire.PracticeChoices | null} */
let choices = null;
/** @type {unknown} */
let failure = null;

async function load() {
  try {
    const offered = await api("practice/choices");
    if (!(wanted.language in offered.languages)) wanted.language = offered.language;
    [choices, failure] = [offered, null];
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
    h("p", progress.next_told),
    !chosen && button("Choose that", () => Object.assign(wanted, { level, variant, reverse })),
  );
}

/** @param {Wire.PracticeChoices} offered */
function settings({ levels, languages, goals }) {
  const pick = picker(wanted);
  const facts = /** @type {Wire.DecryptoFacts[]} */ (allVariants());
  const level = levels.find(({ name }) => name === wanted.level);
  const goal = goals.find(({ variant, reverse }) => variant === wanted.variant && reverse === wanted.reverse);
  const languageLabel = "Language of the cards";
  return form(
    { class: "panel" },
    () => start(wanted),
    h("h1", "Practise Decrypto"),
    h("p.goal", goal?.text),
    h(
      "p.muted",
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
      levels.map(({ name }) => [name, levelName(name)]),
    ),
    h("p.muted", wanted.reverse ? level?.about_reverse : level?.about),
    pick(
      "Length",
      "variant",
      facts.filter((variant) => variant.lone_interceptor).map(({ name, rounds }) => [name, `${rounds} rounds`]),
    ),
    field(
      languageLabel,
      dropdown(languageLabel, Object.entries(languages), wanted.language, (code) => (wanted.language = code)),
    ),
    h("button.primary.large", "Start"),
    suggestion(),
  );
}

function chooser() {
  if (!choices) return failure ? frame({ key: "failure" }, retryPanel(failure, load)) : messagePage("Loading…");
  return frame({ subject: "Practice" }, h(".stack.choosing", settings(choices), dailyPanel(wanted), progressPanel()));
}

export function openChooser() {
  show(chooser);
  whenAnotherTabSaves("practice.results", loadProgress);
  whenAnotherTabSaves("practice.daily", redraw);
  return Promise.all([load(), loadProgress()]);
}
