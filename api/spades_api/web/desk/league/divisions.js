// A season's divisions, and who is in them.

import { el } from "../../common/dom.js";
import { api } from "../client.js";
import { button, more, question } from "../parts/actions.js";
import { checkbox, optionsOf, textField } from "../parts/forms.js";
import { card, empty, filter, item, list } from "../parts/layout.js";
import { byName } from "../../common/words.js";

/** `season` is undefined in a league that has none. */
export async function divisionsCard(league, seasons, season) {
  const base = `/v1/leagues/${league.id}`;
  const [divisions, teams, players] = await Promise.all([
    api.all(`${base}/divisions`, { season_id: season?.id }),
    api.all(`${base}/teams`),
    api.all(`${base}/players`),
  ]);
  const rosters = [
    ["Teams", "team_ids", byName(teams)],
    ["Players", "player_ids", byName(players)],
  ];

  function askFor(division, send) {
    const members = ([legend, key, everyone]) => {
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
    return question({
      title: division ? `Change ${division.name}` : "New division",
      body: [textField("Name", "name", { value: division?.name }), rosters.map(members)],
      action: (given) =>
        send({
          name: given.get("name"),
          ...Object.fromEntries(rosters.map(([, key]) => [key, given.getAll(key).map(Number)])),
        }),
    });
  }

  function row(division) {
    const path = `/v1/divisions/${division.id}`;
    const members = rosters.flatMap(([, key, everyone]) => everyone.filter(({ id }) => division[key].includes(id)));
    const remove = () =>
      question({
        title: `Remove ${division.name}?`,
        body: "Its members stay in the league.",
        confirm: "Remove",
        danger: true,
        action: () => api.delete(path),
      });
    return item(division.id, {
      title: division.name,
      detail: members.map(({ name }) => name).join(", ") || "Nobody yet",
      actions: more(division.name, [
        ["Rename, or change members", () => askFor(division, (body) => api.patch(path, body))],
        ["Remove", remove],
      ]),
    });
  }

  const add = () => askFor(null, (body) => api.post(`${base}/divisions`, { ...body, season_id: season?.id ?? null }));
  return () =>
    card(
      "Divisions",
      [seasons.length > 0 && filter("Season", "season", optionsOf(seasons), season.id), button("New division", add)],
      divisions.length
        ? list(divisions.map(row))
        : empty("No divisions", "Add one here, or give your sheet of teams a Division column."),
    );
}
