// What this page knows of its room, and what the screens do with it.
import { factsOf, screensOf } from "../games/index.js";
import { throttled } from "../lib/api.js";
import { redraw } from "../lib/dom.js";
import { draft } from "../lib/drafts.js";
import { cardsInPlay, t, told } from "../lib/messages.js";
import { toast } from "../lib/notify.js";
import { recall } from "../lib/saved.js";
import { capital, listed, sameList, unreadWarning } from "../lib/words.js";
import { Link } from "./link.js";

/** @import { Child } from "../lib/dom.js" */

/**
 * A room that holds a game.
 * @template {Wire.View} [V=Wire.View]
 * @template {Wire.Facts} [F=Wire.Facts]
 * @typedef {Room<Wire.RoomState & Wire.Play<V>, F>} GameRoom
 */

/** How many clues a role writes at once. @type {Record<string, number>} */
const CLUES_WRITTEN = { spymaster: 1, encryptor: 3 };
const DOUBLE_TAP_MILLISECONDS = 1000;

const blankDraft = () => ({
  clues: ["", "", ""],
  number: /** @type {Wire.ClueNumber} */ (2),
  keywords: ["", "", "", ""],
});
const blankSelection = () => ({
  card: /** @type {number | null} */ (null),
  code: /** @type {(number | null)[]} */ ([null, null, null]),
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
  /** So recently that a tap may be the second half of the last move's. */
  justEnded = false;
  /**
   * What a study shows in place of the rematch, and of the seats and the menu.
   * @type {{ ending: () => Child, menu: () => Child } | null}
   */
  study = null;
  /** @type {Wire.Verdict | null} */
  #verdict = null;
  /** @type {Wire.Unread | null} */
  #unread = null;

  /** @param {string} id @param {"player" | "table" | "past"} shownAs */
  constructor(id, shownAs) {
    this.id = id;
    this.isScreen = shownAs === "table";
    this.isPast = shownAs === "past";
    this.link = new Link(id, this.isScreen ? "" : recall(`token.${id}`, ""), {
      state: (state) => this.update(/** @type {State} */ (state)),
      unread: (unread) => (this.#unread = unread),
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
    if (!this.#state) throw new Error("the room has not answered yet");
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
    return names.length ? listed(names) : chairs.length > 1 ? t("the bots") : t("the bot");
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

  /** The server gives an illegal clue its penalty only if the player has agreed to it. @param {string} kind */
  play(kind, fields = {}, acceptsPenalty = false) {
    this.sendOnce("play", { at: this.state.at, action: { kind, ...fields }, accepts_penalty: acceptsPenalty });
  }

  /** What is typed. It outlasts an appeal, a partner's move and the timer, for as long as it can still be sent. */
  get draft() {
    const { settings, view } = this.state;
    return this.#kept(`text ${view && screensOf(settings.game, "room")?.decision(view)}`, blankDraft);
  }

  /** What is selected. A challenge only interrupts the decision at hand. */
  get selection() {
    return this.#kept(`choice ${this.state.at?.replace("challenge", "guess")}`, blankSelection);
  }

  /** @template {object} T @param {string} name @param {() => T} blank */
  #kept(name, blank) {
    const { game, at, you, view } = this.state;
    return draft(`room ${this.id} ${game} ${you} ${name}`, () => {
      const single = recall("draft", { about: "" }); // Browsers may still hold one draft, under a key of its own.
      const fits = single.about === [this.id, game, at, you, view?.seat.role].join();
      return { ...blank(), ...(fits && single) };
    });
  }

  /** The referee's objections to the clues as typed, or null until it has answered. */
  get refusals() {
    return this.#verdict && sameList(this.#verdict.clues, this.#typed) ? this.#verdict.refusals : null;
  }

  /** For each clue as typed, a warning if the bot that is to read it cannot. */
  get warnings() {
    return this.#typed.map((clue, at) =>
      unreadWarning(clue, this.#unread?.clues[at] === clue ? this.#unread.words[at] : []),
    );
  }

  get #typed() {
    const count = CLUES_WRITTEN[this.state.your_move?.role ?? ""];
    return count ? this.draft.clues.slice(0, count) : [];
  }

  /** The server judges the clues as they are typed, and holds them in case time runs out. */
  #report = throttled(() => {
    if (this.#typed.length) this.link.tell({ type: "draft", at: this.state.at, clues: this.#typed });
  });
  #reported = "";

  /** Call this after each draw: typing, another tab, a new turn and a new connection all end in one. */
  reportDraft() {
    if (!this.ready) return;
    const now = JSON.stringify([this.link.online, this.state.at, this.state.your_move, this.#typed]);
    if (now !== this.#reported) this.#report();
    this.#reported = now;
  }

  /** @param {State} state */
  update(state) {
    const before = this.#state;
    this.#state = state;
    cardsInPlay.language = state.settings.options.language;
    if (!before) return;
    const heard = before.notices.at(-1)?.id ?? 0;
    const unseats = state.unseated.some((member) => !before.unseated.includes(member));
    for (const notice of state.view || before.view || unseats ? state.notices.filter((n) => n.id > heard) : []) {
      toast(told(notice.text), notice.secret_seat ? "secret" : "");
    }
    if (before.at !== state.at) this.#verdict = null;
    if (before.view && !before.view.outcome && state.view?.outcome) {
      this.justEnded = true;
      setTimeout(() => {
        this.justEnded = false;
        redraw();
      }, DOUBLE_TAP_MILLISECONDS);
    }
    const ended = Boolean(before.view?.outcome) !== Boolean(state.view?.outcome);
    if (ended || Boolean(before.view) !== Boolean(state.view)) scrollTo(0, 0);
    const appealed = before.view?.phase === "appeal" && !before.your_move;
    if (appealed && state.view?.phase === "clue" && state.your_move) {
      toast(t("The other spymaster did not allow that clue."), "bad");
    }
  }
}
