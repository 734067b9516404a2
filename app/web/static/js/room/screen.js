// The table screen. Nobody scrolls a television, so the page shrinks until all of it is in view.
import { region } from "../lib/dom.js";

const ZOOMS = [1, 0.92, 0.84, 0.77, 0.7, 0.63, 0.56, 0.5];
const root = document.documentElement;

function fit() {
  for (const zoom of ZOOMS) {
    root.style.setProperty("--zoom", String(zoom));
    if (root.scrollHeight <= innerHeight) return;
  }
}

export function fillScreen() {
  root.classList.add("screen");
  new MutationObserver(fit).observe(region("app"), { subtree: true, childList: true, characterData: true });
  addEventListener("resize", fit);
  document.fonts.addEventListener("loadingdone", fit);
}
