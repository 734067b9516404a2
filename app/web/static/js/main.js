// Picks the page for the address. Each page is loaded only when it is opened.
import { applyTheme } from "./parts/frame.js";

applyTheme();
const [, section, key, mode] = location.pathname.split("/");
/** @type {Record<string, () => Promise<{ open: (key: string, mode: string) => unknown }>>} */
const pages = {
  r: () => import("./room/page.js"),
  practice: () => import("./games/decrypto/practice/page.js"),
  cards: () => import("./cards/page.js"),
};
const page = await (pages[section] ?? (() => import("./home.js")))();
page.open(key, mode);
