import { redraw } from "./dom.js";
import { toast } from "./notify.js";

/** The referee refused a clue, on which its giver may insist. */
export class AllowableClue extends Error {}

/**
 * GET, or POST if there is a body. A failure throws an Error that is fit to show.
 * @param {string} path @param {object} [body]
 */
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
  if (response.ok) return answer;
  throw new (answer.allowable ? AllowableClue : Error)(answer.error ?? `The server answered ${response.status}.`);
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/**
 * Runs one piece of work at a time for `owner`, which is `busy` meanwhile. Shows a failure, and returns it.
 * @param {{ busy: boolean }} owner @param {() => Promise<unknown>} work
 */
export async function attempt(owner, work) {
  if (owner.busy) return;
  owner.busy = true;
  try {
    await work();
  } catch (error) {
    toast(messageOf(error), "bad");
    return error;
  } finally {
    owner.busy = false;
    redraw();
  }
}

/**
 * Settles only if Back returns to this page, so an `attempt` that ends so ignores a second tap.
 * @param {string} address
 */
export function leaveFor(address) {
  location.assign(address);
  return new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
}

/** @param {() => unknown} work */
export function debounced(work, milliseconds = 200) {
  let timer = 0;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(work, milliseconds);
  };
}
