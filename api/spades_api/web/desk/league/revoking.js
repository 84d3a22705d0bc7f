// Revoking a token, together with those that it issued.

import { el } from "../../common/dom.js";
import { named, plural } from "../../common/words.js";
import { question } from "../parts/actions.js";
import { checkbox } from "../parts/forms.js";

/** @import { Desk } from "../desk.js" */

const LOCKED_OUT = "Whoever is using it is locked out at once. What they recorded stays.";

/**
 * @param {Desk} desk
 * @param {Schema["Token"]} token
 */
const isOwn = (desk, { id }) => id === desk.session.state.holder?.token_id;

/**
 * The working tokens that came from `token`, even by way of revoked ones. `all` is in order of age.
 *
 * @param {Desk} desk
 * @param {Schema["Token"]} token
 * @param {Schema["Token"][]} all
 */
function issuedThrough(desk, token, all) {
  const issuers = new Set(/** @type {(number | null)[]} */ ([token.id]));
  for (const { id, issued_by: issuer } of all) if (issuers.has(issuer)) issuers.add(id);
  return all.filter((one) => issuers.has(one.id) && one.id !== token.id && !one.revoked_at && !isOwn(desk, one));
}

/**
 * @param {Desk} desk
 * @param {Schema["Token"]} token
 */
export async function askToRevoke(desk, token) {
  const own = isOwn(desk, token);
  const issued = issuedThrough(
    desk,
    token,
    await desk.api.all(`/v1/leagues/${token.league_id}/tokens`, { include_revoked: true }),
  );
  // Someone who gives up their own link is usually handing over to those that they invited.
  /** @param {Schema["Token"]} token */
  const box = ({ id, name, role }) => checkbox(name, "issued", !own, { value: id, hint: named(role) });
  return question(desk, {
    title: `Revoke ${token.name}?`,
    body: [
      el("p", {}, own ? "This is your own link. You will be signed out, and will need a new one." : LOCKED_OUT),
      issued.length > 0 &&
        el(
          "fieldset",
          { class: "stack tight" },
          el("legend", {}, "Also revoke the links that came from it"),
          issued.map(box),
        ),
    ],
    confirm: "Revoke",
    danger: true,
    action: async (given) => {
      const ticked = given.getAll("issued").map(Number);
      // One call also catches any link that was issued while this dialog was open.
      if (!own && ticked.length === issued.length)
        return desk.api.delete(`/v1/tokens/${token.id}`, { query: { with_issued: true } });
      // Your own link can revoke nothing once it is gone, and anyone else's must stop issuing first.
      await revokeEach(desk, own ? [...ticked, token.id] : [token.id, ...ticked]);
    },
    done: own ? undefined : "Revoked.",
  });
}

/**
 * @param {Desk} desk
 * @param {Schema["Token"][]} links
 */
export function askToRevokeLinks(desk, links) {
  return question(desk, {
    title: `Revoke ${plural(links.length, "scoring link")}?`,
    body: "Whoever is using them is locked out at once. What they recorded stays.",
    confirm: "Revoke",
    danger: true,
    action: () =>
      revokeEach(
        desk,
        links.map(({ id }) => id),
      ),
    done: "Revoked.",
  });
}

/**
 * @param {Desk} desk
 * @param {number[]} ids
 */
async function revokeEach(desk, ids) {
  for (const id of ids) await desk.api.delete(`/v1/tokens/${id}`);
}
