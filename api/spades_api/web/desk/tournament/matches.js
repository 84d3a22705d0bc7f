// Every match of a stage, round by round.

import { el } from "../../common/dom.js";
import { byName, groupName, isBestOf, matchTitle } from "../../common/words.js";
import { noted, sideLine } from "../games/sides.js";
import { button } from "../parts/actions.js";
import { optionsOf } from "../parts/forms.js";
import { card, dotted, empty, filter, list, paging, when } from "../parts/layout.js";
import { pageLink } from "../parts/links.js";
import { askForMatch, importFixtures } from "./arranging.js";
import { byeInWords } from "./byes.js";
import { chosenStage, isPlayable, listed, stageOf, stageOptions } from "./facts.js";
import { matchButtons } from "./match_actions.js";
import { askToUnpair } from "./stage_actions.js";

/** @import { Desk } from "../desk.js" */
/** @import { Option } from "../parts/forms.js" */
/** @import { Night, Tab } from "./facts.js" */

const UNSIGNED = "unsigned";

/** @type {Option[]} */
const STATUSES = [
  ["", "All matches"],
  ["ready", "Ready"],
  ["in_progress", "Playing"],
  ["finished", "Finished"],
  [UNSIGNED, "Awaiting sign-off"],
  ["waiting", "Waiting"],
  ["bye", "Byes"],
];

/** @type {Tab} */
export async function matchesTab(desk, night, query) {
  const { tournament, entries } = night;
  const { started, stage } = chosenStage(tournament, query);
  if (!stage)
    return () => card("Matches", null, empty("No matches yet", "The draw is made when you start the tournament."));
  const pages = paging(desk, query, 200);
  const page = await desk.api.first(pages.count, `/v1/stages/${stage.id}/matches`, {
    ...(query.status === UNSIGNED ? { awaiting_sign_off: true } : { status: query.status }),
    entry_id: query.entry,
  });
  const whole = !query.status && !query.entry && !page.more;
  /** @type {Map<string, Schema["Match"][]>} */
  const rounds = new Map();
  for (const match of page.items) {
    if (!rounds.has(match.title)) rounds.set(match.title, []);
    rounds.get(match.title)?.push(match);
  }
  const latest = [...rounds.values()].at(-1) ?? [];
  const sitOuts = query.status || query.entry ? [] : await desk.api.all(`/v1/stages/${stage.id}/sit-outs`);
  /** @param {Schema["Match"][]} matches Of one round. */
  const sittingOut = ([first]) => sitOuts.filter((one) => one.stage_round === first.stage_round);
  const open = !stage.closed && stage === started.at(-1);
  const mayUnpair =
    open &&
    whole &&
    desk.formats.isPaired(stage) &&
    latest.length > 0 &&
    latest.every(({ game_ids: games }) => !games.length);
  const actions = () =>
    open && [
      desk.formats.isArranged(stage) &&
        button("Add a match", () => askForMatch(desk, night, stage), { class: "small" }),
      desk.formats.isScheduled(stage) &&
        button("Import a schedule", () => importFixtures(desk, stage), { class: "small" }),
      mayUnpair &&
        button("Undo the pairings", () => askToUnpair(desk, stage, latest[0].stage_round), { class: "small" }),
    ];
  /** @param {[string, Schema["Match"][]]} round */
  const round = ([title, matches]) =>
    el(
      "section",
      { "data-key": title, class: "round" },
      el("h3", { class: "eyebrow" }, title),
      list(matches.map((match) => matchRow(desk, night, match))),
      matches.some(isPlayable) && el("p", {}, roundSlipsLink(desk, matches[0], "Print this round's slips")),
      sittingOut(matches).length > 0 &&
        el("p", { class: "muted small name" }, `Sitting out: ${listed(sittingOut(matches))}`),
    );
  return () =>
    card(
      "Matches",
      actions(),
      el(
        "div",
        { class: "row pickers" },
        started.length > 1 && filter(desk, "Stage", "stage", stageOptions(desk, started), stage.id),
        filter(desk, "Entry", "entry", optionsOf(byName(entries), "Everyone"), query.entry),
        filter(
          desk,
          "State",
          "status",
          STATUSES.filter(([value]) => value !== UNSIGNED || tournament.sign_off),
          query.status,
        ),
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

/**
 * @param {Desk} desk
 * @param {Night} night
 * @param {Schema["Match"]} match
 */
export function matchRow(desk, night, match, titled = false) {
  const decided = match.status === "finished";

  /** @param {Schema["MatchSide"]} side */
  function side({ name, source, place, score, games_won: won, forfeited, absent }) {
    if (!name) return source && match.status === "waiting" && sideLine("To be decided", null, "lost");
    const outcome = place === 1 ? "won" : "lost";
    const tally = isBestOf(match) && match.game_ids.length > 0 ? won : score;
    const note = absent ? "left" : forfeited && "forfeit";
    return sideLine(name, noted(note, tally), decided ? outcome : "");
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
        match.status === "bye" ? byeInWords(desk, stageOf(night.tournament, match)) : !titled && progress(match),
        titled && decided && match.table && `Table ${match.table}`,
        match.awaiting_sign_off && "Not signed off",
        match.total_points && match.status !== "bye" && "Total points",
        isBestOf(match) && match.status !== "bye" && `Best of ${match.games}`,
        match.scheduled_at && when(match.scheduled_at),
      ),
    ),
    el("div", { class: "item-actions" }, matchButtons(desk, night, match)),
  );
}

/** @param {Schema["Match"]} match */
function progress({ status, table, game_ids: games }) {
  return {
    in_progress: table ? `Playing at table ${table}` : "Playing",
    ready: table ? `Called to table ${table}` : "Ready",
    bye: null,
    waiting: null,
    finished: games.length > 1 ? `${games.length} games` : games.length ? table && `Table ${table}` : "Walkover",
  }[status];
}

/**
 * The slips of a match's whole stage round.
 *
 * @param {Desk} desk
 * @param {Schema["Match"]} match
 * @param {string} label
 */
export function roundSlipsLink(desk, match, label) {
  const query = `stage=${match.stage_id}&stage_round=${match.stage_round}`;
  return pageLink(desk, label, `/tournaments/${match.tournament_id}/slips?${query}`, "small");
}
