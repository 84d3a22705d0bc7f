// Saving an edit beside another organizer's. Both hold unless they changed the same field, and then the second is told.

import { asProblem } from "../../common/api.js";
import { refusal } from "../../common/problems.js";
import { named } from "../../common/words.js";

/** @import { Api } from "../../common/api.js" */

/** @typedef {Record<string, unknown>} Fields */

/**
 * The fields of `after` that differ from `before`. Objects, such as rules, are compared field by field.
 *
 * @param {Fields} before
 * @param {Fields} after
 * @returns {Fields}
 */
export function changesBetween(before, after) {
  const differing = Object.entries(after).filter(([name, value]) => !same(before[name] ?? null, value ?? null));
  return Object.fromEntries(
    differing.map(([name, value]) => {
      const old = before[name];
      return [name, isFields(old) && isFields(value) ? changesBetween(old, value) : value];
    }),
  );
}

/**
 * Returns the function that saves a form's fields, sending only those that were changed.
 *
 * @template {{ version: number }} Thing
 * @param {Api} api
 * @param {string} path Where the thing is read, and by default patched.
 * @param {Thing} opened The thing as it was when the form was opened.
 * @param {object} [options]
 * @param {(thing: Thing) => Fields | Promise<Fields>} [options.fieldsOf] The thing as the form would give it.
 * @param {(changes: Fields, current: Thing) => Promise<Thing>} [options.send] It must give `current.version`.
 * @param {(value: unknown, name: string) => string} [options.inWords]
 */
export function editor(api, path, opened, options = {}) {
  const { fieldsOf = (thing) => thing, inWords = plainly } = options;
  const { send = (changes, { version }) => api.send("PATCH", path, changes, { version }) } = options;
  let seen = opened;

  /**
   * @param {Fields} fields
   * @returns {Promise<Thing>}
   */
  return async function save(fields) {
    const changes = changesBetween(await fieldsOf(opened), fields);
    if (!Object.keys(changes).length) return seen;
    try {
      return await send(changes, seen);
    } catch (thrown) {
      if (asProblem(thrown).code !== "version_differs") throw thrown;
    }
    const before = await fieldsOf(seen);
    seen = await api.send("GET", path);
    const clashes = clashesOf(changes, changesBetween(before, await fieldsOf(seen)));
    if (!clashes.length) return save(fields);
    const theirs = clashes.map(([name, value]) => `“${named(name)}” to ${inWords(value, name)}`).join(", and ");
    throw refusal(`Someone else has just changed ${theirs}. Save again to replace that with yours.`);
  };
}

/**
 * The fields that both have changed, to different values, each with theirs.
 *
 * @param {Fields} ours
 * @param {Fields} theirs
 * @returns {[string, unknown][]}
 */
function clashesOf(ours, theirs) {
  return Object.entries(theirs).flatMap(([name, value]) => {
    const own = ours[name];
    if (isFields(own) && isFields(value)) return clashesOf(own, value);
    return name in ours && !same(own, value) ? [[name, value]] : [];
  });
}

/**
 * @param {unknown} value
 * @returns {string}
 */
function plainly(value) {
  if (Array.isArray(value)) return value.map(plainly).join(", ") || "none";
  if (isFields(value)) return Object.values(value).map(plainly).join(" ");
  if (typeof value === "boolean") return value ? "on" : "off";
  return value === null ? "none" : String(value);
}

/**
 * @param {unknown} value
 * @returns {value is Fields}
 */
function isFields(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/**
 * @param {unknown} one
 * @param {unknown} other
 * @returns {boolean}
 */
function same(one, other) {
  if (Array.isArray(one) && Array.isArray(other)) {
    return one.length === other.length && one.every((item, index) => same(item, other[index]));
  }
  if (!isFields(one) || !isFields(other)) return one === other;
  return Object.keys({ ...one, ...other }).every((name) => same(one[name] ?? null, other[name] ?? null));
}
