// The daily deal. This browser plays it once a day in each language.
import { api, attempt, leaveFor } from "../../../lib/api.js";
import { copyFrom } from "../../../lib/clipboard.js";
import { h, redraw } from "../../../lib/dom.js";
import { t, told } from "../../../lib/messages.js";
import { toast } from "../../../lib/notify.js";
import { recall, remember } from "../../../lib/saved.js";
import { button } from "../../../parts/controls.js";
import { starter } from "./starting.js";

/** The latest in each language. @returns {Record<string, { day: string, id: string, shared: string | null }>} */
const played = () => recall("practice.daily", {});

/** By this device's calendar, as YYYY-MM-DD. */
function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** @param {string} language */
const todays = (language) => (played()[language]?.day === today() ? played()[language] : null);

/** @param {string} id @param {Wire.Practice} game */
export function keepDaily(id, { language, shared }) {
  const kept = played()[language];
  if (kept?.id === id) remember("practice.daily", { ...played(), [language]: { ...kept, shared } });
}

/** A deal that the server lost before its end may be dealt again. @param {string} id */
export function forgetDaily(id) {
  const others = Object.entries(played()).filter(([, kept]) => kept.id !== id || kept.shared);
  remember("practice.daily", Object.fromEntries(others));
}

/** @param {Wire.PracticeSettings} settings */
const play = (settings) =>
  attempt(starter, async () => {
    const { level, language } = settings;
    const day = today();
    remember("practice", settings);
    const kept = todays(language) ?? { day, shared: null, ...(await api("practice", { level, language, day })) };
    remember("practice.daily", { ...played(), [language]: kept });
    await leaveFor(`/practice/${kept.id}`);
  });

async function copy() {
  const copied = await copyFrom(".shared");
  toast(copied ? t("Your result is copied.") : t("Your result is selected: copy it from there."));
  redraw();
}

/** @param {string} shared */
export const sharePanel = (shared) =>
  h(
    "section.panel",
    h("h2", t("Your daily result")),
    h("textarea.shared", {
      readonly: true,
      rows: 5,
      value: shared.split("\n").map(told).join("\n"),
      "aria-label": t("Your result, to share"),
    }),
    h("p.muted", t("It names no keyword, code or clue. ✅ is a clean round, ❓ misread, 👀 intercepted and 💥 both.")),
    button(t("Copy the result"), copy),
  );

/** @param {Wire.PracticeSettings} settings */
export function dailyPanel(settings) {
  const kept = todays(settings.language);
  if (kept?.shared) return sharePanel(kept.shared);
  return h(
    "section.panel",
    h("h2", t("The daily deal")),
    h("p", t("Everyone with this deck gets the same keywords and codes today. You encrypt for five rounds.")),
    h("p.muted", t("It is played at the level and in the language chosen above.")),
    button(kept ? t("Go on with today's deal") : t("Play today's deal"), () => play(settings)),
  );
}
