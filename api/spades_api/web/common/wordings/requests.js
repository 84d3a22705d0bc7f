// Refusals that any request may meet: the connection, the caller's rights, and changes by someone else.

import { byCause, say } from "./phrases.js";

const OUT_OF_STEP = "This page and the server don't understand each other. Reload the page, and try again.";
const SERVER_FAILED = "Something went wrong on the server. Try again in a moment.";

/** @type {import("./phrases.js").Wordings} */
export const REQUESTS = {
  offline: "The server can't be reached. Check the connection and try again: nothing will be done twice.",
  internal_error: SERVER_FAILED,
  database_unavailable: "The server can't reach its records just now. Try again in a moment.",
  backup_failed: "The server has no room to make the backup. Ask whoever runs it.",
  rate_limited: ({ retry_after }) =>
    say`That was too many changes at once. Try again in ${retry_after} s.` ??
    "That was too many changes at once. Try again in a moment.",
  body_too_large: ({ most }) =>
    say`That is too large to send. The limit is ${most && Math.floor(most / 2 ** 20)} MB.` ??
    "That is too large to send.",
  content_too_large: "That is too large to send.",
  invalid_fields: "Something here is missing, or doesn't go with the rest. Check it, and try again.",

  token_needed: "You need to sign in for this.",
  unknown_token: "Your link no longer works: it has been revoked, or its league removed.",
  token_expired: "Your link has expired. Ask an organizer for another.",
  cards_off: "No night is on. This card works once the organizer switches it on.",
  link_expired: "This link ended with its tournament.",
  outside_link: "This link only works for the games or the entry that it is for.",
  wrong_role: ({ role }) =>
    byCause(role, { admin: "Only the admin can do this.", organizer: "Only an organizer can do this." }) ??
    "Your link doesn't allow this. Ask an organizer.",
  not_founder: "Only the admin, or whoever holds the link that the league was created with, can erase it.",
  last_organizer: ({ cause }) =>
    byCause(cause, { others_expire: "Every other organizer's link expires. First invite one whose link doesn't." }) ??
    "This would leave the league with no organizer. Invite another one first.",
  expiry_passed: "Choose a time that is still to come.",
  outlives_issuer: "Your own link expires before then, and one that you make can't outlast it.",
  league_full: ({ cap, most }) =>
    say`This league may hold at most ${most} ${cap?.replace("_", " ")}. Ask the server's admin to lift its caps.` ??
    "This league is full. Ask the server's admin to lift its caps.",
  not_a_link: "That link is too long for a QR code, or has characters that one can't hold.",

  not_found: ({ noun = "page" }) => `There is no such ${noun}, or it is not yours to see.`,
  unknown_reference: ({ noun = "choice" }) => `That ${noun} is no longer there. Choose another.`,
  changed_meanwhile: "Something that this relies on has just changed. Try again.",
  version_differs: ({ noun }) =>
    say`Someone has just changed this ${noun}. Close this, check the ${noun}, and try again.` ??
    "Someone has just changed this. Close this, check it, and try again.",
  version_needed: "This game has just been finished at its table. Close this, and check its result.",
  history_lost: "The server has gone back to a backup, and its latest history is lost. Reload the page.",
  idempotency_key_reused: "This was already saved with other details. Close this, and check what is there.",

  bad_cursor: OUT_OF_STEP,
  bad_idempotency_key: OUT_OF_STEP,
  bad_request: OUT_OF_STEP,
  file_in_form: OUT_OF_STEP,
  length_needed: OUT_OF_STEP,
  malformed_json: OUT_OF_STEP,
  method_not_allowed: OUT_OF_STEP,
  not_json: OUT_OF_STEP,
  range_not_satisfiable: OUT_OF_STEP,
};
