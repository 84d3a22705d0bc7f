// A league's tournaments.

import { el } from "../../common/dom.js";
import { button } from "../parts/actions.js";
import { card, dotted, empty, paging, when } from "../parts/layout.js";
import { statusBadge, summary } from "../tournament/facts.js";
import { playAgain } from "../tournament/next_night.js";
import { tableCardsCard } from "./table_cards.js";

/** @import { Desk } from "../desk.js" */
/** @import { Filters } from "../address.js" */

/**
 * @param {Desk} desk
 * @param {Schema["League"]} league
 * @param {Filters} query
 */
export async function tournamentsTab(desk, league, query) {
  const pages = paging(desk, query, 30);
  const page = await desk.api.first(pages.count, `/v1/leagues/${league.id}/tournaments`);
  const cards = await tableCardsCard(desk, league, page.items);
  const last = page.items.find(({ status }) => status !== "registering");
  /** @param {Schema["Tournament"]} tournament */
  const link = (tournament) =>
    el(
      "li",
      { "data-key": tournament.id },
      el(
        "a",
        { href: `#/tournaments/${tournament.id}` },
        el(
          "span",
          { class: "name" },
          tournament.name,
          el("span", { class: "detail" }, dotted(summary(desk, tournament), when(tournament.created_at, "day"))),
        ),
        statusBadge(tournament),
      ),
    );
  return () => [
    card(
      "Tournaments",
      [
        last && button("Play again", () => playAgain(desk, last), { about: last.name }),
        el("a", { class: "button primary", href: `#/leagues/${league.id}/new-tournament` }, "New tournament"),
      ],
      page.items.length
        ? el("ul", { class: "plain links" }, page.items.map(link))
        : empty(
            "No tournaments yet",
            "Paste the names and pick a format: the draw and the tables follow. For ordinary league games, go to Results.",
          ),
      pages.button(page),
    ),
    cards(),
  ];
}
