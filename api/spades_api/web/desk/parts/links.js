// Links that carry a token: to the pages, and for other people.

import { el } from "../../common/dom.js";
import { parsed } from "../../common/fragments.js";
import { withToken } from "../../common/token.js";
import { tell } from "./actions.js";
import { field } from "./forms.js";

/** @import { Desk } from "../desk.js" */

/**
 * @param {Desk} desk
 * @param {string} path
 */
export function openPage(desk, path) {
  open(withToken(path, desk.api.token), "_blank", "noopener");
}

/**
 * The token is added only on the way, so that copying the link's address never gives it away.
 *
 * @param {Desk} desk
 * @param {string} label
 * @param {string} path
 */
export function pageLink(desk, label, path, classes = "") {
  /** @param {Event} event */
  function onclick(event) {
    event.preventDefault();
    openPage(desk, path);
  }
  return el("a", { class: `button ${classes}`, href: path, target: "_blank", onclick }, label);
}

/**
 * Issues a token or a scoring link. A repeat comes back without its secret, so that one is revoked and replaced.
 *
 * @param {Desk} desk
 * @param {string} path
 * @returns {Promise<Schema["IssuedToken"] & { url: string }>}
 */
export async function issue(desk, path, body = {}) {
  /** @type {Schema["IssuedToken"]} */
  const issued = await desk.api.post(path, body);
  if (issued.url) return { ...issued, url: issued.url };
  await desk.api.delete(`/v1/tokens/${issued.id}`);
  return issue(desk, path, body);
}

/**
 * @param {Desk} desk
 * @param {string} title
 * @param {{ url: string, token: string | null }} link
 * @param {string} advice
 */
export async function showLink(desk, title, { url, token }, advice) {
  // Without its QR code the link is still of use, and it can't be shown again.
  const drawn = await desk.api.send("POST", "/desk/qr-code", new Blob([url])).catch(() => null);
  /** @type {HTMLInputElement} */
  const box = el("input", { readonly: true, value: url, onclick: () => box.select() });
  const copied = el("span", { class: "muted", role: "status" });
  function copy() {
    box.select();
    // The clipboard API is missing on plain HTTP.
    copied.textContent = document.execCommand("copy") ? "Copied." : "Copy it from the box.";
  }
  const { hostname, pathname } = new URL(url);
  await tell(title, [
    el("p", {}, advice),
    drawn &&
      el(
        "div",
        { class: "qr-code", role: "img", "aria-label": "The link as a QR code" },
        parsed(drawn).querySelector("svg"),
      ),
    field("Link", box, "It is shown only now. If it gets lost, revoke it under Access and make another."),
    el(
      "div",
      { class: "row" },
      el("button", { type: "button", class: "primary", onclick: copy }, "Copy"),
      pathname === "/pad" &&
        el("a", { class: "button", href: withToken(pathname, token), target: "_blank" }, "Open here"),
      copied,
    ),
    isLoopback(hostname) && shareAdvice(),
  ]);
}

/** @param {string} hostname */
export const isLoopback = (hostname) => ["localhost", "127.0.0.1", "[::1]"].includes(hostname);

export function shareAdvice() {
  return el(
    "p",
    { class: "notice warning" },
    "Phones can reach this computer only if the server was started with ",
    el("code", {}, "spades serve --share"),
    ".",
  );
}

/**
 * @param {Desk} desk
 * @param {string} path
 * @param {string} about
 */
export async function scoringLink(desk, path, about) {
  await showLink(
    desk,
    "Scoring link",
    await issue(desk, `${path}/scoring-links`),
    `Whoever opens this can keep score for ${about}, and nothing else.`,
  );
}
