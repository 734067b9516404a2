// What this browser remembers. If it refuses storage, things last until the page closes.
const fallback = new Map();

/** @template T @param {string} name @param {T} otherwise @returns {T} */
export function recall(name, otherwise) {
  try {
    return fallback.get(name) ?? JSON.parse(localStorage.getItem(`cluesmith.1.${name}`) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** @param {string} name @param {unknown} value */
export function remember(name, value) {
  try {
    if (value === null) localStorage.removeItem(`cluesmith.1.${name}`);
    else localStorage.setItem(`cluesmith.1.${name}`, JSON.stringify(value));
    fallback.delete(name);
  } catch {
    fallback.set(name, value);
  }
}
