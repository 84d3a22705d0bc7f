import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { Problem } from "../../api/spades_api/web/common/api.js";
import { explain, refusal, rowSentence, WORDINGS } from "../../api/spades_api/web/common/problems.js";
import { FIELDS } from "../../api/spades_api/web/common/wordings/fields.js";
import { FOR_THE_TABLE } from "../../api/spades_api/web/common/wordings/table.js";

const SPEC = readFileSync(new URL("../../openapi.yaml", import.meta.url), "utf8");

/** @param {string} schema */
function codesOf(schema) {
  const [described] = SPEC.split(`\n    ${schema}:\n`)[1].split(/\n {4}\w/);
  return Array.from(described.matchAll(/- `(\w+)`:/g), ([, code]) => code).sort();
}

test("every declared code has a wording, and no other has", () => {
  assert.deepEqual(Object.keys(WORDINGS).sort(), [...codesOf("Problem"), "offline"].sort());
  assert.deepEqual(Object.keys(FIELDS).sort(), codesOf("FieldError"));
  assert.deepEqual(
    Object.keys(FOR_THE_TABLE).filter((code) => !(code in WORDINGS)),
    [],
  );
});

test("a refusal with no facts, as an older page stored it, is a whole sentence without its detail", () => {
  for (const code of [...codesOf("Problem"), "from_a_newer_server", "constructor"]) {
    for (const reader of /** @type {const} */ (["table", "organizer"])) {
      const sentence = explain(new Problem({ code, detail: "DETAIL" }), { reader });
      assert.match(sentence, /^[A-Z].*\.$/, code);
      assert.doesNotMatch(sentence, /DETAIL|undefined|null|NaN|[_`]/, code);
    }
  }
});

test("a screen's own refusal and a sheet's rows are shown as they are written", () => {
  assert.equal(explain(refusal("Choose a file.")), "Choose a file.");
  const errors = [2, 3].map((row) => ({ pointer: "", code: "bad_rows", row, detail: `Row ${row}: No name.` }));
  assert.equal(explain(new Problem({ code: "bad_rows", errors })), "Row 2: No name. And 1 more fault.");
});

test("a row's fault names the desk's controls and never the API's options, and its cells are left alone", () => {
  for (const [code, detail, expected] of [
    ["rows_differ", "Row 2: It is 5.5. To overwrite it, give `update=true`.", "Row 2: It is 5.5."],
    [
      "bad_rows",
      "Row 2: No. For partners, give `mode=partners`.",
      "Row 2: No. For partners, use “Four names in a game are”.",
    ],
    ["bad_rows", "Row 2: 'St. `update=true`' is not a number.", "Row 2: 'St. `update=true`' is not a number."],
    [
      "season_closed",
      "Row 2: Set `closed` to false.",
      "Row 2: This season is closed to new games. Reopen it, or start another.",
    ],
  ]) {
    assert.equal(rowSentence({ pointer: "", row: 2, code, detail }), expected);
  }
});
