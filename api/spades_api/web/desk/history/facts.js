// An event's `before` and `after`, a line for each thing that differs.

import { seatName, written } from "../../common/notation.js";
import { pairRulings } from "../../common/rulings.js";
import { figure, lowered, named } from "../../common/words.js";
import { ruleInWords } from "../rules/options.js";
import { withArticle } from "./sentences.js";

/** @import { Names } from "./names.js" */

/** @typedef {Record<string, unknown>} Facts */
/** @typedef {{ names: Names, event: Schema["Event"], game: Schema["Game"] | null }} Setting */

const MOST_LISTED = 8;
const NAMED_IDS = /(player|team|entry|season|tournament|stage|game|match)_ids?$/;
const FREE_TEXT = ["name", "reason", "code", "time_zone"];

/** These are in the event's sentence, or mean nothing to a person. */
const UNSAID = [
  "number",
  "duplicate_id",
  "external_id",
  "side_results",
  "seats_known",
  "rematches",
  "stage_round",
  "points",
];

/** @type {Record<string, string>} */
const OWN_LABELS = {
  entry_ids: "Entries",
  ranked: "Counts in the standings",
  played_at: "Played",
  tie_breaks: "Order of the standings",
  place_points: "Table points",
  round: "Bids / tricks",
};

/** @param {string} key */
const label = (key) => OWN_LABELS[key] ?? named(key.replace(/_ids$/, "s").replace(/_id$/, ""));

/** @type {(value: unknown) => value is Facts} */
const isFacts = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/**
 * @param {Schema["Event"]} event
 * @param {Names} names
 */
export async function changesIn(event, names) {
  const { kind, before, after } = /** @type {{ kind: string, before: Facts | null, after: Facts | null }} */ (event);
  const setting = {
    names,
    event,
    game: kind.startsWith("game.") ? await names.game(event.subject_id, event.seq) : null,
  };
  // What a thing began with is on its own screen. A game's first result, and an adjustment, are worth a line.
  if (kind === "game.created") return lines(null, { result: after?.result }, setting);
  if (kind.startsWith("import.") || kind === "match.called") return [];
  if (/\.(created|removed)$/.test(kind) && !kind.includes("adjustment")) return [];
  return lines(before, after, setting);
}

/**
 * @param {Facts | null} before
 * @param {Facts | null} after
 * @param {Setting} setting
 * @returns {Promise<string[]>}
 */
async function lines(before, after, setting) {
  /** @param {string} key */
  async function line(key) {
    const [old, now] = [before?.[key] ?? null, after?.[key] ?? null];
    // Outside an entry, a seed is what a draw by lot was made with.
    const isUnsaid = UNSAID.includes(key) || (key === "seed" && !setting.event.kind.startsWith("entry."));
    if (isUnsaid || JSON.stringify(old) === JSON.stringify(now)) return [];
    if (["rules", "settings"].includes(key) && isFacts(old) && isFacts(now)) {
      return lines(old, key === "settings" ? { ...old, ...now } : now, setting);
    }
    const values = before && after ? [old, now] : [old ?? now];
    const words = await Promise.all(values.map((value) => shown(key, value, setting)));
    return `${label(key)}: ${words.join(" → ")}`;
  }
  return (await Promise.all(Object.keys({ ...before, ...after }).map(line))).flat();
}

/**
 * @param {string} key
 * @param {unknown} value
 * @param {Setting} setting
 * @returns {Promise<string>}
 */
async function shown(key, value, setting) {
  const { names, event, game } = setting;
  if (value === null || value === undefined) return "none";
  if (game && key === "round") return roundInWords(game, /** @type {Schema["ScoredRound"]} */ (value));
  if (game && key === "result") return resultInWords(game, /** @type {Schema["Result"]} */ (value));
  if (game && key === "first_dealer") return seatName(game, Number(value));
  if (typeof value === "boolean") return value ? "yes" : "no";
  const asRule = ruleInWords(key, value);
  if (asRule) return asRule;
  if (Array.isArray(value)) {
    const parts = await Promise.all(
      value.slice(0, MOST_LISTED).map((one) => shown(key === "sides" ? "side" : key, one, setting)),
    );
    const rest = value.length > MOST_LISTED ? ` and ${value.length - MOST_LISTED} more` : "";
    return parts.join(key === "sides" ? " v " : key === "side" ? " & " : ", ") + rest || "none";
  }
  if (isFacts(value)) {
    if (key === "side")
      return value.team_id ? shown("team_id", value.team_id, setting) : shown("player_ids", value.player_ids, setting);
    return (await lines(null, value, setting)).join("; ");
  }
  if (typeof value === "string") {
    if (FREE_TEXT.includes(key) || !value) return value;
    return /^\d{4}-/.test(value) ? new Date(value).toLocaleString() : lowered(value);
  }
  if (key === "winner") return winnerOf(Number(value), setting);
  const noun =
    NAMED_IDS.exec(key)?.[1] ??
    (["tie_order", "side"].includes(key) ? "entry" : /stand_in|partner_id/.test(key) && "player");
  if (!noun) return figure(Number(value));
  return (await names.of(noun, Number(value), event.seq - 1)) ?? `${withArticle(noun)} since removed`;
}

/**
 * @param {number} index
 * @param {Setting} setting Of a change to a match.
 */
function winnerOf(index, setting) {
  const { sides } = /** @type {Facts} */ (setting.event.after ?? {});
  return shown("side", Array.isArray(sides) ? sides[index] : null, setting);
}

/**
 * @param {Schema["Game"]} game
 * @param {Schema["ScoredRound"]} round
 */
function roundInWords(game, round) {
  const sides = game.sides.map(({ name }, side) => `${name} ${written(game, round, side)}`);
  const reasons = pairRulings(round.rulings ?? [], game).map(
    ({ ruling }) => `${ruling.reason}: ${game.sides[ruling.side].name}`,
  );
  return sides.join(", ") + (reasons.length ? ` (${reasons.join(", ")})` : "");
}

/**
 * @param {Schema["Game"]} game
 * @param {Schema["Result"]} result
 */
function resultInWords({ sides }, { final_scores: scores, forfeited, winner }) {
  return [
    scores?.map((score) => (score === null ? "no score" : figure(score))).join(" to "),
    ...(forfeited ?? []).map((side) => `${sides[side].name} forfeited`),
    typeof winner === "number" && `${sides[winner].name} won`,
  ]
    .filter(Boolean)
    .join(", ");
}
