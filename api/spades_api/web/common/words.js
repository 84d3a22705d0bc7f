// Figures, plurals and the API's names, as people say them.

import { LABELS, PLURALS } from "./labels.js";

/** @param {number} number */
export const figure = (number) => String(number).replace("-", "−");

/** @param {number} number */
export const signed = (number) => (number > 0 ? `+${number}` : figure(number));

/** @type {(count: number, one: string, several?: string) => string} */
export const plural = (count, one, several = PLURALS[one] ?? `${one}s`) => `${count} ${count === 1 ? one : several}`;

/** @param {string} name */
export function named(name) {
  return Object.hasOwn(LABELS, name) ? LABELS[name] : name[0].toUpperCase() + name.slice(1).replaceAll("_", " ");
}

/** @param {string} name */
export const lowered = (name) => named(name).replace(/^./, (first) => first.toLowerCase());

/** @param {number} number */
export const groupName = (number) => `Group ${number <= 26 ? String.fromCharCode(64 + number) : number}`;

/** @param {Schema["Match"]} match */
export const matchTitle = (match) => [match.group && groupName(match.group), match.title].filter(Boolean).join(" · ");

/** @param {{ sides: { name: string | null }[] }} matchOrGame */
export const versus = ({ sides }) =>
  sides
    .map((side) => side.name)
    .filter(Boolean)
    .join(" v ");

/**
 * A best-of is decided by games won, and its winner may have scored fewer points.
 *
 * @param {Schema["Match"]} match
 */
export const isBestOf = (match) => match.games > 1 && !match.total_points;

/** @param {number} count */
export const entriesCounted = (count) => plural(count, "entry");

/** @param {number} count */
export const matchesCounted = (count) => plural(count, "match");

/** @type {<Thing extends { name: string }>(things: Thing[]) => Thing[]} */
export const byName = (things) =>
  [...things].sort((one, other) => one.name.localeCompare(other.name, undefined, { numeric: true }));
