// The second half of a double tap does nothing, on any page and whatever is drawn under it meanwhile.
// A control that people tap many times running opts out with `data-repeats`.

const DOUBLE_TAP_MILLISECONDS = 450;
const IMPATIENT_MILLISECONDS = 3000;
const CONTROLS = "button, a, summary, [type=radio], [type=checkbox]";

/** @type {{ control: Element, at: number, spot: { x: number, y: number } | null } | null} */
let last = null;

/** For a moment, an unseen disc takes the taps at this spot. @param {{ x: number, y: number }} spot */
function shield({ x, y }) {
  const disc = Object.assign(document.createElement("div"), { className: "tap-shield" });
  Object.assign(disc.style, { left: `${x}px`, top: `${y}px` });
  disc.onmousedown = (event) => event.preventDefault(); // The focus stays where it is.
  document.body.append(disc);
  disc.animate([], DOUBLE_TAP_MILLISECONDS).onfinish = () => disc.remove();
}

/** Call this when the answer to a tap arrives: on a slow network, people tap again just as the page changes. */
export function guardLastTap() {
  if (last?.spot && performance.now() - last.at < IMPATIENT_MILLISECONDS) shield(last.spot);
}

/** @param {MouseEvent} event */
function clicked(event) {
  const control = event.target instanceof Element && event.target.closest(CONTROLS);
  if (!control || control.closest("[data-repeats]")) return;
  const byKey = event.detail === 0;
  const again = last?.control === control && performance.now() - last.at < DOUBLE_TAP_MILLISECONDS;
  if (byKey && again && control instanceof HTMLButtonElement) {
    event.preventDefault();
    event.stopPropagation();
    return;
  }
  last = { control, at: performance.now(), spot: byKey ? null : { x: event.clientX, y: event.clientY } };
  guardLastTap();
}

export function ignoreDoubleTaps() {
  document.addEventListener("click", clicked, true);
  addEventListener("input", () => (last = null), true); // Enter after more typing is a new move.
  addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter" && !(event.target instanceof HTMLTextAreaElement)) event.preventDefault();
  });
}
