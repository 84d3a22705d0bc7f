// A league's dated matches, week by week, and postponing them.

import { el } from "../../common/dom.js";
import { button, question } from "../parts/actions.js";
import { choices, localTime, optionsOf, textField, textOf, timeOrNull } from "../parts/forms.js";
import { badge, card, dotted, empty, filter, item, list, paging, when } from "../parts/layout.js";
import { calendarCard, websiteCard } from "./sharing.js";

/** @import { Filters } from "../address.js" */
/** @import { Desk } from "../desk.js" */

/** @typedef {Schema["LeagueMatch"]} Match */

const MOST_SHOWN = 1000;

/** @param {Match} match */
const meeting = (match) => match.sides.map(({ name }) => name ?? "To be decided").join(" v ");

/**
 * @param {Desk} desk
 * @param {Schema["League"]} league
 * @param {Filters} query
 */
export async function scheduleTab(desk, league, query) {
  const pages = paging(desk, query, 100);
  /** @type {Record<string, string>} */
  const whose = {};
  for (const name of ["team_id", "player_id"]) if (query[name]) whose[name] = String(query[name]);
  const wanted = new URLSearchParams({ ...whose, dated: "true", unfinished: "true" });
  wanted.set("limit", String(Math.min(pages.count, MOST_SHOWN)));
  /** @type {Promise<{ items: Match[], next_cursor: string | null }>} */
  const reading = desk.api.get(`/v1/leagues/${league.id}/matches?${wanted}`);
  const [page, teams, players, tournaments] = await Promise.all([
    reading,
    desk.api.all(`/v1/leagues/${league.id}/teams`),
    desk.api.all(`/v1/leagues/${league.id}/players`),
    desk.api.all(`/v1/leagues/${league.id}/tournaments`),
  ]);
  /** @type {Map<string, Match[]>} */
  const weeks = new Map();
  for (const match of page.items) {
    const key = `${match.stage_id} ${match.stage_round} ${match.scheduled_at}`;
    weeks.set(key, [...(weeks.get(key) ?? []), match]);
  }
  return () => [
    card(
      "Matches to play",
      el(
        "div",
        { class: "row" },
        filter(desk, "Team", "team_id", optionsOf(teams, "All teams"), whose.team_id),
        filter(desk, "Player", "player_id", optionsOf(players, "All players"), whose.player_id),
      ),
      weeks.size
        ? [...weeks].map(([key, matches]) => week(desk, key, matches))
        : empty("No dated matches", "Give a round robin its dates when you set it up, and then start it."),
      pages.button({ more: Boolean(page.next_cursor) && pages.count < MOST_SHOWN }),
    ),
    calendarCard(desk, league, whose),
    websiteCard(league, tournaments, whose),
  ];
}

/**
 * @param {Desk} desk
 * @param {string} key
 * @param {Match[]} matches
 */
function week(desk, key, matches) {
  const [first] = matches;
  const about = `${first.title} of ${first.tournament_name}`;
  const whole = () => postpone(desk, about, first, `/v1/stages/${first.stage_id}`, { stage_round: first.stage_round });
  /** @param {Match} match */
  const row = (match) =>
    item(match.id, {
      title: meeting(match),
      actions: match.game_ids.length
        ? badge("Begun", "good")
        : button("Postpone", () => postpone(desk, meeting(match), match, `/v1/matches/${match.id}`), {
            about: meeting(match),
            class: "small quiet",
          }),
    });
  return el(
    "div",
    { "data-key": key, class: "stack tight" },
    el(
      "div",
      { class: "row spread" },
      el("h3", { class: "name" }, dotted(when(first.scheduled_at ?? ""), about)),
      button("Postpone the round", whole, { about, class: "small" }),
    ),
    list(matches.map(row)),
  );
}

/**
 * @param {Desk} desk
 * @param {string} about
 * @param {Match} match As it was when the dialog opened, so that someone else's move is not undone.
 * @param {string} path
 */
function postpone(desk, about, match, path, body = {}) {
  const ways = [
    {
      value: "push",
      label: "To the next date, pushing the later rounds back",
      hint: "This adds a day off to the stage's dates. Clear it there to undo this.",
    },
    { value: "alone", label: "To the time below", hint: "Nothing else moves." },
  ];
  return question(desk, {
    title: `Postpone ${about}`,
    body: [
      match.on_schedule && choices("Move it", "way", ways, "alone"),
      textField("New date and time", "scheduled_at", {
        type: "datetime-local",
        value: localTime(match.scheduled_at ?? ""),
        hint: "On this computer's clock. Matches that have begun stay as they are.",
      }),
    ],
    confirm: "Postpone",
    action: (given) =>
      desk.api.post(`${path}/postpone`, {
        ...body,
        was_at: match.scheduled_at,
        ...(given.get("way") === "push"
          ? { push_later: true }
          : { scheduled_at: timeOrNull(textOf(given, "scheduled_at")) }),
      }),
  });
}
