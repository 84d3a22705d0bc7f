// The admin's first screen: every league, a form for another, the deleted ones, and backups.

import { el } from "../../common/dom.js";
import { byName } from "../../common/words.js";
import { button } from "../parts/actions.js";
import { localTime } from "../parts/forms.js";
import { card, heading, list } from "../parts/layout.js";
import { deletedLeaguesCard } from "./deleting.js";
import { hostedLeague } from "./hosting.js";
import { newLeagueForm } from "./new_league.js";

/** @import { Desk } from "../desk.js" */

/** @param {Desk} desk */
export async function leaguesScreen(desk) {
  const [leagues, deleted] = await Promise.all([
    desk.api.all("/v1/hosted-leagues"),
    desk.api.all("/v1/leagues", { deleted: true }),
  ]);
  const first = !leagues.length;
  const form = await newLeagueForm(desk, first, async (body) => {
    const league = await desk.api.post("/v1/leagues", body);
    await desk.go(`/leagues/${league.id}`);
  });
  return () =>
    el(
      "div",
      { class: "stack narrow" },
      heading({ title: first ? "Welcome to the desk" : "Leagues" }),
      first
        ? el(
            "p",
            {},
            "A league holds your players, your house rules and every game. Make one even for a single tournament night.",
          )
        : el(
            "section",
            { class: "card", "aria-label": "Leagues" },
            list(byName(leagues).map((league) => hostedLeague(desk, league))),
          ),
      card("New league", null, form()),
      deleted.length > 0 && deletedLeaguesCard(desk, deleted),
      !first &&
        card(
          "Backup",
          button("Download a backup", () => downloadBackup(desk), { class: "small" }),
          el("p", { class: "muted" }, "One file holds every league. Keep it private, and away from this computer."),
        ),
    );
}

/** @param {Desk} desk */
function downloadBackup(desk) {
  return desk.api.download("/v1/backup", `spades-${localTime(Date.now()).slice(0, 10)}.db`);
}
