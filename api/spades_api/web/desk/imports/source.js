// Where the sheet comes from: a file, or pasted text.

import { el } from "../../common/dom.js";
import { refusal } from "../../common/problems.js";
import { field } from "../parts/forms.js";

/** @import { Draft } from "./draft.js" */

/**
 * A file is copied as soon as it is chosen, so that what is imported is what was previewed.
 *
 * @param {Draft} draft
 * @param {{ hint: string, example: string, text: string }} words
 */
export function sheetSource(draft, { hint, example, text }) {
  const file = el("input", { type: "file", accept: ".csv,.tsv,.txt,.xlsx", onchange: () => (copying = copy()) });
  const pasted = el("textarea", {
    rows: 4,
    placeholder: example,
    value: text,
    spellcheck: "false",
    wrap: "off",
    autofocus: true,
    oninput: paste,
  });
  /** @type {File | null} */
  let onDisk = null;
  let copying = Promise.resolve();

  function paste() {
    file.value = "";
    onDisk = null;
    draft.read(pasted.value.trim() ? { name: "", content: new Blob([pasted.value]) } : null);
  }

  async function copy() {
    const chosen = file.files?.[0] ?? null;
    onDisk = chosen;
    if (!chosen) return paste();
    pasted.value = "";
    const bytes = await chosen.arrayBuffer().catch(() => null);
    if (onDisk !== chosen) return;
    if (!bytes) {
      paste();
      return draft.change({ problem: refusal("This file can't be opened. Choose it again.") });
    }
    const content = new File([bytes], chosen.name);
    // A browser says nothing when the file that it holds is chosen again, so it is given the copy to hold.
    const held = new DataTransfer();
    held.items.add(content);
    file.files = held.files;
    draft.read({ name: chosen.name, content });
  }

  /** Refuses, once, if the file has been saved since it was copied. A browser then won't read it any more. */
  async function checkUnchanged() {
    await copying;
    if (!onDisk || (await onDisk.arrayBuffer().catch(() => null))) return;
    onDisk = null;
    const otherwise = draft.state.report ? " To import it as it is shown here, press the button again." : "";
    throw refusal(`The file has changed since it was read. Choose it again to see the changes.${otherwise}`);
  }

  if (text) paste();
  return { fields: [field("Choose a CSV or Excel file", file), field("Or paste here", pasted, hint)], checkUnchanged };
}
