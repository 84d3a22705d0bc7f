// Who is in a tournament, and who has arrived.

import { api } from "../client.js";
import { kindOf } from "../formats.js";
import { button, change, menu, more } from "../parts/actions.js";
import { badge, card, dotted, empty, foundList, item, searchBox } from "../parts/layout.js";
import { named } from "../../common/words.js";
import { addEntries, askForLonePlayers, askForTopOfStandings, askToPick } from "./entering.js";
import { entryChoices } from "./entry_actions.js";

const SHORT_LIST = 12;

export async function entriesTab(night) {
  const { league, tournament, entries } = night;
  const [teams, players] = await Promise.all(
    ["teams", "players"].map((kind) => api.all(`/v1/leagues/${league.id}/${kind}`)),
  );
  const [teamOf, playerOf] = [teams, players].map((things) => new Map(things.map((thing) => [thing.id, thing])));
  const namesOf = (ids = []) => ids.map((id) => playerOf.get(id)?.name).join(" & ");
  const open = tournament.status === "registering";
  const [first] = tournament.stages;
  const takesEntries = open || (kindOf(first).takes_late_entries && first.status === "running" && !first.closed);
  const checking = open && tournament.check_in;

  function checkInButton({ id, name, checked_in: here }) {
    const turn = () => change(api.patch(`/v1/entries/${id}`, { checked_in: !here }));
    return button(here ? "✓ Here" : "Check in", turn, { about: name, class: "small check-in", "aria-pressed": here });
  }

  const row = (entry) =>
    item(entry.id, {
      lead: entry.seed,
      title: [
        entry.name,
        entry.status !== "active" && [" ", badge(named(entry.status), "error")],
        tournament.takes_teams && !entry.team_id && [" ", badge("No partner", "warning")],
      ],
      detail: dotted(
        namesOf(teamOf.get(entry.team_id)?.player_ids),
        entry.fixed_table && `Always at table ${entry.fixed_table}`,
        entry.stand_in_ids.length > 0 && `Playing now: ${namesOf(entry.stand_in_ids)}`,
      ),
      actions: [
        checking && entry.status === "active" && checkInButton(entry),
        more(entry.name, entryChoices(tournament, entry, teamOf.get(entry.team_id), players)),
      ],
    });
  const otherWays = () =>
    menu("Other ways to enter", [
      ["Pick from the league", () => askToPick(night)],
      open && ["Take the top of the standings", () => askForTopOfStandings(night)],
      open && tournament.takes_teams && ["Add players who have no partner", () => askForLonePlayers(tournament)],
    ]);
  const checkInAll = () => change(api.post(`/v1/tournaments/${tournament.id}/check-in`, {}), "Everyone is checked in.");
  const actions = () =>
    takesEntries && [
      checking &&
        entries.some((entry) => !entry.checked_in) &&
        button("Check in everyone", checkInAll, { class: "small", "data-key": "all" }),
      button(open ? "Add entries" : "Add late entries", () => addEntries(tournament), { class: "small" }),
      button("Other ways", otherWays, { class: "small", "aria-haspopup": "dialog" }),
    ];
  return () =>
    entries.length
      ? card(
          ["Entries ", badge(entries.length)],
          actions(),
          entries.length > SHORT_LIST && searchBox("Find an entry"),
          foundList(entries, row),
        )
      : card(
          "Entries",
          actions(),
          empty("Nobody has entered yet", "Names that are new to the league are added to it."),
        );
}
