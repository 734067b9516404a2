/** Whether the field's text was copied. If not, it is left selected. @param {string} selector */
export async function copyFrom(selector) {
  const field = /** @type {HTMLInputElement | HTMLTextAreaElement} */ (document.querySelector(selector));
  field.select();
  // Browsers offer the clipboard API only over HTTPS, which a home network rarely has.
  const copied = await navigator.clipboard?.writeText(field.value).then(
    () => true,
    () => false,
  );
  return copied || document.execCommand("copy");
}
