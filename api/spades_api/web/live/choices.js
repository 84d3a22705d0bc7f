// The boxes that narrow a page's table. What is typed in them must outlast a redraw, which any result brings.

import { toast } from "../common/dialogs.js";

/** @param {HTMLFormElement} form */
export const queryOf = (form) =>
  new URLSearchParams(
    Array.from(new FormData(form), ([name, value]) => [name, String(value)]).filter(([, value]) => value),
  );

/**
 * Returns what copies the typed values into a fresh page.
 *
 * @param {HTMLElement} live
 * @param {(query: URLSearchParams) => void} ask
 * @returns {(fresh: Document) => void}
 */
export function keepChoices(live, ask) {
  /** @type {Map<string, string>} */
  const typed = new Map();
  live.addEventListener("input", ({ target }) => {
    if (target instanceof HTMLInputElement && target.form?.id === "choices") typed.set(target.name, target.value);
  });
  live.addEventListener("submit", (event) => {
    if (!(event.target instanceof HTMLFormElement && event.target.id === "choices")) return;
    event.preventDefault();
    const query = queryOf(event.target);
    const [from, to] = [query.get("from"), query.get("to")];
    if (from && to && to < from) toast("The last day can't be before the first.", "error");
    else ask(query);
  });
  return (fresh) => {
    for (const [name, value] of typed) {
      fresh.querySelector(`input[form="choices"][name="${name}"]`)?.setAttribute("value", value);
    }
  };
}
