// The table's words, typed into their places or read from a photo. One input serves every place, so a phone's keyboard stays up.
import { api, attempt } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { toast } from "../lib/notify.js";
import { board } from "../parts/board.js";
import { button, confirmed, field, form, input } from "../parts/controls.js";
import { aids } from "./aids.js";
import { photoButton } from "./photo.js";

/**
 * `at` is the place being typed, and `doubtful` those that a photo left unsure.
 * @typedef {{ words: string[], at: number, doubtful: number[], pasted: string, about: Wire.Notes }} WordEntry
 * @typedef {{ words: string[], key: Wire.Side[] | null, about: Wire.Notes }} Pasted
 */

const COMPLETIONS = 4;
const pasting = { busy: false };

/** @returns {WordEntry} */
export const noWords = () => ({ words: [], at: 0, doubtful: [], pasted: "", about: {} });

/** A word for each place, and "" for an empty one. @param {WordEntry} entry @param {number} places */
export const placed = (entry, places) =>
  Array.from({ length: places }, (_, at) => entry.words[at]?.trim().toLowerCase() ?? "");

/** @param {string} text */
const bare = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** @param {string} typed @param {string[]} taken */
function completions(typed, taken) {
  const start = bare(typed.trimStart());
  const found = [];
  for (const word of start ? (aids()?.words ?? []) : []) {
    if (bare(word).startsWith(start) && !taken.includes(word) && found.push(word) === COMPLETIONS) break;
  }
  return found;
}

/** With the input at the top, the grid under it stays above a phone's keyboard. */
function makeRoomForKeyboard() {
  if (matchMedia("(pointer: coarse)").matches) document.querySelector(".typing")?.scrollIntoView({ block: "start" });
}

/** Whether the words can start a game. If not, it says why and goes to the place. @param {WordEntry} entry @param {string[]} words @param {boolean} mayLack */
export function wordsAreReady(entry, words, mayLack) {
  const twice = words.findIndex((word, at) => word && words.indexOf(word) < at);
  const count = words.filter(Boolean).length;
  if (twice >= 0) {
    entry.at = twice;
    toast(t("{word} is on the board twice.", { word: words[twice].toUpperCase() }), "bad");
    return false;
  }
  if (count < words.length) {
    entry.at = words.indexOf("");
    if (mayLack && count > 1)
      return confirm(
        t("Only {count} of the {places} places have a word. Go on anyway?", { count, places: words.length }),
      );
    toast(t("Every place needs a word. Filled so far: {count} of {places}.", { count, places: words.length }), "bad");
    return false;
  }
  const hasMore = entry.words.slice(count).some((word) => word?.trim());
  if (hasMore && !confirm(t("The list is longer than the grid. Play with its first {count} words?", { count })))
    return false;
  return (
    !entry.doubtful.some((at) => at < count) || confirm(t("Some words are still marked as doubtful. Are they right?"))
  );
}

/**
 * `takeKey` gets the key of a list that was pasted under labels, and null when other words replace the board.
 * @param {WordEntry} entry
 * @param {{ facts: Wire.GridFacts, places: number, team?: string, takeKey?: (key: Wire.Side[] | null) => unknown }} table
 */
