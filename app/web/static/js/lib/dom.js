// A page is a function from state to a tree of h() calls. Drawing patches the document in place,
// so focus and typing survive an update. Strings only ever become text nodes, never markup.

/** @typedef {Event & { currentTarget: HTMLInputElement & HTMLSelectElement }} InputChange */
/**
 * Attributes, `--custom` properties and event handlers.
 * @typedef {{
 *   onclick?: (event: MouseEvent) => unknown,
 *   onkeydown?: (event: KeyboardEvent) => unknown,
 *   onsubmit?: (event: SubmitEvent) => unknown,
 *   oninput?: (event: InputChange) => unknown,
 *   onchange?: (event: InputChange) => unknown,
 *   [name: string]: unknown,
 * }} Props
 */
/** @typedef {Tag | string | number | boolean | null | undefined | Children} Child */
/** @typedef {Child[]} Children */

const SVG = "http://www.w3.org/2000/svg";
const PROPERTIES = new Set(["value", "checked"]);
/** @type {WeakMap<Node, Tag>} */
const drawn = new WeakMap();
/** @type {() => Child} */
let page = () => null;
let queued = false;
/** @type {(() => void)[]} */
const followers = [];

class Tag {
  /** @param {string} name @param {Props} props @param {unknown[]} children */
  constructor(name, props, children) {
    this.name = name;
    this.props = props;
    this.children = children.flat(Infinity);
  }
}

/**
 * h("button.primary", { onclick }, "Go"). A changed `key` makes a fresh element.
 * @param {string} selector @param {Props | Child} [first] @param {Children} rest
 */
export function h(selector, first, ...rest) {
  const [name, ...classes] = selector.split(".");
  const hasProps = first?.constructor === Object;
  const props = hasProps ? { .../** @type {Props} */ (first) } : {};
  props.class = [...classes, props.class].flat().filter(Boolean).join(" ") || null;
  return new Tag(name || "div", props, hasProps || (first === undefined && !rest.length) ? rest : [first, rest]);
}

/** One of the elements of index.html. @param {"app" | "toasts" | "spoken"} id */
export const region = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {() => Child} render */
export function show(render) {
  page = render;
  redraw();
}

/** @param {() => void} work */
export const afterEachDraw = (work) => followers.push(work);

export function redraw() {
  if (queued) return;
  queued = true;
  queueMicrotask(() => {
    queued = false;
    const focused = document.activeElement;
    patchChildren(region("app"), [page()]);
    // When the control in use goes away, the keyboard carries on from the page's prompt.
    const prompt = document.querySelector("[data-prompt]");
    if (!focused?.isConnected && prompt instanceof HTMLElement) prompt.focus({ preventScroll: true });
    for (const work of followers) work();
  });
}

/** @param {Element} parent @param {unknown[]} children */
function patchChildren(parent, children) {
  for (const [at, child] of children.entries()) patch(parent, parent.childNodes[at], child);
  while (parent.childNodes.length > children.length) parent.lastChild?.remove();
}

/** @param {Element} parent @param {ChildNode | undefined} node @param {unknown} child */
function patch(parent, node, child) {
  /** @param {Node} fresh */
  const place = (fresh) => (node ? node.replaceWith(fresh) : parent.append(fresh));
  if (!(child instanceof Tag)) {
    const text = typeof child === "string" || typeof child === "number" ? String(child) : "";
    if (!(node instanceof Text)) place(document.createTextNode(text));
    else if (node.data !== text) node.data = text;
    return;
  }
  let old = node && drawn.get(node);
  let element = /** @type {HTMLElement | SVGElement} */ (node);
  if (old?.name !== child.name || old.props.key !== child.props.key) {
    const inSvg = child.name === "svg" || parent.namespaceURI === SVG;
    element = inSvg ? document.createElementNS(SVG, child.name) : document.createElement(child.name);
    old = undefined;
    place(element);
  }
  patchChildren(element, child.children);
  for (const name of Object.keys({ ...old?.props, ...child.props })) {
    setProp(element, name, child.props[name], old?.props[name]);
  }
  drawn.set(element, child);
}

/** @param {HTMLElement | SVGElement} element @param {string} name @param {unknown} value @param {unknown} old */
function setProp(element, name, value, old) {
  if (name === "key") return;
  if (name.startsWith("on")) {
    /** @param {Event} event */
    const handle = (event) => {
      if (value instanceof Function) value(event);
      redraw();
    };
    Reflect.set(element, name, value ? handle : null);
  } else if (PROPERTIES.has(name)) {
    if (Reflect.get(element, name) !== value) Reflect.set(element, name, value ?? "");
  } else if (value === old) {
    return;
  } else if (name.startsWith("--")) {
    element.style.setProperty(name, String(value ?? ""));
  } else if (value == null || (value === false && !name.startsWith("aria-"))) {
    element.removeAttribute(name);
  } else {
    element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : String(value));
  }
}
