// Tells a browser that cannot run the pages why not. Such browsers must parse this file, so it is plain ES5.

/** Each stands for the other features of its age. */
function isModern() {
  return Boolean(
    Array.prototype["with"] &&
      window.WebSocket &&
      window.CSS &&
      CSS.supports("selector(:has(a))") &&
      CSS.supports("color", "color-mix(in srgb, red, blue)")
  );
}

function explainBlankPage() {
  document.getElementById("not-started").removeAttribute("hidden");
}

if (isModern()) setTimeout(explainBlankPage, 8000);
else document.getElementById("too-old").removeAttribute("hidden");
