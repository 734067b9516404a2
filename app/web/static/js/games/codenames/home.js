import { t } from "../../lib/messages.js";
import { miniBoard } from "../../parts/board.js";

/** @type {import("../index.js").FrontPageEntry} */
export const entry = {
  title: "Codenames",
  about: t("One word to find your agents. Mind the assassin."),
  picture: () => miniBoard(t("whale piano comet fork anchor shark"), ["blue", null, "red", null, "blue", "assassin"]),
};
