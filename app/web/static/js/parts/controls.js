import { h } from "../lib/dom.js";
import { cardLanguages, t } from "../lib/messages.js";
import { remember } from "../lib/saved.js";
import { titleOf } from "../lib/words.js";

/** @import { Child, InputChange, Props } from "../lib/dom.js" */

/** @template T @typedef {[value: T, label: string, spoken?: string]} Option */

/** @param {Child} label @param {(event: MouseEvent) => unknown} onclick @param {string} kind @param {Props} props */
export function button(label, onclick, kind = "", props = {}) {
  return h("button", { type: "button", class: kind, onclick, ...props }, label);
}

/** @param {Props} props @param {() => unknown} submit @param {Child[]} children */
export function form(props, submit, ...children) {
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
  return h("form", { ...props, onsubmit }, children);
}

/** Enter goes to the next empty input, and submits nothing while there is one. @param {KeyboardEvent} event */
export function toNextEmpty(event) {
  const inputs = [.../** @type {HTMLElement} */ (event.currentTarget).querySelectorAll("input")];
  const empty = event.key === "Enter" && inputs.find(({ value }) => !value.trim());
  if (!empty) return;
  event.preventDefault();
  empty.focus();
}

/**
 * Radio buttons drawn as one strip.
 * @template T @param {string} legend @param {Option<T>[]} options @param {T} chosen @param {(value: T) => unknown} choose @param {Props} props
 */
export function choice(legend, options, chosen, choose, props = {}) {
  /** @param {Option<T>} option */
  const option = ([value, label, spoken]) =>
    h(
      "label",
      h("input", {
        type: "radio",
        name: legend,
        checked: value === chosen,
        "aria-label": spoken,
        onchange: () => choose(value),
      }),
      h("span", label),
    );
  return h("fieldset.choice", props, h("legend", legend), h(".strip", options.map(option)));
}

/**
 * Makes choices that keep `owner[name]` up to date.
 * @template Owner @param {Owner} owner
 * @returns {<Name extends keyof Owner>(legend: string, name: Name, options: Option<Owner[Name]>[]) => Child}
 */
export const picker = (owner) => (legend, name, options) =>
  choice(legend, options, owner[name], (value) => (owner[name] = value));

/**
 * For a choice that is too long for a strip.
 * @template T @param {string} label @param {Option<T>[]} options @param {T} chosen @param {(value: T) => unknown} choose
 */
export function dropdown(label, options, chosen, choose) {
  return h(
    "select",
    {
      "aria-label": label,
      value: String(chosen),
      onchange: (event) => choose(options[event.currentTarget.selectedIndex][0]),
    },
    options.map(([value, text]) => h("option", { value: String(value) }, text)),
  );
}

/** Terms, each with its name as the label. @template {string} T @param {T[]} values @returns {Option<T>[]} */
export const named = (values) => values.map((value) => [value, titleOf(value)]);

export const styles = () => named(["cautious", "balanced", "bold"]);

/** A handler that asks before it acts, if there is a question. @param {string | false} question @param {() => void} work */
export const confirmed = (question, work) => () => (!question || confirm(question)) && work();

/** @param {string} label @param {boolean} checked @param {(checked: boolean) => unknown} change */
export function toggle(label, checked, change, disabled = false) {
  /** @param {InputChange} event */
  const onchange = (event) => change(event.currentTarget.checked);
  return h("label.toggle", h("input", { type: "checkbox", checked, disabled, onchange }), label);
}

/**
 * A text input that keeps `owner[name]` up to date.
 * @template {object} Owner @param {Owner} owner @param {keyof Owner} name @param {Props & { changed?: () => unknown, tag?: string }} props
 */
export function input(owner, name, { changed, tag = "input", ...props } = {}) {
  /** @param {InputChange} event */
  const oninput = (event) => {
    Reflect.set(owner, name, event.currentTarget.value);
    changed?.();
  };
  return h(tag, { autocomplete: "off", ...props, value: owner[name] ?? "", oninput });
}

/** @param {string} label @param {Child} control */
export function field(label, control) {
  return h("label.field", h("span", label), control);
}

/** @param {string} chosen @param {(code: string) => unknown} choose */
export function languageField(chosen, choose) {
  const label = t("Language of the cards");
  return field(label, dropdown(label, cardLanguages(), chosen, choose));
}

/** @param {{ name: string }} owner */
export function nameField(owner) {
  const changed = () => remember("name", owner.name);
  return field(
    t("Your name"),
    input(owner, "name", { changed, maxlength: 20, required: true, autocomplete: "nickname" }),
  );
}
