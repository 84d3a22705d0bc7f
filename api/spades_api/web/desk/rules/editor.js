// House rules as a form, with the server's plain English beside it.

import { notice } from "../../common/dialogs.js";
import { el, update } from "../../common/dom.js";
import { api, spec } from "../client.js";
import { question } from "../parts/actions.js";
import { explain } from "../../common/problems.js";
import { ruleFields } from "./fields.js";
import { differences, loadPresets, presetChoices } from "./presets.js";

const PAUSE_MS = 250;

/** Returns the `rules` as they stand, and a `view()`. `redraw()` runs whenever that would draw something new. */
export async function rulesEditor(initial, redraw) {
  const describe = (rules) => api.send("POST", "/v1/rules", { rules });
  let [{ schemas }, presets, sheet] = await Promise.all([spec(), loadPresets(), describe(initial)]);
  const editor = { rules: sheet.rules, view };
  const distance = (preset) => Object.keys(differences(editor.rules, preset.rules)).length;
  let problem = null;
  let timer = null;
  let turn = 0;
  let answered = 0;
  let freshStarts = 0;

  function changed() {
    const own = ++turn;
    clearTimeout(timer);
    timer = setTimeout(async () => {
      const answer = await describe(editor.rules).then(
        (described) => [described, null],
        (refused) => [sheet, refused],
      );
      if (own !== turn) return;
      [sheet, problem] = answer;
      answered = own;
      redraw();
    }, PAUSE_MS);
    redraw();
  }

  function startFrom(name) {
    editor.rules = structuredClone(presets.find((preset) => preset.name === name).rules);
    freshStarts++;
    changed();
  }

  function view() {
    const exact = presets.find((preset) => distance(preset) === 0);
    const faulty = problem?.errors[0]?.pointer.split("/")[2];
    return el(
      "div",
      { class: "rules-editor" },
      el(
        "div",
        { class: "stack" },
        presetChoices("Start from a preset", presets, exact?.name, startFrom),
        // New controls, since those that have been typed in would keep what they hold.
        el("div", { "data-key": freshStarts }, ruleFields(schemas, editor.rules, changed, faulty)),
      ),
      el(
        "section",
        { class: "read-back", "aria-label": "In plain English", "aria-busy": answered !== turn },
        el("h3", { class: "eyebrow" }, "In plain English"),
        el("div", { role: "status" }, problem && notice("warning", explain(problem))),
        !problem && ruleSheet(sheet),
      ),
    );
  }

  return editor;
}

export function ruleSheet({ sections }) {
  return el(
    "div",
    { class: "rules" },
    sections.map(({ heading, sentences }) => el("p", {}, el("b", {}, `${heading}. `), sentences.join(" "))),
  );
}

/** Resolves to the rules in full, or to null if the dialog is dismissed. */
export async function askRules(title, rules) {
  const body = el("div", { class: "widest" });
  const editor = await rulesEditor(rules, () => update(body, editor.view()));
  update(body, editor.view());
  let resolved = null;
  async function action() {
    resolved = (await api.send("POST", "/v1/rules", { rules: editor.rules })).rules;
  }
  await question({ title, body, confirm: "Use these rules", action });
  return resolved;
}
