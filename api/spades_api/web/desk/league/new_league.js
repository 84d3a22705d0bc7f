// The form for a new league, which the admin has, and under open sign-up anyone.

import { timeZone } from "../client.js";
import { checkbox, inlineForm, textField } from "../parts/forms.js";
import { loadPresets, presetChoices } from "../rules/presets.js";
import { PUBLIC_HINT } from "./settings.js";

/** @import { Desk } from "../desk.js" */

/**
 * Returns a view.
 *
 * @param {Desk} desk
 * @param {boolean} autofocus
 * @param {(body: object) => Promise<unknown>} create
 */
export async function newLeagueForm(desk, autofocus, create) {
  const presets = await loadPresets(desk);
  const blank = { name: "", preset: presets[0].name, open: false };
  const draft = desk.state("new league", blank, { keep: true });
  const form = inlineForm(desk, "new league", async () => {
    const { name, preset, open } = draft.state;
    await create({ name, public: open, time_zone: timeZone(), rules: { preset } });
    draft.set(blank);
  });
  return () =>
    form(
      "Create league",
      textField("League name", "name", {
        autofocus,
        placeholder: "Friday Night Spades",
        value: draft.state.name,
        oninput: ({ currentTarget }) => draft.change({ name: currentTarget.value }),
      }),
      presetChoices("House rules, which you can change later", presets, draft.state.preset, (preset) =>
        draft.change({ preset }),
      ),
      checkbox("Public", "public", draft.state.open, {
        hint: PUBLIC_HINT,
        onchange: ({ currentTarget }) => draft.change({ open: currentTarget.checked }),
      }),
    );
}
