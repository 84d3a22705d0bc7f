// A league's players.

import { el } from "../../common/dom.js";
import { plural } from "../../common/words.js";
import { importSheet } from "../imports/importer.js";
import { button, more, question, tell } from "../parts/actions.js";
import { editor } from "../parts/editing.js";
import { textField, textOf } from "../parts/forms.js";
import { item } from "../parts/layout.js";
import { nameWithState, rosterCard, rosterChoices } from "./roster.js";

/** @import { Desk } from "../desk.js" */

/**
 * @param {Desk} desk
 * @param {Schema["League"]} league
 */
export async function playersTab(desk, league) {
  const players = await desk.api.all(`/v1/leagues/${league.id}/players`);
  const add = () =>
    importSheet(desk, {
      title: "Add players",
      kind: "players",
      leagueId: league.id,
      hint: "One name on each line, or a sheet with Name and, if you like, Division.",
      example: "Ada Lovelace\nBen Okri\nCy Young",
      confirm: "Add",
    });
  /** @param {Schema["Player"]} player */
  const row = (player) =>
    item(player.id, {
      title: nameWithState(player),
      actions: more(player.name, [
        ["Rename", () => askToRename(desk, player)],
        ...rosterChoices(desk, "players", player, players),
        !player.erased && ["Erase their name", () => askToErase(desk, player)],
      ]),
    });
  return () =>
    rosterCard(
      desk,
      "Players",
      button("Add players", add, { class: "primary" }),
      players,
      row,
      "Paste a list or upload a sheet. A new name in a result or a tournament is added by itself.",
    );
}

/**
 * @param {Desk} desk
 * @param {{ id: number, name?: string }} player
 */
export async function askToRename(desk, { id }) {
  const player = await desk.api.get(`/v1/players/${id}`);
  const save = editor(desk.api, `/v1/players/${id}`, player);
  return question(desk, {
    title: `Rename ${player.name}`,
    body: textField("Name", "name", { value: player.name }),
    action: (given) => save({ name: textOf(given, "name") }),
  });
}

/**
 * @param {Desk} desk
 * @param {Schema["Player"]} player
 */
async function askToErase(desk, player) {
  let days = 0;
  await question(desk, {
    title: `Erase the name ${player.name}?`,
    body: "For someone who asks to be forgotten. Their games stay, under a name such as “Former player 7”. This can't be undone.",
    confirm: "Erase",
    danger: true,
    action: async () => {
      days = (await desk.api.post(`/v1/players/${player.id}/erase`, undefined, { version: player.version }))
        .days_in_backups;
    },
  });
  if (!days) return;
  const stays = `It stays in the server's automatic backups for up to ${plural(days, "day")}`;
  await tell("The name is erased", el("p", {}, `${stays}, and in any backup that someone has downloaded.`));
}
