// Where the player writes clues, or picks a code.
import { api, debounced } from "../../../lib/api.js";
import { h, redraw } from "../../../lib/dom.js";
import { draft } from "../../../lib/drafts.js";
import { t, told } from "../../../lib/messages.js";
import { recall } from "../../../lib/saved.js";
import { codeText, isUnreadable, sameList, unreadWarning } from "../../../lib/words.js";
import { button, form } from "../../../parts/controls.js";
import { icon } from "../../../parts/icons.js";
import { clueInputs, codeDigits, codePicker, isCode, noCode } from "../pieces.js";

/** @import { Table } from "./page.js" */

/** @type {Wire.PracticeVerdict | null} */
let verdict = null;
/** What the referee was last asked about. */
let asked = "";
let judge = () => {};
const judgeSoon = debounced(() => judge());

/** @param {string} path @param {number} round */
function draftOf(path, round) {
  const name = `${path} ${round}`;
  return draft(name, () => {
    const older = recall("practice-draft", { about: "", clues: [""] }); // from before drafts had one home
    return { clues: older.about === name ? older.clues : ["", "", ""], code: noCode() };
  });
}

/** @param {string} path @param {string[]} clues @returns {Promise<Wire.PracticeVerdict>} */
const check = (path, clues) => api(`${path}/check`, { clues });

/** Clues are judged however they came: by typing, from before a reload, or from another tab. @param {string} path @param {string[]} clues */
function keepJudged(path, clues) {
  if (asked === JSON.stringify(clues) || !clues.some(Boolean)) return;
  asked = JSON.stringify(clues);
  judge = async () => {
    const found = await check(path, clues).catch(() => null);
    if (found && sameList(found.clues, clues)) verdict = found;
    redraw();
  };
  judgeSoon();
}

/** A quick typist may send before any warning is drawn, so it asks. @param {string} path @param {string[]} clues */
async function approved(path, clues) {
  verdict = await check(path, clues);
  redraw();
  const { refusals, unread } = verdict;
  if (refusals.length) throw new Error(told(refusals[0].reason));
  const blind = clues.flatMap((clue, at) => (isUnreadable(clue, unread[at]) ? [unreadWarning(clue, unread[at])] : []));
  return !blind.length || confirm([...blind, t("Send the clues anyway?")].join("\n"));
}

/** @param {Table} table @param {Wire.Practice} game */
export function desk({ path, busy, move }, { view, reverse }) {
  const { clues, code } = draftOf(path, view.round);
  if (reverse) {
    const label = isCode(code) ? t("Lock {code}", { code: codeText(code) }) : t("Pick 3 slots");
    const lock = () => move(async () => ({ code: [...code] }));
    return (
      view.current &&
      h(
        "section.panel.desk",
        { key: view.round },
        codePicker(t("Slot"), view.current.clues, code),
        button([icon("lock"), label], lock, "primary large", { disabled: busy || !isCode(code) }),
      )
    );
  }
  keepJudged(path, clues);
  const refusals = verdict && sameList(verdict.clues, clues) ? verdict.refusals : [];
  const warnings = clues.map((clue, at) =>
    verdict?.clues[at] === clue ? unreadWarning(clue, verdict.unread[at]) : "",
  );
  const send = () => {
    const sent = [...clues];
    move(async () => ((await approved(path, sent)) ? { clues: sent } : null));
  };
  return (
    view.code &&
    form(
      { class: "panel desk", key: view.round },
      send,
      h("h2", t("Your code"), codeDigits(view.code)),
      clueInputs({ code: view.code, keywords: view.keywords.white, clues, refusals, warnings }),
      h("button.primary.large", { disabled: busy }, t("Send clues")),
    )
  );
}
