// An event's `before` and `after`, a line for each thing that differs.

import { figure, lowered, named } from "../../common/words.js";

const MOST_LISTED = 8;
const NAMED_IDS = /^(player|team|entry|season|tournament|stage|game|match)_ids?$/;
const FREE_TEXT = ["name", "reason", "code", "external_id", "plays"];

export async function changesIn({ kind, before, after }, nameOf) {
  // What a thing began with is on its own screen. A game's first result, and an adjustment, are worth a line.
  if (kind === "game.created") return lines(null, { result: after.result }, nameOf);
  if (kind.endsWith(".created") && !kind.includes("adjustment")) return [];
  return lines(before, after, nameOf);
}

async function lines(before, after, nameOf) {
  const keys = [...new Set([...Object.keys(before ?? {}), ...Object.keys(after ?? {})])];
  const differing = keys.filter(
    (key) => JSON.stringify(before?.[key] ?? null) !== JSON.stringify(after?.[key] ?? null),
  );
  const line = async (key) => {
    const [old, now] = [before?.[key], after?.[key]];
    if (key === "rules" && old && now) return lines(old, now, nameOf);
    const sides = before && after ? [old, now] : [old ?? now];
    return `${label(key)}: ${(await Promise.all(sides.map((value) => shown(key, value, nameOf)))).join(" → ")}`;
  };
  return (await Promise.all(differing.map(line))).flat();
}

const label = (key) => named(key.replace(/_ids$/, "s").replace(/_id$/, "").replace("entrys", "entries"));

async function shown(key, value, nameOf) {
  if (value === null || value === undefined || value.length === 0) return "none";
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (Array.isArray(value)) {
    const parts = await Promise.all(
      value.slice(0, MOST_LISTED).map((one) => (one === null ? "–" : shown(key, one, nameOf))),
    );
    return (
      parts.join(key === "sides" ? " v " : ", ") +
      (value.length > MOST_LISTED ? ` and ${value.length - MOST_LISTED} more` : "")
    );
  }
  if (typeof value === "object") {
    const given = Object.entries(value).filter(([, inner]) =>
      [inner].flat().some((one) => one !== null && one !== false),
    );
    return (
      await Promise.all(
        given.map(async ([name, inner]) => `${label(name).toLowerCase()} ${await shown(name, inner, nameOf)}`),
      )
    ).join("; ");
  }
  if (key === "format") return named(value).toLowerCase();
  if (typeof value === "string")
    return FREE_TEXT.includes(key) ? value : /^\d{4}-/.test(value) ? new Date(value).toLocaleString() : lowered(value);
  const noun = NAMED_IDS.exec(key)?.[1] ?? { tie_order: "entry", sides: "entry" }[key];
  return noun
    ? nameOf(noun, value)
    : ["forfeited", "winner", "side"].includes(key)
      ? `side ${value + 1}`
      : figure(value);
}
