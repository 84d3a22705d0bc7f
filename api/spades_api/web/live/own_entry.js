// What the holder of an entry's private link can do on its page.

/** @import { Api } from "../common/api.js" */

import { ask } from "../common/dialogs.js";
import { el } from "../common/dom.js";
import { withToken } from "../common/token.js";

/**
 * `started` is said of the tournament. `refresh` asks for the page again at once.
 *
 * @typedef {{ api: Api, now: Schema["EntryNow"], started: boolean, refresh: () => unknown }} Own
 */

/** @type {((own: Own) => Child)[]} */
const CONTROLS = [scorepad];

/** @param {Own} own */
export const ownControls = (own) => CONTROLS.map((control) => control(own));

/** @type {(api: Api, match: Schema["Match"]) => string} */
const padAddress = (api, match) => `${withToken("/pad", api.token)}&match=${match.id}`;

/** @param {Own} own */
function scorepad({ api, now: { state, match, last_match: last } }) {
  if (match && ["called", "ready", "playing", "scheduled"].includes(state)) {
    return el("a", { id: "scorepad", class: "button primary", href: padAddress(api, match) }, "Keep score");
  }
  const toCheck = state === "awaiting_sign_off" ? match : last;
  return (
    toCheck &&
    state !== "finished" &&
    el("a", { id: "last-scorepad", class: "button", href: padAddress(api, toCheck) }, "Check or correct the score")
  );
}

/**
 * The token is taken out of the address, so that sharing the page gives nothing away. This gives it back.
 *
 * @param {Own} own
 * @param {() => void} forget
 */
export function linkControls({ api }, forget) {
  function onclick() {
    const value = withToken(location.origin + location.pathname, api.token);
    const link = el("input", { readonly: true, value, onfocus: ({ currentTarget }) => currentTarget.select() });
    const advice = "Whoever has this link can act for your entry, so give it only to your partner.";
    const body = [el("label", { class: "field" }, el("span", {}, "Link"), link), el("p", {}, advice)];
    ask({ title: "Your private link", body, cancel: "Close", confirm: "Forget it here", danger: true, action: forget });
  }
  return el("button", { id: "private-link", class: "quiet", onclick }, "Your private link");
}
