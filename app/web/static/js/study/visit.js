// A participant's pages once they have agreed: before a game, in it, after it, and at the end.
import { screensOf } from "../games/index.js";
import { api, attempt } from "../lib/api.js";
import { afterEachDraw, h, redraw } from "../lib/dom.js";
import { draft, dropDrafts } from "../lib/drafts.js";
import { t } from "../lib/messages.js";
import { titleOf } from "../lib/words.js";
import { button, confirmed, form } from "../parts/controls.js";
import { frame } from "../parts/frame.js";
import { icon } from "../parts/icons.js";
import { howToPlay } from "../room/how_to_play.js";
import { Room } from "../room/room.js";
import { questionField } from "./questions.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { GameRoom } from "../room/room.js" */
/** @import { Answers } from "./questions.js" */

/** @type {Record<string, string>} */
const ROLES = {
  spymaster: t("You give the clues, and a bot guesses."),
  guesser: t("A bot gives the clues, and you guess."),
  player: t("You and a bot give each other clues."),
  encryptor: t("In every round you write your team's clues, and a bot decodes them."),
  decoder: t("In every round a bot writes your team's clues, and you decode them."),
  interceptor: t("Two bots send each other codes, and you try to intercept them."),
};

/** The researcher's text. A blank line or a list's item begins a paragraph. @param {string | null | undefined} text */
export const paragraphs = (text) =>
  text?.split(/\n\s*\n|\n(?=\s*(?:[-*•]|\d+\.) )/).map((paragraph) => h("p", paragraph));

/** @param {string} key @param {string} title @param {Child[]} content */
export const sheet = (key, title, ...content) =>
  frame(
    { key, home: location.pathname },
    h("section.panel.narrow.study", h("h1", { tabindex: -1, "data-prompt": true }, title), content),
  );

export class Visit {
  busy = false;

  /** @param {Wire.Welcome} welcome @param {{ room: string, token: string }} joined */
  constructor(welcome, { room, token }) {
    this.welcome = welcome;
    this.token = token;
    this.room = new Room(room, "player");
    this.room.study = { ending: () => this.#questions(), menu: () => this.#menu() };
    this.room.link.token = token;
    this.room.link.open();
    afterEachDraw(() => this.room.reportDraft());
    setInterval(() => this.room.ready && this.room.state.deadline && redraw(), 500);
  }

  get #progress() {
    return /** @type {Wire.StudyProgress} */ (this.room.state.study);
  }

  render() {
    const { room, welcome } = this;
    if (room.gone) return sheet("gone", welcome.title, h("p", room.gone));
    if (!room.ready) return sheet("connecting", t("Connecting…"), h("p", room.link.trouble));
    const { stage, games } = this.#progress;
    document.title = room.state.your_move ? `${t("Your move")} · ${welcome.title}` : welcome.title;
    if (stage === "ready") return this.#ready();
    if (stage === "done") return this.#done();
    if (stage === "closed") {
      return sheet(stage, t("This study has closed"), h("p", t("No more games can be played.")), this.#leaving());
    }
    if (stage === "withdrawn") {
      return sheet(stage, t("You have withdrawn"), h("p", t("Your games and your answers have been deleted.")));
    }
    const team = room.chair?.team;
    return frame(
      {
        subject: t("Game {game} of {games}", { game: room.state.game, games }),
        key: room.state.game,
        home: location.pathname,
      },
      !room.link.online && h("p.offline", { role: "status" }, t("Reconnecting… Nothing is lost.")),
      room.facts.has_rivals && team && h("p.own-team", icon(team), t("You play for {team}.", { team: titleOf(team) })),
      screensOf(room.facts.game, "room")?.screen(/** @type {GameRoom} */ (room)),
    );
  }

  /** @param {string} what @param {object} fields @param {() => unknown} [then] */
  #post(what, fields, then) {
    return attempt(this, () => api(`study/${what}`, { token: this.token, ...fields }).then(then));
  }

  #ready() {
    const game = this.room.state.game + 1;
    return sheet(
      `ready ${game}`,
      t("Game {game} of {games}", { game, games: this.#progress.games }),
      game === 1 && paragraphs(this.welcome.instructions),
      h("p", h("strong", ROLES[this.#progress.role])),
      howToPlay(this.room, game === 1),
      button(t("Start the game"), () => this.#post("start", { game }), "primary large"),
      this.#leaving(),
    );
  }

  #questions() {
    const { room } = this;
    const { questions = [], longest_answer: longest } = this.#progress;
    const { game } = room.state;
    const name = `study ${room.id} ${game}`;
    const answers = draft(name, () => /** @type {Answers} */ ({}));
    return form(
      { class: "panel study", key: "questions" },
      () => this.#post("answer", { game, answers }, () => dropDrafts(name)),
      room.view?.outcome?.reason === "forfeit" &&
        h("p", t("A bot could not go on, so this game ended early. That was not your doing.")),
      questions.map((question) => questionField(question, answers, longest)),
      h("button.primary.large", { disabled: room.justEnded }, t("Continue")),
    );
  }

  #done() {
    const { code, debrief } = this.#progress;
    return sheet(
      "done",
      t("Thank you"),
      h("p", t("You have finished the study. This is your completion code.")),
      h("p.completion-code", code),
      paragraphs(debrief),
      this.#leaving(),
    );
  }

  #menu() {
    return h(".stack.menu", h("p.muted", ROLES[this.#progress.role]), howToPlay(this.room, false), this.#leaving());
  }

  #leaving() {
    const forget = () => {
      for (const kind of ["study", "room"]) dropDrafts(`${kind} ${this.room.id}`);
    };
    const withdraw = confirmed(t("Withdraw, and delete all your games and answers? This cannot be undone."), () =>
      this.#post("withdraw", {}, forget),
    );
    return h(
      "details.panel",
      h("summary", h("h2", t("Come back later, or withdraw"))),
      h(
        ".stack",
        h("p", t("Everything is saved. This address brings you back on any device, so keep it to yourself.")),
        h("p.own-address", location.href),
        paragraphs(this.welcome.consent),
        button(t("Withdraw from the study"), withdraw),
      ),
    );
  }
}
