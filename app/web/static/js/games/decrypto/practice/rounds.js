// Revealed rounds, from the player's side of the table: what helps them is green, and what hurts is red.
import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/messages.js";
import { codeText, listed, percent, quoted } from "../../../lib/words.js";
import { icon } from "../../../parts/icons.js";
import { storyPanel } from "../../../parts/story.js";
import { digit } from "../pieces.js";

/** @param {Wire.Reading} reading @param {boolean} reverse */
function decoding({ right, guess }, reverse) {
  const code = codeText(guess);
  if (reverse) return right ? t("The bots decoded it.") : t("The bots misread it as {code}.", { code });
  return right ? t("Your teammate decoded it.") : t("Your teammate misread it as {code}.", { code });
}

/** @param {Wire.Reading} reading @param {boolean} reverse */
function interception({ right, guess }, reverse) {
  const code = codeText(guess);
  if (reverse) return right ? t("You intercepted it.") : t("You missed it with {code}.", { code });
  return right ? t("The interceptor caught it.") : t("The interceptor missed it with {code}.", { code });
}

/** @param {Wire.RoundReport} report @param {boolean} reverse */
export const roundText = ({ code, teammate, interceptor }, reverse) =>
  [
    t("The code was {code}.", { code: codeText(code) }),
    decoding(teammate, reverse),
    interceptor && interception(interceptor, reverse),
  ]
    .filter(Boolean)
    .join(" ");

/** @param {Wire.Reading} reading */
const certainty = ({ on_code: chance, unknown }) => [
  chance !== null &&
    h("p.meter", { "--share": chance }, h("span", t("Chance given to the true code")), h("strong", percent(chance))),
  unknown.length > 0 && h("p.muted", t("The bot did not know {clues}.", { clues: listed(unknown.map(quoted)) })),
];

/** @param {Wire.RoundReport} report @param {boolean} reverse */
export function revealed({ round, code, clues, teammate, interceptor }, reverse) {
  /** @param {boolean} token @param {string} shape @param {string} text */
  const badge = (token, shape, text) => h("p.badge", { class: token && (reverse ? "good" : "bad") }, icon(shape), text);
  return h(
    "li.reveal",
    { key: round },
    h("h3", t("Round {round}", { round })),
    h(
      "ul.filed",
      clues.map((clue, at) => h("li", digit(code[at]), clue)),
    ),
    badge(!teammate.right, teammate.right ? "check" : "bolt", decoding(teammate, reverse)),
    certainty(teammate),
    interceptor && [
      badge(interceptor.right, interceptor.right ? "eye" : "cross", interception(interceptor, reverse)),
      certainty(interceptor),
    ],
  );
}

/** The rounds already give the moves, so this keeps the reasons. @param {Wire.Story} story @param {boolean} reverse */
export function botsReasons(story, reverse) {
  /** @param {Wire.Step} step */
  const seat = ({ team, kind }) => {
    if (team === "black") return t("The interceptor");
    if (kind === "transmit") return t("Their encryptor");
    return reverse ? t("Their decoder") : t("Your teammate");
  };
  const reasoned = story.steps.filter((step) => step.reasons.length);
  const steps = reasoned.map((step) => ({ ...step, text: seat(step), team: null, events: [] }));
  return storyPanel({ ...story, steps }, { open: false, title: t("What the bots were thinking") });
}
