import { t } from "../../lib/messages.js";
import { miniBoard } from "../../parts/board.js";

/** @type {import("../index.js").FrontPageEntry} */
export const entry = {
  title: "Duet",
  about: t("Two partners, two sides of one key. Win or lose together."),
  picture: () =>
    miniBoard(t("tide moon drum maple rocket glove"), ["agent", "agent", null, null, "agent", "bystander"]),
  quickStart: t("Play Duet with a bot"),
};
