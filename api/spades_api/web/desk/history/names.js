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
    const former = this.#nameAt(noun, id, seq);
    if (former) return former;
    const thing = await (noun === "game" ? this.game(id, seq) : this.thing(noun, id));
    if (!thing) return null;
    if (noun === "entry")
      return this.#nameAt(thing.team_id ? "team" : "player", thing.team_id ?? thing.player_id, seq) ?? thing.name;
    if (noun === "match") return versus(await this.#matchAt(thing, seq)) || thing.title;
    if (noun === "game") return versus(thing);
    if (noun === "webhook") return thing.url;
    return thing.format ? this.#desk.formats.stageName(thing) : thing.name;
  }

  /**
   * A game, with its sides and players called as they were just after the event `seq`.
   *
   * @param {number} id
   * @param {number} seq
   * @returns {Promise<Schema["Game"] | null>}
   */
  async game(id, seq) {
    /** @param {Schema["GameSide"]} side */
    const asThen = (side) => {
      const players = side.player_names.map((name, at) => this.#nameAt("player", side.player_ids[at], seq) ?? name);
      const name = side.team_id ? (this.#nameAt("team", side.team_id, seq) ?? side.name) : players.join(" & ");
      return { ...side, name, player_names: players };
    };
    const game = await this.thing("game", id);
    return game && { ...game, sides: game.sides.map(asThen) };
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

  /**
   * @param {Schema["Match"]} match
   * @param {number} seq
   * @returns {Promise<{ sides: { name: string | null }[] }>}
   */
  async #matchAt(match, seq) {
    // Each entry is another request, which only a later change of name makes worth it.
    if (!this.#former.some((one) => one.until_seq > seq)) return match;
    /** @param {Schema["MatchSide"]} side */
    const asThen = async (side) => ({
      name: (await Promise.all(side.entry_ids.map((id) => this.of("entry", id, seq)))).join(" & "),
    });
    return { sides: await Promise.all(match.sides.map(asThen)) };
  }

  /**
   * A player's or a team's name just after the event `seq`, if it has changed since.
   *
   * @param {string} noun
   * @param {number} id
   * @param {number} seq
   */
  #nameAt(noun, id, seq) {
    return this.#formerOf(noun).find((one) => one.borne_by === id && one.until_seq > seq)?.name;
  }

  /** @param {string} noun */
  #formerOf(noun) {
    return this.#former.filter((one) => noun === (one.player_id === null ? "team" : "player"));
  }
}
