// What can be done with one entry.

import { el } from "../../common/dom.js";
import { api } from "../client.js";
import { askToRename } from "../league/players.js";
import { askToEditTeam } from "../league/teams.js";
import { change, question } from "../parts/actions.js";
import { withConsent } from "../parts/consent.js";
import { choices, columns, numberField, numberOrNull, suggestions, textField } from "../parts/forms.js";

const patch = ({ id }, changes) => withConsent((query) => api.patch(`/v1/entries/${id}`, changes, { query }));

/** `team` is undefined for a lone player. */
export function entryChoices(tournament, entry, team, players) {
  const open = tournament.status === "registering";
  const active = entry.status === "active";
  return [
    team
      ? ["Rename, or change players", () => askToEditTeam(team, players)]
      : ["Rename", () => askToRename({ id: entry.player_id, name: entry.name })],
    open && ["Change its seed", () => askForSeed(entry)],
    tournament.tables && ["Keep it at one table", () => askForTable(entry)],
    !open && ["Name a stand-in", () => askForStandIns(entry, team, players)],
    active ? ["Withdraw or disqualify", () => askToLeave(entry)] : ["Bring back", () => askToBringBack(entry)],
    open && [
      "Remove from the list",
      () => change(api.delete(`/v1/entries/${entry.id}`), `${entry.name} is off the list.`),
    ],
  ];
}

export function askToLeave(entry) {
  const ways = [
    { value: "withdrawn", label: "Withdraw", hint: "They keep the place that they have earned." },
    { value: "disqualified", label: "Disqualify", hint: "They are placed last." },
  ];
  return question({
    title: `Take ${entry.name} out?`,
    body: [
      choices("How", "status", ways, "withdrawn"),
      el(
        "p",
        { class: "hint" },
        "A game under way is forfeited, and later opponents get a walkover. You can bring them back under Entries.",
      ),
    ],
    confirm: "Take out",
    danger: true,
    action: (given) => patch(entry, { status: given.get("status") }),
    done: `${entry.name} is out.`,
  });
}

function askToBringBack(entry) {
  return question({
    title: `Bring ${entry.name} back?`,
    body: "This undoes the forfeit from their leaving, and their walkovers in rounds that have not gone by. For any other walkover, enter its real result under Matches.",
    confirm: "Bring back",
    action: () => patch(entry, { status: "active", checked_in: true }),
    done: `${entry.name} is back.`,
  });
}

function askForSeed(entry) {
  return question({
    title: `Seed of ${entry.name}`,
    body: numberField("Seed", "seed", {
      min: 1,
      required: true,
      value: entry.seed,
      hint: "1 is the best. The others move to make room.",
    }),
    action: (given) => patch(entry, { seed: Number(given.get("seed")) }),
  });
}

function askForTable(entry) {
  return question({
    title: `A fixed table for ${entry.name}`,
    body: numberField("Table", "fixed_table", {
      min: 1,
      value: entry.fixed_table,
      hint: "For someone who can't move easily. Their matches wait for it. Blank: any table.",
    }),
    action: (given) => patch(entry, { fixed_table: numberOrNull(given.get("fixed_table")) }),
  });
}

function askForStandIns(entry, team, players) {
  const playing = entry.stand_in_ids.length ? entry.stand_in_ids : (team?.player_ids ?? []);
  const seat = (label, index) =>
    textField(label, "player_names", {
      required: false,
      list: "players",
      value: players.find(({ id }) => id === playing[index])?.name,
    });
  return question({
    title: `Who plays for ${entry.name}?`,
    body: [
      columns((team ? ["Player 1", "Player 2"] : ["Stand-in"]).map(seat)),
      el("p", { class: "hint" }, "For the games to come. Clear the names to go back to the entry's own."),
      suggestions("players", players),
    ],
    action: (given) =>
      patch(entry, { stand_ins: { player_names: given.getAll("player_names").filter((name) => name.trim()) } }),
  });
}
