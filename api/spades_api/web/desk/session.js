// Who is at the desk. The token is kept by this browser and sent by script, so no other site can make it send one.

import { Api, asProblem } from "../common/api.js";
import { ask } from "../common/dialogs.js";
import { el } from "../common/dom.js";
import { refusal } from "../common/problems.js";
import { stored } from "../common/storage.js";
import { Store } from "../common/store.js";

/** @import { Problem } from "../common/api.js" */

const MOST_KEPT = 5;

/**
 * `holder` is the answer of /v1/me. `refusal` is why the last token offered was not taken.
 *
 * @extends {Store<{ holder: Schema["Actor"] | null, refusal: Problem | null }>}
 */
export class Session extends Store {
  #api;
  // A list, as one address may serve two databases in turn: a visit to the demo must not cost the real token.
  #kept = stored("desk", "localStorage");

  /** @param {Api} api */
  constructor(api) {
    super({ holder: null, refusal: null });
    this.#api = api;
  }

  get isAdmin() {
    return this.state.holder?.role === "admin";
  }

  /** Whether another tab has signed this token out. */
  get isForgotten() {
    return this.#api.token !== null && !this.#keptTokens.includes(this.#api.token);
  }

  /** @returns {string[]} */
  get #keptTokens() {
    return this.#kept.read() ?? [];
  }

  /** @param {string} token */
  async signIn(token) {
    const holder = await identify(token);
    const others = this.#keptTokens.filter((other) => other !== token && other !== this.#api.token);
    this.#kept.write([token, ...others].slice(0, MOST_KEPT));
    this.#api.token = token;
    this.set({ holder, refusal: null });
  }

  /** @param {Problem | null} refused Given when it is the server that no longer knows the token. */
  signOut(refused = null) {
    const others = this.#keptTokens.filter((token) => token !== this.#api.token);
    if (!refused) this.#kept.write(others.length ? others : null);
    this.#api.token = null;
    this.set({ holder: null, refusal: refused });
  }

  /**
   * Signs in with the token of an earlier visit, or the one offered by a link.
   *
   * @param {string | null} offered
   */
  async resume(offered) {
    for (const earlier of this.#keptTokens) {
      if (!this.state.holder) await this.signIn(earlier).catch(unlessRetryable);
    }
    if (!offered || offered === this.#api.token) return;
    try {
      await identify(offered);
      if (!this.state.holder || (await agreesToSwitch())) await this.signIn(offered);
    } catch (thrown) {
      this.change({ refusal: unlessRetryable(thrown) });
    }
  }
}

/** @param {unknown} thrown */
function unlessRetryable(thrown) {
  if (asProblem(thrown).retryable) throw thrown;
  return asProblem(thrown);
}

/** @param {string} token */
async function identify(token) {
  if (!/^[!-~]+$/.test(token)) throw refusal("That is not a sign-in link or a token.");
  const holder = await new Api(token).get("/v1/me").catch((thrown) => {
    if (unlessRetryable(thrown).code === "token_expired") throw thrown;
    throw refusal("That link or token is unknown here, or has been revoked.");
  });
  if (holder.role === "admin" || holder.role === "organizer") return holder;
  throw refusal("That link is for watching or scoring. The desk needs an organizer's link.");
}

// Any site can open a link to the desk, and the token that it would replace may be written down nowhere else.
function agreesToSwitch() {
  const body = el(
    "p",
    {},
    "This browser is signed in already. If you switch, you will need your own link to come back.",
  );
  return ask({ title: "Switch to the link that you opened?", body, confirm: "Switch", cancel: "Stay as I am" });
}
