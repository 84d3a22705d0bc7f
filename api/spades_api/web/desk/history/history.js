// The log of a league's changes, in words.

import { el } from "../../common/dom.js";
import { loadRoster } from "../games/lineups.js";
import { undoImport } from "../imports/undo.js";
import { button } from "../parts/actions.js";
import { optionsOf } from "../parts/forms.js";
import { card, dotted, empty, filter, item, list, paging, when } from "../parts/layout.js";
import { changesIn } from "./facts.js";
import { Names } from "./names.js";
import { sentenceOf } from "./sentences.js";

/** @import { Filters } from "../address.js" */
/** @import { Desk } from "../desk.js" */
/** @import { Option } from "../parts/forms.js" */

const PAGE = 40;
const CORRECTIONS = [
  "round_corrected",
  "round_taken_back",
  "result_set",
  "result_removed",
  "changed",
  "voided",
  "restored",
];

/** @type {Record<string, { title: string, kinds: string[] }>} */
const TOPICS = {
  games: { title: "Games", kinds: ["game"] },
  corrections: { title: "Corrections to games", kinds: CORRECTIONS.map((what) => `game.${what}`) },
  players: { title: "Players", kinds: ["player"] },
  teams: { title: "Teams", kinds: ["team"] },
  seasons: { title: "Seasons and divisions", kinds: ["season", "division"] },
  adjustments: { title: "Adjustments", kinds: ["adjustment", "stage_adjustment"] },
  tournaments: { title: "Tournaments", kinds: ["tournament", "stage", "entry", "match"] },
  imports: { title: "Imports", kinds: ["import"] },
  settings: { title: "Rules and settings", kinds: ["league"] },
  access: { title: "Access", kinds: ["token", "webhook"] },
};

/**
 * @param {Desk} desk
 * @param {Schema["League"]} league
 * @param {Filters} query
 */
export async function historyTab(desk, league, query) {
  const names = await loadNames(desk, league.id);
  const { about = "" } = query;
  const kinds = Object.hasOwn(TOPICS, about) ? TOPICS[about].kinds : [];
  const roster = about === "players" || about === "teams" ? (await loadRoster(desk, league.id))[about] : [];
  // Players and teams each have their own filter in the address, since their ids overlap.
  const [noun] = kinds;
  const chosen = roster.find(({ id }) => String(id) === query[noun]);
  const log = await read(desk, league.id, names, query, {
    kind: kinds,
    // An import is one line, unless the reader is looking for the games or the people that it brought.
    fold_imports: !kinds.length,
    subject_id: chosen && names.idsOf(noun, chosen.id),
  });
  const topics = Object.entries(TOPICS).map(([name, { title }]) => /** @type {Option} */ ([name, title]));
  return () =>
    card(
      "History of changes",
      [
        filter(desk, "About", "about", [["", "Everything"], ...topics], about),
        roster.length > 0 && filter(desk, "Who", noun, optionsOf(roster, "Everyone"), chosen?.id),
      ],
      log(),
    );
}

/**
 * Returns a view.
 *
 * @param {Desk} desk
 * @param {Schema["Game"]} game
 * @param {Filters} query
 */
export async function gameHistory(desk, game, query) {
  return read(desk, game.league_id, await loadNames(desk, game.league_id), query, { game_id: game.id });
}

/**
 * @param {Desk} desk
 * @param {number} leagueId
 */
async function loadNames(desk, leagueId) {
  return new Names(desk, await desk.api.all(`/v1/leagues/${leagueId}/former-names`));
}

/**
 * @param {Desk} desk
 * @param {number} leagueId
 * @param {Names} names
 * @param {Filters} query
 * @param {Query} narrowing
 * @returns {Promise<View>}
 */
async function read(desk, leagueId, names, query, narrowing) {
  const pages = paging(desk, query, PAGE);
  const page = await desk.api.first(pages.count, `/v1/leagues/${leagueId}/events`, {
    ...narrowing,
    newest_first: true,
  });
  const isOneGame = "game_id" in narrowing;
  const undone = page.items.filter(({ kind }) => kind === "import.undone").map((event) => event.subject_id);

  /** @param {Schema["Event"]} event */
  async function row(event) {
    const [sentence, changes, who] = await Promise.all([
      sentenceOf(event, names, isOneGame),
      changesIn(event, names),
      event.role === "admin" ? "The admin" : event.token_id && names.of("token", event.token_id, event.seq),
    ]);
    const isLinked = event.kind.startsWith("game.") && !isOneGame && (await names.thing("game", event.subject_id));
    const canUndo = event.kind === "import.stored" && !undone.includes(event.subject_id);
    return () =>
      item(event.seq, {
        title: isLinked ? el("a", { href: `#/games/${event.subject_id}` }, sentence) : sentence,
        detail: [changes.map((text) => el("p", { class: "fact" }, text)), el("p", {}, dotted(when(event.at), who))],
        actions: canUndo && button("Undo import", () => undoImport(desk, event.subject_id), { class: "small" }),
      });
  }

  const rows = await Promise.all(page.items.filter((event) => !isSaidAgain(event, page.items)).map(row));
  return () => [
    rows.length ? list(rows.map((view) => view())) : empty("No such changes", "Try another filter."),
    pages.button(page),
  ];
}

/**
 * Whether a change only seats a match or ends a tournament, and a later line says so in plainer words.
 *
 * @param {Schema["Event"]} event
 * @param {Schema["Event"][]} events Newest first.
 */
function isSaidAgain(event, events) {
  const { kind, before, after } = event;
  if (kind !== "match.changed" && kind !== "tournament.changed") return false;
  const [noun] = kind.split(".");
  const next = events
    .filter((one) => one.seq > event.seq && one.subject_id === event.subject_id && one.kind.startsWith(`${noun}.`))
    .pop();
  if (next?.kind === "tournament.finished") return true;
  return next?.kind === "match.called" && JSON.stringify({ ...before, table: after?.table }) === JSON.stringify(after);
}
