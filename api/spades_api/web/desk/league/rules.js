// A league's house rules.

import { toast } from "../../common/dialogs.js";
import { el } from "../../common/dom.js";
import { api } from "../client.js";
import { inlineForm } from "../parts/forms.js";
import { badge, card } from "../parts/layout.js";
import { rulesEditor } from "../rules/editor.js";
import { differences } from "../rules/presets.js";
import { redraw } from "../screen.js";

export async function rulesTab(league) {
  const editor = await rulesEditor(league.rules, redraw);
  const unsaved = () => differences(editor.rules, league.rules);
  const form = inlineForm(async () => {
    Object.assign(league, await api.patch(`/v1/leagues/${league.id}`, { rules: editor.rules }));
    toast("Rules saved.");
  });
  return () =>
    card(
      "House rules",
      el("span", {}, Object.keys(unsaved()).length > 0 && badge("Not saved yet", "warning")),
      el(
        "p",
        { class: "muted" },
        "For new games and tournaments. Those that exist keep the rules that they began with.",
      ),
      form.view("Save rules", editor.view()),
    );
}
