// A league's name, who may see it, and how its table is ordered.

import { api, timeZone } from "../client.js";
import { button, question } from "../parts/actions.js";
import { numbersIn, suggestions, textField } from "../parts/forms.js";
import { card, list, setting } from "../parts/layout.js";
import { askTieBreaks } from "../parts/ordering.js";
import { rankedBy } from "../parts/standings_table.js";
import { askToDelete } from "./deleting.js";

export const PUBLIC_HINT = "Anyone who can reach this server may see its names, games and standings.";
export const PLACE_POINTS_HINT = "For first place, second, and so on. “2, 1” gives 2 for a win and 1 for a loss.";
const PRIVATE_HINT = "Its pages open only from a link that you make under Access.";

export async function settingsTab(league) {
  const save = (changes) => api.patch(`/v1/leagues/${league.id}`, changes);
  const rename = () =>
    question({
      title: "Rename the league",
      body: textField("Name", "name", { value: league.name }),
      action: (given) => save({ name: given.get("name") }),
    });
  const opposite = league.public ? "private" : "public";
  const turn = () =>
    question({
      title: `Make the league ${opposite}?`,
      body: league.public ? PRIVATE_HINT : PUBLIC_HINT,
      confirm: `Make it ${opposite}`,
      action: () => save({ public: !league.public }),
    });
  const order = () => askTieBreaks("LeagueChanges", league.tie_breaks, (rules) => save({ tie_breaks: rules }));
  const points = () =>
    question({
      title: "Table points",
      body: textField("Points for each place", "place_points", {
        value: league.place_points.join(", "),
        hint: PLACE_POINTS_HINT,
      }),
      action: (given) => save({ place_points: numbersIn(given.get("place_points")) }),
    });
  const zone = () =>
    question({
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
      action: (given) => save({ time_zone: given.get("time_zone").trim() }),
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
      button("Delete league", () => askToDelete(league), { class: "danger small" }),
    ),
  ];
}
