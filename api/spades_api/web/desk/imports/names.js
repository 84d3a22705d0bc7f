// Who a name in the sheet is: asked where the server doubts it, and open to the organizer for any other.

import { el } from "../../common/dom.js";
import { byName } from "../../common/words.js";
import { button } from "../parts/actions.js";
import { columns, field, selectField, suggestions } from "../parts/forms.js";

/** @import { Option } from "../parts/forms.js" */
/** @import { Draft } from "./draft.js" */

/** @typedef {Record<"team" | "player", { id: number, name: string }[]>} Roster */

/**
 * @param {Draft} draft
 * @param {Roster} roster
 */
export function nameQuestions(draft, roster) {
  const { asked, names } = draft.state;
  const matched = Object.keys(names).filter((name) => !asked.names.some((one) => one.name === name));
  if (!asked.names.length && !matched.length) return null;

  /** @type {(name: string, options: Option[], hint?: string) => Child} */
  function picker(name, options, hint) {
    const chosen = Object.hasOwn(names, name) ? JSON.stringify(names[name]) : "";
    /** @type {Option[]} */
    const matchedTo = options.some(([value]) => value === chosen) ? [] : [[chosen, String(names[name])]];
    return selectField(`“${name}” is`, "", [...matchedTo, ...options], chosen, {
      hint,
      onchange: ({ currentTarget: { value } }) => match(draft, name, value ? JSON.parse(value) : null),
    });
  }

  /** @param {Schema["UnclearName"]} doubt */
  function question({ name, noun, row, candidates }) {
    // The roster has no entries' ids, so an entry is given by its name.
    const known =
      noun === "team" || noun === "player"
        ? roster[noun]
        : [...roster.team, ...roster.player].map((one) => ({ id: null, name: one.name }));
    const others = known.filter((one) => !candidates.some((candidate) => candidate.name === one.name));
    /** @type {(one: { id: number | null, name: string }) => Option} */
    const option = (one) => [JSON.stringify(one.id ?? one.name), one.name];
    /** @type {Option[]} */
    const asNew = noun === "entry" ? [] : [[JSON.stringify("new"), `A new ${noun}`]];
    return picker(name, [["", "Choose…"], ...candidates.map(option), ...asNew, ...others.map(option)], `Row ${row}`);
  }

  return el(
    "fieldset",
    { "data-key": "names" },
    el("legend", {}, "Who are these?"),
    columns(
      asked.names.map(question),
      matched.map((name) => picker(name, [["", "As it is written"]])),
    ),
  );
}

/**
 * @param {Draft} draft
 * @param {string} name
 * @param {string | number | null} answer
 */
function match(draft, name, answer) {
  const others = Object.entries(draft.state.names).filter(([other]) => other !== name);
  draft.answer({ names: Object.fromEntries(answer === null ? others : [...others, [name, answer]]) });
}

/**
 * It is built once, and keeps what is typed in it.
 *
 * @param {Draft} draft
 * @param {Roster} roster
 */
export function nameMatcher(draft, roster) {
  const known = [...new Set(byName([...roster.team, ...roster.player]).map(({ name }) => name))];
  const offered = el("div", { hidden: true });
  const written = el("input", { list: "names-in-sheet", autocomplete: "off", onfocus: suggest, onkeydown });
  const meant = el(
    "select",
    {},
    el("option", { value: "" }, "Choose…"),
    known.map((name) => el("option", { value: name }, name)),
  );

  function suggest() {
    const cells = new Set(draft.state.grid?.rows.flatMap((row) => row.cells).filter((text) => /\p{L}/u.test(text)));
    const things = [...cells].map((name) => ({ name }));
    offered.replaceChildren(suggestions("names-in-sheet", things));
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    if (event.key !== "Enter") return;
    // It would import the sheet.
    event.preventDefault();
    add();
  }

  function add() {
    const missing = [written, meant].find(({ value }) => !value.trim());
    if (missing) return missing.focus();
    match(draft, written.value.trim(), meant.value);
    written.value = "";
    meant.value = "";
  }

  const folded = el(
    "details",
    { hidden: !draft.state.sheet || !known.length },
    el("summary", {}, "Match a name to one that the league has"),
    el(
      "div",
      { class: "fields matcher" },
      field("Name in the sheet", written),
      field("Name in the league", meant),
      button("Match", add),
    ),
    offered,
  );
  draft.watch(({ sheet }) => folded.toggleAttribute("hidden", !sheet || !known.length));
  return folded;
}
