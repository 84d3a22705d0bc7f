// What each format would ask of a field, as the server reckons it.

import { api } from "../client.js";

export const USUAL_FIELD = 16;

const known = new Map();

export async function loadAdvice(entries, mode) {
  const key = `${mode} ${entries}`;
  if (!known.has(key)) known.set(key, (await api.get("/v1/format-advice", { query: { entries, mode } })).items);
  return known.get(key);
}

/** For a view, which can't wait: what is known, or else the last that was. `redraw()` runs when better has come. */
export function adviser(redraw) {
  const asked = new Set();
  let latest = [...known.values()].at(-1);
  return (entries, mode) => {
    const key = `${mode} ${entries}`;
    if (!known.has(key) && !asked.has(key)) {
      asked.add(key);
      loadAdvice(entries, mode).then(redraw, () => asked.delete(key));
    }
    latest = known.get(key) ?? latest;
    return latest;
  };
}

/** How many start the stage at `position`, if `entries` start the first. */
export function fieldAt(stages, position, entries) {
  return stages
    .slice(0, position)
    .reduce((field, { advance, groups }) => (advance ? advance * (groups ?? 1) : field), entries);
}
