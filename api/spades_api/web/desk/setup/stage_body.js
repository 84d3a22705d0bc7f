// A stage being edited, as the API takes it.

import { optionsFor } from "../formats.js";

const FOR_ANY_FORMAT = [
  "format",
  "name",
  "advance",
  "tie_breaks",
  "place_points",
  "rules",
  "best_of",
  "total_points_games",
  "time_limit_minutes",
];

export function stageBody(stage, mode) {
  const names = [...FOR_ANY_FORMAT, ...optionsFor(stage, mode).map(({ name }) => name)];
  const body = given(Object.fromEntries(names.map((name) => [name, stage[name]])));
  for (const part of ["final", "losers_bracket"].filter((name) => body[name])) {
    body[part] = given(body[part]);
    if (!Object.keys(body[part]).length) delete body[part];
  }
  return { ...body, by_stage_round: (stage.by_stage_round ?? []).map(given) };
}

// Only at this level: within `rules`, null switches an option off.
function given(options) {
  return Object.fromEntries(
    Object.entries(options).filter(([, value]) => value !== null && value !== undefined && value !== ""),
  );
}
