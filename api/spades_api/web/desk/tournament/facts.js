// A tournament in a few words.

import { named } from "../../common/words.js";
import { badge } from "../parts/layout.js";

/** @import { Filters } from "../address.js" */
/** @import { Desk } from "../desk.js" */
/** @import { Option } from "../parts/forms.js" */

/**
 * What every tab of a tournament is given.
 *
 * @typedef {{
 *   league: Schema["League"], tournament: Schema["Tournament"], entries: Schema["Entry"][], floor: Schema["Floor"]
 * }} Night
 */

/** @typedef {(desk: Desk, night: Night, query: Filters) => Promise<View>} Tab */

const TONES = /** @type {const} */ ({ registering: "warning", running: "good", finished: "" });

/** @type {(desk: Desk, tournament: Schema["Tournament"]) => string} */
export const stagesInWords = (desk, { stages }) => stages.map((stage) => desk.formats.stageName(stage)).join(", then ");

/** @type {(desk: Desk, tournament: Schema["Tournament"]) => string} */
export const summary = (desk, tournament) => `${named(tournament.mode)} · ${stagesInWords(desk, tournament)}`;

/** @param {Schema["Tournament"]} tournament */
export const statusBadge = ({ status }) => badge(named(status), TONES[status]);

/**
 * The stage being played or next to start, or else the last.
 *
 * @param {Schema["Tournament"]} tournament
 */
export const currentStage = ({ stages }) =>
  stages.find(({ status }) => status !== "finished") ?? stages[stages.length - 1];

/** @type {(tournament: Schema["Tournament"], match: Schema["Match"]) => Schema["Stage"]} */
export const stageOf = (tournament, match) =>
  tournament.stages.find(({ id }) => id === match.stage_id) ?? currentStage(tournament);

/**
 * The stage that the address names, or else the latest to have started.
 *
 * @param {Schema["Tournament"]} tournament
 * @param {Filters} query
 */
export function chosenStage({ stages }, query) {
  const started = stages.filter(({ status }) => status !== "pending");
  return { started, stage: started.find(({ id }) => String(id) === query.stage) ?? started.at(-1) };
}

/** @type {(desk: Desk, stages: Schema["Stage"][]) => Option[]} */
export const stageOptions = (desk, stages) =>
  stages.map((stage) => [stage.id, `${stage.position + 1}. ${desk.formats.stageName(stage)}`]);

/** @param {Schema["Floor"]} floor */
export const matchesOnFloor = ({ tables, elsewhere, up_next: waiting }) => [
  ...tables.flatMap(({ match }) => match ?? []),
  ...elsewhere,
  ...waiting,
];

/** @param {Schema["Match"]} match */
export const isPlayable = ({ status }) => status === "ready" || status === "in_progress";

/** @param {Schema["Match"]} match */
export const seated = ({ sides }) =>
  sides.flatMap(({ name, ...side }) => (name && !side.absent ? [{ ...side, name }] : []));

/** @param {Schema["Match"][]} matches */
export const entryIdsIn = (matches) => matches.flatMap(({ sides }) => sides.flatMap((side) => side.entry_ids));

/** @param {{ name: string }[]} things */
export const listed = (things) => things.map(({ name }) => name).join(", ");
