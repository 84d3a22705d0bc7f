// The ways into a tournament.

import { el } from "../../common/dom.js";
import { refusal } from "../../common/problems.js";
import { byName } from "../../common/words.js";
import { importSheet } from "../imports/importer.js";
import { givesPoints } from "../league/points.js";
import { question } from "../parts/actions.js";
import { checkbox, columns, field, numberField, numberOrNull, optionsOf, selectField, textOf } from "../parts/forms.js";
import { narrowingFields, narrowingIn, narrowingOf } from "../parts/narrowing.js";
import { WAYS_TO_FORM_TEAMS } from "../setup/stage_fields.js";
import { namesIn, settleNames } from "./name_list.js";

/** @import { Desk } from "../desk.js" */
/** @import { Night } from "./facts.js" */

/** @type {(desk: Desk, tournament: Schema["Tournament"], body: object) => Promise<unknown>} */
const enter = (desk, { id }, body) => desk.api.post(`/v1/tournaments/${id}/entries`, body);

/**
 * @param {Desk} desk
 * @param {Schema["Tournament"]} tournament
 * @param {"team_name" | "player_name"} kind
 * @param {string[]} names
 */
export function enterNames(desk, tournament, kind, names) {
  return enter(desk, tournament, { entries: names.map((name) => ({ [kind]: name })) });
}

/**
 * @param {Desk} desk
 * @param {Schema["Tournament"]} tournament
 */
export function addEntries(desk, tournament, text = "") {
  return importSheet(desk, {
    title: tournament.status === "registering" ? "Add entries" : "Add late entries",
    kind: "entries",
    leagueId: tournament.league_id,
    into: `/v1/tournaments/${tournament.id}`,
    ofTeams: tournament.takes_teams,
    hint: tournament.takes_teams
      ? "One team on each line, best seed first, or a sheet with Team, Player 1 and Player 2."
      : "One player on each line, best seed first.",
    example: tournament.takes_teams ? "Aces High\nBag Ladies\nCut Throats" : "Ada\nBen\nCy",
    text,
    confirm: "Add",
  });
}

/**
 * @param {Desk} desk
 * @param {Night} night
 */
export async function askToPick(desk, { league, tournament, entries }) {
  const [kind, key] = /** @type {["teams" | "players", "team_id" | "player_id"]} */ (
    tournament.takes_teams ? ["teams", "team_id"] : ["players", "player_id"]
  );
  /** @type {{ id: number, name: string }[]} */
  const everyone = await desk.api.all(`/v1/leagues/${league.id}/${kind}`, { retired: false });
  const spare = byName(everyone).filter(({ id }) => !entries.some((entry) => entry[key] === id));
  if (!spare.length) throw refusal(`The league has no other ${kind} to enter.`);
  const boxes = el(
    "div",
    { class: "fields preview" },
    spare.map(({ id, name }) => checkbox(name, key, false, { value: id })),
  );
  /** @param {{ currentTarget: HTMLInputElement }} event */
  function tickAll({ currentTarget }) {
    for (const box of boxes.querySelectorAll("input")) box.checked = currentTarget.checked;
  }
  return question(desk, {
    title: `Pick from the league's ${kind}`,
    body: [checkbox("All of them", "", false, { onchange: tickAll }), boxes],
    confirm: "Add",
    action: (given) => {
      if (!given.has(key)) throw refusal("Tick at least one.");
      return enter(desk, tournament, { entries: given.getAll(key).map((id) => ({ [key]: Number(id) })) });
    },
  });
}

/**
 * @param {Desk} desk
 * @param {Night} night
 */
export async function askForTopOfStandings(desk, { league, tournament }) {
  const [seasons, divisions] = await Promise.all([
    desk.api.all(`/v1/leagues/${league.id}/seasons`),
    desk.api.all(`/v1/leagues/${league.id}/divisions`),
  ]);
  const narrowing = el("details", {}, el("summary", {}, "Narrow the standings"), narrowingFields({}));
  /** @param {{ currentTarget: HTMLSelectElement }} event */
  function offerNarrowing({ currentTarget }) {
    narrowing.hidden = currentTarget.value === "points";
    for (const box of narrowing.querySelectorAll("input")) box.disabled = narrowing.hidden;
  }
  /** @param {FormData} given */
  const top = (given) => ({
    top: Number(given.get("top")),
    source: textOf(given, "source") || undefined,
    ...narrowingOf(narrowingIn(given)),
    form_teams: given.get("form_teams") || undefined,
    season_id: numberOrNull(textOf(given, "season_id")) ?? undefined,
    division: given.get("division") ? [given.get("division")] : undefined,
  });
  return question(desk, {
    title: "Take the top of the standings",
    body: [
      columns(
        numberField("How many", "top", { min: 1, required: true }),
        seasons.some(givesPoints) &&
          selectField(
            "Ranked by",
            "source",
            [
              ["standings", "The standings"],
              ["points", "Season points"],
            ],
            "standings",
            { onchange: offerNarrowing },
          ),
        tournament.takes_teams &&
          selectField("Pair the top players", "form_teams", [["", "No: take the top teams"], ...WAYS_TO_FORM_TEAMS]),
        seasons.length > 0 &&
          selectField("Season", "season_id", optionsOf(seasons), seasons.find(({ current }) => current)?.id),
        divisions.length > 0 &&
          selectField("Division", "division", [
            ["", "All divisions"],
            ...divisions.map(({ name }) => /** @type {[string, string]} */ ([name, name])),
          ]),
      ),
      narrowing,
    ],
    confirm: "Add",
    action: (given) => enter(desk, tournament, { from_standings: top(given) }),
  });
}

/**
 * @param {Desk} desk
 * @param {Schema["Tournament"]} tournament
 */
export function askForLonePlayers(desk, tournament) {
  return question(desk, {
    title: "Add players who have no partner",
    body: field(
      "Players",
      el("textarea", { name: "entries", rows: 6, required: true }),
      "One on each line. They are drawn into teams before the start.",
    ),
    confirm: "Add",
    async action(given) {
      const names = await settleNames(namesIn(textOf(given, "entries")));
      if (!names) throw refusal("Nobody has been added yet.");
      await enterNames(desk, tournament, "player_name", names);
    },
  });
}

/**
 * @param {Desk} desk
 * @param {Schema["Tournament"]} tournament
 * @param {number} count
 */
export function askToDrawTeams(desk, { id }, count) {
  return question(desk, {
    title: "Draw teams by lot?",
    body: `The ${count} lone players are paired at random.${count % 2 ? " One will be left over." : ""} You can rename the new teams.`,
    confirm: "Draw",
    action: () => desk.api.post(`/v1/tournaments/${id}/team-draw`, {}),
    done: "Teams drawn.",
  });
}
