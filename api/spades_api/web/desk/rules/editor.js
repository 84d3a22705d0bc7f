// House rules as a form, with the server's plain English beside it.

import { asProblem } from "../../common/api.js";
import { notice } from "../../common/dialogs.js";
import { el } from "../../common/dom.js";
import { explain } from "../../common/problems.js";
import { mount, Store } from "../../common/store.js";
import { question } from "../parts/actions.js";
import { columns } from "../parts/forms.js";
import { controls, settled } from "./fields.js";
import { GROUPS } from "./options.js";
import { differences, loadPresets, presetChoices } from "./presets.js";

/** @import { Problem } from "../../common/api.js" */
/** @import { Desk } from "../desk.js" */
/** @import { Values } from "./options.js" */

/**
 * What the server last said of the form. `about` is the rules that it was asked about, as JSON.
 *
 * @typedef {{ about?: string, sheet?: Schema["RuleSheet"], problem?: Problem }} Reading
 */

const PAUSE_MS = 250;

/** @param {Values} form */
export const rulesIn = (form) =>
  settled(
    GROUPS.flatMap(({ fields }) => fields),
    form,
  );

/**
 * @param {Desk} desk
 * @param {Values} form
 * @param {Schema["Mode"]} [mode]
 * @returns {Promise<Schema["RuleSheet"]>}
 */
const describe = (desk, form, mode) => desk.api.send("POST", "/v1/rules", { rules: rulesIn(form), mode });

/**
 * Returns a view, to be drawn again when the form or the `reading` changes.
 *
 * @param {Desk} desk
 * @param {() => Values} form The rules as they stand in the form.
 * @param {(form: Values) => void} onedit
 * @param {Store<Reading>} reading
 * @param {Schema["Mode"]} [mode] A league's rules are for either.
 */
export async function rulesEditor(desk, form, onedit, reading, mode) {
  const asJson = () => JSON.stringify(form());

  async function readBack() {
    const about = asJson();
    if (about === reading.state.about && !reading.state.problem?.retryable) return;
    const answer = await describe(desk, form(), mode).then(
      (sheet) => ({ sheet }),
      (thrown) => ({ problem: asProblem(thrown) }),
    );
    if (about === asJson()) reading.set({ about, ...answer });
  }

  /** @param {Values} edited */
  function edit(edited) {
    onedit(edited);
    const typed = asJson();
    setTimeout(() => typed === asJson() && readBack(), PAUSE_MS);
  }

  const [presets] = await Promise.all([loadPresets(desk), readBack()]);

  // A preset is a way of scoring. The penalties, the notes and the deck are the league's own, whichever it uses.
  /** @param {Schema["Preset"]} preset */
  function applied({ rules }) {
    const { penalties, notes, top_trumps, removed_cards } = rulesIn(form());
    return { ...rules, penalties, notes, top_trumps, removed_cards };
  }

  /** @param {string} name */
  function startFrom(name) {
    for (const preset of presets) if (preset.name === name) edit(applied(preset));
  }

  return () => {
    const { about, sheet, problem } = reading.state;
    const exact = presets.find((preset) => !Object.keys(differences(rulesIn(form()), applied(preset))).length);
    const faulty = [problem?.errors[0]?.pointer.split("/")[2], ...(problem?.facts.options ?? [])];
    const folds = GROUPS.map(({ title, open, fields }) =>
      el("details", { class: "fold", open }, el("summary", {}, title), columns(controls(fields, form(), edit, faulty))),
    );
    return el(
      "div",
      { class: "rules-editor" },
      el(
        "div",
        { class: "stack" },
        presetChoices("Start from a preset", presets, exact?.name, startFrom),
        el("div", {}, folds),
      ),
      el(
        "section",
        { class: "read-back", "aria-label": "In plain English", "aria-busy": about !== asJson() },
        el("h3", { class: "eyebrow" }, "In plain English"),
        el("div", { role: "status" }, problem && notice("warning", explain(problem))),
        sheet && ruleSheet(sheet),
      ),
    );
  };
}

/** @param {Schema["RuleSheet"]} sheet */
export function ruleSheet({ sections }) {
  return el(
    "div",
    { class: "rules" },
    sections.map(({ heading, sentences }) => el("p", {}, el("b", {}, `${heading}. `), sentences.join(" "))),
  );
}

/**
 * Resolves to the rules in full, or to null if the dialog is dismissed.
 *
 * @param {Desk} desk
 * @param {string} title
 * @param {Values} rules In full, or as changes to a preset.
 * @param {object} setting
 * @param {Schema["Mode"]} setting.mode
 * @param {(rules: Schema["Rules"]) => unknown} [setting.save] Runs with the dialog open, so a refusal loses nothing.
 */
export async function askRules(desk, title, rules, { mode, save }) {
  const sheet = await describe(desk, rules, mode);
  const form = new Store(/** @type {Values} */ (sheet.rules));
  const reading = new Store(/** @type {Reading} */ ({ about: JSON.stringify(sheet.rules), sheet }));
  const view = await rulesEditor(
    desk,
    () => form.state,
    (edited) => form.set(edited),
    reading,
    mode,
  );
  const body = mount(mount(el("div", { class: "widest" }), form, view), reading, view);
  let resolved = sheet.rules;
  async function action() {
    resolved = (await describe(desk, form.state, mode)).rules;
    await save?.(resolved);
  }
  return (await question(desk, { title, body, confirm: "Use these rules", action })) ? resolved : null;
}
