// Picks the page for the address. Each page is loaded only when it is opened.
import { show } from "./lib/dom.js";
import { loadMessages, t } from "./lib/messages.js";
import { toast } from "./lib/notify.js";
import { ignoreDoubleTaps } from "./lib/taps.js";
import { applyTheme, failurePage } from "./parts/frame.js";
import { keepPromptInView } from "./parts/pinned.js";

applyTheme();
ignoreDoubleTaps();
keepPromptInView();
const [, section, ...rest] = location.pathname.split("/");
/** @type {Record<string, () => Promise<{ open: (...rest: string[]) => unknown }>>} */
const pages = {
  r: () => import("./room/page.js"),
  practice: () => import("./games/decrypto/practice/page.js"),
  s: () => import("./study/page.js"),
  cards: () => import("./cards/page.js"),
};
const complaint = await loadMessages();
if (complaint) toast(complaint, "bad");
(pages[section] ?? (() => import("./home.js")))().then(
  (page) => page.open(...rest),
  () => show(() => failurePage(t("This page could not be loaded."), () => location.reload())),
);
