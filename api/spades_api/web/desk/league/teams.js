// A league's teams.

import { loadRoster } from "../games/lineups.js";
import { importSheet } from "../imports/importer.js";
import { button, more, question } from "../parts/actions.js";
import { editor } from "../parts/editing.js";
import { columns, suggestions, textField, textOf, textsOf } from "../parts/forms.js";
import { dotted, item } from "../parts/layout.js";
import { nameWithState, rosterCard, rosterChoices } from "./roster.js";

/** @import { Desk } from "../desk.js" */

/**
 * @param {Desk} desk
 * @param {Schema["League"]} league
 */
export async function teamsTab(desk, league) {
  const { teams, players } = await loadRoster(desk, league.id);
  const names = new Map(players.map(({ id, name }) => [id, name]));
  const add = () =>
    importSheet(desk, {
      title: "Add teams",
      kind: "teams",
      leagueId: league.id,
      hint: "One team on each line, or a sheet with Team and any of Player 1, Player 2, Code and Division.",
      example: "Team, Player 1, Player 2\nAces High, Ada, Cy\nBag Ladies, Bea, Dee",
      confirm: "Add",
    });
  /** @param {Schema["Team"]} team */
  const row = (team) =>
    item(team.id, {
      title: nameWithState(team),
      detail: dotted(team.code, team.player_ids.map((id) => names.get(id)).join(" & ")),
      actions: more(team.name, [
        ["Rename, or change players", () => askToEditTeam(desk, team, players)],
        ...rosterChoices(desk, "teams", team, teams),
      ]),
    });
  return () =>
    rosterCard(
      desk,
      "Teams",
      button("Add teams", add, { class: "primary" }),
      teams,
      row,
      "Paste a list or upload a sheet. A team needs only a name: its players are optional.",
    );
}

/**
 * @param {Desk} desk
 * @param {Schema["Team"]} team
 * @param {Schema["Player"][]} players
 */
export function askToEditTeam(desk, team, players) {
  /** @param {number} id */
  const nameOf = async (id) => (players.find((one) => one.id === id) ?? (await desk.api.get(`/v1/players/${id}`))).name;
  const save = editor(desk.api, `/v1/teams/${team.id}`, team, {
    fieldsOf: async ({ name, code, player_ids: ids }) => ({
      name,
      code,
      player_names: await Promise.all(ids.map(nameOf)),
    }),
  });
  /** @param {number} index */
  const member = (index) =>
    textField(`Player ${index + 1}`, "player_names", {
      required: false,
      list: "players",
      value: players.find(({ id }) => id === team.player_ids[index])?.name,
    });
  return question(desk, {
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
      save({
        name: textOf(given, "name"),
        code: textOf(given, "code") || null,
        player_names: textsOf(given, "player_names").filter(Boolean),
      }),
  });
}
