// A league's seasons.

import { button, change, more, question } from "../parts/actions.js";
import { editor } from "../parts/editing.js";
import { checkbox, optionsOf, textField, textOf } from "../parts/forms.js";
import { badge, card, empty, item, list } from "../parts/layout.js";
import { divisionsCard } from "./divisions.js";
import { askForPoints } from "./points.js";

/** @import { Desk } from "../desk.js" */
/** @import { Filters } from "../address.js" */
/** @import { Option } from "../parts/forms.js" */

/**
 * The seasons, and the one that the address or else the league has `chosen`. It is null for all of them.
 *
 * @param {Desk} desk
 * @param {Schema["League"]} league
 * @param {Filters} query
 */
export async function loadSeasons(desk, league, query) {
  const seasons = await desk.api.all(`/v1/leagues/${league.id}/seasons`);
  const chosen = seasons.find((season) => (query.season ? String(season.id) === query.season : season.current)) ?? null;
  return { seasons, chosen, options: /** @type {Option[]} */ ([["all", "All seasons"], ...optionsOf(seasons)]) };
}

/** @param {Schema["Season"] | null} season */
export const coverage = (season) => (season ? { season_id: season.id } : { all_seasons: true });

/**
 * A download's name, which says what it covers.
 *
 * @param {Schema["League"]} league
 * @param {Schema["Season"] | null} season
 * @param {...(string | undefined)} rest
 */
export function sheetName(league, season, ...rest) {
  const parts = [league.name, season?.name ?? "All seasons", ...rest].filter(Boolean);
  return `${parts.join(" - ").replace(/[\\/:*?"<>|]/g, "-")}.csv`;
}

/**
 * @param {Desk} desk
 * @param {Schema["League"]} league
 * @param {Filters} query
 */
export async function seasonsTab(desk, league, query) {
  const { seasons, chosen } = await loadSeasons(desk, league, query);
  const divisions = await divisionsCard(desk, league, seasons, chosen ?? seasons.at(-1));
  return () => [
    card(
      "Seasons",
      button("New season", () => askForSeason(desk, league, seasons), { class: "primary" }),
      seasons.length
        ? list(seasons.map((season) => row(desk, season)).reverse())
        : empty("No seasons", "Without one, the standings cover every game. Each season has standings of its own."),
    ),
    divisions(),
  ];
}

/**
 * @param {Desk} desk
 * @param {Schema["League"]} league
 * @param {Schema["Season"][]} seasons
 */
async function askForSeason(desk, league, seasons) {
  const earlier = !seasons.length && (await desk.api.first(1, `/v1/leagues/${league.id}/games`)).items.length > 0;
  return question(desk, {
    title: "New season",
    body: [
      textField("Name", "name", { placeholder: "Spring" }),
      earlier &&
        checkbox("Put the games played so far in this season", "adopt_games", true, {
          hint: "It becomes your first season, with their table. Otherwise they count only under All seasons.",
        }),
      checkbox("Make it the current season", "current", true, {
        hint: "New games join it, and the standings show it.",
      }),
    ],
    confirm: "Start season",
    action: (given) =>
      desk.api.post(`/v1/leagues/${league.id}/seasons`, {
        name: textOf(given, "name"),
        current: given.has("current"),
        adopt_games: given.has("adopt_games"),
      }),
  });
}

/**
 * @param {Desk} desk
 * @param {Schema["Season"]} season
 */
function row(desk, season) {
  const path = `/v1/seasons/${season.id}`;
  const rename = (save = editor(desk.api, path, season)) =>
    question(desk, {
      title: `Rename ${season.name}`,
      body: textField("Name", "name", { value: season.name }),
      action: (given) => save({ name: textOf(given, "name") }),
    });
  const remove = () =>
    question(desk, {
      title: `Remove ${season.name}?`,
      body: "Only a season with no games can be removed.",
      confirm: "Remove",
      danger: true,
      action: () => desk.api.delete(path, { version: season.version }),
    });
  const reopen = () =>
    question(desk, {
      title: `Reopen ${season.name}?`,
      body: "Its table will follow the league's present members, table points and tie-breaks, and so may change.",
      confirm: "Reopen",
      action: () => editor(desk.api, path, season)({ closed: false }),
    });
  return item(season.id, {
    title: [season.name, season.current && [" ", badge("Current", "good")], season.closed && [" ", badge("Closed")]],
    actions: more(season.name, [
      ["Rename", rename],
      ["Points for a night's finish", () => askForPoints(desk, season)],
      [
        season.current ? "Have no current season" : "Make it the current season",
        () => change(desk, desk.api.patch(path, { current: !season.current })),
      ],
      season.closed
        ? ["Reopen", reopen]
        : ["Close it to new games", () => change(desk, desk.api.patch(path, { closed: true }))],
      ["Remove", remove],
    ]),
  });
}
