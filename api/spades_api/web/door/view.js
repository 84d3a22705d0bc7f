// The door's list, on a screen and on paper.

import { notice } from "../common/dialogs.js";
import { el } from "../common/dom.js";
import { explain } from "../common/problems.js";
import { named } from "../common/words.js";

/** @import { Problem } from "../common/api.js" */

/** @typedef {Schema["DoorLine"]} Line */
/** @typedef {(line: Line, field: "checked_in" | "paid", value: boolean) => Promise<void>} Mark */
/**
 * @typedef {{
 *   choices: Schema["Tournament"][] | null, tournament: Schema["Tournament"] | null, lines: Line[], find: string,
 *   problem: Problem | null
 * }} State
 */

/**
 * Without case or accents, which nobody types at a busy door.
 *
 * @param {string} text
 */
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();

/**
 * @param {State} state
 * @param {(text: string) => void} search
 * @param {Mark} mark
 */
export function doorView({ choices, tournament, lines, find, problem }, search, mark) {
  const trouble = el("div", { hidden: !problem, class: "no-print" }, problem && notice("error", explain(problem)));
  if (!tournament) return el("div", { class: "stack" }, el("h1", {}, "The door"), trouble, choices && chooser(choices));
  const expected = lines.filter(({ status }) => status === "active");
  /** @param {"checked_in" | "paid"} field */
  const count = (field) => `${expected.filter((line) => line[field]).length} of ${expected.length}`;
  const found = lines.filter((line) =>
    [line.name, ...line.player_names].some((one) => plain(one).includes(plain(find))),
  );
  return el(
    "div",
    { class: "stack tight" },
    el("h1", {}, tournament.name),
    el(
      "div",
      { class: "row spread" },
      el("p", { role: "status" }, el("b", {}, count("checked_in")), " here · ", el("b", {}, count("paid")), " paid"),
      el("button", { class: "small quiet no-print", onclick: () => print() }, "Print"),
    ),
    tournament.sign_up.fee && el("p", { class: "muted name" }, "Fee: ", tournament.sign_up.fee),
    el(
      "div",
      { class: "door-search stack tight no-print" },
      el("input", {
        type: "search",
        "aria-label": "Find a name",
        placeholder: "Find a name",
        autocomplete: "off",
        value: find,
        oninput: ({ currentTarget }) => search(currentTarget.value),
      }),
      trouble,
    ),
    el(
      "ul",
      { class: "plain stack tight no-print" },
      found.map((line) => row(line, mark)),
    ),
    !found.length && el("p", { class: "empty no-print" }, find ? "No name matches." : "Nobody has entered yet."),
    sheet(lines),
  );
}

/** @param {Schema["Tournament"][]} tournaments */
function chooser(tournaments) {
  if (!tournaments.length) return el("p", {}, "No tournament is open.");
  return tournaments.map(({ id, name }) => el("a", { class: "button name", href: `?tournament=${id}` }, name));
}

/** @param {Line} line */
const standing = ({ status }) =>
  status !== "active" && [
    " ",
    el("span", { class: "badge warning" }, status === "waiting" ? "Waiting list" : named(status)),
  ];

/**
 * @param {Line} line
 * @param {Mark} mark
 */
function row(line, mark) {
  /** @type {(field: "checked_in" | "paid", done: string, todo: string) => HTMLElement} */
  function toggle(field, done, todo) {
    const label = line[field] ? done : todo;
    const onclick = () => mark(line, field, !line[field]);
    return el("button", { "aria-pressed": line[field], "aria-label": `${label}: ${line.name}`, onclick }, label);
  }
  return el(
    "li",
    { "data-key": line.entry_id, class: "card door-line" },
    el(
      "div",
      { class: "name" },
      el("b", {}, line.name),
      standing(line),
      el("div", { class: "muted small" }, line.player_names.join(" & ")),
    ),
    line.status === "active"
      ? toggle("checked_in", "✓ Here", "Check in")
      : el("span", { class: "hint" }, "Send them to the organizer."),
    toggle("paid", "✓ Paid", "Mark as paid"),
  );
}

/**
 * The whole list is printed, whatever is in the search box.
 *
 * @param {Line[]} lines
 */
function sheet(lines) {
  /** @param {boolean} ticked */
  const box = (ticked) => el("td", {}, el("span", { class: "door-box" }, ticked && "✓"));
  /** @param {Line} line */
  const printed = (line) =>
    el(
      "tr",
      {},
      el("th", { scope: "row", class: "name" }, line.name, standing(line)),
      el("td", { class: "name" }, line.player_names.join(" & ")),
      box(line.checked_in),
      box(line.paid),
    );
  const titles = ["Entry", "Players", "Here", "Paid"].map((title) => el("th", { scope: "col" }, title));
  return el(
    "table",
    { class: "door-sheet" },
    el("thead", {}, el("tr", {}, titles)),
    el("tbody", {}, lines.map(printed)),
  );
}
