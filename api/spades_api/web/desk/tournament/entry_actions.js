// What can be done with one entry.

import { el } from "../../common/dom.js";
import { named } from "../../common/words.js";
import { askToRename } from "../league/players.js";
import { askToEditTeam } from "../league/teams.js";
import { question } from "../parts/actions.js";
import { withConsent } from "../parts/consent.js";
import { editor } from "../parts/editing.js";
import {
  choices,
  columns,
  numberField,
  numberOrNull,
  suggestions,
  textField,
  textOf,
  textsOf,
} from "../parts/forms.js";
import { asOpened } from "./as_opened.js";
import { buyBackChoices } from "./buy_backs.js";
import { askForLink } from "./sign_ups.js";

/** @import { Desk } from "../desk.js" */
/** @import { Choice } from "../parts/actions.js" */

/** @typedef {(desk: Desk, entry: Schema["Entry"]) => Promise<boolean>} EntryDialog */

/**
 * @param {Desk} desk
 * @param {Schema["Entry"]} entry
 * @param {Schema["Player"][]} players Needed only to name stand-ins.
 */
function entryEditor(desk, entry, players = []) {
  const path = `/v1/entries/${entry.id}`;
  return editor(desk.api, path, entry, {
    fieldsOf: (one) => ({ ...one, stand_ins: namesOf(one.stand_in_ids, players) }),
    inWords: (value, name) => (name === "status" ? named(String(value)) : [value].flat().join(" & ") || "none"),
    send({ stand_ins: names, ...changes }, { version }) {
      const body = names ? { stand_ins: { player_names: names } } : changes;
      return withConsent(desk, (query) => desk.api.patch(path, body, { query, version }));
    },
  });
}

/** @type {(ids: number[], players: Schema["Player"][]) => string[]} */
const namesOf = (ids, players) => ids.map((id) => players.find((player) => player.id === id)?.name ?? "a new player");

/**
 * A lone player has no `team`.
 *
 * @param {Desk} desk
 * @param {Schema["Tournament"]} tournament
 * @param {Schema["Entry"]} entry
 * @param {Schema["Team"] | undefined} team
 * @param {Schema["Player"][]} players
 * @returns {Choice[]}
 */
export function entryChoices(desk, tournament, entry, team, players) {
  const open = tournament.status === "registering";
  const active = entry.status === "active";
  const player = players.find(({ id }) => id === entry.player_id);
  /** @type {Choice} */
  const link = ["Make a new private link", () => askForLink(desk, entry)];
  if (entry.status === "waiting") {
    return [["Rename", () => askForName(desk, entry)], link, ["Remove from the list", () => askToRemove(desk, entry)]];
  }
  const unplaced = !entry.team_id && !entry.player_id;
  return [
    team && ["Rename, or change players", () => askToEditTeam(desk, team, players)],
    player && ["Rename", () => askToRename(desk, player)],
    open && ["Change its seed", () => askForSeed(desk, entry)],
    tournament.tables !== null && ["Keep it at one table", () => askForTable(desk, entry)],
    !open && ["Name a stand-in", () => askForStandIns(desk, entry, team, players)],
    ...buyBackChoices(desk, tournament, entry),
    active
      ? ["Withdraw or disqualify", () => askToLeave(desk, entry)]
      : ["Bring back", () => askToBringBack(desk, entry)],
    open &&
      active &&
      entry.signed_up &&
      tournament.sign_up.max_entries !== null && ["Move to the waiting list", () => askToWait(desk, entry)],
    link,
    (open || unplaced) && ["Remove from the list", () => askToRemove(desk, entry)],
  ];
}

/** @type {EntryDialog} */
export function askToLeave(desk, entry) {
  const save = entryEditor(desk, entry);
  const ways = [
    { value: "withdrawn", label: "Withdraw", hint: "They keep the place that they have earned." },
    { value: "disqualified", label: "Disqualify", hint: "They are placed last." },
  ];
  return question(desk, {
    title: `Take ${entry.name} out?`,
    body: [
      choices("How", "status", ways, "withdrawn"),
      el(
        "p",
        { class: "hint" },
        "A game under way is forfeited, and later opponents get a walkover. You can bring them back under Entries.",
      ),
    ],
    confirm: "Take out",
    danger: true,
    action: (given) => save({ status: given.get("status") }),
    done: `${entry.name} is out.`,
  });
}

