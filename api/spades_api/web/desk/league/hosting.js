// A league in the admin's list: its size, its last activity, its caps, and its place on the home page.

import { el } from "../../common/dom.js";
import { figure, plural } from "../../common/words.js";
import { button, question } from "../parts/actions.js";
import { checkbox } from "../parts/forms.js";
import { badge, dotted, item, when } from "../parts/layout.js";

/** @import { Desk } from "../desk.js" */

/**
 * @param {Desk} desk
 * @param {Schema["HostedLeague"]} league
 */
export function hostedLeague(desk, league) {
  const { players = 0, games = 0, tournaments = 0 } = league.sizes;
  const isFull = Object.entries(league.caps).some(([name, most]) => (league.sizes[name] ?? 0) >= most);
  const badges = [
    badge(league.public ? (league.listed ? "Public" : "Public, unlisted") : "Private"),
    league.signed_up && badge("Signed up"),
    isFull && badge("At a cap"),
  ];
  return item(league.id, {
    title: [el("a", { href: `#/leagues/${league.id}` }, league.name), badges.map((one) => one && [" ", one])],
    detail: dotted(plural(players, "player"), plural(games, "game"), plural(tournaments, "tournament"), [
      "last changed ",
      when(league.last_activity_at, "day"),
    ]),
    actions: button("Hosting", () => askHosting(desk, league), { about: league.name, class: "small quiet" }),
  });
}

/**
 * @param {Desk} desk
 * @param {Schema["HostedLeague"]} league
 */
function askHosting(desk, league) {
  const sizes = Object.entries(league.sizes).map(([name, size]) => {
    const most = league.caps[name];
    return el("li", {}, `${figure(size)}${most === undefined ? "" : ` of ${figure(most)}`} ${name.replace("_", " ")}`);
  });
  return question(desk, {
    title: `Hosting of ${league.name}`,
    body: [
      checkbox("List it on the home page", "listed", league.listed, { hint: "It shows only while it is public." }),
      checkbox("Hold it to the caps", "capped", league.capped, { hint: "Nothing that it holds already is removed." }),
      el("ul", { class: "plain muted small", "aria-label": "What it holds" }, sizes),
    ],
    action: async (given) => {
      const changes = { listed: given.has("listed"), capped: given.has("capped") };
      await desk.api.patch(`/v1/leagues/${league.id}/hosting`, changes);
      await desk.refresh();
    },
    done: "Saved.",
  });
}
