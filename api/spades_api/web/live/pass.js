// The token that opens a private league's pages.
//
// A viewer's token stays in the address and on every link, so that any page can be bookmarked or passed on. One that
// can change things is kept out of sight, for this tab only: the page may be on a wall.

import { Api } from "../common/api.js";
import { stored } from "../common/storage.js";
import { takeToken, tokenInAddress, withToken } from "../common/token.js";

const kept = stored("board");
// One kept from an earlier page may be another league's, and must not ride on this page's links.
const cameWithToken = Boolean(tokenInAddress());
let shareable = null;

export const api = new Api(takeToken(kept));

export async function learnRole() {
  const holder = cameWithToken && (await api.get("/v1/me").catch(() => null));
  shareable = holder?.role === "viewer" ? api.token : null;
  moveTo(location.search);
}

export function forgetToken() {
  kept.write(null);
  api.token = shareable = null;
  moveTo(location.search);
}

export function moveTo(search) {
  history.replaceState(null, "", withToken(location.pathname + search, shareable));
}

export function carryToken(root) {
  for (const link of shareable ? root.querySelectorAll("a[href]:not([download], [href*='#'])") : []) {
    link.setAttribute("href", withToken(link.getAttribute("href"), shareable));
  }
}
