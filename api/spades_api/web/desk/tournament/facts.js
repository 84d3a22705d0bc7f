// A tournament in a few words.

import { badge } from "../parts/layout.js";
import { named, stageName } from "../../common/words.js";

export const summary = ({ mode, stages }) => `${named(mode)} · ${stages.map(stageName).join(", then ")}`;

export const statusBadge = ({ status }) => badge(named(status), { registering: "warning", running: "good" }[status]);

/** The stage being played or next to start, or else the last. */
export const currentStage = ({ stages }) => stages.find(({ status }) => status !== "finished") ?? stages.at(-1);

/** The stage that the address names, or else the latest to have started. */
export function chosenStage({ stages }, query) {
  const started = stages.filter(({ status }) => status !== "pending");
  return { started, stage: started.find(({ id }) => String(id) === query.stage) ?? started.at(-1) };
}

export const stageOptions = (stages) => stages.map((stage) => [stage.id, `${stage.position + 1}. ${stageName(stage)}`]);

export const matchesOnFloor = ({ tables, elsewhere, up_next: waiting }) => [
  ...tables.map(({ match }) => match).filter(Boolean),
  ...elsewhere,
  ...waiting,
];

/** Entries that would be in the draw if it were made now. */
export const present = ({ check_in: checkIn }, entries) =>
  entries.filter((entry) => entry.status === "active" && (entry.checked_in || !checkIn));
