// The WebSocket to a room. It reconnects, and sends a command again until it is answered:
// the server applies each id once.

import { t, told } from "../lib/messages.js";
import { guardLastTap } from "../lib/taps.js";

const PING_MILLISECONDS = 15000;
const ANSWER_MILLISECONDS = 6000;
const MOST_BYTES = 64000;
const GONE = [4404, 4410]; // The room has expired, or is damaged.

const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

/**
 * @typedef {object} Listeners
 * @property {(state: Wire.RoomState) => void} state
 * @property {(verdict: Wire.Verdict) => void} verdict
 * @property {(unread: Wire.Unread) => void} unread
 * @property {(reason: string) => void} refused
 * @property {(reason: string) => void} gone The room no longer exists.
 * @property {() => void} change After any message, and when the connection comes or goes.
 */

export class Link {
  online = false;
  /** Why the server closed the connection, if it said. */
  trouble = "";
  clockOffset = 0;
  /** @type {Map<string, Wire.ToRoom>} */
  #unanswered = new Map();
  #failures = 0;
  /** @type {WebSocket | undefined} */
  #socket;
  #timer = 0;

  /** @param {string} room @param {string} token @param {Listeners} on */
  constructor(room, token, on) {
    this.room = room;
    this.token = token;
    this.on = on;
  }

  open() {
    this.#connect();
    setInterval(() => this.#probe(), PING_MILLISECONDS);
    // A phone that wakes may hold a socket that died while it slept.
    document.addEventListener("visibilitychange", () => document.hidden || this.#probe());
  }

  /**
   * Whether a command of this type is still unanswered.
   * @param {string} type
   */
  awaits(type) {
    return [...this.#unanswered.values()].some((command) => command.type === type);
  }

  /** @param {string} token */
  identify(token) {
    this.token = token;
    this.#connect();
  }

  /** @param {Wire.ToRoom} message */
  tell(message) {
    if (this.online) this.#socket?.send(JSON.stringify(message));
  }

  /** @param {Wire.ToRoom} fields */
  command(fields) {
    const message = { ...fields, id: newId() };
    if (new Blob([JSON.stringify(message)]).size > MOST_BYTES) {
      return this.on.refused(t("That is too long to send: the limit is 64 kB."));
    }
    this.#unanswered.set(message.id, message);
    this.tell(message);
    this.#expectAnswer();
  }

  #probe() {
    this.tell({ type: "ping" });
    this.#expectAnswer();
  }

  #expectAnswer() {
    if (this.online) this.#after(ANSWER_MILLISECONDS, () => this.#connect());
  }

  /** @param {number} milliseconds @param {() => void} work */
  #after(milliseconds, work) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(work, milliseconds);
  }

  #connect() {
    if (this.#socket) Object.assign(this.#socket, { onclose: null, onmessage: null, onopen: null }).close();
    const scheme = location.protocol === "https:" ? "wss" : "ws";
    const socket = new WebSocket(`${scheme}://${location.host}/api/rooms/${this.room}/socket`);
    this.#socket = socket;
    this.online = false;
    this.#after(2 * ANSWER_MILLISECONDS, () => this.#connect());
    socket.onopen = () => socket.send(JSON.stringify({ type: "hello", token: this.token }));
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = ({ code, reason }) => {
      this.online = false;
      clearTimeout(this.#timer);
      if (GONE.includes(code)) return this.on.gone(told(reason));
      this.trouble = code >= 4000 ? told(reason) : "";
      this.#after(Math.min(5000, 250 * 2 ** this.#failures++), () => this.#connect());
      this.on.change();
    };
    this.on.change();
  }

  /** @param {Wire.FromRoom} message */
  #receive(message) {
    clearTimeout(this.#timer);
    if (!this.online) {
      this.online = true;
      this.#failures = 0;
      for (const command of this.#unanswered.values()) this.tell(command);
    }
    if ("id" in message && this.#unanswered.delete(message.id)) guardLastTap();
    if (message.type === "time") this.clockOffset = message.now - Date.now() / 1000;
    if (message.type === "state") this.on.state(message);
    if (message.type === "verdict") this.on.verdict(message);
    if (message.type === "unread") this.on.unread(message);
    if (message.type === "refused") this.on.refused(told(message.reason));
    this.on.change();
  }
}