export function wordGrid(entry, { facts, places, team, takeKey }) {
  const words = placed(entry, places);
  entry.at = Math.min(entry.at, places - 1);
  const focus = () => document.getElementById("word")?.focus({ preventScroll: true });
  const mayReplace = () => !words.some(Boolean) || confirm(t("Replace the words that are in the grid?"));

  /** Fills this place and those after it, and moves to the next that needs a look. @param {string[]} typed */
  const enter = (...typed) => {
    for (const [count, word] of typed.entries()) {
      if (count && placed(entry, places).every(Boolean)) {
        toast(t("The grid is full, so these were left out: {words}", { words: typed.slice(count).join(",") }), "bad");
        break;
      }
      entry.words[entry.at] = word.trim();
      entry.doubtful = entry.doubtful.filter((at) => at !== entry.at);
      const now = placed(entry, places);
      const ahead = now.map((_, step) => (entry.at + 1 + step) % places);
      entry.at = ahead.find((at) => !now[at] || entry.doubtful.includes(at)) ?? entry.at;
    }
    focus();
  };
  const changed = () => {
    const parts = entry.words[entry.at].split(/[,;]/);
    if (parts.length < 2) return;
    entry.words[entry.at] = "";
    enter(...parts.filter((part) => part.trim()));
  };
  /** @param {string} text */
  const paste = (text) =>
    attempt(pasting, async () => {
      /** @type {Pasted} */
      const read = await api("cards/pasted", { text, team });
      if (!mayReplace()) return;
      Object.assign(entry, noWords(), { words: read.words, about: read.about, at: read.words.length });
      takeKey?.(read.key);
    });
  /** @param {ClipboardEvent} event */
  const onpaste = (event) => {
    const text = event.clipboardData?.getData("text").trim() ?? "";
    if (!/[\n\t]|:.*,/.test(text)) return;
    event.preventDefault(); // An input would run lines together, and take a label for a card.
    paste(text);
  };
  /** @param {Wire.Scan} scan */
  const photographed = ({ words: read = [], doubtful }) => {
    if (!mayReplace()) return;
    Object.assign(entry, { words: read.map((word) => word ?? ""), doubtful, at: doubtful[0] ?? 0 });
    document.querySelector(".word-grid .board")?.scrollIntoView({ block: "nearest" });
    toast(doubtful.length ? t("Check the places with a question mark.") : t("Check the words against the table."));
  };
  const clear = confirmed(t("Clear every word?"), () => {
    Object.assign(entry, noWords());
    takeKey?.(null);
  });
  const offered = completions(
    entry.words[entry.at] ?? "",
    words.filter((_, at) => at !== entry.at),
  );
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => {
    if (event.key !== "ArrowDown" || !offered.length) return;
    event.preventDefault();
    enter(offered[0]);
  };
  const { columns } = facts.grid;
  const label = t("Row {row}, card {column}", {
    row: Math.floor(entry.at / columns) + 1,
    column: (entry.at % columns) + 1,
  });
  return h(
    ".stack.word-grid",
    facts.deck === "words" &&
      photoButton(t("Photograph the board"), { of: "board", variant: facts.name }, photographed),
    h(
      ".stack",
      form(
        { class: "typing" },
        () => words[entry.at] && enter(words[entry.at]),
        input(entry.words, entry.at, {
          id: "word",
          changed,
          onpaste,
          onfocus: makeRoomForKeyboard,
          onkeydown,
          placeholder: label,
          "aria-label": label,
          autocapitalize: "none",
          enterkeyhint: "next",
        }),
        h("button", t("Next")),
      ),
      h(
        ".completions",
        { "aria-label": t("Completions"), role: "group" },
        // The input keeps the focus, or the keyboard would close and open.
        offered.map((word) =>
          button(word, () => enter(word), "small", {
            onmousedown: (/** @type {Event} */ event) => event.preventDefault(),
          }),
        ),
      ),
      board(
        words.map((word, at) => ({
          word,
          identity: null,
          covered: false,
          spoken: entry.doubtful.includes(at) ? t("doubtful") : undefined,
          tokens: entry.doubtful.includes(at) && doubtMark(),
        })),
        {
          grid: facts.grid,
          fillable: true,
          selected: entry.at,
          canSelect: () => true,
          select: (at) => {
            entry.at = at ?? entry.at;
            focus();
          },
          tags: () => [],
        },
      ),
    ),
    h(
      "details.panel",
      h("summary", t("Paste a list, or start again")),
      form(
        { class: "stack" },
        () => paste(entry.pasted),
        field(
          t("The words, row by row"),
          input(entry, "pasted", { tag: "textarea", rows: 4, required: true, autocapitalize: "none" }),
        ),
        takeKey &&
          h("p.muted", t("A list under the labels ours, theirs, bystanders and assassin fills in the key too.")),
        h(".row.ends", h("button", t("Fill the grid")), button(t("Clear the grid"), clear, "quiet")),
      ),
    ),
  );
}

export const doubtMark = () => h("span.doubt", { "aria-hidden": true }, "?");
