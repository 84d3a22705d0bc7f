// Who is in a tournament, and who has arrived.

import { named, plural } from "../../common/words.js";
import { button, change, menu, more } from "../parts/actions.js";
import { badge, card, dotted, empty, foundList, item, searchBox } from "../parts/layout.js";
import { addEntries, askForLonePlayers, askForTopOfStandings, askToPick } from "./entering.js";
import { entryChoices } from "./entry_actions.js";
import { loadRegistrations } from "./registrations.js";
import { namesakesCard, namesakesIn, waitingCard } from "./sign_ups.js";

/** @import { Tab } from "./facts.js" */

const SHORT_LIST = 12;

/** @type {Tab} */
export async function entriesTab(desk, night) {
  const { league, tournament } = night;
  const entries = night.entries.filter((entry) => entry.status !== "waiting" && !entry.formed_from.length);
  const formed = night.entries.filter((entry) => entry.formed_from.length);
  const nameOf = new Map(formed.map(({ id, name }) => [id, name]));
  const waiting = night.entries.filter(({ status }) => status === "waiting");
  const [registrations, teams, players, formerNames] = await Promise.all([
    loadRegistrations(desk, tournament),
    desk.api.all(`/v1/leagues/${league.id}/teams`),
    desk.api.all(`/v1/leagues/${league.id}/players`),
    entries.some((entry) => entry.signed_up) ? desk.api.all(`/v1/leagues/${league.id}/former-names`) : [],
  ]);
  /** @type {Map<number | null, Schema["Team"]>} */
  const teamOf = new Map(teams.map((team) => [team.id, team]));
  const playerOf = new Map(players.map((player) => [player.id, player]));
  /** @param {number[]} ids */
  const namesOf = (ids = []) => ids.map((id) => playerOf.get(id)?.name).join(" & ");
  /** @param {Schema["Entry"]} entry */
  const membersOf = ({ name, player_names: names }) => names.join() !== name && names.join(" & ");
  const open = tournament.status === "registering";
  const [first] = tournament.stages;
  const takesEntries =
    open || (desk.formats.of(first).takes_late_entries && first.status === "running" && !first.closed);
  const checking = open && tournament.check_in;

  /** @param {Schema["Entry"]} entry */
  function checkInButton({ id, name, checked_in: here }) {
    const turn = () => change(desk, desk.api.patch(`/v1/entries/${id}`, { checked_in: !here }));
    return button(here ? "✓ Here" : "Check in", turn, { about: name, class: "small check-in", "aria-pressed": here });
  }

  /** @param {Schema["Entry"]} entry */
  const choicesFor = (entry) => [
    !entry.formed_from.length && registrations.choice(entry),
    ...entryChoices(desk, tournament, entry, teamOf.get(entry.team_id), players),
  ];

  /** @param {Schema["Entry"]} entry */
  const row = (entry) =>
    item(entry.id, {
      lead: entry.formed_from.length ? "" : entry.seed,
      title: [
        entry.name,
        entry.status !== "active" && [" ", badge(named(entry.status), "error")],
        tournament.takes_teams && entry.player_id && [" ", badge("No partner", "warning")],
      ],
      detail: dotted(
        membersOf(entry),
        entry.team_entry_id && `In ${nameOf.get(entry.team_entry_id)}`,
        !entry.formed_from.length && registrations.detail(entry),
        entry.buy_backs > 0 && plural(entry.buy_backs, "buy-back"),
        entry.fixed_table && `Always at table ${entry.fixed_table}`,
        entry.stand_in_ids.length > 0 && `Playing now: ${namesOf(entry.stand_in_ids)}`,
      ),
      actions: [
        !entry.formed_from.length && registrations.paidButton(entry),
        checking && entry.status === "active" && checkInButton(entry),
        more(entry.name, choicesFor(entry)),
      ],
    });
  const otherWays = () =>
    menu("Other ways to enter", [
      ["Pick from the league", () => askToPick(desk, night)],
      open && ["Take the top of the standings", () => askForTopOfStandings(desk, night)],
      open && tournament.takes_teams && ["Add players who have no partner", () => askForLonePlayers(desk, tournament)],
    ]);
  const awaited = entries.filter((entry) => entry.status === "active" && !entry.checked_in).map(({ id }) => id);
  const checkInAll = () =>
    change(
      desk,
      desk.api.post(`/v1/tournaments/${tournament.id}/check-in`, { entry_ids: awaited }),
      "Everyone is checked in.",
    );
  const actions = () =>
    takesEntries && [
      checking && awaited.length > 0 && button("Check in everyone", checkInAll, { class: "small" }),
      button(open ? "Add entries" : "Add late entries", () => addEntries(desk, tournament), { class: "small" }),
      button("Other ways", otherWays, { class: "small", "aria-haspopup": "dialog" }),
    ];
  const entriesCard = () =>
    entries.length
      ? card(
          [
            "Entries ",
            badge(open ? entries.filter(({ status }) => status === "active").length : entries.length),
            registrations.count(),
          ],
          [actions(), registrations.listsButton()],
          entries.length > SHORT_LIST && searchBox(desk, "Find an entry"),
          foundList(desk, entries, row),
        )
      : card(
          "Entries",
          actions(),
          empty("Nobody has entered yet", "Names that are new to the league are added to it."),
        );
  const namesakes = namesakesIn(entries, teams, players, formerNames);
  return () => [
    namesakesCard(desk, namesakes, players),
    formed.length > 0 && card(["Teams ", badge(formed.length)], null, foundList(desk, formed, row)),
    entriesCard(),
    waitingCard(desk, waiting, takesEntries, (entry) => ({
      detail: dotted(membersOf(entry), registrations.detail(entry)),
      choices: choicesFor(entry),
    })),
  ];
}
