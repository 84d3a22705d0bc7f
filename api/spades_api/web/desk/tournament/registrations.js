// Contacts, payments and notes, which only organizers see, and the means to work the door.

import { el } from "../../common/dom.js";
import { withToken } from "../../common/token.js";
import { button, change, menu, question } from "../parts/actions.js";
import { editor } from "../parts/editing.js";
import { checkbox, field, textField, textOf } from "../parts/forms.js";
import { badge, dotted } from "../parts/layout.js";
import { issue, openPage, showLink } from "../parts/links.js";

/** @import { Choice } from "../parts/actions.js" */
/** @import { Desk } from "../desk.js" */

/**
 * What the list of entries shows and offers of their registrations.
 *
 * @param {Desk} desk
 * @param {Schema["Tournament"]} tournament
 */
export async function loadRegistrations(desk, tournament) {
  const all = await desk.api.all(`/v1/tournaments/${tournament.id}/registrations`);
  const byEntry = new Map(all.map((one) => [one.entry_id, one]));
  const paid = all.filter((one) => one.paid).length;
  // An organizer who takes no money sees nothing of it.
  const takesMoney = paid > 0 || Boolean(tournament.sign_up?.fee);
  const lists = () =>
    menu("The door and lists", [
      ["Make a link for the door", () => askForDoorLink(desk, tournament)],
      ["Open or print the door list", () => openPage(desk, `/door?tournament=${tournament.id}`)],
      ["Download the entries, with contacts", () => download(desk, tournament, "entries")],
      all.some((one) => one.contact || one.paid || one.note) && [
        "Clear all contacts, payments and notes",
        () => askToClear(desk, tournament),
      ],
    ]);
  return {
    count: () => takesMoney && [" ", badge(`${paid} paid`, "good")],
    listsButton: () => button("Door and lists", lists, { class: "small", "aria-haspopup": "dialog" }),
    /** @param {Schema["Entry"]} entry */
    detail({ id }) {
      const parts = dotted(byEntry.get(id)?.contact, byEntry.get(id)?.note);
      return parts.length > 0 && parts;
    },
    /** @param {Schema["Entry"]} entry */
    paidButton({ id, name }) {
      const has = Boolean(byEntry.get(id)?.paid);
      const turn = () => change(desk, desk.api.patch(`/v1/entries/${id}/registration`, { paid: !has }));
      return (
        takesMoney &&
        button(has ? "✓ Paid" : "Mark as paid", turn, { about: name, class: "small paid", "aria-pressed": has })
      );
    },
    /** @type {(entry: Schema["Entry"]) => Choice} */
    choice: (entry) => ["Contact, payment and note", () => askToEdit(desk, entry)],
  };
}

/**
 * @param {Desk} desk
 * @param {Schema["Tournament"]} tournament
 * @param {"entries" | "places"} kind
 */
export function download(desk, { id, name }, kind) {
  return desk.api.download(`/v1/tournaments/${id}/exports/${kind}`, `${name} - ${kind}.csv`);
}

/**
 * @param {Desk} desk
 * @param {Schema["Entry"]} entry
 */
async function askToEdit(desk, { id, name }) {
  const path = /** @type {const} */ (`/v1/entries/${id}/registration`);
  const opened = await desk.api.get(path);
  const save = editor(desk.api, path, opened);
  return question(desk, {
    title: name,
    body: [
      textField("Contact", "contact", { value: opened.contact, required: false, maxlength: 200 }),
      checkbox("Paid", "paid", opened.paid),
      field(
        "Note",
        el("textarea", { name: "note", rows: 3, maxlength: 500, value: opened.note }),
        "Only organizers see the contact and the note.",
      ),
    ],
    action: (given) =>
      save({ contact: textOf(given, "contact") || null, paid: given.has("paid"), note: textOf(given, "note") || null }),
  });
}

/**
 * @param {Desk} desk
 * @param {Schema["Tournament"]} tournament
 */
function askToClear(desk, { id, name }) {
  return question(desk, {
    title: "Clear all contacts, payments and notes?",
    body: `The entries and results of ${name} stay. This can't be undone, even from a backup, so download the entries first if you need them.`,
    confirm: "Clear for good",
    danger: true,
    action: () => desk.api.delete(`/v1/tournaments/${id}/registrations`),
    done: "They have been cleared.",
  });
}

/**
 * @param {Desk} desk
 * @param {Schema["Tournament"]} tournament
 */
async function askForDoorLink(desk, { id, league_id }) {
  let issued = /** @type {Awaited<ReturnType<typeof issue>> | null} */ (null);
  await question(desk, {
    title: "Make a link for the door",
    body: textField("Who is it for?", "name", {
      value: "The door",
      hint: "It works for all of this league's tournaments, until you revoke it under the league's Access tab.",
    }),
    confirm: "Make link",
    action: async (given) => {
      issued = await issue(desk, `/v1/leagues/${league_id}/tokens`, { name: textOf(given, "name"), role: "door" });
    },
  });
  if (!issued) return;
  const url = withToken(new URL(`?tournament=${id}`, issued.url).href, issued.token);
  const advice = "Whoever opens this can check entries in and mark them as paid. They see no contact or note.";
  await showLink(desk, "Link for the door", { url, token: issued.token }, advice);
}
