// The addresses that the league's changes are posted to, and how that is going.

import { toast } from "../../common/dialogs.js";
import { el } from "../../common/dom.js";
import { plural } from "../../common/words.js";
import { button, change, more, question, tell } from "../parts/actions.js";
import { changesBetween } from "../parts/editing.js";
import { field, textField, textOf } from "../parts/forms.js";
import { badge, card, dotted, item, list, when } from "../parts/layout.js";

/** @import { Desk } from "../desk.js" */

/** @type {Record<string, string>} */
const FAILURES = {
  timeout: "It took too long to answer",
  no_connection: "It could not be reached",
  bad_certificate: "Its certificate is not valid",
  unknown_host: "Its name was not found",
  not_public: "Its name leads to a private network",
  turned_off: "This server's host has turned webhooks off",
};

/** @type {Record<string, string>} */
const PAUSES = {
  gone: "It answered that it is gone for good",
  failing: "It failed for a week",
  token_revoked: "The link that set it up was revoked",
  restored: "It came from a backup",
};

/** @param {Schema["WebhookAttempt"]} attempt */
const whatWentWrong = ({ failure, status }) => FAILURES[failure ?? ""] ?? `It answered with status ${status}`;

/** @param {Schema["Webhook"]} webhook */
function progressOf({ paused, paused_because: because, failures, retry_at: retry, last_attempt: last }) {
  if (paused) return dotted(PAUSES[because ?? ""], "Changes wait until it is resumed");
  if (failures && last)
    return dotted(
      whatWentWrong(last),
      `${plural(failures, "failure")} in a row`,
      retry && el("span", {}, "Next try ", when(retry)),
    );
  if (!last) return "Nothing sent yet";
  return el("span", {}, last.failure ? "Last tried " : "Last delivered ", when(last.at));
}

/**
 * @param {Desk} desk
 * @param {Schema["League"]} league
 * @param {Schema["Token"][]} tokens Those that work.
 */
export async function webhooksCard(desk, league, tokens) {
  const webhooks = await desk.api.all(`/v1/leagues/${league.id}/webhooks`);

  /** @param {Schema["Webhook"]} webhook */
  function row(webhook) {
    const { id, url, kinds, paused, failures, token_id: tokenId } = webhook;
    const path = `/v1/webhooks/${id}`;
    const owner = tokenId ? (tokens.find((token) => token.id === tokenId)?.name ?? "a revoked link") : "the admin";
    const edit = () => askFor(desk, webhook, (form) => desk.api.patch(path, changesBetween({ url, kinds }, form)));
    const remove = () =>
      question(desk, {
        title: "Remove this webhook?",
        body: `Nothing more is sent to ${url}, not even changes that are waiting.`,
        confirm: "Remove",
        danger: true,
        action: () => desk.api.delete(path),
      });
    return item(id, {
      title: [url, " ", paused ? badge("Paused", "warning") : failures > 0 && badge("Failing", "error")],
      detail: [el("div", {}, progressOf(webhook)), dotted(kinds.join(", ") || "Every change", `Set up by ${owner}`)],
      actions: [
        button("Send a test", () => sendTest(desk, id), { about: url, class: "small" }),
        more(url, [
          ["Change", edit],
          [paused ? "Resume" : "Pause", () => change(desk, desk.api.patch(path, { paused: !paused }))],
          ["Remove", remove],
        ]),
      ],
    });
  }

  return () =>
    card(
      "Webhooks",
      button("Add a webhook", () => add(desk, league), { class: "small" }),
      webhooks.length
        ? list(webhooks.map(row))
        : el("p", { class: "muted" }, "None. A webhook tells a bot or an app of each change as it happens."),
    );
}

/**
 * @param {Desk} desk
 * @param {Schema["Webhook"] | null} webhook
 * @param {(form: { url: string, kinds: string[] }) => unknown} send
 */
function askFor(desk, webhook, send) {
  return question(desk, {
    title: webhook ? "Change the webhook" : "Add a webhook",
    body: [
      textField("Address", "url", { value: webhook?.url, maxlength: 2000, inputmode: "url", autocapitalize: "none" }),
      textField("Kinds of change", "kinds", {
        value: webhook?.kinds.join(", "),
        required: false,
        maxlength: 2000,
        autocapitalize: "none",
        hint: "Such as game.finished, match.called or tournament. Leave it empty for every change.",
      }),
    ],
    action: (given) => send({ url: textOf(given, "url"), kinds: textOf(given, "kinds").match(/[^\s,]+/g) ?? [] }),
  });
}

/**
 * @param {Desk} desk
 * @param {Schema["League"]} league
 */
async function add(desk, league) {
  let secret = /** @type {string | null | undefined} */ (null);
  await askFor(desk, null, async (form) => {
    while (!secret) {
      /** @type {Schema["CreatedWebhook"]} */
      const created = await desk.api.post(`/v1/leagues/${league.id}/webhooks`, form);
      secret = created.secret;
      // A repeat comes back without its secret, so that one is replaced.
      if (!secret) await desk.api.delete(`/v1/webhooks/${created.id}`);
    }
  });
  if (!secret) return;
  /** @type {HTMLInputElement} */
  const box = el("input", { readonly: true, value: secret, onclick: () => box.select() });
  await tell("The webhook's secret", [
    el("p", {}, "Give this to the bot or app, which uses it to check that a message came from here."),
    field("Secret", box, "It is shown only now. If it gets lost, remove the webhook and add another."),
  ]);
}

/**
 * @param {Desk} desk
 * @param {number} id
 */
async function sendTest(desk, id) {
  /** @type {Schema["WebhookAttempt"]} */
  const attempt = await desk.api.post(`/v1/webhooks/${id}/test`);
  await desk.refreshIfLive();
  if (attempt.failure) await tell("The test was not delivered", el("p", {}, `${whatWentWrong(attempt)}.`));
  else toast("The test was delivered.");
}
