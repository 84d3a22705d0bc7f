// What the scorepad keeps in the browser. Each link's work is apart, and is shared by that link's tabs.

import { stored } from "../common/storage.js";
import { alike } from "./rounds.js";

/** @import { Stored } from "../common/storage.js" */
/** @import { Draft, State, Unsent, Work } from "./types.js" */

/** @type {<Value>(name: string) => Stored<Value>} */
const kept = (name) => stored(name, "localStorage");

/** @type {() => Stored<{ token: string, link: State["link"], place: State["place"], game: State["latest"] }>} */
export const lastSeen = () => kept("pad");

/** @type {() => Stored<boolean>} */
export const prefersPlayers = () => kept("by-player");

/** @type {Map<string, ReturnType<typeof keptWork>>} Where the browser stores nothing, only these hold a night's work. */
const nights = new Map();

/** @param {string} key From `workKey`. */
export function workOf(key) {
  const work = nights.get(key) ?? keptWork(key);
  if (isOfANight(key)) nights.set(key, work);
  return work;
}

/** @param {string} token */
function keptWork(token) {
  /** @type {Stored<Unsent[]>} */
  const outbox = kept(`outbox.${token}`);
  /** @type {Stored<Omit<Work, "outbox">>} */
  const typing = kept(`typing.${token}`);
  return {
    /** @returns {Work} */
    read: () => ({ outbox: outbox.read() ?? [], drafts: [], correction: null, ...typing.read() }),
    /** @param {Work} work */
    write({ outbox: rounds, drafts, correction }) {
      // What the browser had no room for is tried again.
      if (!outbox.lasts() || !alike(rounds, outbox.read() ?? [])) outbox.write(rounds.length ? rounds : null);
      const typed = drafts.length || correction ? { drafts, correction } : null;
      if (!typing.lasts() || !alike(typed, typing.read())) typing.write(typed);
    },
    lasts: () => outbox.lasts() && typing.lasts(),
  };
}

/**
 * What a link's work is kept under. A league's card has a place for each night, so one night's never holds up another's.
 *
 * @type {(token: string, link: State["link"] | undefined) => string}
 */
export const workKey = (token, link) => (link?.league_card ? `${token}@${link.tournament_id}` : token);

/** @param {string} key */
export const isOfANight = (key) => key.includes("@");

/** The links that have work on this phone. */
export function tokensWithWork() {
  try {
    return [
      ...new Set([
        ...nights.keys(),
        ...Object.keys(localStorage).flatMap((key) => /^spades\.(?:outbox|typing)\.(.+)/.exec(key)?.[1] ?? []),
      ]),
    ];
  } catch {
    return [...nights.keys()];
  }
}

/** Version 0.1.0 kept one draft for the whole browser, and left rounds refused that can now be sent or held. */
export function upgradeKept() {
  /** @type {Stored<{ token: string, draft: Draft }>} */
  const single = kept("draft");
  const old = single.read();
  // It goes first, to make room in a storage that is full.
  single.write(null);
  if (old?.draft) {
    const work = workOf(old.token);
    work.write({ ...work.read(), drafts: [...work.read().drafts, old.draft] });
  }
  for (const work of tokensWithWork().map(workOf)) {
    const { outbox, ...typing } = work.read();
    const mayPass = (/** @type {Unsent} */ { problem }) => ["round_gap", "game_finished"].includes(problem?.code ?? "");
    work.write({ ...typing, outbox: outbox.map((one) => (mayPass(one) ? { ...one, problem: null } : one)) });
  }
}
