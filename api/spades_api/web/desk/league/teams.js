// A league's teams.

import { api } from "../client.js";
import { importSheet } from "../imports/importer.js";
import { button, more, question } from "../parts/actions.js";
import { columns, suggestions, textField } from "../parts/forms.js";
import { dotted, item } from "../parts/layout.js";
import { nameWithState, rosterCard, rosterChoices } from "./roster.js";

export async function teamsTab(league) {
  const [teams, players] = await Promise.all(
    ["teams", "players"].map((kind) => api.all(`/v1/leagues/${league.id}/${kind}`)),
  );
  const names = new Map(players.map(({ id, name }) => [id, name]));
  const add = () =>
    importSheet({
      title: "Add teams",
      path: `/v1/leagues/${league.id}/imports/teams`,
      hint: "One team on each line, or a sheet with Team and any of Player 1, Player 2, Code and Division.",
      example: "Team, Player 1, Player 2\nAces High, Ada, Cy\nBag Ladies, Bea, Dee",
      confirm: "Add",
    });
  const row = (team) =>
    item(team.id, {
      title: nameWithState(team),
      detail: dotted(team.code, team.player_ids.map((id) => names.get(id)).join(" & ")),
      actions: more(team.name, [
        ["Rename, or change players", () => askToEditTeam(team, players)],
        ...rosterChoices("teams", team, teams),
      ]),
    });
  return () =>
    rosterCard(
      "Teams",
      button("Add teams", add, { class: "primary" }),
      teams,
      row,
      "Paste a list or upload a sheet. A team needs only a name: its players are optional.",
    );
}

export function askToEditTeam(team, players) {
  const member = (index) =>
    textField(`Player ${index + 1}`, "player_names", {
      required: false,
      list: "players",
      value: players.find(({ id }) => id === team.player_ids[index])?.name,
    });
  return question({
    title: `Change ${team.name}`,
    body: [
      textField("Name", "name", { value: team.name }),
      columns(member(0), member(1)),
      textField("Code", "code", {
        required: false,
        value: team.code,
        hint: "A short name, if your results sheets use one.",
      }),
      suggestions("players", players),
    ],
    action: (given) =>
      api.patch(`/v1/teams/${team.id}`, {
        name: given.get("name"),
        code: given.get("code").trim() || null,
        player_names: given.getAll("player_names").filter((name) => name.trim()),
      }),
  });
}
