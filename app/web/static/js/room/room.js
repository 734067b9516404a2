// What this page knows of its room, and what the screens do with it.
import { factsOf } from "../games/index.js";
import { debounced } from "../lib/api.js";
import { redraw } from "../lib/dom.js";
import { toast } from "../lib/notify.js";
import { recall, remember } from "../lib/saved.js";
import { capital, listed, sameList } from "../lib/words.js";
import { Link } from "./link.js";

/**
 * A room that holds a game.
 * @template {Wire.View} [V=Wire.View]
 * @template {Wire.Facts} [F=Wire.Facts]
 * @typedef {Room<Wire.RoomState & Wire.Play<V>, F>} GameRoom
 */

/** How many clues a role writes at once. @type {Record<string, number>} */
const CLUES_WRITTEN = { spymaster: 1, encryptor: 3 };
const DOUBLE_TAP_MILLISECONDS = 1000;

/** @param {string} about Names the decision. */
const blankDraft = (about) => ({
  about,
  clues: ["", "", ""],
  number: /** @type {Wire.ClueNumber} */ (2),
  card: /** @type {number | null} */ (null),
  code: /** @type {(number | null)[]} */ ([null, null, null]),
  keywords: ["", "", "", ""],
});

/**
 * @template {Wire.RoomState} [State=Wire.RoomState]
 * @template {Wire.Facts} [Facts=Wire.Facts]
 */
export class Room {
  /** @type {State | null} */
  #state = null;
  /** Why the room is closed, if it is. */
  gone = "";
  /** @type {Wire.Style} */
  style = "balanced";
  /** What is typed or selected for the decision at hand. It survives a reload. */
  draft = blankDraft("");
  /** So recently that a tap may be the second half of the last move's. */
  justEnded = false;
  /** @type {Wire.Verdict | null} */
  #verdict = null;

  /** @param {string} id @param {boolean} isScreen */
  constructor(id, isScreen) {
    this.id = id;
    this.isScreen = isScreen;
    this.link = new Link(id, isScreen ? "" : recall(`token.${id}`, ""), {
      state: (state) => this.#update(/** @type {State} */ (state)),
      verdict: (verdict) => (this.#verdict = verdict),
      refused: (reason) => toast(capital(reason), "bad"),
      gone: (reason) => {
        this.gone = reason;
        redraw();
      },
      change: redraw,
    });
  }

  /** Whether the first state has come, and the facts of its variant. */
  get ready() {
    return this.#state !== null && this.facts !== undefined;
  }

  get facts() {
    return /** @type {Facts} */ (factsOf(this.state.settings.variant));
  }

  get state() {
    if (!this.#state) throw new Error("The room has not answered yet.");
    return this.#state;
  }

  /** @returns {State["view"]} */
  get view() {
    return this.state.view;
  }
  get chair() {
    return this.state.chairs.find((c) => c.person !== null && c.person === this.state.you);
  }
  get hosting() {
    return this.state.you !== null && this.state.you === this.state.host;
  }
  get mayArrange() {
    return this.hosting || Boolean(this.chair);
  }
  get playing() {
    return Boolean(this.view && !this.view.outcome);
  }

  /** @param {number | null} id */
  member(id) {
    return this.state.members.find((member) => member.id === id);
  }

  /** The people whom the game waits for, or else the bots. */
  get awaited() {
    const chairs = this.state.chairs.filter((chair) => this.state.awaited_chairs?.includes(chair.id));
    const names = chairs.filter((c) => !c.bot).map((c) => this.member(c.person)?.name ?? "");
    return names.length ? listed(names) : chairs.length > 1 ? "the bots" : "the bot";
  }

  /** @param {string} type */
  send(type, fields = {}) {
    this.link.command({ type, game: this.state.game, ...fields });
  }

  /**
   * For what a double tap must not send twice.
   * @param {string} type @param {object} [fields]
   */
  sendOnce(type, fields) {
    if (!this.link.awaits(type)) this.send(type, fields);
  }

  /** @param {string} kind */
  play(kind, fields = {}) {
    this.sendOnce("play", { at: this.state.at, action: { kind, ...fields } });
  }

  /** The referee's objections to the clues as typed, or null until it has answered. */
  get refusals() {
    return this.#verdict && sameList(this.#verdict.clues, this.#typed) ? this.#verdict.refusals : null;
  }

  get #typed() {
    return this.draft.clues.slice(0, CLUES_WRITTEN[this.state.your_move?.role ?? ""] ?? 0);
  }

  keepDraft = () => remember("draft", this.draft);

  typed = () => {
    this.keepDraft();
    this.#judgeSoon();
  };

  #judgeSoon = debounced(() => {
    if (this.#typed.length) this.link.tell({ type: "draft", at: this.state.at, clues: this.#typed });
  });

  /** @param {State} state */
  #update(state) {
    const before = this.#state;
    this.#state = state;
    const heard = before ? (before.notices.at(-1)?.id ?? 0) : Infinity;
    for (const notice of state.view ? state.notices.filter((n) => n.id > heard) : []) {
      toast(notice.text, notice.secret_seat ? "secret" : "");
    }
    const about = [this.id, state.game, state.at, state.you, state.view?.seat.role].join();
    if (about !== this.draft.about) {
      const saved = recall("draft", this.draft);
      this.draft = saved.about === about ? saved : blankDraft(about);
      this.#verdict = null;
    }
    if (before?.view && !before.view.outcome && state.view?.outcome) {
      this.justEnded = true;
      setTimeout(() => {
        this.justEnded = false;
        redraw();
      }, DOUBLE_TAP_MILLISECONDS);
    }
    if (before && Boolean(before.view) !== Boolean(state.view)) scrollTo(0, 0);
    if (before?.view?.phase === "appeal" && state.view?.phase === "clue" && state.your_move) {
      toast("The other spymaster did not allow that clue.", "bad");
    }
    if (this.draft.clues.some(Boolean)) this.#judgeSoon();
  }
}
