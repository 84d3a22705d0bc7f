// A league's name, who may see it, and how its table is ordered.

import { lowered } from "../../common/words.js";
import { timeZone } from "../client.js";
import { button, question } from "../parts/actions.js";
import { editor } from "../parts/editing.js";
import { numbersIn, suggestions, textField, textOf } from "../parts/forms.js";
import { card, list, setting } from "../parts/layout.js";
import { askTieBreaks } from "../parts/ordering.js";
import { rankedBy } from "../parts/standings_table.js";
import { askToDelete } from "./deleting.js";

/** @import { Desk } from "../desk.js" */

export const PUBLIC_HINT = "Anyone who can reach this server may see its names, games and standings.";
export const PLACE_POINTS_HINT = "For first place, second, and so on. “2, 1” gives 2 for a win and 1 for a loss.";
const PRIVATE_HINT = "Its pages open only from a link that you make under Access.";

/** @type {(value: unknown, name: string) => string} */
function inWords(value, name) {
  const values = [value].flat().map(String);
  return (name === "tie_breaks" ? values.map(lowered) : values).join(", ");
}

/**
 * @param {Desk} desk
 * @param {Schema["League"]} league
 */
export async function settingsTab(desk, league) {
  // Each dialog has its own, which remembers what that dialog has been told of other people's changes.
  const saver = () => editor(desk.api, `/v1/leagues/${league.id}`, league, { inWords });
  const rename = (save = saver()) =>
    question(desk, {
      title: "Rename the league",
      body: textField("Name", "name", { value: league.name }),
      action: (given) => save({ name: textOf(given, "name") }),
    });
  const opposite = league.public ? "private" : "public";
  const turn = (save = saver()) =>
    question(desk, {
      title: `Make the league ${opposite}?`,
      body: league.public ? PRIVATE_HINT : PUBLIC_HINT,
      confirm: `Make it ${opposite}`,
      action: () => save({ public: !league.public }),
    });
  const order = (save = saver()) =>
    askTieBreaks(desk, "LeagueChanges", league.tie_breaks, (rules) => save({ tie_breaks: rules }));
  const points = (save = saver()) =>
    question(desk, {
      title: "Table points",
      body: textField("Points for each place", "place_points", {
        value: league.place_points.join(", "),
        hint: PLACE_POINTS_HINT,
      }),
      action: (given) => save({ place_points: numbersIn(textOf(given, "place_points")) }),
    });
  const zone = (save = saver()) =>
    question(desk, {
      title: "The league's time zone",
      body: [
        textField("Time zone", "time_zone", {
          value: league.time_zone,
          list: "zones",
          hint: `It says when a dated fixture's day begins. This browser is in ${timeZone()}.`,
        }),
        suggestions(
          "zones",
          Intl.supportedValuesOf("timeZone").map((name) => ({ name })),
        ),
      ],
      action: (given) => save({ time_zone: textOf(given, "time_zone") }),
    });
  return () => [
    card(
      "Settings",
      null,
      list([
        setting("Name", league.name, rename),
        setting("Who can see it", league.public ? `Public. ${PUBLIC_HINT}` : `Private. ${PRIVATE_HINT}`, turn),
        setting("Order of the standings", rankedBy(league.tie_breaks), order),
        setting("Table points", `${league.place_points.join(", ")}, from first place down`, points),
        setting("Time zone", league.time_zone, zone),
      ]),
    ),
    card(
      "Delete the league",
      button("Delete league", () => askToDelete(desk, league), { class: "danger small" }),
    ),
  ];
}
