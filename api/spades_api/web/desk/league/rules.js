// A league's house rules.

import { asProblem } from "../../common/api.js";
import { toast } from "../../common/dialogs.js";
import { el } from "../../common/dom.js";
import { button, question } from "../parts/actions.js";
import { editor } from "../parts/editing.js";
import { inlineForm } from "../parts/forms.js";
import { badge, card } from "../parts/layout.js";
import { rulesEditor, rulesIn } from "../rules/editor.js";
import { ruleInWords } from "../rules/options.js";
import { differences } from "../rules/presets.js";

/** @import { Desk } from "../desk.js" */
/** @import { Reading } from "../rules/editor.js" */
/** @import { Values } from "../rules/options.js" */

/**
 * Only the `edits` are held, so the other rules follow what another organizer saves. `opened` has each edited rule
 * as it was when it was first touched.
 *
 * @typedef {{ edits: Values, opened: { version: number, rules: Values } }} Draft
 */

/**
 * @param {Desk} desk
 * @param {Schema["League"]} league
 */
export async function rulesTab(desk, league) {
  const path = /** @type {const} */ (`/v1/leagues/${league.id}`);
  const draft = desk.state("rules", /** @type {Draft | null} */ (null), { keep: true });
  const shown = () => ({ ...league.rules, ...draft.state?.edits });

  /** @param {Values} edited */
  function edit(edited) {
    const edits = differences(edited, league.rules);
    const { edits: earlier, opened } = draft.state ?? { edits: {}, opened: league };
    const touched = Object.entries(opened.rules).filter(([name]) => name in earlier);
    const rules = { ...league.rules, ...Object.fromEntries(touched) };
    draft.set(Object.keys(edits).length ? { edits, opened: { version: opened.version, rules } } : null);
  }

  const form = inlineForm(desk, "rules", async () => {
    const sent = draft.state;
    if (!sent) return toast("There are no changes to save.");
    try {
      const save = editor(desk.api, path, sent.opened, { inWords: (value, name) => ruleInWords(name, value) ?? "" });
      await save({ rules: rulesIn(sent.edits) });
    } catch (thrown) {
      // They have now been told of the other organizer's change, so saving again replaces it.
      if (asProblem(thrown).code === "refused_here") draft.set({ ...sent, opened: await desk.api.get(path) });
      throw thrown;
    }
    await desk.refresh();
    if (draft.state === sent) draft.set(null);
    toast("Rules saved.");
  });

  const discard = () =>
    question(desk, {
      title: "Discard your changes?",
      body: "The form goes back to the rules that are saved.",
      confirm: "Discard",
      danger: true,
      action: () => draft.set(null),
    });

  const fields = await rulesEditor(desk, shown, edit, desk.state("rules read back", /** @type {Reading} */ ({})));
  return () =>
    card(
      "House rules",
      [
        draft.state && [
          badge("Not saved yet", "warning"),
          button("Discard changes", discard, { class: "small quiet" }),
        ],
      ],
      el(
        "p",
        { class: "muted" },
        "For new games and tournaments. Those that exist keep the rules that they began with.",
      ),
      form("Save rules", fields()),
    );
}
