import { api } from "../lib/api.js";
import { h, redraw } from "../lib/dom.js";
import { toast } from "../lib/notify.js";
import { button } from "../parts/controls.js";
import { icon } from "../parts/icons.js";

let invitation = null;

async function copy(event) {
  event.currentTarget.closest(".invite").querySelector("input").select();
  // Browsers offer the clipboard API only over HTTPS, which a home network rarely has.
  const copied = await navigator.clipboard?.writeText(invitation.link).then(() => true, () => false);
  toast(copied || document.execCommand("copy") ? "The link is copied." : "The link is selected: copy it from there.");
}

export function invite(room) {
  if (!invitation) {
    invitation = { link: `${location.origin}/r/${room.id}` };
    api(`rooms/${room.id}/invitation`).then((answer) => ((invitation = answer), redraw()), () => {});
  }
  return h(".invite",
    h("img.qr", { src: `/api/rooms/${room.id}/qr.svg`, alt: "QR code of the room's link" }),
    h(".stack",
      h("input", { readonly: true, value: invitation.link, "aria-label": "The room's link" }),
      !room.isScreen && h(".row",
        button([icon("link"), "Copy link"], copy, "small"),
        h("a.button.small", { href: `/r/${room.id}/table`, target: "_blank" }, icon("screen"), "Table screen"))),
    invitation.this_computer_only && h("p.muted.caveat", "Only this computer can open the link. To let phones in, start the server with ", h("code", "--host 0.0.0.0"), "."));
}
