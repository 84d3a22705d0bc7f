// A league game: a finished one from paper, or one to be scored on a phone.

import { el, fill } from "../../common/dom.js";
import { versus } from "../../common/words.js";
import { question } from "../parts/actions.js";
import {
  checkbox,
  columns,
  field,
  localTime,
  numberOrNull,
  optionsOf,
  selectField,
  textOf,
  timeOrNull,
} from "../parts/forms.js";
import { scoringLink } from "../parts/links.js";
import { KINDS, loadRoster, playerSuggestions, sideFields, sideIn } from "./lineups.js";
import { resultFields, resultIn } from "./result_fields.js";

/** @import { Desk } from "../desk.js" */
/** @import { Option } from "../parts/forms.js" */

/**
 * @param {Desk} desk
 * @param {Schema["League"]} league
 * @param {Schema["Season"][]} seasons
 * @param {Schema["Season"] | null} season
 * @param {{ finished: boolean }} options
 */
export async function askForGame(desk, league, seasons, season, { finished }) {
  const roster = await loadRoster(desk, league.id);
  const lastKind = desk.state("kind of game", "", { keep: true });
  const offered = Object.entries(KINDS)
    .filter(([, kind]) => kind.names > 0 || roster.teams.length >= kind.sides)
    .map(([name, { label }]) => /** @type {Option} */ ([name, label]));
  let chosen = offered.some(([name]) => name === lastKind.state) ? lastKind.state : String(offered[0][0]);
  const sides = el("div", { class: "stack tight" });
  const indexes = () => [...Array(KINDS[chosen].sides).keys()];

  function showSides() {
    /** @param {number} index */
    const lead = (index) => sideFields(KINDS[chosen], index, roster);
    fill(
      sides,
      finished
        ? resultFields(
            indexes().map((index) => ({
              name: `Score ${index + 1}`,
              called: `${["Team", "Player", "Pair"][KINDS[chosen].names]} ${index + 1}`,
            })),
            { lead },
          )
        : indexes().map(lead),
    );
  }

  /** @param {{ currentTarget: HTMLSelectElement }} event */
  function onchange({ currentTarget }) {
    chosen = currentTarget.value;
    lastKind.set(chosen);
    showSides();
  }

  const usual = [season, seasons.find(({ current }) => current)].find((one) => one && !one.closed);
  let game = /** @type {Schema["Game"] | null} */ (null);
  /** @param {FormData} given */
  async function action(given) {
    game = await desk.api.post(`/v1/leagues/${league.id}/games`, {
      mode: KINDS[chosen].mode,
      sides: indexes().map((index) => sideIn(given, KINDS[chosen], index)),
      ...detailsIn(given),
      ...(finished && { result: resultIn(given) }),
    });
  }

  showSides();
  await question(desk, {
    title: finished ? "Enter a result" : "Score a game on a phone",
    body: el(
      "div",
      { class: "stack wide" },
      selectField("Who plays", "kind", offered, chosen, { onchange }),
      sides,
      playerSuggestions(roster),
      detailFields(seasons, { season_id: usual?.id, ranked: true }),
    ),
    confirm: finished ? "Save result" : "Start game",
    action,
    done: finished ? "Result saved." : undefined,
  });
  if (game && !finished) await scoringLink(desk, `/v1/games/${game.id}`, versus(game));
}

/**
 * @param {Schema["Season"][]} seasons
 * @param {{ season_id?: number | null, played_at?: string, ranked: boolean }} game
 */
export function detailFields(seasons, game) {
  const open = seasons.filter(({ id, closed }) => !closed || id === game.season_id);
  return [
    columns(
      field(
        "When",
        el("input", { type: "datetime-local", name: "played_at", value: game.played_at && localTime(game.played_at) }),
        !game.played_at && "Blank means just now.",
      ),
      open.length > 0 && selectField("Season", "season_id", optionsOf(open, "No season"), game.season_id),
    ),
    checkbox("A friendly", "friendly", !game.ranked, { hint: "Kept out of the standings and ratings." }),
  ];
}

/** @param {FormData} given */
export function detailsIn(given) {
  return {
    played_at: timeOrNull(textOf(given, "played_at")) ?? undefined,
    season_id: numberOrNull(textOf(given, "season_id")),
    ranked: !given.has("friendly"),
  };
}
