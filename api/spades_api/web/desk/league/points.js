// A season's points for each night's finish.

import { parsed } from "../../common/fragments.js";
import { button, question } from "../parts/actions.js";
import { editor } from "../parts/editing.js";
import { columns, numberField, numberOrNull, numbersIn, textField, textOf } from "../parts/forms.js";
import { card, filter, paging } from "../parts/layout.js";

/** @import { Desk } from "../desk.js" */
/** @import { Filters } from "../address.js" */

/** @param {Schema["Season"]} season */
export const givesPoints = (season) => season.finish_points.length > 0 || season.attendance_points > 0;

/**
 * @param {Desk} desk
 * @param {Schema["Season"]} season
 */
export function askForPoints(desk, season) {
  const save = editor(desk.api, `/v1/seasons/${season.id}`, season);
  return question(desk, {
    title: `Points for a night's finish in ${season.name}`,
    body: [
      textField("Points for each place", "finish_points", {
        value: season.finish_points.join(", "),
        placeholder: "10, 6, 3",
        required: false,
        maxlength: 7000,
        hint: "From first place down. They apply to every finished tournament of the season, past ones too.",
      }),
      columns(
        numberField("Points for playing", "attendance_points", {
          value: season.attendance_points,
          min: 0,
          hint: "For everyone, on top of their place.",
        }),
        numberField("Best nights", "best_nights", {
          value: season.best_nights ?? "",
          min: 1,
          hint: "Leave it blank to count them all.",
        }),
      ),
    ],
    action: (given) =>
      save({
        finish_points: numbersIn(textOf(given, "finish_points")),
        attendance_points: Number(textOf(given, "attendance_points")),
        best_nights: numberOrNull(textOf(given, "best_nights")),
      }),
  });
}

/**
 * The server draws the table, as it does for the league's page.
 *
 * @param {Desk} desk
 * @param {Schema["Season"]} season
 * @param {Filters} query
 * @param {{ division?: string, hasTeams: boolean, fileName: string }} options
 * @returns {Promise<View>}
 */
export async function pointsCard(desk, season, query, { division, hasTeams, fileName }) {
  const wanted = { by: query.points_by === "teams" ? "teams" : "players", division };
  const pages = paging(desk, query, 200);
  const path = `/seasons/${season.id}`;
  const drawn = parsed(
    await desk.api.send("GET", `/fragments${path}/points`, undefined, { query: { ...wanted, limit: pages.count } }),
  ).querySelector("div");
  const download = () => desk.api.download(`/v1${path}/exports/points`, fileName, { query: wanted });
  return () =>
    card(
      "Season points",
      [
        hasTeams &&
          filter(
            desk,
            "Rank by points",
            "points_by",
            [
              ["players", "Players"],
              ["teams", "Teams"],
            ],
            wanted.by,
          ),
        button("Change the points", () => askForPoints(desk, season), { class: "small" }),
        button("Download points", download, { class: "small" }),
      ],
      drawn?.cloneNode(true),
      pages.button({ more: Number(drawn?.dataset.pages) > 1 }),
    );
}
