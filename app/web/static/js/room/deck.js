// The host's own words: pasted or uploaded, shown as they were read, and given notes.
import { api, messageOf } from "../lib/api.js";
import { h, redraw } from "../lib/dom.js";
import { draft } from "../lib/drafts.js";
import { cardLanguages, pageLocale, plural, t, told } from "../lib/messages.js";
import { toast } from "../lib/notify.js";
import { listed } from "../lib/words.js";
import { button, field, form, input } from "../parts/controls.js";
import { noteOf } from "../parts/notes.js";

/** @import { Room } from "./room.js" */
/** @import { InputChange } from "../lib/dom.js" */
/** @typedef {{ body: Blob, name: string, column?: string, pack?: string }} Source */

const LONGEST_NOTE = 300;
const UNKNOWN_AT_ONCE = 6;

const deck = {
  /** The last paste or file, to send again with a column or a pack. */
  source: /** @type {Source | null} */ (null),
  /** Whether the server got the last of them, once that is known. */
  sent: Promise.resolve(true),
  sending: 0,
  preview: /** @type {Wire.DeckPreview | null} */ (null),
  /** Names the words and the language that the preview was asked for. */
  previewOf: "",
  failure: "",
  unknownShown: UNKNOWN_AT_ONCE,
};

/** @param {Room} room */
const typedIn = (room) =>
  draft(`deck ${room.id}`, () => ({
    /** What the box holds. Null while it shows the saved words. */
    text: /** @type {string | null} */ (null),
    /** The server has not had the box as it is now. */
    edited: false,
    notes: /** @type {[card: string, text: string][]} */ ([]),
  }));

/** @param {Room} room */
const boxText = (room) => typedIn(room).text ?? deck.preview?.text ?? "";

/** @param {Room} room @param {string} query @param {Blob} [body] */
const ask = (room, query, body) => api(`rooms/${room.id}/words${query}`, body, room.link.token);

/** Lists go one after another, so that the last one counts. @param {Room} room @param {Source} source */
function send(room, source) {
  const { body, ...choices } = source;
  deck.source = source;
  deck.sending += 1;
  deck.sent = deck.sent.then(async () => {
    try {
      await ask(room, `?${new URLSearchParams(choices)}`, body);
      return true;
    } catch (error) {
      toast(messageOf(error), "bad");
      if (!source.name) typedIn(room).edited = true;
      return false;
    } finally {
      deck.sending -= 1;
      redraw();
    }
  });
}

/** @param {Room} room */
function saveBox(room) {
  const typed = typedIn(room);
  if (!typed.edited && deck.sending) return;
  typed.edited = false;
  send(room, { body: new Blob([boxText(room)]), name: "" });
}

/**
 * Saves what is typed, and tells whether a game may start: not on words that never reached the server,
 * nor on unknown cards that the host has had no chance to see.
 * @param {Room} room
 */
export async function wordsSaved(room) {
  if (!room.hosting || room.state.settings.deck === "standard") return true;
  const seen = new Set(deck.preview?.unknown);
  if (typedIn(room).edited) saveBox(room);
  else if (!(await deck.sent) && deck.source) send(room, deck.source);
  for (const [card] of typedIn(room).notes) saveNote(room, card);
  if (!(await deck.sent)) return false;
  /** @type {Wire.DeckPreview | null} */
  const latest = await ask(room, "").catch(() => null);
  if (!latest || latest.unknown.every((card) => seen.has(card))) return true;
  return confirm(
    plural(
      latest.unknown.length,
      "The bots do not know {count} card of yours. Start anyway?",
      "The bots do not know {count} cards of yours. Start anyway?",
    ),
  );
}

/** @param {Room} room @param {string} card */
function saveNote(room, card) {
  const typed = typedIn(room);
  const text = new Map(typed.notes).get(card)?.trim();
  typed.notes = typed.notes.filter(([other]) => other !== card);
  if (text && deck.preview?.cards.includes(card)) room.send("note", { card, text });
}

/** The box follows the saved words, so that saving it again loses no note. @param {Room} room */
async function refreshPreview(room) {
  const { own_edits: edits, settings } = room.state;
  const wanted = `${edits} ${settings.options.language}`;
  if (deck.previewOf === wanted) return;
  Object.assign(deck, { previewOf: wanted, failure: "" });
  try {
    const preview = await ask(room, "");
    if (deck.previewOf !== wanted) return;
    deck.preview = preview;
    const inHand = deck.sending > 0 || room.state.unread_words || !(await deck.sent);
    if (!inHand && !typedIn(room).edited) typedIn(room).text = null;
  } catch (error) {
    deck.failure = messageOf(error);
  }
  redraw();
}

/** @param {Room} room */
function entry(room) {
  const typed = typedIn(room);
  const box = { text: boxText(room) };
  /** @param {InputChange} event */
  const upload = ({ currentTarget: picker }) => {
    const file = picker.files?.[0];
    if (!file) return;
    typed.edited = false;
    send(room, { body: file, name: file.name });
    picker.value = ""; // The same file may be chosen again, once it is mended.
  };
  return [
    field(
      t("Your words, one a line or between commas"),
      input(box, "text", {
        tag: "textarea",
        rows: 4,
        placeholder: t("otter\nhedwig = snowy owl, brings the post"),
        changed: () => Object.assign(typed, box, { edited: true }),
        onchange: () => typed.edited && saveBox(room),
      }),
    ),
    h(
      ".row.wrapping",
      button(t("Save words"), () => saveBox(room), "small"),
      h("label.button.small.upload", t("Upload a file"), h("input.unseen", { type: "file", onchange: upload })),
    ),
  ];
}

