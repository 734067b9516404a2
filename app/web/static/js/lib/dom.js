// A page is a function from state to a tree of h() calls. Drawing patches the document in place,
// so focus and typing survive an update. Strings only ever become text nodes, never markup.

const SVG = "http://www.w3.org/2000/svg";
const PROPERTIES = new Set(["value", "checked"]);
const drawn = new WeakMap();
let page = null;
let queued = false;

/** h("button.primary", { onclick }, "Go"). A changed `key` makes a fresh element. */
export function h(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const first = children[0];
  const hasProps = first?.constructor === Object && !first.tag;
  const props = hasProps ? { ...children.shift() } : {};
  props.class = [...classes, props.class].flat().filter(Boolean).join(" ") || null;
  return { tag: tag || "div", props, children };
}

export function show(render) {
  page = render;
  redraw();
}

export function redraw() {
  if (queued) return;
  queued = true;
  queueMicrotask(() => {
    queued = false;
    const focused = document.activeElement;
    patchChildren(document.getElementById("app"), [page()]);
    // When the control in use goes away, the keyboard carries on from the page's prompt.
    if (!focused.isConnected) document.querySelector("[data-prompt]")?.focus({ preventScroll: true });
  });
}

function patchChildren(parent, children) {
  children.forEach((child, at) => patch(parent, parent.childNodes[at], child));
  while (parent.childNodes.length > children.length) parent.lastChild.remove();
}

function patch(parent, node, child) {
  const place = (fresh) => (node ? node.replaceWith(fresh) : parent.append(fresh));
  if (!child?.tag) {
    const text = typeof child === "string" || typeof child === "number" ? String(child) : "";
    if (node?.nodeType !== Node.TEXT_NODE) place(document.createTextNode(text));
    else if (node.data !== text) node.data = text;
    return;
  }
  let old = drawn.get(node);
  let element = node;
  if (old?.tag !== child.tag || old.props.key !== child.props.key) {
    const inSvg = child.tag === "svg" || parent.namespaceURI === SVG;
    element = inSvg ? document.createElementNS(SVG, child.tag) : document.createElement(child.tag);
    old = { props: {} };
    place(element);
  }
  patchChildren(element, child.children.flat(Infinity));
  for (const name of Object.keys({ ...old.props, ...child.props })) {
    setProp(element, name, child.props[name], old.props[name]);
  }
  drawn.set(element, child);
}

function setProp(element, name, value, old) {
  if (name === "key") return;
  if (name.startsWith("on")) {
    element[name] = value && ((event) => (value(event), redraw()));
  } else if (PROPERTIES.has(name)) {
    if (element[name] !== value) element[name] = value ?? "";
  } else if (value === old) {
    return;
  } else if (name.startsWith("--")) {
    element.style.setProperty(name, value ?? "");
  } else if (value == null || (value === false && !name.startsWith("aria-"))) {
    element.removeAttribute(name);
  } else {
    element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : value);
  }
}
