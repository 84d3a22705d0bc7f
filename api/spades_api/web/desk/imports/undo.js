// Taking an import back, straight afterwards or from History.

import { asProblem } from "../../common/api.js";
import { toast } from "../../common/dialogs.js";
import { el } from "../../common/dom.js";
import { inDeskWords } from "../../common/wordings/rows.js";
import { button, question, tell } from "../parts/actions.js";
import { importProgress, withProgress } from "../parts/progress.js";
import { outcome } from "./report.js";

/** @import { Desk } from "../desk.js" */

const PATIENCE_MS = 300_000;

/**
 * Says what was imported, above the screen, until the organizer moves on.
 *
 * @param {Desk} desk
 * @param {Schema["ImportReport"]} report
 */
export function announceImport(desk, report) {
  const { id } = report;
  if (!id) return toast(outcome(report));
  const close = () => desk.announce(null);
  desk.announce(() => [
    el("span", { class: "grows" }, outcome(report)),
    button("Undo import", async () => (await undoImport(desk, id)) && close(), { class: "small" }),
    button("Dismiss", close, { class: "small quiet" }),
  ]);
}

/**
 * Resolves to whether it was undone. There is a question only if later work stands in the way.
 *
 * @param {Desk} desk
 * @param {number} id
 */
export async function undoImport(desk, id) {
  /** @type {string[]} */
  let kept = [];
  /** @param {boolean} force */
  async function undo(force) {
    const { api } = desk;
    const request = api.post(`/v1/imports/${id}/undo`, undefined, { query: { force }, timeout: PATIENCE_MS });
    const ask = async () => importProgress(api, (await api.get(`/v1/imports/${id}`)).league_id);
    ({ kept } = await withProgress("Undoing the import", request, ask));
  }

  try {
    await undo(false);
    await desk.refresh();
  } catch (thrown) {
    const problem = asProblem(thrown);
    if (problem.code !== "undo_blocked") throw problem;
    const agreed = await question(desk, {
      title: "Undo the import anyway?",
      body: [
        sentences(problem.errors.map(({ detail }) => detail)),
        el("p", {}, "Later changes to its games would be lost. Whatever is in use would stay."),
      ],
      confirm: "Undo anyway",
      cancel: "Leave as it is",
      danger: true,
      action: () => undo(true),
    });
    if (!agreed) return false;
  }
  if (kept.length) await tell("The import was undone, but for these", sentences(kept));
  else toast("The import was undone.");
  return true;
}

/** @param {string[]} texts */
function sentences(texts) {
  const lines = texts.map((text) => el("li", { class: "name" }, inDeskWords(text)));
  return el("ul", { class: "stack tight faults" }, lines);
}
