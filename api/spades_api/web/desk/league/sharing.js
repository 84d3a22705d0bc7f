// Taking a league elsewhere: to people's calendars, and to the club's own website.

import { el } from "../../common/dom.js";
import { button, change, tell } from "../parts/actions.js";
import { field, selectField } from "../parts/forms.js";
import { card } from "../parts/layout.js";
import { isLoopback, issue, showLink } from "../parts/links.js";

/** @import { Desk } from "../desk.js" */

/**
 * @param {string} address
 * @param {Record<string, string>} whose
 */
function narrowed(address, whose) {
  const url = new URL(address, location.href);
  for (const [name, id] of Object.entries(whose)) url.searchParams.set(name, id);
  return url.href;
}

/**
 * @param {Desk} desk
 * @param {Schema["League"]} league
 * @param {Record<string, string>} whose The team or the player that is picked.
 */
export function calendarCard(desk, league, whose) {
  const address = narrowed(`/v1/leagues/${league.id}/calendar.ics`, whose);
  async function makeLink() {
    const issuing = issue(desk, `/v1/leagues/${league.id}/tokens`, { name: "Calendar link", role: "calendar" });
    await change(desk, issuing);
    const { url, token } = await issuing;
    const advice = "Subscribe to this in a calendar app. It shows the league's dated matches, and opens nothing else.";
    await showLink(desk, "Calendar link", { url: narrowed(url, whose), token }, advice);
  }
  const hint = "Pick a team or a player above for a calendar of only their matches.";
  return league.public
    ? card(
        "Calendar",
        el("a", { class: "button small", href: address.replace(/^https?:/, "webcal:") }, "Subscribe"),
        field("Address to subscribe to", el("input", { readonly: true, value: address }), hint),
      )
    : card(
        "Calendar",
        button("Make a calendar link", makeLink, { class: "small" }),
        el("p", { class: "muted" }, `A private league's calendar needs a link of its own. ${hint}`),
      );
}

/**
 * @param {Schema["League"]} league
 * @param {Schema["Tournament"][]} tournaments
 * @param {Record<string, string>} whose
 */
export function websiteCard(league, tournaments, whose) {
  const pages = [
    ["Standings", narrowed(`/embed/leagues/${league.id}/standings`, {})],
    ["Schedule", narrowed(`/embed/leagues/${league.id}/schedule`, whose)],
    ...tournaments.map(({ id, name }) => [`${name}: bracket or table`, narrowed(`/embed/tournaments/${id}`, {})]),
  ];
  const advice = league.public
    ? "Your club's website can show the standings, the schedule or a bracket, read-only and kept up to date."
    : "Only a public league can be shown on another website. You can make it public under Settings.";
  return card(
    "On your website",
    league.public && button("Get the snippet", () => showSnippet(pages), { class: "small" }),
    el("p", { class: "muted" }, advice),
  );
}

/** @param {string[][]} pages Each one's title and address. */
function showSnippet(pages) {
  /** @param {string} address */
  const snippet = (address) => `<iframe src="${address}" title="Spades" width="100%" height="600"></iframe>`;
  /** @type {HTMLTextAreaElement} */
  const box = el("textarea", { readonly: true, rows: 4, value: snippet(pages[0][1]), onclick: () => box.select() });
  const options = pages.map(([label, value]) => /** @type {[string, string]} */ ([value, label]));
  return tell(
    "On your website",
    el(
      "div",
      { class: "stack" },
      selectField("What to show", "page", options, pages[0][1], {
        onchange: ({ currentTarget }) => Object.assign(box, { value: snippet(currentTarget.value) }),
      }),
      field("Snippet", box, "Paste it into your page's HTML."),
      isLoopback(location.hostname) &&
        el("p", { class: "notice warning" }, "This address works only here. Open the desk at its public address."),
    ),
  );
}
