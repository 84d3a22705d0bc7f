// The sheet as it was read, and the pickers that say what is where in it.

import { el } from "../../common/dom.js";
import { plural } from "../../common/words.js";
import { columns, select, selectField } from "../parts/forms.js";

/** @import { Desk } from "../desk.js" */
/** @import { Option } from "../parts/forms.js" */
/** @import { Draft, State } from "./draft.js" */

/** @typedef {Schema["SheetMapping"]} Mapping */
/** @typedef {Record<"encoding" | "separator", string[]>} TextFormats */

const LONGEST_HINT = 30;

/**
 * They come from the spec, since they are needed most when a file can't be read, and so has no grid.
 *
 * @param {Desk} desk
 * @returns {Promise<TextFormats>}
 */
export async function loadTextFormats(desk) {
  /** @type {{ parameters: { name: string, schema: { enum: string[] } }[] }} */
  const { parameters } = (await desk.constant("/openapi.json")).paths["/v1/leagues/{league_id}/imports/players"].post;
  /** @param {string} key */
  const offered = (key) => parameters.find(({ name }) => name === key)?.schema.enum ?? [];
  return { encoding: offered("encoding"), separator: offered("separator") };
}

/**
 * @param {Draft} draft
 * @param {TextFormats} formats
 */
export function gridView(draft, formats) {
  const { grid, sheet } = draft.state;
  if (!grid) return sheet && draft.state.problem && columns(fileFields(draft, formats));
  const mapping = shownMapping(draft.state, grid);
  /** @param {Partial<Mapping>} changes */
  const remap = (changes) => draft.answer({ mapping: { ...mapping, ...changes }, repeats: {} });
  const rest = grid.row_count - grid.rows.length;
  return el(
    "div",
    { class: "stack tight", "data-key": "grid" },
    el(
      "div",
      {
        class: `sheet-grid${grid.columns.length > 4 ? " widest" : ""}`,
        tabindex: 0,
        role: "group",
        "aria-label": "The sheet",
      },
      table(grid, mapping, remap),
    ),
    rest > 0 && el("p", { class: "muted small" }, `And ${plural(rest, "more row")}.`),
    columns(mappingFields(grid, mapping, remap), fileFields(draft, formats)),
  );
}

/**
 * The organizer's own, or else the server's, or else a blank one to fill in.
 *
 * @param {State} state
 * @param {Schema["Grid"]} grid
 * @returns {Mapping}
 */
function shownMapping({ mapping, report, problem, asked }, grid) {
  const layout = asked.candidates[0]?.mapping.layout ?? grid.layouts[0].name;
  const blank = { header_row: problem?.facts.header_row ?? 0, layout, columns: [] };
  return mapping ?? report?.mapping ?? grid.mapping ?? blank;
}

/**
 * @param {Schema["Grid"]} grid
 * @param {string} layout
 */
const rolesOf = (grid, layout) => grid.layouts.find(({ name }) => name === layout)?.roles ?? [];

/**
 * @param {Schema["Grid"]} grid
 * @param {Mapping} mapping
 * @param {(changes: Partial<Mapping>) => void} remap
 */
function table(grid, mapping, remap) {
  const roles = rolesOf(grid, mapping.layout);
  const given = grid.columns.map((_, index) => mapping.columns[index] ?? null);
  /** @type {Option[]} */
  const options = [["", "Not used"], ...roles.map(({ name, label }) => /** @type {Option} */ ([name, label]))];

  /** @type {(letter: string, index: number) => Child} */
  const picker = (letter, index) =>
    el(
      "th",
      { scope: "col", class: given[index] ? "used" : null },
      el("span", {}, letter),
      select("", options, given[index], {
        "aria-label": `Column ${letter}`,
        onchange({ currentTarget }) {
          const role = roles.find(({ name }) => name === currentTarget.value)?.name ?? null;
          remap({ columns: given.map((other, at) => (at === index ? role : other)) });
        },
      }),
    );

  /** @param {Schema["Grid"]["rows"][number]} row */
  const line = ({ number, cells }) =>
    el(
      "tr",
      { class: number === mapping.header_row ? "titles" : number < mapping.header_row ? "unused" : null },
      el("th", { scope: "row" }, number),
      cells.map((text, index) =>
        el("td", { class: given[index] ? null : "unused" }, el("div", { class: "clip", title: text || null }, text)),
      ),
    );

  return el(
    "table",
    {},
    el("thead", {}, el("tr", {}, el("th", { scope: "col" }, "Row"), grid.columns.map(picker))),
    el("tbody", {}, grid.rows.map(line)),
  );
}

/**
 * @param {Schema["Grid"]} grid
 * @param {Mapping} mapping
 * @param {(changes: Partial<Mapping>) => void} remap
 */
function mappingFields(grid, mapping, remap) {
  /** @type {Option[]} */
  const rows = grid.rows.map(({ number, cells }) => [
    number,
    `Row ${number}: ${cells.filter(Boolean).join(", ").slice(0, LONGEST_HINT)}`,
  ]);
  /** @type {Option[]} */
  const layouts = grid.layouts.map(({ name, label }) => [name, label]);

  /** @param {{ currentTarget: HTMLSelectElement }} event */
  function changeLayout({ currentTarget }) {
    const { name: layout, roles } = grid.layouts[currentTarget.selectedIndex];
    remap({ layout, columns: mapping.columns.map((role) => (roles.some(({ name }) => name === role) ? role : null)) });
  }

  return [
    selectField("Header row", "header_row", [[0, "None"], ...rows], mapping.header_row, {
      onchange: ({ currentTarget }) => remap({ header_row: Number(currentTarget.value) }),
    }),
    layouts.length > 1 && selectField("Layout", "layout", layouts, mapping.layout, { onchange: changeLayout }),
  ];
}

/**
 * @param {Draft} draft
 * @param {TextFormats} formats
 */
function fileFields(draft, formats) {
  const { grid, options, sheet } = draft.state;
  /** @type {(label: string, key: string, offered: Option[], chosen?: string | null) => Child} */
  const picker = (label, key, offered, chosen) =>
    selectField(label, key, offered, options[key] || chosen, {
      onchange: ({ currentTarget }) => draft.choose({ [key]: currentTarget.value }),
    });
  /** @type {(key: "encoding" | "separator", offered: Option[]) => Option[]} */
  const orDetected = (key, offered) => [
    ["", grid?.[key] && !options[key] ? `${grid[key]} (detected)` : "Detect it"],
    ...offered,
  ];
  /** @type {(names: string[]) => Option[]} */
  const listed = (names) => names.map((name) => [name, name]);

  if (grid?.tabs.length) return picker("Workbook tab", "sheet", listed(grid.tabs), grid.tab);
  return [
    picker("Between cells", "separator", orDetected("separator", listed(formats.separator))),
    // Pasted text has no encoding of its own.
    Boolean(sheet?.name) && picker("Encoding", "encoding", orDetected("encoding", listed(formats.encoding))),
  ];
}
