import { api, attempt, leaveFor } from "../../../lib/api.js";
import { remember } from "../../../lib/saved.js";
import { titleOf } from "../../../lib/words.js";

export const starter = { busy: false };

/** @param {string} level */
export const levelName = (level) => titleOf(level);

/** @param {Wire.PracticeSettings} settings */
export const start = (settings) =>
  attempt(starter, async () => {
    remember("practice", settings);
    await leaveFor(`/practice/${(await api("practice", settings)).id}`);
  });
