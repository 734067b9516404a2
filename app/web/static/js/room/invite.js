import { api } from "../lib/api.js";
import { copyFrom } from "../lib/clipboard.js";
import { h, redraw } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { toast } from "../lib/notify.js";
import { button, dropdown, field } from "../parts/controls.js";
import { icon } from "../parts/icons.js";

/** @import { Room } from "./room.js" */

/** @type {Wire.Invitation | null} */
let invitation = null;
/** Which of the server's addresses is on show. */
let chosen = 0;

async function copy() {
  toast((await copyFrom(".invite input")) ? t("The link is copied.") : t("The link is selected: copy it from there."));
}

/** @param {Room} room */
export function invite(room) {
  if (!invitation) {
    invitation = { link: `${location.origin}/r/${room.id}` };
    api(`rooms/${room.id}/invitation`).then(
      (answer) => {
        invitation = answer;
        redraw();
      },
      () => {},
    );
  }
  const links = [invitation.link, ...(invitation.others ?? [])];
  const link = links[chosen];
  const label = t("If phones cannot connect, try another address");
  /** @type {[number, string][]} */
  const addresses = links.map((each, at) => [at, new URL(each).hostname]);
  return h(
    ".invite",
    h("img.qr", { src: `/api/rooms/${room.id}/qr.svg?choice=${chosen}`, alt: t("QR code of the room's link") }),
    h(
      ".stack",
      h("input", { readonly: true, value: link, "aria-label": t("The room's link") }),
      !room.isScreen &&
        h(
          ".row",
          button([icon("link"), t("Copy link")], copy, "small"),
          h("a.button.small", { href: `/r/${room.id}/table`, target: "_blank" }, icon("screen"), t("Table screen")),
        ),
    ),
    links.length > 1 &&
      h(
        ".caveat",
        field(
          label,
          dropdown(label, addresses, chosen, (at) => (chosen = at)),
        ),
      ),
    invitation.this_computer_only &&
      h(
        "p.muted.caveat",
        t("Only this computer can open the link. To let phones in, start the server with this option:"),
        " ",
        h("code", "--host 0.0.0.0"),
      ),
  );
}