/** @param {Room} room @param {Wire.UnreadWords} unread */
function trouble(room, { reason, option, choices }) {
  const { source } = deck;
  const count = room.state.own_word_count;
  const keep = () => {
    Object.assign(typedIn(room), { text: null, edited: false });
    deck.source = null;
    room.sendOnce("keep-words");
  };
  return h(
    ".stack.deck-trouble",
    { role: "alert" },
    h("p", h("b", told(reason)), option && !source && ` ${t("Paste or upload it again to choose.")}`),
    option &&
      source &&
      choices.map(([value, about]) =>
        button(
          [h("b", value), h("small", told(about))],
          () => send(room, { ...source, [option]: value }),
          "deck-choice",
        ),
      ),
    count > 0 &&
      button(plural(count, "Keep the earlier {count} word", "Keep the earlier {count} words"), keep, "small"),
  );
}

/** In the page's language, if the browser knows the code. @param {{ code: string, name: string }} language */
const languageName = ({ code, name }) =>
  (/^[a-z]{2,3}$/.test(code) && new Intl.DisplayNames(pageLocale(), { type: "language", fallback: "none" }).of(code)) ||
  name;

/** @param {Room} room @param {Wire.DeckPreview} preview */
function unknownCards(room, { unknown, about, language, lacking_language: lacking }) {
  if (!unknown.length) return h("p.muted", t("The bots know them all."));
  /** @param {string} card */
  const noteForm = (card) => {
    const typed = typedIn(room);
    const note = { text: new Map(typed.notes).get(card) ?? noteOf(about, card) };
    return form(
      { class: "note-form", key: card },
      () => saveNote(room, card),
      field(
        card,
        input(note, "text", {
          maxlength: LONGEST_NOTE,
          placeholder: t("What is it?"),
          "aria-label": t("Note on {card}", { card }),
          changed: () => (typed.notes = [...new Map(typed.notes).set(card, note.text)]),
        }),
      ),
      h("button.small", { "aria-label": t("Add the note on {card}", { card }) }, t("Add")),
    );
  };
  const { settings } = room.state;
  const more = unknown.length - deck.unknownShown;
  return h(
    ".stack.deck-trouble",
    h(
      "p",
      h("b", plural(unknown.length, "The bots do not know {count} card.", "The bots do not know {count} cards.")),
      ` ${t("A few plain words on each will teach them.")}`,
    ),
    lacking &&
      h(
        "p",
        t("These seem to be in a language that the bots lack. They play in {languages}.", {
          languages: listed(cardLanguages().map(([, name]) => name)),
        }),
      ),
    language &&
      button(
        t("These look {language}: play in {language}", { language: languageName(language) }),
        () =>
          room.send("configure", {
            settings: { ...settings, options: { ...settings.options, language: language.code } },
          }),
        "deck-choice",
      ),
    unknown.slice(0, deck.unknownShown).map(noteForm),
    more > 0 && button(t("Show {count} more", { count: Math.min(more, 30) }), () => (deck.unknownShown += 30), "small"),
  );
}

/** @param {Wire.DeckPreview} preview */
function asRead({ cards, unknown, remarks }) {
  const strange = new Set(unknown);
  return [
    remarks.map((remark) => h("p.muted", told(remark))),
    h(
      "p.muted.saved-words",
      { tabindex: 0, role: "group", "aria-label": t("The words as read") },
      cards.map((card, at) => [at > 0 && " · ", strange.has(card) ? h("mark", card) : card]),
    ),
  ];
}

/** @param {Room} room @param {string} [warning] */
export function ownWords(room, warning) {
  const { own_word_count: count, unread_words: unread } = room.state;
  const { preview, failure } = deck;
  const saved = h(
    "p.muted",
    { role: "status" },
    deck.sending ? t("Reading…") : plural(count, "{count} word saved.", "{count} words saved."),
  );
  if (!room.hosting) return saved;
  refreshPreview(room);
  return h(
    ".stack.own-words",
    preview && h(".stack", entry(room)),
    failure &&
      h(
        ".row",
        h("p.grow", failure),
        button(t("Try again"), () => (deck.previewOf = ""), "small"),
      ),
    unread ? trouble(room, unread) : saved,
    !unread && preview && preview.cards.length > 0 && h(".stack", asRead(preview), unknownCards(room, preview)),
    warning && h("p.muted", warning),
  );
}

/** For beside Start, which on a phone is far from the words. @param {Room} room */
export function deckWarning({ hosting, state }) {
  if (!hosting || state.settings.deck === "standard") return null;
  const unknown = deck.preview?.unknown.length;
  const text = state.unread_words
    ? t("Your latest words could not be read.")
    : unknown &&
      plural(
        state.own_word_count,
        "The bots do not know {unknown} of your {count} card.",
        "The bots do not know {unknown} of your {count} cards.",
        { unknown },
      );
  const show = () => document.querySelector(".deck-trouble")?.scrollIntoView({ block: "center" });
  return text ? h(".row", h("p.grow", text), button(t("Show"), show, "small")) : null;
}
