import { miniBoard } from "../../parts/board.js";

/** @type {import("../index.js").FrontPageEntry} */
export const entry = {
  title: "Codenames",
  about: "One word to find your agents. Mind the assassin.",
  picture: () => miniBoard({ whale: "blue", piano: null, comet: "red", fork: null, anchor: "blue", shark: "assassin" }),
};
