// Once the prompt would scroll out of sight, it stays at the top of what can be seen.
import { afterEachDraw } from "../lib/dom.js";

const SLACK_PIXELS = 6;

function follow() {
  const place = document.querySelector(".prompt-place");
  if (!(place instanceof HTMLElement)) return;
  // A phone's keyboard slides the visible part down the page, and `position: fixed` does not follow.
  const top = visualViewport?.scale === 1 ? visualViewport.offsetTop : 0;
  const box = place.getBoundingClientRect();
  const pinned = box.top < top - SLACK_PIXELS;
  place.style.height = pinned ? `${box.height}px` : "";
  place.toggleAttribute("data-pinned", pinned);
  document.body.style.setProperty("--visible-top", `${top}px`);
}

export function keepPromptInView() {
  afterEachDraw(follow);
  for (const type of ["scroll", "resize"]) {
    addEventListener(type, follow);
    visualViewport?.addEventListener(type, follow);
  }
}
