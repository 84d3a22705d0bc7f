// What an import would do, or why it can't.

import { Problem } from "../../common/api.js";
import { notice } from "../../common/dialogs.js";
import { el } from "../../common/dom.js";
import { explain, rowSentence } from "../../common/problems.js";
import { inDeskWords } from "../../common/wordings/rows.js";
import { plural } from "../../common/words.js";
import { badge, item, list } from "../parts/layout.js";

/** @import { State } from "./draft.js" */

export const NOUNS = {
  players: "player",
  teams: "team",
  results: "game",
  rounds: "game",
  entries: "entry",
  fixtures: "fixture",
};
/** @type {Record<Schema["ImportAction"], [string, string]>} */
const ACTIONS = { added: ["New", "good"], updated: ["Changed", "warning"], unchanged: ["Already here", ""] };

/** @param {Pick<Schema["ImportReport"], "kind" | "added" | "updated" | "unchanged"> & { dry_run?: boolean }} report */
export function counts({ kind, dry_run: planned, added, updated, unchanged }) {
  const parts = [
    `${plural(added, NOUNS[kind])} ${planned ? "to add" : "added"}`,
    updated && `${updated} ${planned ? "to change" : "changed"}`,
    unchanged && `${unchanged} already here`,
  ];
  return parts.filter(Boolean).join(", ");
}

/** @param {Schema["ImportReport"]} report */
export const outcome = (report) => `${counts(report)}.`;

/**
 * @param {Schema["ImportReport"]} report
 * @param {string | null} zone
 */
export function reportView(report, zone) {
  const { preview, forfeits, double_forfeits: doubles, unused_columns: unused } = report;
  const besides = Object.entries(report.also_added)
    .filter(([, count]) => count)
    .map(([nouns, count]) => plural(count, nouns.slice(0, -1)));
  const remarks = [
    besides.length && `New to the league: ${besides.join(", ")}.`,
    (forfeits || doubles) && `The sheet has ${plural(forfeits, "forfeit")} and ${plural(doubles, "double forfeit")}.`,
    unused.length && `Columns not used: ${unused.join(", ")}.`,
    ...report.notes.map((note) => inDeskWords(note)),
    zone && `Times are in the league's time zone, ${zone}.`,
  ];
  const hidden = report.added + report.updated + report.unchanged - preview.length;
  /**
   * @param {Schema["PreviewLine"]} line
   * @param {number} index
   */
  const row = (line, index) =>
    item(index, { lead: line.row, title: line.summary, actions: badge(...ACTIONS[line.action]) });
  return [
    notice(
      "good",
      el("b", {}, outcome(report)),
      remarks.filter(Boolean).map((remark) => el("p", { class: "name small" }, remark)),
    ),
    scrolling(
      "Preview",
      list(preview.map(row)),
      hidden > 0 && el("p", { class: "muted small" }, `And ${hidden} more.`),
    ),
  ];
}

/**
 * @param {Problem} problem
 * @param {State} state What it has a question for is not listed here too.
 */
export function problemView(problem, { asked, grid, mapping }) {
  const { code, errors, facts } = problem;
  /** @param {...Child} words */
  const warning = (...words) => notice("warning", el("div", { class: "name" }, words));
  if (code === "columns_unclear" || code === "bad_mapping") {
    const layouts = grid?.layouts ?? [];
    const roles = layouts.filter(({ name }) => !mapping || name === mapping.layout).flatMap((layout) => layout.roles);
    const reason = inDeskWords(facts.detail ?? "", [...layouts, ...roles]);
    if (code === "bad_mapping") return warning(reason);
    const way = asked.candidates.length ? "Choose a way to read it, or say" : "Say";
    return warning(el("p", {}, reason), el("b", {}, `${way} what is in each column.`));
  }
  const inRows = errors.filter((error) => error.row);
  const isQuestion =
    ["names_unclear", "repeats_unclear"].includes(code) ||
    (inRows.length > 0 && inRows.every((error) => asked.differences.includes(error)));
  if (isQuestion || !inRows.length)
    return warning(explain(new Problem({ ...facts, code, errors: inRows.length ? [] : errors })));
  const lines = inRows.map((error) => el("li", { class: "name" }, rowSentence(error)));
  return [
    warning(el("b", {}, `${plural(inRows.length, "thing")} to put right first.`)),
    scrolling("Errors", el("ul", { class: "stack tight faults" }, lines)),
  ];
}

/**
 * @param {string} label
 * @param {...Child} content
 */
function scrolling(label, ...content) {
  return el("div", { class: "preview", tabindex: 0, role: "group", "aria-label": label }, content);
}
