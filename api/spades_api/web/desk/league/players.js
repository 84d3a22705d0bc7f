// A league's players.

import { el } from "../../common/dom.js";
import { api } from "../client.js";
import { importSheet } from "../imports/importer.js";
import { button, more, question, tell } from "../parts/actions.js";
import { textField } from "../parts/forms.js";
import { item } from "../parts/layout.js";
import { plural } from "../../common/words.js";
import { nameWithState, rosterCard, rosterChoices } from "./roster.js";

export async function playersTab(league) {
  const players = await api.all(`/v1/leagues/${league.id}/players`);
  const add = () =>
    importSheet({
      title: "Add players",
      path: `/v1/leagues/${league.id}/imports/players`,
      hint: "One name on each line, or a sheet with Name and, if you like, Division.",
      example: "Ada Lovelace\nBen Okri\nCy Young",
      confirm: "Add",
    });
  const row = (player) =>
    item(player.id, {
      title: nameWithState(player),
      actions: more(player.name, [
        ["Rename", () => askToRename(player)],
        ...rosterChoices("players", player, players),
        !player.erased && ["Erase their name", () => askToErase(player)],
      ]),
    });
  return () =>
    rosterCard(
      "Players",
      button("Add players", add, { class: "primary" }),
      players,
      row,
      "Paste a list or upload a sheet. A new name in a result or a tournament is added by itself.",
    );
}

export function askToRename(player) {
  return question({
    title: `Rename ${player.name}`,
    body: textField("Name", "name", { value: player.name }),
    action: (given) => api.patch(`/v1/players/${player.id}`, { name: given.get("name") }),
  });
}

async function askToErase(player) {
  let days = 0;
  await question({
    title: `Erase the name ${player.name}?`,
    body: "For someone who asks to be forgotten. Their games stay, under a name such as “Former player 7”. This can't be undone.",
    confirm: "Erase",
    danger: true,
    action: async () => {
      days = (await api.post(`/v1/players/${player.id}/erase`)).days_in_backups;
    },
  });
  if (!days) return;
  const stays = `It stays in the server's automatic backups for up to ${plural(days, "day")}`;
  await tell("The name is erased", el("p", {}, `${stays}, and in any backup that someone has downloaded.`));
}
