const TOAST_MILLISECONDS = 6000;
const MOST_TOASTS = 3;

export function toast(text, tone = "") {
  const list = document.getElementById("toasts");
  const item = Object.assign(document.createElement("p"), { textContent: text, className: tone });
  list.append(item);
  if (list.children.length > MOST_TOASTS) list.firstChild.remove();
  setTimeout(() => item.remove(), TOAST_MILLISECONDS);
}

/** For screen readers only. */
export function speak(text) {
  const region = document.getElementById("spoken");
  if (region.textContent !== text) region.textContent = text;
}
