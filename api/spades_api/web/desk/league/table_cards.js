// The league's table cards, which are printed once and switched on for each night.

import { plural } from "../../common/words.js";
import { button, more, question } from "../parts/actions.js";
import { columns, numberField, numberOrNull, optionsOf, selectField, textOf } from "../parts/forms.js";
import { card, item, list } from "../parts/layout.js";
import { openPage } from "../parts/links.js";

/** @import { Desk } from "../desk.js" */

const MOST_TABLES = 1024;

/**
 * @param {Desk} desk
 * @param {Schema["League"]} league
 * @param {Schema["Tournament"][]} tournaments Those to offer.
 */
export async function tableCardsCard(desk, league, tournaments) {
  const path = /** @type {const} */ (`/v1/leagues/${league.id}/table-cards`);
  const { tables, tournament_id: onId, version } = await desk.api.get(path);
  const on = onId ? await desk.api.get(`/v1/tournaments/${onId}`) : null;
  const night = on?.status === "finished" ? null : on;
  const open = tournaments.filter((one) => one.status !== "finished" && one.tables);

  const print = () =>
    question(desk, {
      title: "Print league cards",
      body: [
        columns(
          numberField("From table", "first", { min: 1, max: MOST_TABLES, required: true, value: 1 }),
          numberField("To table", "last", {
            min: 1,
            max: MOST_TABLES,
            required: true,
            value: tables.at(-1) ?? tournaments[0]?.tables ?? 4,
          }),
        ),
      ],
      confirm: "Make cards",
      action: (given) =>
        openPage(desk, `/leagues/${league.id}/cards?first=${textOf(given, "first")}&last=${textOf(given, "last")}`),
    });
  const switchOver = () =>
    question(desk, {
      title: "Which night are the cards for?",
      body: selectField("Tournament", "night", optionsOf(open, "None: switch them off"), night?.id ?? open[0]?.id, {
        hint: "They then reach no other. Only unfinished tournaments with numbered tables are listed.",
      }),
      action: (given) => desk.api.put(path, { tournament_id: numberOrNull(textOf(given, "night")) }, { version }),
    });
  const revoke = () =>
    question(desk, {
      title: "Revoke all the league's cards?",
      body: "Every one of them stops working for good. You can then print new ones.",
      confirm: "Revoke",
      danger: true,
      action: () => desk.api.delete(path, { version }),
    });

  return () =>
    (tournaments.length > 0 || tables.length > 0) &&
    card(
      "League cards",
      button("Print league cards", print, { class: "small" }),
      list([
        item("cards", {
          title: tables.length ? `Cards for ${plural(tables.length, "table")}` : "None printed",
          detail: tables.length
            ? night
              ? `Switched on for ${night.name}`
              : "No night is on"
            : "Print table cards once, and switch them on for each night.",
          actions: tables.length > 0 && [
            button("Switch", switchOver, { about: "league cards", class: "small" }),
            more("League cards", [["Revoke them all", revoke]]),
          ],
        }),
      ]),
    );
}
