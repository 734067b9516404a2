// One game with real cards. The browser keeps every step, so it can undo and survive a reload.
import { api, attempt } from "../lib/api.js";
import { h, redraw } from "../lib/dom.js";
import { recall, remember } from "../lib/saved.js";
import { button, confirmed } from "../parts/controls.js";

const STEPS_KEPT = 40;
const SETTLING_MILLISECONDS = 400;
let settling = 0;

/** Just after a step the page takes no taps, or a double tap would hit whatever is drawn next. */
export const isSettling = () => settling > 0;

/** @param {() => unknown} change */
export function settleAfter(change) {
  change();
  settling += 1;
  setTimeout(() => {
    settling -= 1;
    redraw();
  }, SETTLING_MILLISECONDS);
}

/** @template {{ table: object }} Step */
export class FollowedGame {
  /** @type {Wire.Style} */
  style = "balanced";
  busy = false;

  /**
   * `reset` clears whatever was typed for the step before.
   * @param {string} name @param {() => unknown} reset
   */
  constructor(name, reset) {
    this.name = name;
    this.reset = reset;
    /** @type {Step[]} */
    this.steps = recall(`cards.${name}`, []);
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
    return attempt(this, async () => answered(await api(`cards/${this.name}`, body)));
  }

  /** @param {string} step */
  take(step, fields = {}) {
    return this.ask(step, fields, (/** @type {Step} */ next) => this.#keep([...this.steps, next].slice(-STEPS_KEPT)));
  }

  /** Changes the latest step, and forgets the others, so that it cannot be undone. @param {Partial<Step>} change */
  conclude(change) {
    this.#keep(this.steps.slice(-1).map((step) => ({ ...step, ...change })));
  }

  tools() {
    return h(
      ".row",
      button("Undo", () => this.#keep(this.steps.slice(0, -1)), "small", {
        disabled: this.busy || this.steps.length < 2,
      }),
      button(
        "New game",
        confirmed("Forget this game?", () => this.#keep([])),
        "small",
        { disabled: this.busy },
      ),
    );
  }

  /** @param {Step[]} steps */
  #keep(steps) {
    this.steps = steps;
    remember(`cards.${this.name}`, steps);
    settleAfter(this.reset);
  }
}
