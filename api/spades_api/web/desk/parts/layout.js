// The shapes that every screen is made of.

import { el } from "../../common/dom.js";
import { address, setQuery } from "../address.js";
import { filterBy, redraw } from "../screen.js";
import { button } from "./actions.js";
import { select } from "./forms.js";

const MOST_FOUND = 300;

/** `crumbs` are the [address, text] of the screens above this one. */
export function heading({ crumbs = [], title, facts, actions }) {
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

export function tabs(label, base, all, current) {
  const tab = ([name, { title }]) =>
    el("a", { href: `#${base}/${name}`, "aria-current": name === current ? "page" : null }, title);
  return el(
    "nav",
    { "data-key": "tabs", class: "sections", "aria-label": label },
    el("div", { class: "tabs" }, Object.entries(all).map(tab)),
  );
}

export function card(title, actions, ...content) {
  return el(
    "section",
    { class: "card stack" },
    el("div", { class: "row spread" }, el("h2", {}, title), actions && el("div", { class: "row actions" }, actions)),
    content,
  );
}

export function empty(title, advice) {
  return el("div", { class: "empty" }, el("p", {}, el("b", {}, title)), el("p", {}, advice));
}

export const badge = (text, tone = "") => el("span", { class: `badge ${tone}` }, text);

export const when = (moment, show = "moment") => el("time", { datetime: moment, "data-show": show });

export const dotted = (...parts) => parts.filter(Boolean).flatMap((part, index) => (index ? [" · ", part] : part));

/** A row of a list: a name with any badges, a line of detail beneath it, and buttons. */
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

export const list = (items, kind = "") => el("ul", { class: `plain items ${kind}` }, items);

/** A picker that narrows the screen, and is remembered in its address. */
export function filter(label, name, options, chosen) {
  const onchange = ({ target }) => filterBy({ [name]: target.value, show: "" });
  return el(
    "span",
    { class: "picker", "data-key": name },
    select(name, options, chosen, { "aria-label": label, onchange }),
  );
}

/** How many rows of a long list to read, and the button that asks for more. */
export function paging(query, step) {
  const count = Math.max(step, Math.trunc(query.show) || 0);
  return {
    count,
    button: (page) =>
      page.more &&
      el(
        "p",
        {},
        button("Show more", () => filterBy({ show: count + step })),
      ),
  };
}

/** A box that narrows a list of names as it is typed in. */
export function searchBox(label) {
  function oninput({ target }) {
    setQuery({ find: target.value });
    redraw();
  }
  const value = address().query.find;
  return el("input", {
    type: "search",
    class: "search",
    "data-key": "search",
    "aria-label": label,
    placeholder: label,
    value,
    oninput,
  });
}

/** The rows whose names match the search box. */
export function foundList(things, row) {
  const wanted = (address().query.find ?? "").trim().toLowerCase();
  const found = things.filter(({ name }) => name.toLowerCase().includes(wanted));
  if (!found.length) return empty("No name matches", "Try fewer letters.");
  const rest = found.length - MOST_FOUND;
  return [
    list(found.slice(0, MOST_FOUND).map(row), "names"),
    rest > 0 && el("p", { class: "muted" }, `And ${rest} more. Search to find them.`),
  ];
}

/** A row that shows a setting, with the button that changes it. */
export function setting(title, detail, onchange) {
  return item(title, { title, detail, actions: button("Change", onchange, { about: title, class: "small quiet" }) });
}
