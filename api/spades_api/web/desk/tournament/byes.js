// Those who have no match in a round.

import { card, dotted, item, list } from "../parts/layout.js";
import { currentStage, listed, matchesOnFloor, seated } from "./facts.js";

/** @import { Desk } from "../desk.js" */
/** @import { Night } from "./facts.js" */

/**
 * @param {Desk} desk
 * @param {Schema["Stage"]} stage
 */
export function byeInWords(desk, stage) {
  const kind = desk.formats.of(stage);
  if (kind.is_knockout) return "Bye, and goes straight on";
  return kind.bye_is_a_win ? "Bye, which counts as a win" : "Bye";
}

/**
 * The byes and sit-outs of the earliest round that is being played.
 *
 * @param {Desk} desk
 * @param {Night} night
 * @returns {Promise<View>}
 */
export async function byesCard(desk, { tournament, floor }) {
  const stage = currentStage(tournament);
  const playing = matchesOnFloor(floor).filter((match) => match.stage_id === stage.id);
  const [earliest] = playing.sort((one, other) => one.stage_round - other.stage_round);
  if (!earliest || desk.formats.isArranged(stage)) return () => null;
  const [round, sittingOut] = await Promise.all([
    desk.api.all(`/v1/stages/${stage.id}/matches`, { stage_round: earliest.stage_round, bracket: earliest.bracket }),
    desk.api.all(`/v1/stages/${stage.id}/sit-outs`, { stage_round: earliest.stage_round }),
  ]);
  const idle = [
    { who: round.filter(({ status }) => status === "bye").flatMap(seated), why: byeInWords(desk, stage) },
    { who: sittingOut, why: "Sitting out" },
  ].filter(({ who }) => who.length);
  return () =>
    idle.length > 0 &&
    card(
      "Byes and sit-outs",
      null,
      list(idle.map(({ who, why }) => item(why, { title: listed(who), detail: dotted(earliest.title, why) }))),
    );
}
