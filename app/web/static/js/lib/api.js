import { toast } from "./notify.js";
import { redraw } from "./dom.js";

/** GET, or POST if there is a body. A failure throws an Error that is fit to show. */
export async function api(path, body) {
  const options = body && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
  const response = await fetch(`/api/${path}`, options).catch(() => {
    throw new Error("The server cannot be reached.");
  });
  const answer = await response.json().catch(() => ({}));
  if (!response.ok) throw new Error(answer.error ?? `The server answered ${response.status}.`);
  return answer;
}

/** Runs one piece of work at a time for `owner`, which is `busy` meanwhile, and shows a failure. */
export async function attempt(owner, work) {
  if (owner.busy) return;
  owner.busy = true;
  try {
    await work();
  } catch (error) {
    toast(error.message, "bad");
  }
  owner.busy = false;
  redraw();
}

export function debounced(work, milliseconds = 200) {
  let timer;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(work, milliseconds);
  };
}
