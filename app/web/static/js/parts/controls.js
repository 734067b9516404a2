import { h } from "../lib/dom.js";

export const STYLES = [["cautious", "Cautious"], ["balanced", "Balanced"], ["bold", "Bold"]];

export function button(label, onclick, kind = "", props = {}) {
  return h("button", { type: "button", class: kind, onclick, ...props }, label);
}

export function form(props, submit, ...children) {
  const onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
  return h("form", { ...props, onsubmit }, children);
}

/** Radio buttons drawn as one strip. `options` holds [value, label] pairs. */
export function choice(legend, options, chosen, choose, props = {}) {
  const option = ([value, label, spoken]) => h("label",
    h("input", {
      type: "radio", name: legend, checked: value === chosen, "aria-label": spoken,
      onchange: () => choose(value),
    }),
    h("span", label));
  return h("fieldset.choice", props, h("legend", legend), h(".strip", options.map(option)));
}

export function toggle(label, checked, change, disabled = false) {
  const onchange = (event) => change(event.target.checked);
  return h("label.toggle", h("input", { type: "checkbox", checked, disabled, onchange }), label);
}

/** A text input that keeps `owner[name]` up to date. */
export function input(owner, name, { changed, tag = "input", ...props } = {}) {
  const oninput = (event) => {
    owner[name] = event.target.value;
    changed?.();
  };
  return h(tag, { autocomplete: "off", ...props, value: owner[name] ?? "", oninput });
}

export function field(label, control) {
  return h("label.field", h("span", label), control);
}

export function nameField(owner) {
  return field("Your name", input(owner, "name", { maxlength: 20, required: true, autocomplete: "nickname" }));
}
