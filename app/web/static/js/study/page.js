// Where a study's link leads: the consent text, or back to where the participant was.
import { allGames } from "../games/index.js";
import { api, attempt, isGone, messageOf } from "../lib/api.js";
import { h, redraw, show } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { recall, remember } from "../lib/saved.js";
import { button } from "../parts/controls.js";
import { frame, retryPanel } from "../parts/frame.js";
import { paragraphs, sheet, Visit } from "./visit.js";

const page = {
  link: "",
  busy: false,
  declined: false,
  failure: /** @type {unknown} */ (null),
  welcome: /** @type {Wire.Welcome | null} */ (null),
  visit: /** @type {Visit | null} */ (null),
};

const newToken = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");

/** Behind an open link the browser names the participant, so that agreeing again takes no second place. @param {"arrive" | "agree"} what */
async function enter(what) {
  const token = recall(`study.${page.link}`, newToken());
  if (what === "agree") remember(`study.${page.link}`, token);
  /** @type {Wire.Welcome} */
  const welcome = await api(`study/${what}`, { link: page.link, token });
  page.welcome = welcome;
  document.title = welcome.title;
  if (!welcome.joined) return;
  // A personal link is its own token, and must not be left on a shared computer.
  if (welcome.joined.token !== token) remember(`study.${page.link}`, null);
  history.replaceState(null, "", `/s/${welcome.joined.token}`);
  page.visit = new Visit(welcome, welcome.joined);
  scrollTo(0, 0);
}

function arrive() {
  page.failure = null;
  enter("arrive")
    .catch((error) => (page.failure = error))
    .finally(redraw);
}

function render() {
  const { welcome, failure } = page;
  if (page.visit) return page.visit.render();
  if (!page.link) return sheet("no link", t("This is a study"), h("p", t("Open the link that you were given.")));
  if (isGone(failure)) return sheet("gone", t("This link does not work"), h("p", messageOf(failure)));
  if (failure) return frame({ key: "failure", home: location.pathname }, retryPanel(failure, arrive));
  if (!welcome) return sheet("loading", t("Loading…"));
  if (welcome.full)
    return sheet("full", welcome.title, h("p", t("This study has all the participants that it needs.")));
  if (page.declined) {
    return sheet(
      "declined",
      t("You are not taking part"),
      h("p", t("Nothing about you has been stored. You can close this page.")),
      button(t("Go back"), () => (page.declined = false)),
    );
  }
  return sheet(
    "consent",
    welcome.title,
    paragraphs(welcome.consent),
    button(t("I agree to take part"), () => attempt(page, () => enter("agree")), "primary large"),
    button(t("I do not agree"), () => (page.declined = true)),
  );
}

/** @param {string} link */
export function open(link) {
  page.link = link;
  allGames(); // It loads while the consent is read.
  if (link) arrive();
  show(render);
}
