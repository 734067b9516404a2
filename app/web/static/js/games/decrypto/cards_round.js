// One code with real cards, a step at a time: the clues, each team's guess, the reveal and the tokens.
import { h } from "../../lib/dom.js";
import { t, told } from "../../lib/messages.js";
import { toast } from "../../lib/notify.js";
import { blindness, codeText, sameList } from "../../lib/words.js";
import { button, field, form, input, toNextEmpty } from "../../parts/controls.js";
import { icon } from "../../parts/icons.js";
import { clueLines, codeDigits, codePicker, isCode, noCode } from "./pieces.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { Game } from "./cards_setup.js" */
/** @typedef {{ title: string, detail: string, desk: Child }} Stage */
/** @typedef {{ game: Game, step: Wire.DecryptoStep, sent: Wire.Underway }} Turn */

/** A game stored with no order follows both teams, unless it has only ever been told their codes. @param {Wire.DecryptoStep} step */
export function orderOf({ order, table }) {
  const onlyTheirs = !table.ours.length && table.theirs.length > (table.keywords ? 1 : 0);
  return order ?? (onlyTheirs ? "only theirs" : "own");
}

/** @param {Wire.DecryptoStep} step @returns {Wire.Underway} */
function nextCode(step) {
  const [ours, theirs] = [step.table.ours.length, step.table.theirs.length];
  const order = orderOf(step);
  const weSend = order !== "only theirs" && (ours === theirs ? order === "own" : ours < theirs);
  return { sender: weSend ? "own" : "opponent", round: (weSend ? ours : theirs) + 1, clues: [] };
}

/** Those who guess at this code, in the order that they are asked. Nobody intercepts in round 1. @param {Wire.Underway} sent @returns {Wire.Sender[]} */
const guessers = ({ sender, round }) => (round > 1 ? ["own", "opponent"] : [sender]);

/** @param {Turn} turn */
function clues({ game, step, sent }) {
  const ours = sent.sender === "own";
  const entry = game.draft(`${sent.sender} ${sent.round} clues`, () => ({ clues: ["", "", ""] }));
  /** @param {Partial<Wire.Underway>} known @param {Wire.CodeAnswer} [advice] */
  const toGuesses = (known, advice) => game.advance({ stage: guessers(sent)[0], sent: { ...sent, ...known }, advice });
  const read = () => {
    const clues = entry.clues.map((clue) => clue.trim());
    if (!clues.some(Boolean)) return toast(t("Enter the clues first."), "bad");
    if (!clues.every(Boolean) && !confirm(t("A clue is empty. Was it left blank at the table?"))) return;
    if (ours || !guessers(sent).includes("own")) return toGuesses({ clues });
    game.ask("intercept", { clues }, (/** @type {Wire.CodeAnswer} */ advice) => toGuesses({ clues }, advice));
  };
  // The bot keeps to one code for a round, or Undo would give the table a second set of clues.
  const written = game.draft(
    `bot ${sent.round} ${step.table.keywords}`,
    () => /** @type {Partial<Wire.Underway>} */ ({}),
  );
  const encrypt = () =>
    written.code
      ? toGuesses(written)
      : game.ask("encrypt", {}, (/** @type {Wire.Filed} */ { clues, code }) =>
          toGuesses(Object.assign(written, { clues, code })),
        );
  const mayEncrypt = ours && step.table.keywords;
  return {
    title: ours
      ? t("Round {round}: our clues", { round: sent.round })
      : t("Round {round}: their clues", { round: sent.round }),
    detail: mayEncrypt
      ? t("Type our encryptor's clues, or let the bot encrypt.")
      : t("Type the three clues as they are read out."),
    desk: form(
      { class: "stack" },
      read,
      h(
        ".row.fill",
        { onkeydown: toNextEmpty },
        [0, 1, 2].map((at) =>
          field(
            t("Clue {number}", { number: at + 1 }),
            input(entry.clues, at, { maxlength: 200, autocapitalize: "none" }),
          ),
        ),
      ),
      h(
        ".row.fill",
        h("button.primary.large", { disabled: game.busy }, t("On to the guesses")),
        mayEncrypt && button([icon("bot"), t("Let the bot encrypt")], encrypt, "large", { disabled: game.busy }),
      ),
    ),
  };
}

/** Three rows of slots, and a button that waits for a whole code. @param {Turn} turn @param {string} name @param {(code: string) => string} label @param {(code: Wire.Code) => unknown} chosen @param {Wire.Code} [proposed] */
function codeForm({ game, sent }, name, label, chosen, proposed) {
  const { code } = game.draft(`${sent.sender} ${sent.round} ${name} ${sent.clues} ${proposed}`, () => ({
    code: proposed ? [...proposed] : noCode(),
  }));
  return [
    codePicker(t("Slot"), sent.clues, code),
    button(
      isCode(code) ? label(codeText(code)) : t("Choose a slot for each clue"),
      () => chosen(/** @type {Wire.Code} */ ([...code])),
      "primary large",
      {
        disabled: game.busy || !isCode(code),
      },
    ),
  ];
}

