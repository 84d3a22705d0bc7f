// Next week's night: copy the last one, tick who came, and start.

import { el } from "../../common/dom.js";
import { refusal } from "../../common/problems.js";
import { question } from "../parts/actions.js";
import { checkbox, field, textField, textOf, textsOf } from "../parts/forms.js";

/** @import { Desk } from "../desk.js" */

/**
 * The copy stays if the dialog is closed, to be set up and started in the usual way.
 *
 * @param {Desk} desk
 * @param {Schema["Tournament"]} source
 */
export async function playAgain(desk, source) {
  const { api } = desk;
  const copy = await api.post(`/v1/tournaments/${source.id}/copy`, {});
  const path = /** @type {const} */ (`/v1/tournaments/${copy.id}`);
  const cardsPath = /** @type {const} */ (`/v1/leagues/${copy.league_id}/table-cards`);
  const [listed, cards] = await Promise.all([api.all(`${path}/entries`), api.get(cardsPath)]);
  const holder = cards.tournament_id ? await api.get(`/v1/tournaments/${cards.tournament_id}`) : null;
  const inUse = holder?.status === "running" && holder;
  const guestsAreTeams = copy.takes_teams && listed.every((entry) => entry.team_id);
  /** @type {Map<string, number>} The entries of the guests, so that a second try adds nobody twice. */
  const guests = new Map();

  /** @param {FormData} given */
  async function settleField(given) {
    const names = new Set(
      textOf(given, "guests")
        .split("\n")
        .flatMap((name) => name.trim() || []),
    );
    for (const [name, id] of [...guests].filter(([name]) => !names.has(name))) {
      await api.delete(`/v1/entries/${id}`);
      guests.delete(name);
    }
    const fresh = [...names].filter((name) => !guests.has(name));
    if (fresh.length) {
      const entries = fresh.map((name) => ({ [guestsAreTeams ? "team_name" : "player_name"]: name, checked_in: true }));
      const { items } = await api.post(`${path}/entries`, { entries });
      for (const [index, { id }] of items.entries()) guests.set(fresh[index], id);
    }
    const here = new Set(textsOf(given, "here").map(Number));
    const shown = (await api.all(`${path}/entries`)).filter(({ id }) => listed.some((one) => one.id === id));
    const absent = shown.filter(({ id }) => !here.has(id));
    await api.post(`${path}/check-in`, { entry_ids: shown.flatMap(({ id }) => (here.has(id) ? id : [])) });
    for (const { id } of absent.filter((entry) => entry.checked_in))
      await api.patch(`/v1/entries/${id}`, { checked_in: false });
    // With check-in, the absent stay on the list: they can come late, and next week's copy has them.
    await api.patch(path, { name: textOf(given, "name"), ...(absent.length > 0 && { check_in: true }) });
  }

  /** @param {FormData} given */
  async function start(given) {
    if ((await api.get(path)).status === "registering") {
      await settleField(given);
      const drawn = (await api.all(`${path}/entries`)).filter((entry) => entry.in_draw);
      const alone = copy.takes_teams ? drawn.filter((entry) => !entry.team_id).length : 0;
      if (alone % 2) throw refusal("One player would have no partner. Add a guest, or leave someone out.");
      if (alone) await api.post(`${path}/team-draw`, {});
      await api.post(`/v1/stages/${copy.stages[0].id}/start`, { by_lot: source.stages[0].by_lot });
    }
    if (given.has("cards")) await api.put(cardsPath, { tournament_id: copy.id }, { version: cards.version });
  }

  await question(desk, {
    title: "Who is here?",
    body: [
      textField("Name of the night", "name", { value: copy.name }),
      el(
        "fieldset",
        {},
        el("legend", {}, "Untick anyone who has not come"),
        el(
          "div",
          { class: "fields" },
          listed.map(({ id, name, status }) => status === "active" && checkbox(name, "here", true, { value: id })),
        ),
      ),
      field(
        "Guests",
        el("textarea", { name: "guests", rows: 2 }),
        `One ${guestsAreTeams ? "team" : "player"} on each line.`,
      ),
      cards.tables.length > 0 &&
        copy.tables !== null &&
        checkbox("Switch the league's cards on for this night", "cards", !inUse || inUse.id === source.id, {
          hint: inUse
            ? `They would stop working for ${inUse.name}, which has not finished.`
            : cards.tables.length < copy.tables && "Some of its tables have no card.",
        }),
    ],
    confirm: "Start",
    cancel: "Start later",
    action: start,
  });
  await desk.go(`/tournaments/${copy.id}`);
}
