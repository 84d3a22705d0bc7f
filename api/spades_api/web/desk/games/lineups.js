// Saying who plays a league game.

import { el } from "../../common/dom.js";
import { api } from "../client.js";
import { columns, optionsOf, selectField, suggestions, textField } from "../parts/forms.js";
import { byName } from "../../common/words.js";

export const KINDS = {
  teams: { label: "Two teams", mode: "partners", sides: 2, names: 0 },
  pairs: { label: "Two pairs of players", mode: "partners", sides: 2, names: 2 },
  four: { label: "Four players, solo", mode: "solo", sides: 4, names: 1 },
  three: { label: "Three players, solo", mode: "solo", sides: 3, names: 1 },
};

export async function loadRoster(leagueId) {
  const [teams, players] = await Promise.all(
    ["teams", "players"].map((kind) => api.all(`/v1/leagues/${leagueId}/${kind}`)),
  );
  return { teams: byName(teams), players: byName(players) };
}

export const playerSuggestions = ({ players }) =>
  suggestions(
    "players",
    players.filter(({ retired }) => !retired),
  );

/** The controls for one side. `side` is who is on it now, in a game that exists. */
export function sideFields(kind, index, { teams }, side) {
  if (!kind.names) {
    const offered = teams.filter(({ id, retired }) => !retired || id === side?.team_id);
    return selectField(`Team ${index + 1}`, `side-${index}`, optionsOf(offered, "Choose…"), side?.team_id, {
      required: true,
    });
  }
  const name = (label, seat) => textField(label, `side-${index}`, { list: "players", value: side?.player_names[seat] });
  if (kind.names === 1) return name(`Player ${index + 1}`, 0);
  return el(
    "div",
    { class: "pair" },
    columns(name(`Pair ${index + 1}, player`, 0), name(`Pair ${index + 1}, partner`, 1)),
  );
}

export function sideIn(given, kind, index) {
  return kind.names ? { player_names: given.getAll(`side-${index}`) } : { team_id: Number(given.get(`side-${index}`)) };
}
