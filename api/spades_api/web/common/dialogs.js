// Asking and telling.

import { asProblem } from "./api.js";
import { el, fill } from "./dom.js";
import { explain, fieldOf } from "./problems.js";

/** @import { Setting } from "./problems.js" */

const TOAST_MS = 4000;

/** Sent to the document when a dialog covers the page. */
export const DIALOG_OPENED = "dialogopened";

/**
 * @param {"good" | "warning" | "error"} tone
 * @param {...Child} children
 */
export function notice(tone, ...children) {
  return el("div", { class: `notice ${tone}`, role: tone === "error" ? "alert" : null }, children);
}

/**
 * @param {string} text
 * @param {"good" | "warning" | "error"} [tone]
 */
export function toast(text, tone = "good") {
  const node = notice(tone, text);
  fill(/** @type {Element} */ (document.getElementById("toasts")), node);
  setTimeout(() => node.remove(), TOAST_MS);
}

/**
 * Takes away a dialog's refusal, once what it was about has changed.
 *
 * @param {Element} inside
 */
export function clearRefusal(inside) {
  inside.closest("dialog")?.querySelector(".refusal")?.setAttribute("hidden", "");
}

/**
 * `action` runs on confirming. If it throws a Problem, the dialog stays open and shows it, worded for the `setting`.
 * With `confirm: null` there is only something to read.
 *
 * @typedef {{
 *   title: string, body?: Child, confirm?: string | null, cancel?: string, danger?: boolean, setting?: Setting,
 *   action?: (given: FormData) => unknown
 * }} Dialog
 */

/**
 * A modal form. Resolves to true once it is confirmed, and to false if it is dismissed.
 *
 * @param {Dialog} options
 * @returns {Promise<boolean>}
 */
export function ask({ title, body, confirm = "OK", cancel = "Cancel", danger = false, setting, action }) {
  const failure = el("div", { class: "refusal", hidden: true });
  const submit = confirm ? el("button", { class: danger ? "primary danger" : "primary" }, confirm) : null;
  const dismiss = el("button", { type: "button", onclick: () => dialog.close() }, cancel);
  const actions = el("div", { class: "dialog-actions" }, dismiss, submit);
  const form = el("form", { class: "stack", onsubmit, oninput }, el("h2", {}, title), body, failure, actions);
  /** @type {HTMLDialogElement} */
  const dialog = el("dialog", { "aria-label": title }, form);

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (!submit || submit.disabled) return;
    submit.disabled = true;
    for (const input of form.querySelectorAll("[aria-invalid]")) input.removeAttribute("aria-invalid");
    try {
      await action?.(new FormData(form));
      dialog.close("confirmed");
    } catch (thrown) {
      const problem = asProblem(thrown);
      for (const name of problem.errors.map(fieldOf)) {
        form.querySelector(`[name="${CSS.escape(name ?? "")}"]`)?.setAttribute("aria-invalid", "true");
      }
      fill(failure, notice("error", explain(problem, setting)));
      failure.hidden = false;
      failure.scrollIntoView({ block: "nearest" });
    } finally {
      submit.disabled = false;
    }
  }

  // What has been typed into a dialog is kept nowhere else, so the browser asks before a reload throws it away.
  function oninput() {
    if (submit) addEventListener("beforeunload", warn);
  }

  /** @param {Event} event */
  function warn(event) {
    event.preventDefault();
  }

  document.body.append(dialog);
  dialog.showModal();
  document.dispatchEvent(new Event(DIALOG_OPENED));
  return new Promise((resolve) => {
    dialog.onclose = () => {
      removeEventListener("beforeunload", warn);
      dialog.remove();
      resolve(dialog.returnValue === "confirmed");
    };
  });
}
