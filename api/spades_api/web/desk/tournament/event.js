// A tournament as an event: when and where it is, its sign-up, its flyer, and the announcement.

import { el } from "../../common/dom.js";
import { withToken } from "../../common/token.js";
import { button, question, tell } from "../parts/actions.js";
import { editor } from "../parts/editing.js";
import {
  checkbox,
  columns,
  field,
  localTime,
  numberField,
  numberOrNull,
  textField,
  textOf,
  timeOrNull,
} from "../parts/forms.js";
import { card, item, list, when } from "../parts/layout.js";
import { issue, pageLink } from "../parts/links.js";

/** @import { Desk } from "../desk.js" */
/** @import { Night, Tab } from "./facts.js" */

/** @typedef {(desk: Desk, tournament: Schema["Tournament"]) => Promise<boolean>} EventDialog */

/** @type {Tab} */
export async function eventTab(desk, night) {
  const { league, tournament } = night;
  const { sign_up: terms } = tournament;
  const places = await desk.api.get(`/v1/tournaments/${tournament.id}/sign-ups`);
  /** @type {(about: string, dialog: EventDialog) => Child} */
  const edit = (about, dialog) => button("Change", () => dialog(desk, tournament), { about, class: "small" });
  /** @type {(title: string, detail: Child) => Child} */
  const fact = (title, detail) => item(title, { title, detail: detail || "Not set" });

  function state() {
    if (tournament.status !== "registering") return "Closed, since the tournament has started";
    if (!terms.open) return "Closed";
    if (terms.closes_at && Date.parse(terms.closes_at) <= desk.api.now()) return "Closed, since its time has passed";
    return league.public ? "Open to anyone, on the live page" : "Open to anyone with the flyer or a shared link";
  }
  const taken = terms.max_entries
    ? `${places.active} of ${terms.max_entries} taken, ${places.waiting} waiting`
    : "No limit";
  const flyer = () =>
    league.public
      ? pageLink(desk, "Flyer", `/tournaments/${tournament.id}/flyer`, "small")
      : button("Flyer", () => askForFlyer(desk, night), { class: "small" });

  return () => [
    card(
      "Announcement",
      edit("Announcement", askToAnnounce),
      el("p", { class: "name" }, tournament.announcement ?? "None. An announcement shows on the live page and the TV."),
    ),
    card(
      "When and where",
      [flyer(), edit("When and where", askForDetails)],
      list([
        fact("Starts", tournament.starts_at && when(tournament.starts_at)),
        fact("Venue", tournament.venue),
        fact("Description", tournament.description),
      ]),
    ),
    card(
      "Sign-up",
      edit("Sign-up", askForTerms),
      list([
        fact("Status", state()),
        fact("Places", taken),
        fact("Closes", terms.closes_at && when(terms.closes_at)),
        fact("Fee", terms.fee),
        fact("Where to pay", terms.payment_url),
      ]),
    ),
  ];
}

/** @type {(desk: Desk, tournament: Schema["Tournament"]) => (fields: Record<string, unknown>) => Promise<unknown>} */
const saver = (desk, tournament) => editor(desk.api, `/v1/tournaments/${tournament.id}`, tournament);

/** @type {(label: string, name: string, value: string | null | undefined) => Child} */
const timeField = (label, name, value) =>
  textField(label, name, { type: "datetime-local", required: false, value: value ? localTime(value) : "" });

/**
 * A time that was left alone keeps its spelling, so that it doesn't count as a change.
 *
 * @type {(text: string, was?: string | null) => string | null}
 */
const timeGiven = (text, was) => (was && text === localTime(was) ? was : timeOrNull(text));

/** @type {EventDialog} */
function askToAnnounce(desk, tournament) {
  const save = saver(desk, tournament);
  const box = el("textarea", { name: "announcement", rows: 3, maxlength: 500 }, tournament.announcement);
  return question(desk, {
    title: "Announcement",
    body: field("Message for the room", box, "Clear it to take it down."),
    action: (given) => save({ announcement: textOf(given, "announcement") || null }),
  });
}

/** @type {EventDialog} */
function askForDetails(desk, tournament) {
  const save = saver(desk, tournament);
  return question(desk, {
    title: "When and where",
    body: [
      timeField("Starts", "starts_at", tournament.starts_at),
      textField("Venue", "venue", { required: false, maxlength: 200, value: tournament.venue ?? "" }),
      field("Description", el("textarea", { name: "description", rows: 6, maxlength: 4000 }, tournament.description)),
    ],
    action: (given) =>
      save({
        starts_at: timeGiven(textOf(given, "starts_at"), tournament.starts_at),
        venue: textOf(given, "venue") || null,
        description: textOf(given, "description") || null,
      }),
  });
}

/** @type {EventDialog} */
function askForTerms(desk, tournament) {
  const save = saver(desk, tournament);
  const { sign_up: terms } = tournament;
  return question(desk, {
    title: "Sign-up",
    body: [
      checkbox("Let people sign up", "open", terms.open),
      columns(
        numberField("Places", "max_entries", {
          min: 1,
          value: terms.max_entries,
          hint: "Later sign-ups wait. Blank: no limit.",
        }),
        timeField("Closes", "closes_at", terms.closes_at),
      ),
      textField("Fee", "fee", {
        required: false,
        maxlength: 200,
        value: terms.fee ?? "",
        hint: "Such as “$20 a team”.",
      }),
      textField("Where to pay", "payment_url", {
        type: "url",
        required: false,
        maxlength: 2000,
        value: terms.payment_url ?? "",
        hint: "An https address of your own. No money is handled here.",
      }),
    ],
    action: (given) =>
      save({
        sign_up: {
          open: given.has("open"),
          max_entries: numberOrNull(textOf(given, "max_entries")),
          closes_at: timeGiven(textOf(given, "closes_at"), terms.closes_at),
          fee: textOf(given, "fee") || null,
          payment_url: textOf(given, "payment_url") || null,
        },
      }),
  });
}

/** @type {(desk: Desk, night: Night) => Promise<void>} */
async function askForFlyer(desk, { league, tournament }) {
  let token = /** @type {string | null} */ (null);
  await question(desk, {
    title: "A flyer for a private league",
    body: `Whoever scans it can watch all of ${league.name}, and sign up. You can revoke its link under the league's Access tab.`,
    confirm: "Make flyer",
    action: async () => {
      ({ token } = await issue(desk, `/v1/leagues/${league.id}/tokens`, { name: "Flyer", role: "viewer" }));
    },
  });
  if (!token) return;
  const href = withToken(`/tournaments/${tournament.id}/flyer`, token);
  await tell(
    "The flyer is ready",
    el("p", {}, el("a", { class: "button primary", href, target: "_blank" }, "Open the flyer")),
  );
}
