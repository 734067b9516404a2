// What every game's screen has: its layout, the prompt with its clock, rulings, the end, and the room's menu.
import { h } from "../lib/dom.js";
import { t, told } from "../lib/messages.js";
import { speak } from "../lib/notify.js";
import { button, confirmed } from "../parts/controls.js";
import { prompt } from "../parts/frame.js";
import { icon } from "../parts/icons.js";
import { recordLink, storyPanel } from "../parts/story.js";
import { howToPlay } from "./how_to_play.js";
import { invite } from "./invite.js";
import { pastGames, runningScore } from "./past.js";
import { teams, watchers } from "./seats.js";

/** @import { GameRoom } from "./room.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { Prompt } from "../parts/frame.js" */

/** @param {GameRoom} room */
function countdown(room) {
  if (!room.state.deadline) return null;
  const left = Math.max(0, Math.ceil(room.state.deadline - room.link.clockOffset - Date.now() / 1000));
  return h(
    "span.timer",
    { role: "timer", class: left <= 10 && "urgent" },
    icon("clock"),
    `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`,
  );
}

/**
 * `latest` is the last thing that happened, which screen readers hear before the prompt.
 * @param {GameRoom} room @param {Prompt} text
 */
export function gamePrompt(room, text, latest = "") {
  const { view, your_move: yourMove } = room.state;
  speak([latest, text.spoken ?? text.title, text.detail].filter(Boolean).join(" — "));
  return prompt({
    yours: Boolean(yourMove || view.outcome || (view.phase === "challenge" && room.hosting)),
    ...text,
    aside: countdown(room),
  });
}

/** @param {GameRoom} room */
export const rulingDetail = (room) => {
  const host = room.member(room.state.host);
  if (room.hosting) return t("You rule on the challenge.");
  return host ? t("{name} rules on the challenge.", { name: host.name }) : t("The host rules on the challenge.");
};

/** @param {string} key @param {Child[]} content */
export const dock = (key, ...content) => h(".panel.dock", { key }, content);

/** @param {GameRoom} room @param {string} penalty A sentence on what follows if the clue breaks the rules. */
export function rulingDock(room, penalty) {
  return (
    room.hosting &&
    dock(
      "ruling",
      h("p", t("Does the clue break the rules?"), " ", penalty),
      h(
        ".row.fill",
        button(
          t("Uphold the challenge"),
          confirmed(t("Uphold the challenge, and give the penalty?"), () => room.play("ruling", { upheld: true })),
        ),
        button(t("The clue stands"), () => room.play("ruling", { upheld: false }), "primary"),
      ),
    )
  );
}

/** @param {GameRoom} room */
export const challengeButton = (room) =>
  room.view.can_challenge &&
  button(
    t("Challenge"),
    confirmed(t("Challenge this clue as against the rules?"), () => room.play("challenge")),
    "small quiet",
    { "aria-label": t("Challenge the clue") },
  );

/**
 * Sends clues. If the referee has objected, and that costs a penalty, it asks first.
 * @param {GameRoom} room @param {string} kind @param {object} fields @param {string} question
 */
export function sendClues(room, kind, fields, question) {
  const penalised = room.view.options.policy === "penalise" && Boolean(room.refusals?.length);
  if (!penalised || confirm(question)) room.play(kind, fields, penalised);
}

/** @param {GameRoom} room */
export function endDock(room) {
  if (room.study) return room.study.ending();
  return (
    !room.isScreen &&
    h(
      ".panel",
      runningScore(room),
      h(
        ".row.fill",
        room.mayArrange && [
          button(t("Rematch"), () => room.sendOnce("rematch"), "primary", { disabled: room.justEnded }),
          button(t("Seats and settings"), () => room.sendOnce("lobby"), "", { disabled: room.justEnded }),
        ],
        recordLink(`rooms/${room.id}/games/${room.state.game}`),
      ),
    )
  );
}

/** @param {GameRoom} room */
export function standInDock(room) {
  const { chair } = room;
  return (
    room.playing &&
    chair?.bot &&
    dock(
      "stand-in",
      h(
        ".row.ends",
        h("p", t("A bot is playing your seat.")),
        button(t("Take my seat back"), () => room.send("take-over", { chair: chair.id }), "primary"),
      ),
    )
  );
}

/** @param {GameRoom} room */
function roomMenu(room) {
  if (room.isScreen || room.isPast) return null;
  const seated = room.playing && room.chair;
  const exposed = room.state.notices.findLast((notice) => notice.secret_seat && notice.game === room.state.game);
  return h(
    ".stack.menu",
    watchers(room),
    exposed && h("p.muted.watchers", icon("lock"), told(exposed.text)),
    pastGames(room),
    howToPlay(room, false),
    h(
      "details.panel",
      h("summary", h("h2", t("Invite, leave or stop"))),
      h(
        ".stack",
        invite(room),
        h(
          ".row",
          seated &&
            button(
              t("Leave my seat"),
              confirmed(t("Leave your seat in the middle of this game?"), () => room.send("stand")),
              "small",
            ),
          seated &&
            !seated.bot &&
            button(
              t("Concede"),
              confirmed(t("Concede the game for your team?"), () => room.play("forfeit")),
              "small",
            ),
          room.playing &&
            room.hosting &&
            button(
              t("Stop the game"),
              confirmed(t("Stop this game and go back to the lobby?"), () => room.send("lobby")),
              "small",
            ),
        ),
        h(
          "ul.notices",
          { "aria-label": t("Announcements") },
          [...room.state.notices].reverse().map((notice) => h("li", told(notice.text))),
        ),
      ),
    ),
  );
}

/** What is left of something. @param {(string | false)[]} classes @param {Child} emblem @param {string} name @param {number} left @param {Child} [more] */
export const scoreTile = (classes, emblem, name, left, more) =>
  h(".score", { class: classes }, emblem, h("span.name", name), h("strong", left), h("small", " ", t("left")), more);

/** @param {GameRoom} room @param {(string | false)[]} classes @param {{ head: Child, main: Child, log: Child }} parts */
export function gameScreen(room, classes, { head, main, log }) {
  const { story } = room.state;
  return h(
    ".columns.play",
    { class: classes },
    h(".stack", h(".head", head), story && !room.isScreen && !room.study ? [main, storyPanel(story)] : main),
    h(".stack.side", !room.study && teams(room), log, room.study ? room.study.menu() : roomMenu(room)),
  );
}
