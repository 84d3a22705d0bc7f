// What each format is and allows, as the server defines it.

import { api } from "./client.js";

const known = new Map();

/** Views can't wait, so this is awaited before any that names a format is drawn. */
export async function loadFormats() {
  if (known.size) return;
  for (const kind of (await api.get("/v1/formats")).items) known.set(kind.format, kind);
}

/** Of anything that has a `format`, such as a stage. */
export const kindOf = ({ format }) => known.get(format);

export const formatTitle = (name) => known.get(name)?.title;

export const optionsFor = (stage, mode) => kindOf(stage).options.filter(({ modes }) => modes.includes(mode));

export const isPaired = (stage) => kindOf(stage).matchmaking === "paired";

export const isArranged = (stage) => kindOf(stage).matchmaking === "arranged";

/** Its matches are given ahead, with their dates. */
export const isScheduled = (stage) => isArranged(stage) && !kindOf(stage).on_demand;
