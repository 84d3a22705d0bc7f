// Pasting a list or choosing a sheet. It is previewed as it arrives, and nothing is stored until it is confirmed.

import { asProblem } from "../../common/api.js";
import { toast } from "../../common/dialogs.js";
import { el, update } from "../../common/dom.js";
import { refusal } from "../../common/problems.js";
import { question } from "../parts/actions.js";
import { checkbox, columns, field, selectField, textField } from "../parts/forms.js";
import { outcome, problemView, reportView } from "./report.js";

/** @import { Desk } from "../desk.js" */
/** @import { Option } from "../parts/forms.js" */

const PAUSE_MS = 350;
const PATIENCE_MS = 300_000;

/** A control for each query key that a refusal may advise. Once offered, it stays. */
const REMEDIES = {
  date_order: () =>
    selectField("Dates are written", "date_order", [
      ["", "Choose…"],
      ["mdy", "Month first: 03/04 is March 4"],
      ["dmy", "Day first: 03/04 is 3 April"],
      ["ymd", "Year first"],
    ]),
  add_missing: () => checkbox("Add the names that the league lacks", "add_missing", false, { value: "true" }),
  update: () => checkbox("Let the sheet overwrite what is stored", "update", false, { value: "true" }),
};

/**
 * @param {Desk} desk
 * @param {string} path
 * @param {Blob} sheet
 * @param {Query} [query]
 * @returns {Promise<Schema["ImportReport"]>}
 */
export function sendSheet(desk, path, sheet, query) {
  return desk.api.send("POST", path, sheet, { query, timeout: PATIENCE_MS });
}

/**
 * @param {Desk} desk
 * @param {object} sheet
 * @param {string} sheet.title
 * @param {string | (() => string)} sheet.path The import's address.
 * @param {string} sheet.hint
 * @param {string} sheet.example
 * @param {Query} [sheet.query]
 * @param {Child[]} [sheet.settings] More controls, each named for the query key that it sets.
 * @param {string} [sheet.text] What to start with.
 * @param {string} [sheet.confirm]
 */
export async function importSheet(
  desk,
  { title, path, hint, example, query = {}, settings = [], text = "", confirm = "Import" },
) {
  const pasted = el("textarea", {
    rows: 5,
    placeholder: example,
    value: text,
    spellcheck: "false",
    wrap: "off",
    autofocus: true,
  });
  const file = el("input", { type: "file", accept: ".csv,.tsv,.txt,.xlsx" });
  const remedies = el("div", { class: "stack tight remedies" });
  const preview = el("div", { class: "stack tight", "aria-live": "polite" });
  const body = el(
    "div",
    { class: "stack wide", oninput },
    field("Choose a CSV or Excel file", file),
    field("Or paste here", pasted, hint),
    preview,
    remedies,
    settings.length > 0 && columns(settings),
    await readingOptions(desk),
  );
  let timer = 0;
  let turn = 0;

  /** @param {Event} event */
  function oninput({ target }) {
    if (target === pasted) file.value = "";
    if (target === file) pasted.value = "";
    clearTimeout(timer);
    turn++;
    timer = setTimeout(() => attempt(true), target === pasted ? PAUSE_MS : 0);
  }

  /**
   * Resolves to the report, or to null if there is none.
   *
   * @param {boolean} dryRun
   */
  async function attempt(dryRun) {
    const own = ++turn;
    const sheet = file.files?.[0] ?? (pasted.value.trim() && new Blob([pasted.value]));
    update(preview, sheet && el("p", { class: "muted" }, dryRun ? "Reading…" : "Importing…"));
    if (!sheet) return null;
    const given = [...new FormData(pasted.form ?? undefined)].filter(([, value]) => value);
    const chosen = Object.fromEntries(given.map(([name, value]) => [name, String(value)]));
    try {
      const report = await sendSheet(desk, typeof path === "function" ? path() : path, sheet, {
        ...query,
        ...chosen,
        dry_run: dryRun,
      });
      if (own === turn) update(preview, reportView(report));
      return report;
    } catch (thrown) {
      const problem = asProblem(thrown);
      if (own !== turn) return null;
      update(preview, problemView(problem));
      for (const [key, control] of Object.entries(REMEDIES)) {
        const advised = [problem.facts, ...problem.errors].some(({ detail }) => detail?.includes(`\`${key}=`));
        if (advised && !remedies.querySelector(`[name=${key}]`)) remedies.append(control());
      }
      return null;
    }
  }

  let stored = /** @type {Schema["ImportReport"] | null} */ (null);
  async function action() {
    clearTimeout(timer);
    stored = await attempt(false);
    if (!stored)
      throw refusal(preview.childElementCount ? "Nothing has been imported." : "Paste something, or choose a file.");
  }

  if (text) attempt(true);
  if ((await question(desk, { title, body, confirm, action })) && stored) toast(outcome(stored));
  clearTimeout(timer);
}

/** @param {Desk} desk */
async function readingOptions(desk) {
  /** @type {{ parameters: { name: string, schema: { enum: string[] } }[] }} */
  const { parameters } = (await desk.constant("/openapi.json")).paths["/v1/leagues/{league_id}/imports/players"].post;
  /** @type {(key: string) => Option[]} */
  const offered = (key) => [
    ["", "Detect it"],
    ...(parameters.find(({ name }) => name === key)?.schema.enum ?? []).map(
      (value) => /** @type {Option} */ ([value, value]),
    ),
  ];
  return el(
    "details",
    {},
    el("summary", {}, "If the sheet is misread"),
    columns(
      textField("Workbook tab", "sheet", { required: false, placeholder: "The first that fits" }),
      selectField("Between cells", "separator", offered("separator")),
      selectField("Encoding", "encoding", offered("encoding")),
    ),
  );
}
