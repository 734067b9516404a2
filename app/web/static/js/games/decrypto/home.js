import { h } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { digit } from "./pieces.js";

const CLUES = Object.entries({ [t("orbit")]: 3, [t("low tide")]: 1, [t("encore")]: 4 });

/** @type {import("../index.js").FrontPageEntry} */
export const entry = {
  title: "Decrypto",
  about: t("Clues that your team can read, and theirs cannot."),
  picture: () =>
    h(
      "span.mini-lines",
      CLUES.map(([clue, slot]) => h("span.line", h("span.said", clue), digit(slot))),
    ),
  link: {
    href: "/practice",
    icon: "target",
    title: t("Practise Decrypto"),
    about: t("Alone against the interceptor. Then see what gave you away."),
  },
};
