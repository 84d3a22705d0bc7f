// What the wordings of refusals are made from.

import { seatName } from "../notation.js";
import { figure, named } from "../words.js";

const MOST_LISTED = 8;

/** @type {Record<string, string>} */
const FIELD_LABELS = { external_id: "Reference", player_names: "Players", confirm_name: "Name", played_at: "Played" };

/**
 * @typedef {Partial<Schema["Problem"]>} Facts
 * @typedef {ReturnType<typeof termsOf>} Terms
 * @typedef {Record<string, string | ((terms: Terms) => string)>} Wordings
 */

/**
 * A sentence, or undefined if one of its parts is missing, so that a plainer one can follow `??`. One code may come
 * with different facts, and a refusal that an older page stored has none.
 *
 * @param {TemplateStringsArray} texts
 * @param {(string | number | null | undefined)[]} parts
 */
export function say(texts, ...parts) {
  if (parts.some((part) => part === undefined || part === null)) return undefined;
  return String.raw({ raw: texts }, ...parts.map((part) => (typeof part === "number" ? figure(part) : part)));
}

/**
 * "Ada, Ben and Cy".
 *
 * @param {(string | number)[] | undefined} items
 * @param {string} [joiner]
 * @param {number} [most]
 */
export function listed(items, joiner = "and", most = MOST_LISTED) {
  if (!items?.length) return undefined;
  const shown = items.length > most ? [...items.slice(0, most - 1), `${items.length - most + 1} more`] : items;
  return [shown.slice(0, -1).join(", "), `${shown.at(-1)}`].filter(Boolean).join(` ${joiner} `);
}

/**
 * The sentence for the cause that the server gave, if the page knows it.
 *
 * @param {string | undefined} cause
 * @param {Record<string, string | undefined>} sentences
 */
export const byCause = (cause, sentences) => (cause && Object.hasOwn(sentences, cause) ? sentences[cause] : undefined);

/**
 * What a form calls a field. One that takes an id is called after the thing chosen.
 *
 * @param {string | undefined} field
 */
export function labelOf(field) {
  if (!field) return undefined;
  return Object.hasOwn(FIELD_LABELS, field) ? FIELD_LABELS[field] : named(field.replace(/_ids?$/, ""));
}

/**
 * A refusal's facts, and the words for them.
 *
 * @param {Facts} facts
 * @param {string | undefined} field
 * @param {Schema["Game"] | null} game
 */
export function termsOf(facts, field, game) {
  const { side, seat, names, options, format } = facts;
  const labels = (options ?? []).map((option) => `“${labelOf(option)}”`);
  return {
    ...facts,
    field,
    labels,
    label: labels.at(0) ?? (field && `“${labelOf(field)}”`),
    name: names?.at(0),
    everyone: listed(names),
    formatName: format && named(format).toLowerCase(),
    sideName: side === undefined ? undefined : (game?.sides[side]?.name ?? `Side ${side + 1}`),
    seatName: seat === undefined ? undefined : game ? seatName(game, seat) : `Player ${seat + 1}`,
  };
}
