import { h } from "../../lib/dom.js";
import { digit } from "./pieces.js";

const CLUES = Object.entries({ orbit: 3, "low tide": 1, encore: 4 });

/** @type {import("../index.js").FrontPageEntry} */
export const entry = {
  title: "Decrypto",
  about: "Clues that your team can read, and theirs cannot.",
  picture: () =>
    h(
      "span.mini-lines",
      CLUES.map(([clue, slot]) => h("span.line", h("span.said", clue), digit(slot))),
    ),
  link: {
    href: "/practice",
    icon: "target",
    title: "Practise Decrypto",
    about: "Alone against the interceptor. Then see what gave you away.",
  },
};
