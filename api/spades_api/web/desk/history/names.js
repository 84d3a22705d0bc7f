// The log holds ids and no names, so each name is looked up: for a player or a team, the one that it had at the time.

import { asProblem } from "../../common/api.js";
import { versus } from "../../common/words.js";

/** @import { Desk } from "../desk.js" */

/** @type {Record<string, string>} */
const COLLECTIONS = { entry: "entries", match: "matches" };

export class Names {
  #desk;
  #former;
  /** @type {Map<string, ReturnType<Desk["api"]["send"]>>} */
  #read = new Map();

  /**
   * @param {Desk} desk
   * @param {Schema["FormerName"][]} former Oldest first.
   */
  constructor(desk, former) {
    this.#desk = desk;
    this.#former = former;
  }

  /**
   * Null if it has been removed. The server is asked only once for each.
   *
   * @param {string} noun
   * @param {number} id
   */
  thing(noun, id) {
    const path = `/v1/${COLLECTIONS[noun] ?? `${noun}s`}/${id}`;
    /** @param {unknown} thrown */
    const gone = (thrown) => (asProblem(thrown).status === 404 ? null : Promise.reject(thrown));
    if (!this.#read.has(path)) this.#read.set(path, this.#desk.api.send("GET", path).catch(gone));
    return this.#read.get(path);
  }

  /**
   * What it was called just after the event `seq`.
   *
   * @param {string} noun
   * @param {number} id
   * @param {number} seq
   * @returns {Promise<string | null>}
   */
  async of(noun, id, seq) {
    const former = this.#formerOf(noun).find((one) => one.borne_by === id && one.until_seq > seq);
    if (former) return former.name;
    const thing = await this.thing(noun, id);
    if (!thing) return null;
    if (thing.sides) return versus(thing) || thing.title;
    return thing.format ? this.#desk.formats.stageName(thing) : thing.name;
  }

  /**
   * The name that an event did away with. It is unknown once erased.
   *
   * @param {number} seq
   */
  endedBy(seq) {
    return this.#former.find((one) => one.until_seq === seq)?.name;
  }

  /**
   * A player's or a team's id, with those of the duplicates that were merged into it.
   *
   * @param {string} noun
   * @param {number} id
   */
  idsOf(noun, id) {
    const own = this.#formerOf(noun).filter((one) => (one.player_id ?? one.team_id) === id);
    return [...new Set([id, ...own.map((one) => one.borne_by)])];
  }

  /** @param {string} noun */
  #formerOf(noun) {
    return this.#former.filter((one) => noun === (one.player_id === null ? "team" : "player"));
  }
}
