// The bar at the top of every page, and the pages that only have something to say.
import { isGone, messageOf } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { loadingFailed } from "../lib/later.js";
import { pageLanguage, pageLanguages, switchLanguage, t } from "../lib/messages.js";
import { recall, remember } from "../lib/saved.js";
import { button, dropdown } from "./controls.js";
import { icon } from "./icons.js";

/** @import { Child } from "../lib/dom.js" */

/**
 * @typedef {object} Prompt
 * @property {Child} title
 * @property {string | false | null} [detail]
 * @property {string} [spoken] The title for screen readers, where it is not plain text.
 * @property {Wire.Team | null} [team]
 * @property {boolean} [yours] Whether it asks something of this person.
 * @property {Child} [aside]
 */

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
systemIsDark.addEventListener("change", applyTheme);
const isDark = () => recall("dark", systemIsDark.matches);

export function applyTheme() {
  document.documentElement.dataset.theme = isDark() ? "dark" : "light";
}

function switchTheme() {
  remember("dark", isDark() === systemIsDark.matches ? !isDark() : null);
  applyTheme();
}

/** It shows only the code, which leaves a phone's bar its room. */
const languageSwitch = () =>
  h(
    "span.button.quiet.square.language",
    h("span", { "aria-hidden": true }, pageLanguage().toUpperCase()),
    dropdown(t("Language of the page"), pageLanguages(), pageLanguage(), switchLanguage),
  );

/** @param {{ subject?: string, key?: string | number, home?: string }} page @param {Child[]} content */
export function frame({ subject, key, home = "/" }, ...content) {
  const theme = { "aria-label": t("Dark theme"), "aria-pressed": isDark(), onclick: switchTheme };
  return h(
    ".frame",
    h(
      "header.bar",
      h("a.brand", { href: home }, h("img", { src: "/static/icon.svg", alt: "" }), "Cluesmith"),
      h("span.subject", subject),
      h(".tools", languageSwitch(), h("button.quiet.square", theme, icon("theme"))),
    ),
    loadingFailed() && retryPanel(t("Part of this page could not be loaded."), () => location.reload()),
    h("main", { key }, content),
  );
}

/** @param {string} title @param {string} [text] */
export function messagePage(title, text) {
  return frame(
    { key: "message" },
    h(
      "section.panel.narrow",
      h("h1", title),
      text && [h("p", text), h("a.button.primary", { href: "/" }, t("Front page"))],
    ),
  );
}

/** In place of a part that a request did not bring. @param {unknown} error @param {() => unknown} retry */
export const retryPanel = (error, retry) =>
  h(".panel.retry", { role: "alert" }, h("p", messageOf(error)), button(t("Try again"), retry, "primary"));

/** In place of a game that a request did not bring. @param {unknown} error @param {() => unknown} retry */
export const failurePage = (error, retry) =>
  isGone(error)
    ? messagePage(t("This game is closed"), messageOf(error))
    : frame({ key: "failure" }, retryPanel(error, retry));

/**
 * What is happening, and what to do about it. It stays in view however the page is scrolled.
 * @param {Prompt} prompt
 */
export function prompt({ team, yours, title, detail, aside }) {
  const panel = h(
    ".prompt",
    { class: [team, yours && "yours"], tabindex: -1, "data-prompt": true },
    team && h("span.emblem", icon(team)),
    h(".prompt-text", h("h1", title), detail && h("p", detail)),
    aside,
  );
  return h(".prompt-place", { key: "prompt" }, panel);
}
