// Buttons and questions. Each does its work once, says what went wrong, and brings the screen up to date.

import { asProblem } from "../../common/api.js";
import { ask, DIALOG_OPENED, toast } from "../../common/dialogs.js";
import { el } from "../../common/dom.js";
import { explain } from "../../common/problems.js";

/** @import { Dialog } from "../../common/dialogs.js" */
/** @import { Desk } from "../desk.js" */

/** @typedef {[label: string, work: () => unknown] | false | null | undefined} Choice Anything falsy is left out. */

const AT_WORK = Symbol("at work");

/**
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {{ about?: string } & Record<string, unknown>} [attributes] `about` tells a screen reader which one this is.
 */
export function button(label, onclick, { about, ...attributes } = {}) {
  /** @param {{ currentTarget: HTMLButtonElement & { [AT_WORK]?: boolean } }} event */
  async function once({ currentTarget: pressed }) {
    if (pressed[AT_WORK]) return;
    const release = () => Object.assign(pressed, { [AT_WORK]: false });
    pressed[AT_WORK] = true;
    // Once a dialog opens it covers the button, which may be pressed again as soon as it closes.
    document.addEventListener(DIALOG_OPENED, release, { once: true });
    try {
      await onclick();
    } catch (thrown) {
      await tell("That didn't work", el("p", { class: "name" }, explain(asProblem(thrown))));
    } finally {
      document.removeEventListener(DIALOG_OPENED, release);
      release();
    }
  }
  return el(
    "button",
    { type: "button", "aria-label": about && `${label}: ${about}`, ...attributes, onclick: once },
    label,
  );
}

/**
 * For a change that needs no question.
 *
 * @param {Desk} desk
 * @param {Promise<unknown>} request
 * @param {string} [done] What to say afterwards.
 */
export async function change(desk, request, done) {
  try {
    await request;
    if (done) toast(done);
  } finally {
    await desk.refreshIfLive();
  }
}

/**
 * A dialog whose `action` changes something. Resolves to whether it did.
 *
 * @param {Desk} desk
 * @param {Dialog & { action: (given: FormData) => unknown, done?: string }} dialog
 */
export async function question(desk, { action, done, body, ...dialog }) {
  const confirmed = await ask({
    confirm: "Save",
    ...dialog,
    body: el("div", { class: "stack" }, typeof body === "string" ? el("p", { class: "name" }, body) : body),
    async action(given) {
      await action(given);
      // Before the dialog closes, so that the next change is never made to what this one replaced.
      await desk.refreshIfLive();
    },
  });
  if (confirmed && done) toast(done);
  if (!document.querySelector("dialog")) desk.keepFocus();
  return confirmed;
}

/**
 * @param {string} title
 * @param {Child} body
 */
export function tell(title, body) {
  return ask({ title, body, confirm: null, cancel: "Close" });
}

/**
 * A dialog of things to do.
 *
 * @param {string} title
 * @param {Choice[]} choices
 */
export async function menu(title, choices) {
  let chosen = /** @type {(() => unknown) | null} */ (null);
  /** @param {Choice} choice */
  const offer = (choice) =>
    choice &&
    el(
      "button",
      {
        type: "button",
        onclick: ({ currentTarget }) => {
          chosen = choice[1];
          currentTarget.closest("dialog")?.close();
        },
      },
      choice[0],
    );
  await tell(title, el("div", { class: "menu" }, choices.map(offer)));
  await chosen?.();
}

/**
 * The button that opens a row's menu.
 *
 * @param {string} title
 * @param {Choice[]} choices
 */
export function more(title, choices) {
  return button("More", () => menu(title, choices), { about: title, class: "small quiet", "aria-haspopup": "dialog" });
}
