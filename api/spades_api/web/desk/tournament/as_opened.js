// Acting on a thing as it was when its dialog was opened.

import { asProblem } from "../../common/api.js";
import { refusal } from "../../common/problems.js";

/** @import { Desk } from "../desk.js" */

/**
 * A version moves with any change, even a match being called to a table. So if it has moved, the thing is read again,
 * and the action goes ahead unless there is an `objection`, which says what has changed that matters.
 *
 * @template {{ version: number }} Thing
 * @template Result
 * @param {Desk} desk
 * @param {string} path
 * @param {Thing} opened
 * @param {object} action
 * @param {(now: Thing) => string | false} action.objection
 * @param {(thing: Thing) => Promise<Result>} action.send It must give `thing.version`.
 * @returns {Promise<Result>}
 */
export async function asOpened(desk, path, opened, action) {
  try {
    return await action.send(opened);
  } catch (thrown) {
    if (asProblem(thrown).code !== "version_differs") throw thrown;
  }
  /** @type {Thing} */
  const now = await desk.api.send("GET", path);
  const objection = action.objection(now);
  if (objection) throw refusal(`${objection} Close this, and check it.`);
  return asOpened(desk, path, now, action);
}