/** @type {EntryDialog} */
function askToBringBack(desk, entry) {
  const save = entryEditor(desk, entry);
  return question(desk, {
    title: `Bring ${entry.name} back?`,
    body: "This undoes the forfeit from their leaving, and their walkovers in rounds that have not gone by. For any other walkover, enter its real result under Matches.",
    confirm: "Bring back",
    action: () => save({ status: "active", checked_in: true }),
    done: `${entry.name} is back.`,
  });
}

/** @type {EntryDialog} */
function askForName(desk, entry) {
  const save = entryEditor(desk, entry);
  return question(desk, {
    title: `Rename ${entry.name}`,
    body: textField("Name", "name", { value: entry.name }),
    action: (given) => save({ name: textOf(given, "name") }),
  });
}

/** @type {EntryDialog} */
function askToWait(desk, entry) {
  const save = entryEditor(desk, entry);
  return question(desk, {
    title: `Move ${entry.name} to the waiting list?`,
    body: "If that frees a place, it goes to the first of those who are waiting now.",
    confirm: "Move",
    action: () => save({ status: "waiting" }),
  });
}

/** @type {EntryDialog} */
function askForSeed(desk, entry) {
  const save = entryEditor(desk, entry);
  return question(desk, {
    title: `Seed of ${entry.name}`,
    body: numberField("Seed", "seed", {
      min: 1,
      required: true,
      value: entry.seed,
      hint: "1 is the best. The others move to make room.",
    }),
    action: (given) => save({ seed: Number(given.get("seed")) }),
  });
}

/** @type {EntryDialog} */
function askForTable(desk, entry) {
  const save = entryEditor(desk, entry);
  return question(desk, {
    title: `A fixed table for ${entry.name}`,
    body: numberField("Table", "fixed_table", {
      min: 1,
      value: entry.fixed_table,
      hint: "For someone who can't move easily. Their matches wait for it. Blank: any table.",
    }),
    action: (given) => save({ fixed_table: numberOrNull(textOf(given, "fixed_table")) }),
  });
}

/**
 * @param {Desk} desk
 * @param {Schema["Entry"]} entry
 * @param {Schema["Team"] | undefined} team
 * @param {Schema["Player"][]} players
 */
function askForStandIns(desk, entry, team, players) {
  const save = entryEditor(desk, entry, players);
  const playing = entry.stand_in_ids.length ? entry.stand_in_ids : (team?.player_ids ?? []);
  /** @type {(label: string, index: number) => Child} */
  const seat = (label, index) =>
    textField(label, "player_names", {
      required: false,
      list: "players",
      value: players.find(({ id }) => id === playing[index])?.name,
    });
  return question(desk, {
    title: `Who plays for ${entry.name}?`,
    body: [
      columns((team ? ["Player 1", "Player 2"] : ["Stand-in"]).map(seat)),
      el("p", { class: "hint" }, "For the games to come. Clear the names to go back to the entry's own."),
      suggestions("players", players),
    ],
    action: (given) => save({ stand_ins: textsOf(given, "player_names").filter(Boolean) }),
  });
}

/** @type {EntryDialog} */
function askToRemove(desk, entry) {
  const path = `/v1/entries/${entry.id}`;
  return question(desk, {
    title: `Remove ${entry.name} from the list?`,
    body: entry.signed_up
      ? "Their contact and their link go too, and so do the names that they brought to the league."
      : "They stay in the league, and can be entered again.",
    confirm: "Remove",
    danger: true,
    action: () =>
      asOpened(desk, path, entry, {
        objection: (now) => now.checked_in && !entry.checked_in && `${now.name} has just been checked in.`,
        send: ({ version }) => desk.api.delete(path, { version }),
      }),
    done: `${entry.name} is off the list.`,
  });
}
