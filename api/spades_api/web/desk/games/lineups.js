// Saying who plays a league game.

import { el } from "../../common/dom.js";
import { byName } from "../../common/words.js";
import { columns, optionsOf, selectField, suggestions, textField, textsOf } from "../parts/forms.js";

/** @typedef {{ label: string, mode: Schema["Mode"], sides: number, names: number }} Kind */
/** @typedef {{ teams: Schema["Team"][], players: Schema["Player"][] }} Roster */
/** @import { Desk } from "../desk.js" */

/** @type {Record<string, Kind>} */
export const KINDS = {
  teams: { label: "Two teams", mode: "partners", sides: 2, names: 0 },
  pairs: { label: "Two pairs of players", mode: "partners", sides: 2, names: 2 },
  four: { label: "Four players, solo", mode: "solo", sides: 4, names: 1 },
  three: { label: "Three players, solo", mode: "solo", sides: 3, names: 1 },
  two: { label: "Two players, solo", mode: "solo", sides: 2, names: 1 },
  five: { label: "Five players, solo", mode: "solo", sides: 5, names: 1 },
  six: { label: "Six players, solo", mode: "solo", sides: 6, names: 1 },
  threeTeams: { label: "Three teams", mode: "partners", sides: 3, names: 0 },
  threePairs: { label: "Three pairs of players", mode: "partners", sides: 3, names: 2 },
};

/**
 * @param {Desk} desk
 * @param {number} leagueId
 */
export async function loadRoster(desk, leagueId) {
  const [teams, players] = await Promise.all([
    desk.api.all(`/v1/leagues/${leagueId}/teams`),
    desk.api.all(`/v1/leagues/${leagueId}/players`),
  ]);
  return { teams: byName(teams), players: byName(players) };
}

/** @param {Roster} roster */
export const playerSuggestions = ({ players }) =>
  suggestions(
    "players",
    players.filter(({ retired }) => !retired),
  );

/**
 * The controls for one side. `side` is who is on it now, in a game that exists.
 *
 * @param {Kind} kind
 * @param {number} index
 * @param {Roster} roster
 * @param {Schema["GameSide"]} [side]
 */
export function sideFields(kind, index, { teams }, side) {
  if (!kind.names) {
    const offered = teams.filter(({ id, retired }) => !retired || id === side?.team_id);
    return selectField(`Team ${index + 1}`, `side-${index}`, optionsOf(offered, "Choose…"), side?.team_id, {
      required: true,
    });
  }
  /** @type {(label: string, seat: number) => HTMLElement} */
  const name = (label, seat) => textField(label, `side-${index}`, { list: "players", value: side?.player_names[seat] });
  if (kind.names === 1) return name(`Player ${index + 1}`, 0);
  return el(
    "div",
    { class: "pair" },
    columns(name(`Pair ${index + 1}, player`, 0), name(`Pair ${index + 1}, partner`, 1)),
  );
}

/**
 * @param {FormData} given
 * @param {Kind} kind
 * @param {number} index
 */
export function sideIn(given, kind, index) {
  return kind.names
    ? { player_names: textsOf(given, `side-${index}`) }
    : { team_id: Number(given.get(`side-${index}`)) };
}
