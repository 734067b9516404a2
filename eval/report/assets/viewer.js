// Steps through the report's games. Text from records is only ever set as text.

/** @typedef {{ touched: number[], gone?: number[] }} Marks  For one key: the cards guessed on it, and those out of play. */
/** @typedef {[heading: string, texts: [label: string, text: string][]]} Call */
/** @typedef {{ team: string | null, text: string, events: string[], reasons: string[], calls?: Call[], shown: Marks[] | number }} Step */
/**
 * @typedef {object} Exhibit
 * @property {string} tournament
 * @property {string} title
 * @property {string[]} players
 * @property {string} outcome
 * @property {Step[]} steps
 * @property {[name: string, emoji?: string][]} [cards]
 * @property {number} [columns]
 * @property {[title: string, sides: string[]][]} [keys]
 * @property {Record<string, string[]>} [keywords]
 * @property {[team: string, code: number[], clues: string[]][]} [sent]
 */

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @type {Exhibit[]} */
const games = JSON.parse(byId("data").textContent);
let game = games[0];
let played = 0;

/** @param {string} tag @param {string} className @param {(Node | string)[]} children */
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/** @param {Marks[]} marks */
function boards(marks) {
  return (game.keys ?? []).flatMap(([title, sides], which) => {
    const { touched = [], gone = [] } = marks[which] ?? {};
    const cards = (game.cards ?? []).map(([name, emoji], at) => {
      const state = touched.includes(at) ? "covered" : gone.includes(at) ? "gone" : "";
      const picture = emoji ? [element("span", "picture", emoji)] : [];
      return element("div", `${sides[at]} ${state}`, ...picture, name, element("small", "", sides[at]));
    });
    const board = element("div", "board", ...cards);
    board.style.setProperty("--columns", String(game.columns));
    return title ? [element("h3", "", title), board] : [board];
  });
}

/** @param {number} revealed */
function sheets(revealed) {
  return Object.entries(game.keywords ?? {}).flatMap(([team, keywords]) => {
    const slots = keywords.map((word, at) => element("div", "", element("b", "", `${at + 1} ${word}`)));
    for (const [sender, code, clues] of game.sent?.slice(0, revealed) ?? []) {
      if (sender !== team) continue;
      for (const [at, digit] of code.entries()) slots[digit - 1].append(element("div", "", clues[at]));
    }
    const name = team[0].toUpperCase() + team.slice(1);
    return [element("h3", "", name), element("div", `sheet ${team}`, ...slots)];
  });
}

/** @param {Step} step */
function told(step) {
  const reasons = step.reasons.map((line) => element("p", "note", line));
  const events = step.events.map((line) => element("b", "", line));
  return element("li", step.team ?? "", step.text, ...reasons, ...(step.calls ?? []).map(folded), ...events);
}

/** @param {Call} call */
function folded([heading, texts]) {
  const parts = texts.flatMap(([label, text]) => [element("small", "", label), element("pre", "", text)]);
  const absent = texts.length ? [] : ["cluesmith replay shows this call's text."];
  return element("details", "call", element("summary", "", heading), ...parts, ...absent);
}

/** @param {number} count */
function show(count) {
  played = Math.max(0, Math.min(count, game.steps.length));
  const over = played === game.steps.length;
  const shown = game.steps[played - 1]?.shown ?? (game.cards ? [] : 0);
  byId("table").replaceChildren(...(Array.isArray(shown) ? boards(shown) : sheets(shown)));
  const moves = byId("moves");
  moves.replaceChildren(...game.steps.slice(0, played).map(told));
  if (over) moves.append(element("li", "", element("b", "", game.outcome)));
  moves.scrollTop = moves.scrollHeight;
  byId("place").textContent = `Move ${played} of ${game.steps.length}`;
}

function choose() {
  game = games[Number(/** @type {HTMLSelectElement} */ (byId("choice")).value)];
  byId("players").textContent = game.players.join(" · ");
  show(1);
}

const groups = new Map();
games.forEach(({ tournament, title }, at) => {
  if (!groups.has(tournament)) {
    groups.set(tournament, Object.assign(element("optgroup", ""), { label: tournament }));
  }
  groups.get(tournament).append(new Option(title, String(at)));
});
byId("choice").append(...groups.values());
byId("choice").addEventListener("change", choose);
byId("first").addEventListener("click", () => show(0));
byId("back").addEventListener("click", () => show(played - 1));
byId("next").addEventListener("click", () => show(played + 1));
byId("last").addEventListener("click", () => show(Infinity));
byId("viewer").addEventListener("keydown", (event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (by && event.target !== byId("choice")) show(played + by);
});
choose();
