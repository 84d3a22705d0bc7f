// A season's divisions, and who is in them.

import { el } from "../../common/dom.js";
import { byName } from "../../common/words.js";
import { button, more, question } from "../parts/actions.js";
import { editor } from "../parts/editing.js";
import { checkbox, optionsOf, textField, textOf } from "../parts/forms.js";
import { card, empty, filter, item, list } from "../parts/layout.js";

/** @import { Desk } from "../desk.js" */

/** @typedef {[legend: string, key: "team_ids" | "player_ids", everyone: { id: number, name: string }[]]} Roster */

/** @param {number[]} ids */
const sorted = (ids) => [...ids].sort((one, other) => one - other);

/** @param {Pick<Schema["Division"], "name" | "team_ids" | "player_ids">} division */
const formOf = ({ name, team_ids: teams, player_ids: players }) => ({
  name,
  teams: sorted(teams),
  players: sorted(players),
});

/** @param {Record<string, unknown>} form */
const bodyOf = ({ name, teams, players }) => ({ name, team_ids: teams, player_ids: players });

/**
 * `season` is undefined in a league that has none.
 *
 * @param {Desk} desk
 * @param {Schema["League"]} league
 * @param {Schema["Season"][]} seasons
 * @param {Schema["Season"] | undefined} season
 */
export async function divisionsCard(desk, league, seasons, season) {
  const base = /** @type {const} */ (`/v1/leagues/${league.id}`);
  const [divisions, teams, players] = await Promise.all([
    desk.api.all(`${base}/divisions`, { season_id: season?.id }),
    desk.api.all(`${base}/teams`),
    desk.api.all(`${base}/players`),
  ]);
  /** @type {Roster[]} */
  const rosters = [
    ["Teams", "team_ids", byName(teams)],
    ["Players", "player_ids", byName(players)],
  ];

  /**
   * @param {Schema["Division"] | null} division
   * @param {(form: Record<string, unknown>) => unknown} send
   */
  function askFor(division, send) {
    /** @param {Roster} roster */
    const members = ([legend, key, everyone]) => {
      /** @param {{ id: number, name: string }} member */
      const box = ({ id, name }) => {
        const elsewhere = divisions.find((other) => other !== division && other[key].includes(id));
        return checkbox(name, key, division?.[key].includes(id), {
          value: id,
          hint: elsewhere && `Now in ${elsewhere.name}`,
        });
      };
      return (
        everyone.length > 0 &&
        el("fieldset", {}, el("legend", {}, legend), el("div", { class: "fields preview" }, everyone.map(box)))
      );
    };
    return question(desk, {
      title: division ? `Change ${division.name}` : "New division",
      body: [textField("Name", "name", { value: division?.name }), rosters.map(members)],
      action: (given) =>
        send(
          formOf({
            name: textOf(given, "name"),
            team_ids: given.getAll("team_ids").map(Number),
            player_ids: given.getAll("player_ids").map(Number),
          }),
        ),
    });
  }

  /** @type {(value: unknown, name: string) => string} */
  function inWords(value, name) {
    if (!Array.isArray(value)) return String(value);
    const members = (name === "teams" ? teams : players).filter(({ id }) => value.includes(id));
    return members.map((member) => member.name).join(", ") || "nobody";
  }

  /** @param {Schema["Division"]} division */
  function row(division) {
    const path = `/v1/divisions/${division.id}`;
    const members = rosters.flatMap(([, key, everyone]) => everyone.filter(({ id }) => division[key].includes(id)));
    const remove = () =>
      question(desk, {
        title: `Remove ${division.name}?`,
        body: "Its members stay in the league.",
        confirm: "Remove",
        danger: true,
        action: () => desk.api.delete(path, { version: division.version }),
      });
    const saver = () =>
      editor(desk.api, path, division, {
        fieldsOf: formOf,
        send: (changes, { version }) => desk.api.patch(path, bodyOf(changes), { version }),
        inWords,
      });
    return item(division.id, {
      title: division.name,
      detail: members.map(({ name }) => name).join(", ") || "Nobody yet",
      actions: more(division.name, [
        ["Rename, or change members", () => askFor(division, saver())],
        ["Remove", remove],
      ]),
    });
  }

  const add = () =>
    askFor(null, (body) => desk.api.post(`${base}/divisions`, { ...bodyOf(body), season_id: season?.id ?? null }));
  return () =>
    card(
      "Divisions",
      [season && filter(desk, "Season", "season", optionsOf(seasons), season.id), button("New division", add)],
      divisions.length
        ? list(divisions.map(row))
        : empty("No divisions", "Add one here, or give your sheet of teams a Division column."),
    );
}
