// Every match of a stage, round by round.

import { el } from "../../common/dom.js";
import { api } from "../client.js";
import { isArranged, isPaired, isScheduled } from "../formats.js";
import { sideLine } from "../games/sides.js";
import { button } from "../parts/actions.js";
import { optionsOf } from "../parts/forms.js";
import { card, dotted, empty, filter, list, paging, when } from "../parts/layout.js";
import { byName, groupName, isBestOf, matchTitle } from "../../common/words.js";
import { askForMatch, importFixtures } from "./arranging.js";
import { chosenStage, stageOptions } from "./facts.js";
import { matchButtons } from "./match_actions.js";
import { askToUnpair } from "./stage_actions.js";

const STATUSES = [
  ["", "All matches"],
  ["ready", "Ready"],
  ["in_progress", "Playing"],
  ["finished", "Finished"],
  ["waiting", "Waiting"],
];

export async function matchesTab(night, query) {
  const { tournament, entries } = night;
  const { started, stage } = chosenStage(tournament, query);
  if (!stage)
    return () => card("Matches", null, empty("No matches yet", "The draw is made when you start the tournament."));
  const pages = paging(query, 200);
  const page = await api.first(pages.count, `/v1/stages/${stage.id}/matches`, {
    status: query.status,
    entry_id: query.entry,
  });
  const whole = !query.status && !query.entry && !page.more;
  const rounds = new Map();
  for (const match of page.items) {
    if (!rounds.has(match.title)) rounds.set(match.title, []);
    rounds.get(match.title).push(match);
  }
  const latest = [...rounds.values()].at(-1);
  const open = !stage.closed && stage === started.at(-1);
  const mayUnpair = open && whole && isPaired(stage) && latest?.every(({ game_ids: games }) => !games.length);
  const actions = () =>
    open && [
      isArranged(stage) && button("Add a match", () => askForMatch(night, stage), { class: "small" }),
      isScheduled(stage) && button("Import a schedule", () => importFixtures(stage), { class: "small" }),
      mayUnpair && button("Undo the pairings", () => askToUnpair(stage, latest[0].stage_round), { class: "small" }),
    ];
  const round = ([title, matches]) =>
    el(
      "section",
      { "data-key": title, class: "round" },
      el("h3", { class: "eyebrow" }, title),
      list(matches.map((match) => matchRow(night, match))),
    );
  return () =>
    card(
      "Matches",
      actions(),
      el(
        "div",
        { class: "row pickers" },
        started.length > 1 && filter("Stage", "stage", stageOptions(started), stage.id),
        filter("Entry", "entry", optionsOf(byName(entries), "Everyone"), query.entry),
        filter("State", "status", STATUSES, query.status),
      ),
      rounds.size
        ? [...rounds].map(round)
        : empty(
            whole ? "No matches yet" : "No matches like that",
            whole ? "They appear here as they are made." : "Try another filter.",
          ),
      pages.button(page),
    );
}

export function matchRow(night, match, titled = false) {
  const decided = match.status === "finished";

  function side({ name, source, place, score, games_won: won, forfeited, absent }) {
    if (!name) return source && match.status === "waiting" && sideLine("To be decided", null, "lost");
    const outcome = place === 1 ? "won" : "lost";
    const figure = isBestOf(match) && match.game_ids.length > 0 ? won : score;
    return sideLine(name, absent ? "left" : forfeited ? "forfeit" : figure, decided ? outcome : "");
  }

  return el(
    "li",
    { "data-key": match.id, class: "item match" },
    el("div", { class: "item-text" }, match.sides.map(side)),
    el(
      "span",
      { class: "muted small" },
      dotted(
        titled ? matchTitle(match) : match.group && groupName(match.group),
        !titled && progress(match),
        isBestOf(match) && match.status !== "bye" && `Best of ${match.games}`,
        match.scheduled_at && when(match.scheduled_at),
      ),
    ),
    el("div", { class: "item-actions" }, matchButtons(night, match)),
  );
}

function progress({ status, table, game_ids: games }) {
  return {
    in_progress: table ? `Playing at table ${table}` : "Playing",
    ready: table ? `Called to table ${table}` : "Ready",
    bye: "Bye",
    finished: games.length > 1 ? `${games.length} games` : games.length ? table && `Table ${table}` : "Walkover",
  }[status];
}
