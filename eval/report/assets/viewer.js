"use strict";
// Steps through the report's games. Text from records is only ever set as text.

const byId = (id) => document.getElementById(id);
const games = JSON.parse(byId("data").textContent);
let game;
let played;

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

function board(covered) {
  const cards = game.cards.map(([word, side], at) =>
    element("div", covered.includes(at) ? `${side} covered` : side, word, element("small", "", side)),
  );
  return [element("div", "board", ...cards)];
}

function sheets(revealed) {
  return Object.entries(game.keywords).flatMap(([team, keywords]) => {
    const slots = keywords.map((word, at) => element("div", "", element("b", "", `${at + 1} ${word}`)));
    for (const [sender, code, clues] of game.sent.slice(0, revealed)) {
      if (sender !== team) continue;
      code.forEach((digit, at) => slots[digit - 1].append(element("div", "", clues[at])));
    }
    const name = team[0].toUpperCase() + team.slice(1);
    return [element("h3", "", name), element("div", `sheet ${team}`, ...slots)];
  });
}

function told(step) {
  const reasons = step.reasons.map((line) => element("p", "note", line));
  const events = step.events.map((line) => element("b", "", line));
  return element("li", step.team ?? "", step.text, ...reasons, ...events);
}

function show(count) {
  played = Math.max(0, Math.min(count, game.steps.length));
  const over = played === game.steps.length;
  const shown = game.steps[played - 1]?.shown;
  byId("table").replaceChildren(...(game.cards ? board(shown ?? []) : sheets(shown ?? 0)));
  const moves = byId("moves");
  moves.replaceChildren(...game.steps.slice(0, played).map(told));
  if (over) moves.append(element("li", "", element("b", "", game.outcome)));
  moves.scrollTop = moves.scrollHeight;
  byId("place").textContent = `Move ${played} of ${game.steps.length}`;
}

function choose() {
  game = games[byId("choice").value];
  byId("players").textContent = game.players.join(" · ");
  show(1);
}

const groups = new Map();
games.forEach(({ tournament, title }, at) => {
  if (!groups.has(tournament)) {
    groups.set(tournament, Object.assign(element("optgroup", ""), { label: tournament }));
  }
  groups.get(tournament).append(new Option(title, at));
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
