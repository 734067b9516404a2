import { redraw } from "./dom.js";
import { t, told } from "./messages.js";
import { toast } from "./notify.js";
import { guardLastTap } from "./taps.js";

const PATIENCE_MILLISECONDS = 30000;

/** Its message is fit to show. */
export class RequestError extends Error {
  /** @param {string} message @param {number} status 0 if the server did not answer. */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** The referee refused a clue, on which its giver may insist. */
export class AllowableClue extends RequestError {}

/** Whether the thing asked for no longer exists. After any other failure, trying again may work. @param {unknown} error */
export const isGone = (error) => error instanceof RequestError && [404, 410].includes(error.status);

/**
 * GET, or POST if there is a body: a Blob as it is, and anything else as JSON. A failure throws a RequestError.
 * @param {string} path @param {object} [body] @param {string} [token] A member's, for what only they may do.
 */
export async function api(path, body, token) {
  const headers = new Headers(token ? { Authorization: `Bearer ${token}` } : {});
  if (body && !(body instanceof Blob)) headers.set("Content-Type", "application/json");
  const options = body && { method: "POST", body: body instanceof Blob ? body : JSON.stringify(body) };
  const unreachable = () => {
    throw new RequestError(t("The server cannot be reached. Check your connection, and try again."), 0);
  };
  const signal = AbortSignal.timeout(PATIENCE_MILLISECONDS);
  const response = await fetch(`/api/${path}`, { ...options, headers, signal }).catch(unreachable);
  if (response.ok) return response.json().catch(unreachable);
  const answer = await response.json().catch(() => ({}));
  const message = answer.error
    ? told(answer.error)
    : t("The server answered {status}. Try again.", { status: response.status });
  throw new (answer.allowable ? AllowableClue : RequestError)(message, response.status);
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
    guardLastTap();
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

/** Works at once, and then at most so often, so that the last call never waits for a pause. @param {() => unknown} work */
export function throttled(work, milliseconds = 150) {
  let waiting = false;
  let last = -Infinity;
  const run = () => {
    waiting = false;
    last = performance.now();
    work();
  };
  return () => {
    if (!waiting) setTimeout(run, Math.max(0, last + milliseconds - performance.now()));
    waiting = true;
  };
}
