// The table screen. Nobody scrolls a television, so the page shrinks until all of it is in view.

const ZOOMS = [1, 0.92, 0.84, 0.77, 0.7, 0.63, 0.56, 0.5];
const root = document.documentElement;

function fit() {
  for (const zoom of ZOOMS) {
    root.style.setProperty("--zoom", zoom);
    if (root.scrollHeight <= innerHeight) return;
  }
}

export function fillScreen() {
  root.classList.add("screen");
  new MutationObserver(fit).observe(document.getElementById("app"), { subtree: true, childList: true, characterData: true });
  addEventListener("resize", fit);
  document.fonts.addEventListener("loadingdone", fit);
}
