// The token that opens a private league's pages.
//
// A viewer's token stays in the address and on every link, so that any page can be bookmarked or passed on. One that
// can change things is kept out of sight, for this tab only: the page may be on a wall.

/** @import { Stored } from "../common/storage.js" */

import { Api } from "../common/api.js";
import { stored } from "../common/storage.js";
import { takeToken, tokenInAddress, withToken } from "../common/token.js";

export class Pass {
  /** @type {Stored<string>} */
  #kept = stored("board");
  // One kept from an earlier page may be another league's, and must not ride on this page's links.
  #cameWithToken = Boolean(tokenInAddress());
  /** @type {string | null} */
  #shareable = null;

  /** @param {string | null} preferred For an address with no token, in place of the tab's. */
  constructor(preferred = null) {
    if (preferred && !this.#cameWithToken) this.#kept.write(preferred);
    this.api = new Api(takeToken(this.#kept));
  }

  async learnRole() {
    const holder = this.#cameWithToken ? await this.api.get("/v1/me").catch(() => null) : null;
    this.#shareable = holder?.role === "viewer" ? this.api.token : null;
    this.moveTo(location.search);
  }

  forget() {
    this.#kept.write(null);
    this.api.token = this.#shareable = null;
    this.moveTo(location.search);
  }

  /** @param {string} search */
  moveTo(search) {
    history.replaceState(null, "", withToken(location.pathname + search, this.#shareable));
  }

  /** @param {ParentNode} root */
  putOnLinks(root) {
    for (const link of this.#shareable ? root.querySelectorAll("a[href]:not([download], [href*='#'])") : []) {
      link.setAttribute("href", withToken(link.getAttribute("href") ?? "", this.#shareable));
    }
  }
}
