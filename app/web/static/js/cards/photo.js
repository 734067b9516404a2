// A photo of the board or the key. A file input needs no HTTPS, which phones on a home network lack.
import { api, attempt } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { clearToasts } from "../lib/notify.js";
import { icon } from "../parts/icons.js";
import { aids, language } from "./aids.js";

const LONGEST_SIDE = 2000;
const reader = { busy: false };

/** Upright by its EXIF tag, small enough to send quickly, and without that tag's place and time. @param {File} file */
async function shrunk(file) {
  const picture = await createImageBitmap(file).catch(() => {
    throw new Error(t("This browser cannot open that file. Choose a JPEG or PNG picture."));
  });
  const scale = Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height));
  const [width, height] = [picture.width, picture.height].map((side) => Math.ceil(side * scale));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  Object.assign(pen, { imageSmoothingQuality: "high", fillStyle: "white" });
  pen.fillRect(0, 0, width, height);
  pen.drawImage(picture, 0, 0, width, height);
  picture.close();
  return new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.9));
}

/** @param {string} label @param {{ of: "board" | "key", variant: string }} wanted @param {(scan: Wire.Scan) => unknown} read */
export function photoButton(label, wanted, read) {
  const camera = aids()?.camera;
  if (camera === undefined) return null;
  if (!camera) {
    return h(
      "p.muted",
      `${t("To read photos, run this in the server's Cluesmith folder:")} `,
      h("code", "pip install '.[camera]'"),
    );
  }
  /** @param {import("../lib/dom.js").InputChange} event */
  const onchange = ({ currentTarget: chooser }) => {
    const [file] = chooser.files ?? [];
    chooser.value = ""; // The same file may be chosen again.
    clearToasts(); // They are about the last photo.
    if (file)
      attempt(reader, async () =>
        read(await api(`cards/scan?${new URLSearchParams({ ...wanted, language: language() })}`, await shrunk(file))),
      );
  };
  return h(
    "label.button.photo",
    icon("eye"),
    h("span", { role: "status" }, reader.busy ? t("Reading the photo…") : label),
    h("input.unseen", { type: "file", accept: "image/*", disabled: reader.busy, "aria-label": label, onchange }),
  );
}
