// What the server says of a sheet. It quotes the cells, so its sentences are kept, but for the API's options in them.

import { named } from "../words.js";

/** The codes whose `detail` says more than the code can: which cell it is, and what is in it. */
export const OF_THE_SHEET = [
  "bad_rows",
  "rows_differ",
  "columns_unclear",
  "bad_mapping",
  "encoding_unclear",
  "ambiguous_dates",
  "unknown_names",
  "unknown_entries",
  "names_unclear",
  "repeats_unclear",
];

/** The import dialog asks about these itself, so advice on them is left out. */
const ASKED = ["update", "mapping", "names", "repeats", "add_missing", "date_order", "force", "errors", "candidates"];

/** @type {Record<string, string>} */
const CONTROLS = {
  keep: "“Keep what is stored”",
  header_row: "“Header row”",
  layout: "“Layout”",
  sheet: "“Workbook tab”",
  encoding: "“Encoding”",
  separator: "“Between cells”",
  mode: "“Four names in a game are”",
  season_id: "“Season”",
  time_zone: "the league's time zone, in Settings",
};

// A cell is quoted as 'this' or "this". It is passed over whole, whatever is in it.
const SENTENCE = /(?:\s'[^']*'|\s"[^"]*"|.)+?(?:[.?](?: +|$)|$)/gs;
const CELL_OR_OPTION = /(?:^|\s)(?:'[^']*'|"[^"]*")|(?:\b([Gg])ive (?:its |an? |the )?)?`([a-z_\d]+)(?:=[^`]*)?`/g;

/**
 * @param {string} text
 * @param {{ name: string, label: string }[]} [choices] The layouts and roles, as the pickers call them.
 */
export function inDeskWords(text, choices = []) {
  /** @param {string} sentence */
  const isAsked = (sentence) =>
    [...sentence.matchAll(CELL_OR_OPTION)].some(([, , key]) => ASKED.includes(key)) || /^To .*`keep=/.test(sentence);
  /** @type {(found: string, give?: string, key?: string) => string} */
  const reword = (found, give, key) => {
    if (!key) return found;
    const label = choices.find(({ name }) => name === key)?.label;
    const control = !label && Object.hasOwn(CONTROLS, key) ? CONTROLS[key] : `“${label ?? named(key)}”`;
    return give ? `${give === "G" ? "Use" : "use"} ${control}` : control;
  };
  const kept = (text.match(SENTENCE) ?? []).filter((sentence) => !isAsked(sentence));
  return kept.join("").replace(CELL_OR_OPTION, reword).trim();
}
