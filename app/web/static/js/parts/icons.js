import { h } from "../lib/dom.js";

// Each side of the key has its own shape, so nothing depends on telling colours apart.
/** @type {Record<string, string>} */
const FILLED = {
  red: "M12 1 23 12 12 23 1 12z",
  blue: "M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20z",
  bystander: "M3 9h18v6H3z",
  assassin: "M5.5 2 12 8.5 18.5 2 22 5.5 15.5 12 22 18.5 18.5 22 12 15.5 5.5 22 2 18.5 8.5 12 2 5.5z",
  white: "M12 1 24 22H0zm0 8-5.2 9h10.4z",
  north: "M12 2 24 22H0z",
  south: "M12 22 0 2h24z",
  agent: "m12 0 3.6 7.9 8.4 1-6.2 5.9 1.7 8.4L12 19l-7.5 4.2 1.7-8.4L0 8.9l8.4-1z",
  black: "M3 3h18v18H3z",
};
/** @type {Record<string, string>} */
const STROKED = {
  bot: "M6 8h12a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2v-8a2 2 0 0 1 2-2zm6 0V4M9 13v2m6-2v2",
  check: "m5 13 4 4L19 7",
  cross: "M6 6l12 12M18 6 6 18",
  plus: "M12 5v14M5 12h14",
  eye: "M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12zm10-2.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z",
  bolt: "M13 2 5 14h6l-1 8 9-13h-6z",
  lock: "M6 11h12v9H6zm2.5 0V8a3.5 3.5 0 0 1 7 0v3",
  theme: "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16zm0 0v16m3-15v14m3-11v8",
  screen: "M3 5h18v12H3zm5 16h8",
  link: "M10 14l4-4M8 11l-3 3a3.5 3.5 0 0 0 5 5l3-3m3-3 3-3a3.5 3.5 0 0 0-5-5l-3 3",
  clock: "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16zm0 4v4l3 2",
  download: "M12 4v11m-5-4 5 5 5-5M5 20h14",
  target: "M12 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14zm0-3v6m0 8v6M2 12h6m8 0h6",
  people: "M9 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM3 20v-1a6 5 0 0 1 12 0v1m1-14.8a3 3 0 0 1 0 5.6m2 3.7a5 5 0 0 1 3 4.5v1",
  cards: "M4 8h12v12H4zm4 0V4h12v12h-4",
};

/** @param {string} name */
export function icon(name) {
  const props = { viewBox: "0 0 24 24", "aria-hidden": true, class: name in FILLED && "solid" };
  return h("svg.icon", props, h("path", { d: FILLED[name] ?? STROKED[name] }));
}