/** @param {Turn} turn @param {Wire.Sender} team */
function guess(turn, team) {
  const { game, step, sent } = turn;
  const decoding = team === sent.sender;
  const advice = team === "own" ? step.advice : undefined;
  /** @param {Wire.Code} code */
  const lock = (code) =>
    game.advance({
      stage: guessers(sent)[guessers(sent).indexOf(team) + 1] ?? "reveal",
      sent: { ...sent, [decoding ? "decoded" : "intercepted"]: code },
    });
  const decode = () =>
    game.ask("decode", { clues: sent.clues }, (/** @type {Wire.CodeAnswer} */ advice) => game.advance({ advice }));
  const mayDecode = team === "own" && decoding && step.table.keywords && !sent.code && !advice;
  const { round } = sent;
  const [title, detail] = {
    own: decoding
      ? [
          t("Round {round}: we decode", { round }),
          sent.code
            ? t("Read the bot's clues aloud, then enter our guess.")
            : t("Enter our guess. Our encryptor keeps quiet."),
        ]
      : [
          t("Round {round}: we intercept", { round }),
          t("Take the bot's guess or change it, and keep it from the other team."),
        ],
    opponent: decoding
      ? [t("Round {round}: they decode", { round }), t("Enter their guess at their own code.")]
      : [t("Round {round}: they intercept", { round }), t("Enter their guess at our code.")],
  }[team];
  const desk = [
    advice &&
      h(
        "div",
        { role: "status" },
        h("p.advice", icon("bot"), t("The bot's guess:"), codeDigits(advice.code)),
        h("p", blindness(advice, sent.clues)),
        // A decoder's reasons could name our keywords aloud.
        !decoding && h("p.muted", told(advice.why ?? "")),
      ),
    mayDecode && button([icon("bot"), t("Ask the bot to decode")], decode, "", { disabled: game.busy }),
    codeForm(
      turn,
      team,
      (code) => (team === "own" ? t("We guess {code}", { code }) : t("They guess {code}", { code })),
      lock,
      advice?.code,
    ),
  ];
  return { title, detail, desk };
}

/** @param {Turn} turn */
function reveal(turn) {
  const { game, step, sent } = turn;
  /** @param {Wire.Code} code */
  const file = (code) =>
    game.take("reveal", { ...sent, code }, { order: orderOf(step), stage: "tokens", sent: { ...sent, code } });
  const title = t("Round {round}: the reveal", { round: sent.round });
  const { code, decoded } = sent;
  if (code) {
    const show = button(t("Reveal the bot's code"), () => file(code), "primary large", { disabled: game.busy });
    return {
      title,
      detail: t("The guesses are in. The bot can show its code."),
      desk: [clueLines(sent.clues, null), show],
    };
  }
  return {
    title,
    detail:
      sent.sender === "own"
        ? t("Enter the code on our encryptor's card.")
        : t("Enter the code on their encryptor's card."),
    desk: [
      codeForm(turn, "code", (text) => t("The code was {text}", { text }), file),
      decoded &&
        button(t("It was decoded: {code}", { code: codeText(decoded) }), () => file(decoded), "", {
          disabled: game.busy,
        }),
    ],
  };
}

/** @param {Turn} turn */
function tokens({ game, step, sent }) {
  const ours = sent.sender === "own";
  const news = [
    sameList(sent.intercepted, sent.code) &&
      (ours ? t("They take an interception token.") : t("We take an interception token.")),
    !sameList(sent.decoded, sent.code) &&
      (ours ? t("We take a miscommunication token.") : t("They take a miscommunication token.")),
  ].filter(Boolean);
  const next = nextCode(step).sender === "own" ? t("On to our clues") : t("On to their clues");
  const goOn = () => game.advance({ stage: undefined, sent: undefined });
  return {
    title: t("The code was {code}", { code: codeText(sent.code ?? []) }),
    detail: news.join(" ") || t("Nobody takes a token."),
    desk: [
      clueLines(sent.clues, sent.code ?? null),
      button(step.verdict ? t("See the result") : next, goOn, "primary large"),
    ],
  };
}

/** @param {Game} game @param {Wire.DecryptoStep} step @returns {Stage} */
export function stageOf(game, step) {
  const turn = { game, step, sent: step.sent ?? nextCode(step) };
  if (!step.stage) return clues(turn);
  if (step.stage === "reveal") return reveal(turn);
  return step.stage === "tokens" ? tokens(turn) : guess(turn, step.stage);
}
