// Those who have no match in a round.

import { matchTitle } from "../../common/words.js";
import { card, dotted, item, list } from "../parts/layout.js";
import { currentStage, matchesOnFloor } from "./facts.js";

/** @import { Desk } from "../desk.js" */
/** @import { Night } from "./facts.js" */

/**
 * @param {Desk} desk
 * @param {Schema["Stage"]} stage
 */
export function byeInWords(desk, stage) {
  const kind = desk.formats.of(stage);
  if (kind.is_knockout) return "Bye, and goes straight on";
  return kind.bye_is_a_win ? "Bye, which counts as a win" : "Sitting out";
}

/**
 * The byes and sit-outs of the rounds that are being played.
 *
 * @param {Desk} desk
 * @param {Night} night
 * @returns {Promise<View>}
 */
export async function byesCard(desk, { tournament, floor }) {
  const stage = currentStage(tournament);
  const playing = matchesOnFloor(floor).filter((match) => match.stage_id === stage.id);
  const atTables = playing.filter(({ table }) => table);
  const rounds = new Set((atTables.length ? atTables : playing).map(({ title }) => title));
  const byes = rounds.size ? await desk.api.all(`/v1/stages/${stage.id}/matches`, { status: "bye" }) : [];
  const idle = byes
    .filter(({ title }) => rounds.has(title))
    .map((match) => ({ match, names: match.sides.flatMap(({ name, absent }) => (name && !absent ? [name] : [])) }))
    .filter(({ names }) => names.length);
  return () =>
    idle.length > 0 &&
    card(
      "Byes and sit-outs",
      null,
      list(
        idle.map(({ match, names }) =>
          item(match.id, { title: names.join(", "), detail: dotted(matchTitle(match), byeInWords(desk, stage)) }),
        ),
      ),
    );
}
