// One game with real cards. The browser keeps every step, so it can undo and survive a reload.
import { AllowableClue, api, attempt } from "../lib/api.js";
import { h, redraw } from "../lib/dom.js";
import { draft, dropDrafts } from "../lib/drafts.js";
import { t, untranslated } from "../lib/messages.js";
import { toast } from "../lib/notify.js";
import { recall, remember, whenAnotherTabSaves } from "../lib/saved.js";
import { listUnfinished, unlist } from "../lib/unfinished.js";
import { sameList } from "../lib/words.js";
import { button, confirmed } from "../parts/controls.js";
import { language } from "./aids.js";

/** @import { Child } from "../lib/dom.js" */

const STEPS_KEPT = 40;

/** @template {{ table: object, revealed?: boolean, about?: Wire.Notes, gaps?: number[] }} Step */
export class FollowedGame {
  /** @type {Wire.Style} */
  style = "balanced";
  busy = false;
  /** The card that is selected. @type {number | null} */
  card = null;
  /** Whether a card or a keyword is being corrected. */
  correcting = false;
  /** Whether this tab shows what only some at the table may see. A reload, a switch or a step hides it. */
  peeking = false;
  /** The clue that the referee has just refused, if its giver may insist. @type {string | null} */
  refused = null;

  /**
   * `title` is for the front page's list of unfinished games. `reset` clears what belongs to the step before.
   * @param {string} name @param {{ title: string, isOver: (step: Step) => boolean, reset?: () => unknown }} game
   */
  constructor(name, game) {
    this.name = name;
    this.game = game;
    /** @type {Step[]} */
    this.steps = this.#stored();
    this.#list();
    whenAnotherTabSaves(`cards.${name}`, () => this.#show(this.#stored()));
    addEventListener("cardsswitch", () => (this.peeking = false));
  }

  get now() {
    return this.steps.at(-1);
  }

  /**
   * What is typed for one decision. Undo finds it again, and only a new game drops it.
   * @template {object} T @param {string} decision @param {() => T} blank
   */
  draft(decision, blank) {
    return draft(`cards.${this.name}.${decision}`, blank);
  }

  /**
   * Asks the bot something that leaves the table as it is.
   * @template Answer @param {string} step @param {object} fields @param {(answer: Answer) => unknown} answered
   */
  ask(step, fields, answered) {
    const { steps } = this;
    const body = {
      step,
      style: this.style,
      language: language(),
      table: this.now?.table,
      about: this.now?.about,
      ...fields,
    };
    return attempt(this, async () => {
      const answer = await api(`cards/${this.name}`, body);
      if (this.#isLatest(steps)) answered(answer);
    });
  }

  /** A step that the server works out. `more` is what the page keeps with it. @param {string} step @param {Record<string, unknown>} fields @param {Partial<Step>} more */
  take(step, fields = {}, more = {}) {
    return this.ask(step, fields, (/** @type {Step} */ next) => {
      if (!this.now) dropDrafts(`cards.${this.name}.`); // The form holds the secrets.
      this.#add({ ...next, about: fields.about ?? this.now?.about, gaps: this.now?.gaps, ...more });
    });
  }

  /** A step that leaves the table as it is. @param {Partial<Step>} change */
  advance(change) {
    if (this.now && this.#isLatest(this.steps)) this.#add({ ...this.now, ...change });
  }

  /** Takes a step with a person's clue, and notes if the referee lets them insist. @param {string} clue @param {Promise<unknown>} taking */
  async judged(clue, taking) {
    if ((await taking) instanceof AllowableClue) this.refused = clue;
    redraw();
  }

  /** The end may have been a slip, so the secrets wait for this, and it cannot be undone. @param {string} question */
  revealButton(question) {
    const reveal = () =>
      this.#isLatest(this.steps) && this.#keep(this.steps.slice(-1).map((step) => ({ ...step, revealed: true })));
    return button(t("Show the key"), confirmed(question, reveal), "primary large");
  }

  /** @param {Child[]} more */
  tools(...more) {
    const undo = () => this.#isLatest(this.steps) && this.#keep(this.steps.slice(0, -1));
    const forget = () => {
      if (!this.#isLatest(this.steps)) return;
      dropDrafts(`cards.${this.name}.`);
      this.#keep([]);
    };
    return h(
      ".row",
      button(t("Undo"), undo, "small", { disabled: this.busy || this.steps.length < 2 }),
      more,
      button(t("New game"), confirmed(t("Forget this game?"), forget), "small", { disabled: this.busy }),
    );
  }

  /** @returns {Step[]} */
  #stored() {
    return recall(`cards.${this.name}`, []);
  }

  /** A tab that slept may have missed what another did. Then it catches up, and makes no move. @param {Step[]} seen */
  #isLatest(seen) {
    const stored = this.#stored();
    if (sameList(stored, seen)) return true;
    this.#show(stored);
    toast(t("This game went on in another tab. Here is where it stands now."));
    return false;
  }

  /** @param {Step} step */
  #add(step) {
    this.#keep([...this.steps, step].slice(-STEPS_KEPT));
  }

  /** @param {Step[]} steps */
  #keep(steps) {
    remember(`cards.${this.name}`, steps);
    this.#show(steps);
    this.#list();
  }

  #list() {
    const href = `/cards?game=${this.name}`;
    if (!this.now || this.game.isOver(this.now)) unlist(href);
    else listUnfinished({ href, icon: "cards", title: this.game.title, about: untranslated("The game is under way.") });
  }

  /** @param {Step[]} steps */
  #show(steps) {
    Object.assign(this, { steps, card: null, correcting: false, peeking: false, refused: null });
    this.game.reset?.();
  }
}
