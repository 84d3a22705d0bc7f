// The shapes that every screen is made of.

import { el } from "../../common/dom.js";
import { address, setQuery } from "../address.js";
import { button } from "./actions.js";
import { select } from "./forms.js";

/** @import { Desk } from "../desk.js" */
/** @import { Filters } from "../address.js" */
/** @import { Option } from "./forms.js" */

const MOST_FOUND = 300;

/**
 * `crumbs` are the [address, text] of the screens above this one.
 *
 * @param {{ crumbs?: string[][], title: Child, facts?: Child, actions?: Child }} parts
 */
export function heading({ crumbs = [], title, facts, actions }) {
  /** @param {string[]} crumb */
  const crumb = ([path, text]) => el("a", { href: `#${path}` }, `‹ ${text}`);
  return el(
    "header",
    { class: "row spread" },
    el(
      "div",
      { class: "heading" },
      crumbs.length > 0 && el("p", { class: "crumbs row" }, crumbs.map(crumb)),
      el("h1", { tabindex: -1 }, title),
      facts && el("p", { class: "row muted facts" }, facts),
    ),
    actions && el("div", { class: "row" }, actions),
  );
}

/**
 * @param {string} label
 * @param {string} base
 * @param {Record<string, { title: string }>} all
 * @param {string} current
 */
export function tabs(label, base, all, current) {
  /** @param {[string, { title: string }]} tab */
  const tab = ([name, { title }]) =>
    el("a", { href: `#${base}/${name}`, "aria-current": name === current ? "page" : null }, title);
  return el(
    "nav",
    { class: "sections", "aria-label": label },
    el("div", { class: "tabs" }, Object.entries(all).map(tab)),
  );
}

/**
 * @param {Child} title
 * @param {Child} actions
 * @param {...Child} content
 */
export function card(title, actions, ...content) {
  return el(
    "section",
    { class: "card stack" },
    el("div", { class: "row spread" }, el("h2", {}, title), actions && el("div", { class: "row actions" }, actions)),
    content,
  );
}

/**
 * @param {string} title
 * @param {Child} advice
 */
export function empty(title, advice) {
  return el("div", { class: "empty" }, el("p", {}, el("b", {}, title)), el("p", {}, advice));
}

/** @type {(text: Child, tone?: string) => HTMLElement} */
export const badge = (text, tone = "") => el("span", { class: `badge ${tone}` }, text);

/** @type {(moment: string, show?: string) => HTMLElement} */
export const when = (moment, show = "moment") => el("time", { datetime: moment, "data-show": show });

/** @type {(...parts: Child[]) => Child[]} */
export const dotted = (...parts) => parts.filter(Boolean).flatMap((part, index) => (index ? [" · ", part] : [part]));

/**
 * A row of a list: a name with any badges, a line of detail beneath it, and buttons.
 *
 * @param {string | number} key
 * @param {{ lead?: Child, title: Child, detail?: Child, actions?: Child }} parts
 */
export function item(key, { lead, title, detail, actions }) {
  return el(
    "li",
    { "data-key": key, class: "item" },
    lead && el("span", { class: "lead" }, lead),
    el(
      "div",
      { class: "item-text" },
      el("div", { class: "name title" }, title),
      el("div", { class: "name muted small" }, detail),
    ),
    el("div", { class: "item-actions" }, actions),
  );
}

/** @type {(items: Child, kind?: string) => HTMLElement} */
export const list = (items, kind = "") => el("ul", { class: `plain items ${kind}` }, items);

/**
 * A picker that narrows the screen, and is remembered in its address.
 *
 * @param {Desk} desk
 * @param {string} label
 * @param {string} name
 * @param {Option[]} options
 * @param {string | number | null} [chosen]
 */
export function filter(desk, label, name, options, chosen) {
  /** @param {{ currentTarget: HTMLSelectElement }} event */
  const onchange = ({ currentTarget }) => desk.filterBy({ [name]: currentTarget.value, show: "" });
  return el(
    "span",
    { class: "picker", "data-key": name },
    select(name, options, chosen, { "aria-label": label, onchange }),
  );
}

/**
 * How many rows of a long list to read, and the button that asks for more.
 *
 * @param {Desk} desk
 * @param {Filters} query
 * @param {number} step
 */
export function paging(desk, query, step) {
  const count = Math.max(step, Math.trunc(Number(query.show)) || 0);
  return {
    count,
    /** @param {{ more: boolean }} page */
    button: (page) =>
      page.more &&
      el(
        "p",
        {},
        button("Show more", () => desk.filterBy({ show: count + step })),
      ),
  };
}

/** @param {Desk} desk */
const searchOf = (desk) => desk.state("search", address().query.find ?? "");

/**
 * A box that narrows a list of names as it is typed in.
 *
 * @param {Desk} desk
 * @param {string} label
 */
export function searchBox(desk, label) {
  const search = searchOf(desk);
  return el("input", {
    type: "search",
    class: "search",
    "aria-label": label,
    placeholder: label,
    value: search.state,
    oninput: ({ currentTarget }) => {
      setQuery({ find: currentTarget.value });
      search.set(currentTarget.value);
    },
  });
}

/**
 * The rows whose names match the search box.
 *
 * @template {{ name: string }} Thing
 * @param {Desk} desk
 * @param {Thing[]} things
 * @param {(thing: Thing) => Child} row
 */
export function foundList(desk, things, row) {
  const wanted = searchOf(desk).state.trim().toLowerCase();
  const found = things.filter(({ name }) => name.toLowerCase().includes(wanted));
  if (!found.length) return empty("No name matches", "Try fewer letters.");
  const rest = found.length - MOST_FOUND;
  return [
    list(found.slice(0, MOST_FOUND).map(row), "names"),
    rest > 0 && el("p", { class: "muted" }, `And ${rest} more. Search to find them.`),
  ];
}

/**
 * A row that shows a setting, with the button that changes it.
 *
 * @param {string} title
 * @param {Child} detail
 * @param {() => unknown} onchange
 */
export function setting(title, detail, onchange) {
  return item(title, { title, detail, actions: button("Change", onchange, { about: title, class: "small quiet" }) });
}
