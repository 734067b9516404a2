// The researcher's questions after a game.
import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { field, input } from "../parts/controls.js";

/** @typedef {Record<string, string | number | null>} Answers */

/** @param {Wire.Question} question @param {Answers} answers @param {string | number} value */
function option({ name, required }, answers, value) {
  const checked = answers[name] === value;
  const onchange = () => (answers[name] = value);
  return h("label", h("input", { type: "radio", name, required, checked, onchange }), h("span", value));
}

/** @param {Wire.Question} question @param {Answers} answers @param {number} [longest] */
export function questionField(question, answers, longest) {
  const { name, text, scale, ends, choices, required } = question;
  const optional = !required && h("small.muted", t("You may skip this question."));
  if (!scale && !choices) {
    return h(
      ".question",
      field(text, input(answers, name, { tag: "textarea", rows: 3, maxlength: longest, required })),
      h("small.muted", t("Write nothing that could identify you.")),
      optional,
    );
  }
  const values = choices ?? Array.from({ length: scale ?? 0 }, (_, at) => at + 1);
  return h(
    "fieldset.question",
    { "data-repeats": true },
    h("legend", text),
    h(
      scale ? ".strip" : ".listed",
      values.map((value) => option(question, answers, value)),
    ),
    ends && h(".scale-ends", h("small", `1: ${ends[0]}`), h("small", `${scale}: ${ends[1]}`)),
    optional,
  );
}
