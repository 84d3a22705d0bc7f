// The waiting list, an entry's private link, and sign-ups that may be someone whom the league knows.

import { el } from "../../common/dom.js";
import { button, change, more, question } from "../parts/actions.js";
import { badge, card, item, list } from "../parts/layout.js";
import { issue, showLink } from "../parts/links.js";

/** @import { Desk } from "../desk.js" */
/** @import { Member } from "../league/roster.js" */
/** @import { Choice } from "../parts/actions.js" */

/** @typedef {{ kind: "players" | "teams", newcomer: Member, known: Member }} Namesakes */

const NUMBER = / \(\d+\)$/;

/**
 * @param {Desk} desk
 * @param {Schema["Entry"][]} waiting
 * @param {boolean} admits Whether the tournament can still take an entry.
 * @param {(entry: Schema["Entry"]) => { detail: Child, choices: Choice[] }} about
 */
export function waitingCard(desk, waiting, admits, about) {
  /** @param {Schema["Entry"]} entry */
  function row(entry) {
    const { id, name, version } = entry;
    const { detail, choices } = about(entry);
    const admit = () =>
      change(desk, desk.api.patch(`/v1/entries/${id}`, { status: "active" }, { version }), `${name} is in.`);
    return item(id, {
      lead: entry.place_in_line,
      title: name,
      detail,
      actions: [admits && button("Admit", admit, { about: name, class: "small" }), more(name, choices)],
    });
  }
  return (
    waiting.length > 0 &&
    card(
      ["Waiting list ", badge(waiting.length)],
      null,
      el(
        "p",
        { class: "hint" },
        "Until the start, a freed place goes to the first in line. You can also admit someone to a full field.",
      ),
      list(waiting.map(row)),
    )
  );
}

/** @type {(desk: Desk, entry: Schema["Entry"]) => Promise<void>} */
export async function askForLink(desk, entry) {
  let link = /** @type {Awaited<ReturnType<typeof issue>> | null} */ (null);
  await question(desk, {
    title: `A new private link for ${entry.name}?`,
    body: "Any link that they have now stops working.",
    confirm: "Make link",
    action: async () => {
      link = await issue(desk, `/v1/entries/${entry.id}/link`);
    },
  });
  if (!link) return;
  const advice = "It shows where they play, and lets them score their matches, or withdraw before the start.";
  await showLink(desk, `The link of ${entry.name}`, link, advice);
}

/**
 * Pairs each "Mike (2)" who signed up with the league's "Mike", unless he is entered too and so is someone else.
 *
 * @param {Schema["Entry"][]} entries
 * @param {Schema["Team"][]} teams
 * @param {Schema["Player"][]} players
 * @param {Schema["FormerName"][]} formerNames
 * @returns {Namesakes[]}
 */
export function namesakesIn(entries, teams, players, formerNames) {
  const membersOf = new Map(teams.map((team) => [team.id, team.player_ids]));
  /** @param {string} name */
  const keyOf = (name) => name.toLowerCase().replace(/[\s'’]/g, "");

  /** @type {(kind: Namesakes["kind"], everyone: Member[], idsOf: (entry: Schema["Entry"]) => (number | null)[]) => Namesakes[]} */
  function among(kind, everyone, idsOf) {
    const byId = new Map(everyone.map((one) => [one.id, one]));
    const byName = new Map([
      ...formerNames.flatMap((former) => {
        const owner = byId.get((kind === "teams" ? former.team_id : former.player_id) ?? 0);
        return owner ? [/** @type {const} */ ([keyOf(former.name), owner])] : [];
      }),
      ...everyone.map((one) => /** @type {const} */ ([keyOf(one.name), one])),
    ]);
    const entered = new Set(entries.flatMap(idsOf));
    return entries
      .filter((entry) => entry.signed_up)
      .flatMap(idsOf)
      .flatMap((id) => {
        const newcomer = byId.get(id ?? 0);
        const known = newcomer && NUMBER.test(newcomer.name) && byName.get(keyOf(newcomer.name.replace(NUMBER, "")));
        return known && !entered.has(known.id) ? [{ kind, newcomer, known }] : [];
      });
  }
  return [
    ...among("players", players, (entry) => membersOf.get(entry.team_id ?? 0) ?? [entry.player_id]),
    ...among("teams", teams, (entry) => [entry.team_id]),
  ];
}

/** @type {(desk: Desk, namesakes: Namesakes[], players: Schema["Player"][]) => Child} */
export function namesakesCard(desk, namesakes, players) {
  /** @param {Member} member */
  const lineupOf = (member) =>
    "player_ids" in member
      ? member.player_ids
          .map((id) => players.find((one) => one.id === id)?.name)
          .sort()
          .join(" & ")
      : "";

  /** @param {Namesakes} pair */
  function row({ kind, newcomer, known }) {
    const differs = lineupOf(known) && lineupOf(newcomer) && lineupOf(known) !== lineupOf(newcomer);
    const lineup = differs
      ? ` The team will be ${lineupOf(known)}, and not ${lineupOf(newcomer)}. Merge returning players first.`
      : "";
    const merge = () =>
      question(desk, {
        title: `Merge ${newcomer.name} into ${known.name}?`,
        body: `Their entry and results pass to ${known.name}. This can't be undone.${lineup}`,
        confirm: "Merge",
        danger: true,
        action: () =>
          desk.api.post(`/v1/${kind}/${known.id}/merge`, { duplicate_id: newcomer.id }, { version: known.version }),
        done: "Merged.",
      });
    return item(`${kind} ${newcomer.id}`, {
      title: newcomer.name,
      detail: `The league already has ${kind === "teams" ? "the team " : ""}${known.name}.`,
      actions: button("Merge", merge, { about: newcomer.name, class: "small" }),
    });
  }
  return (
    namesakes.length > 0 &&
    card(
      "Played here before?",
      null,
      el(
        "p",
        { class: "hint" },
        "Merge those who are returning, so that they keep their record. Rename anyone who is new.",
      ),
      list(namesakes.map(row)),
    )
  );
}
