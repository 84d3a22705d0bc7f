// A link carries its token after the #, which a browser never sends to a server or in a referrer.

/** @import { Stored } from "./storage.js" */

export function tokenInAddress() {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  // Anything else could not be put in a header.
  return token && /^[!-~]+$/.test(token) ? token : null;
}

/**
 * @param {string} address
 * @param {string | null} token
 */
export function withToken(address, token) {
  return token ? `${address}#token=${encodeURIComponent(token)}` : address;
}

/**
 * Moves the address's token, if it has one, out of sight and into `place`. Returns what is kept.
 *
 * @param {Stored<string>} place
 */
export function takeToken(place) {
  const token = tokenInAddress();
  if (token) {
    place.write(token);
    history.replaceState(history.state, "", location.pathname + location.search);
  }
  return place.read();
}

/** Opening a link to the page that is already open changes only the fragment, and loads nothing by itself. */
export function reloadOnNewToken() {
  addEventListener("hashchange", () => tokenInAddress() && location.reload());
}
