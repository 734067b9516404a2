import { miniBoard } from "../../parts/board.js";

/** @type {import("../index.js").FrontPageEntry} */
export const entry = {
  title: "Duet",
  about: "Two partners, two sides of one key. Win or lose together.",
  picture: () =>
    miniBoard({ tide: "agent", moon: "agent", drum: null, maple: null, rocket: "agent", glove: "bystander" }),
  quickStart: "Play Duet with a bot",
};
