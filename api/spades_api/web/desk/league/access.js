// Who can get in: invitations, and every token and link that works.

import { notice } from "../../common/dialogs.js";
import { el } from "../../common/dom.js";
import { named, plural } from "../../common/words.js";
import { button, question } from "../parts/actions.js";
import { choices, textField, textOf, timeOrNull } from "../parts/forms.js";
import { badge, card, dotted, empty, item, list, when } from "../parts/layout.js";
import { issue, showLink } from "../parts/links.js";
import { askToRevoke, askToRevokeLinks } from "./revoking.js";
import { webhooksCard } from "./webhooks.js";

/** @import { Desk } from "../desk.js" */

const ROLES = [
  { value: "organizer", label: "Organizer", hint: "Can use this desk, for this league only." },
  { value: "viewer", label: "Viewer", hint: "Can watch the league's pages. One link will do for all your players." },
  {
    value: "scorekeeper",
    label: "Scorekeeper",
    hint: "For an app: can add names, and record and correct games through the API.",
  },
  { value: "door", label: "Door", hint: "Can check entries in and mark them as paid, and nothing else." },
];

/**
 * @param {Desk} desk
 * @param {Schema["League"]} league
 */
export async function accessTab(desk, league) {
  const [tokens, tournaments] = await Promise.all([
    desk.api.all(`/v1/leagues/${league.id}/tokens`),
    desk.api.all(`/v1/leagues/${league.id}/tournaments`),
  ]);
  const webhooks = await webhooksCard(desk, league, tokens);
  const people = tokens.filter(({ role }) => role !== "scoring_link" && role !== "entrant");
  const links = tokens.filter(({ role, expired }) => role === "scoring_link" && !expired);

  const entrants = tokens.filter(({ role, expired }) => role === "entrant" && !expired);

  const organizers = people.filter(({ role }) => role === "organizer");
  const ownExpiry = people.find(({ id }) => id === desk.session.state.holder?.token_id)?.expires_at;

  /** @param {Schema["Token"]} token */
  function row(token) {
    const own = token.id === desk.session.state.holder?.token_id;
    const tournament = tournaments.find(({ id }) => id === token.tournament_id);
    return item(token.id, {
      title: [token.name, own && [" ", badge("You", "good")], token.expired && [" ", badge("Expired")]],
      detail: dotted(
        tournament?.name ?? named(token.role),
        ["made ", when(token.created_at, "day")],
        token.last_used_at ? ["last used about ", when(token.last_used_at)] : "no use recorded",
        token.expires_at && [token.expired ? "expired " : "expires ", when(token.expires_at)],
      ),
      actions: button("Revoke", () => askToRevoke(desk, token), { about: token.name, class: "small quiet" }),
    });
  }

  return () => [
    card(
      "People",
      button("Invite someone", () => invite(desk, league, ownExpiry), { class: "primary" }),
      organizers.length > 0 &&
        organizers.every(({ expires_at }) => expires_at) &&
        notice("warning", "Every organizer's link expires. After that, only the server's admin can let one back in."),
      people.length
        ? list(people.map(row))
        : empty("Nobody has been invited", "Invite another organizer, or make a viewer's link for your players."),
    ),
    card(
      "Scoring links",
      links.length > 1 && button("Revoke all", () => askToRevokeLinks(desk, links), { class: "small" }),
      links.length
        ? list(links.map(row))
        : el("p", { class: "muted" }, "None. Each table card has one, which lasts until its tournament ends."),
    ),
    entrants.length > 0 &&
      card(
        "Entries' links",
        null,
        el("details", {}, el("summary", {}, plural(entrants.length, "link")), list(entrants.map(row))),
      ),
    webhooks(),
  ];
}

/**
 * @param {Desk} desk
 * @param {Schema["League"]} league
 * @param {string | null | undefined} ownExpiry
 */
async function invite(desk, league, ownExpiry) {
  let issued = /** @type {Awaited<ReturnType<typeof issue>> | null} */ (null);
  await question(desk, {
    title: "Invite someone",
    body: [
      textField("Who is it for?", "name"),
      choices("What can they do?", "role", ROLES, "organizer"),
      textField("Expires", "expires_at", {
        type: "datetime-local",
        required: false,
        hint: ownExpiry
          ? "Leave it empty, and the link expires when yours does. It can't last longer."
          : "Leave it empty, and the link works until it is revoked.",
      }),
    ],
    confirm: "Make link",
    action: async (given) => {
      issued = await issue(desk, `/v1/leagues/${league.id}/tokens`, {
        name: textOf(given, "name"),
        role: given.get("role"),
        expires_at: timeOrNull(textOf(given, "expires_at")) ?? undefined,
      });
    },
  });
  if (issued)
    await showLink(
      desk,
      `Link for ${issued.name}`,
      issued,
      issued.role === "door"
        ? `Whoever has this link can work the door for ${league.name}.`
        : `Whoever has this link is ${issued.role === "organizer" ? "an" : "a"} ${issued.role} of ${league.name}.`,
    );
}
