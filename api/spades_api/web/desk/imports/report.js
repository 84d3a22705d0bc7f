// What an import would do, or why it can't.

import { notice } from "../../common/dialogs.js";
import { el } from "../../common/dom.js";
import { explain } from "../../common/problems.js";
import { entriesCounted, plural } from "../../common/words.js";
import { badge, item, list } from "../parts/layout.js";

/** @import { Problem } from "../../common/api.js" */

// The desk offers these as controls beside the errors.
const ADVICE_ON_QUERY_KEYS = /\s*(?:To [^.`]*, g|G)ive `[^.]*\./g;

const NOUNS = { players: "player", teams: "team", results: "game", rounds: "game", fixtures: "fixture" };
/** @type {Record<Schema["ImportAction"], [string, string]>} */
const ACTIONS = { added: ["New", "good"], updated: ["Changed", "warning"], unchanged: ["Already here", ""] };

/** @param {Schema["ImportReport"]} report */
export function outcome({ kind, dry_run: planned, added, updated, unchanged }) {
  const counted = kind === "entries" ? entriesCounted(added) : plural(added, NOUNS[kind]);
  const parts = [
    `${counted} ${planned ? "to add" : "added"}`,
    updated && `${updated} ${planned ? "to change" : "changed"}`,
    unchanged && `${unchanged} already here`,
  ];
  return `${parts.filter(Boolean).join(", ")}.`;
}

/** @param {Schema["ImportReport"]} report */
export function reportView(report) {
  const { preview, forfeits, double_forfeits: doubles, unused_columns: unused } = report;
  const besides = Object.entries(report.also_added)
    .filter(([, count]) => count)
    .map(([nouns, count]) => plural(count, nouns.slice(0, -1)));
  const remarks = [
    besides.length && `New to the league: ${besides.join(", ")}.`,
    (forfeits || doubles) && `The sheet has ${plural(forfeits, "forfeit")} and ${plural(doubles, "double forfeit")}.`,
    unused.length && `Columns not used: ${unused.join(", ")}.`,
    ...report.notes,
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

/** @param {Problem} problem */
export function problemView(problem) {
  const inRows = problem.errors.filter((error) => error.row);
  if (!inRows.length) return notice("warning", el("span", { class: "name" }, explain(problem)));
  /** @param {Schema["FieldError"]} error */
  const line = ({ detail }) =>
    el("li", { class: "name" }, detail.replace(ADVICE_ON_QUERY_KEYS, "").replaceAll("`", ""));
  return [
    notice("warning", el("b", {}, `${plural(inRows.length, "thing")} to put right first.`)),
    scrolling("Errors", el("ul", { class: "stack tight faults" }, inRows.map(line))),
  ];
}

/**
 * @param {string} label
 * @param {...Child} content
 */
function scrolling(label, ...content) {
  return el("div", { class: "preview", tabindex: 0, role: "group", "aria-label": label }, content);
}
