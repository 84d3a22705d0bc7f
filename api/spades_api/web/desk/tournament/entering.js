// The ways into a tournament.

import { el } from "../../common/dom.js";
import { api } from "../client.js";
import { importSheet } from "../imports/importer.js";
import { question } from "../parts/actions.js";
import { checkbox, columns, field, numberField, numberOrNull, optionsOf, selectField } from "../parts/forms.js";
import { refusal } from "../../common/problems.js";
import { byName } from "../../common/words.js";

export const entriesPath = ({ id }) => `/v1/tournaments/${id}/imports/entries`;

const enter = ({ id }, body) => api.post(`/v1/tournaments/${id}/entries`, body);

export function addEntries(tournament, text = "") {
  return importSheet({
    title: tournament.status === "registering" ? "Add entries" : "Add late entries",
    path: entriesPath(tournament),
    hint: tournament.takes_teams
      ? "One team on each line, best seed first, or a sheet with Team, Player 1 and Player 2."
      : "One player on each line, best seed first.",
    example: tournament.takes_teams ? "Aces High\nBag Ladies\nCut Throats" : "Ada\nBen\nCy",
    text,
    confirm: "Add",
  });
}

export async function askToPick({ league, tournament, entries }) {
  const [kind, key] = tournament.takes_teams ? ["teams", "team_id"] : ["players", "player_id"];
  const everyone = await api.all(`/v1/leagues/${league.id}/${kind}`, { retired: false });
  const spare = byName(everyone).filter(({ id }) => !entries.some((entry) => entry[key] === id));
  if (!spare.length) throw refusal(`The league has no other ${kind} to enter.`);
  const boxes = el(
    "div",
    { class: "fields preview" },
    spare.map(({ id, name }) => checkbox(name, key, false, { value: id })),
  );
  const tickAll = ({ target }) =>
    boxes.querySelectorAll("input").forEach((box) => {
      box.checked = target.checked;
    });
  return question({
    title: `Pick from the league's ${kind}`,
    body: [checkbox("All of them", "", false, { onchange: tickAll }), boxes],
    confirm: "Add",
    action: (given) => {
      if (!given.has(key)) throw refusal("Tick at least one.");
      return enter(tournament, { entries: given.getAll(key).map((id) => ({ [key]: Number(id) })) });
    },
  });
}

export async function askForTopOfStandings({ league, tournament }) {
  const [seasons, divisions] = await Promise.all(
    ["seasons", "divisions"].map((kind) => api.all(`/v1/leagues/${league.id}/${kind}`)),
  );
  const top = (given) => ({
    top: Number(given.get("top")),
    season_id: numberOrNull(given.get("season_id")) ?? undefined,
    division: given.get("division") ? [given.get("division")] : undefined,
  });
  return question({
    title: "Take the top of the standings",
    body: columns(
      numberField("How many", "top", { min: 1, required: true }),
      seasons.length > 0 &&
        selectField("Season", "season_id", optionsOf(seasons), seasons.find(({ current }) => current)?.id),
      divisions.length > 0 &&
        selectField("Division", "division", [["", "All divisions"], ...divisions.map(({ name }) => [name, name])]),
    ),
    confirm: "Add",
    action: (given) => enter(tournament, { from_standings: top(given) }),
  });
}

export function askForLonePlayers(tournament) {
  const names = (given) =>
    given
      .get("entries")
      .split("\n")
      .filter((line) => line.trim());
  return question({
    title: "Add players who have no partner",
    body: field(
      "Players",
      el("textarea", { name: "entries", rows: 6, required: true }),
      "One on each line. They are drawn into teams before the start.",
    ),
    confirm: "Add",
    action: (given) => enter(tournament, { entries: names(given).map((name) => ({ player_name: name })) }),
  });
}

export function askToDrawTeams({ id }, count) {
  return question({
    title: "Draw teams by lot?",
    body: `The ${count} lone players are paired at random.${count % 2 ? " One will be left over." : ""} You can rename the new teams.`,
    confirm: "Draw",
    action: () => api.post(`/v1/tournaments/${id}/team-draw`, {}),
    done: "Teams drawn.",
  });
}
