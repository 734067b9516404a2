import { api, attempt, leaveFor } from "../../../lib/api.js";
import { remember } from "../../../lib/saved.js";

/** @type {Record<string, string>} */
const LEVEL_NAMES = { easy: "Easy", normal: "Normal", hard: "Hard" };
export const starter = { busy: false };

/** @param {string} level */
export const levelName = (level) => LEVEL_NAMES[level] ?? level;

/** @param {Wire.PracticeSettings} settings */
export const start = (settings) =>
  attempt(starter, async () => {
    remember("practice", settings);
    await leaveFor(`/practice/${(await api("practice", settings)).id}`);
  });
