// One game at a real table. The browser keeps every step, so it can undo and survive a reload.
import { api, attempt } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { recall, remember } from "../lib/saved.js";
import { button } from "../parts/controls.js";

const STEPS_KEPT = 40;

/** @template {{ table: object }} Step */
export class Sitting {
  /** @type {Wire.Style} */
  style = "balanced";
  busy = false;

  /**
   * `reset` clears whatever was typed for the step before.
   * @param {string} game @param {() => unknown} reset
   */
  constructor(game, reset) {
    this.game = game;
    this.reset = reset;
    /** @type {Step[]} */
    this.steps = recall(`cards.${game}`, []);
  }

  get now() {
    return this.steps.at(-1);
  }

  /**
   * Asks the bot something that leaves the table as it is.
   * @template Answer @param {string} step @param {object} fields @param {(answer: Answer) => unknown} answered
   */
  ask(step, fields, answered) {
    const body = { step, style: this.style, table: this.now?.table, ...fields };
    return attempt(this, async () => answered(await api(`cards/${this.game}`, body)));
  }

  /** @param {string} step */
  take(step, fields = {}) {
    return this.ask(step, fields, (/** @type {Step} */ next) => this.#keep([...this.steps, next].slice(-STEPS_KEPT)));
  }

  tools() {
    return h(
      ".row",
      button("Undo", () => this.#keep(this.steps.slice(0, -1)), "small"),
      button("New game", () => confirm("Forget this game?") && this.#keep([]), "small"),
    );
  }

  /** @param {Step[]} steps */
  #keep(steps) {
    this.steps = steps;
    remember(`cards.${this.game}`, steps);
    this.reset();
  }
}
