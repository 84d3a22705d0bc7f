// A league's seasons.

import { api } from "../client.js";
import { button, change, more, question } from "../parts/actions.js";
import { checkbox, textField } from "../parts/forms.js";
import { badge, card, empty, item, list } from "../parts/layout.js";
import { divisionsCard } from "./divisions.js";

/** The seasons, and the one that the address or else the league has `chosen`. It is null for all of them. */
export async function loadSeasons(league, query) {
  const seasons = await api.all(`/v1/leagues/${league.id}/seasons`);
  const chosen = seasons.find((season) => (query.season ? String(season.id) === query.season : season.current)) ?? null;
  return { seasons, chosen, options: [["all", "All seasons"], ...seasons.map(({ id, name }) => [id, name])] };
}

export const coverage = (season) => (season ? { season_id: season.id } : { all_seasons: true });

export async function seasonsTab(league, query) {
  const { seasons, chosen } = await loadSeasons(league, query);
  const divisions = await divisionsCard(league, seasons, chosen ?? seasons.at(-1));
  const add = () =>
    question({
      title: "New season",
      body: [
        textField("Name", "name", { placeholder: "Spring" }),
        checkbox("Make it the current season", "current", true, {
          hint: "New games join it, and the standings start afresh.",
        }),
      ],
      confirm: "Start season",
      action: (given) =>
        api.post(`/v1/leagues/${league.id}/seasons`, { name: given.get("name"), current: given.has("current") }),
    });
  return () => [
    card(
      "Seasons",
      button("New season", add, { class: "primary" }),
      seasons.length
        ? list(seasons.map(row).reverse())
        : empty("No seasons", "Without one, the standings cover every game. Each season has standings of its own."),
    ),
    divisions(),
  ];
}

function row(season) {
  const path = `/v1/seasons/${season.id}`;
  const rename = () =>
    question({
      title: `Rename ${season.name}`,
      body: textField("Name", "name", { value: season.name }),
      action: (given) => api.patch(path, { name: given.get("name") }),
    });
  const remove = () =>
    question({
      title: `Remove ${season.name}?`,
      body: "Only a season with no games can be removed.",
      confirm: "Remove",
      danger: true,
      action: () => api.delete(path),
    });
  return item(season.id, {
    title: [season.name, season.current && [" ", badge("Current", "good")], season.closed && [" ", badge("Closed")]],
    actions: more(season.name, [
      ["Rename", rename],
      [
        season.current ? "Have no current season" : "Make it the current season",
        () => change(api.patch(path, { current: !season.current })),
      ],
      [season.closed ? "Reopen" : "Close it to new games", () => change(api.patch(path, { closed: !season.closed }))],
      ["Remove", remove],
    ]),
  });
}
