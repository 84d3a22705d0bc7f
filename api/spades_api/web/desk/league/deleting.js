// Deleting a league, and the admin's list of those that can be restored.

import { el } from "../../common/dom.js";
import { refusal } from "../../common/problems.js";
import { button, question } from "../parts/actions.js";
import { checkbox, textField, textOf } from "../parts/forms.js";
import { card, item, list, when } from "../parts/layout.js";
import { withProgress } from "../parts/progress.js";

/** @import { Desk } from "../desk.js" */

const PATIENCE_MS = 300_000;
const RESTORABLE = "The server's admin can restore it for 30 days, and then it is erased.";
const nameField = () => textField("Type its name to confirm", "confirm_name");

/**
 * @param {Desk} desk
 * @param {Schema["League"]} league
 * @param {FormData} given
 * @param {boolean} permanent
 */
function remove(desk, league, given, permanent) {
  if (textOf(given, "confirm_name") !== league.name) throw refusal("That is not this league's name.");
  const options = { query: { confirm_name: league.name, permanent }, timeout: PATIENCE_MS };
  return withProgress(permanent ? "Erasing" : "Deleting", desk.api.delete(`/v1/leagues/${league.id}`, options));
}

/**
 * @param {Desk} desk
 * @param {Schema["League"]} league
 */
export function askToDelete(desk, league) {
  return question(desk, {
    title: `Delete ${league.name}?`,
    body: [
      el("p", {}, `It vanishes at once, with all its games, and its links stop working. ${RESTORABLE}`),
      nameField(),
      checkbox("Erase it now, so that it can't be restored", "permanent", false, {
        hint: "Only for the admin, or the link that the league was created with.",
      }),
    ],
    confirm: "Delete",
    danger: true,
    action: async (given) => {
      await remove(desk, league, given, given.has("permanent"));
      await desk.go("/");
    },
  });
}

/**
 * @param {Desk} desk
 * @param {Schema["League"][]} leagues
 */
export function deletedLeaguesCard(desk, leagues) {
  /** @param {Schema["League"]} league */
  const restore = async (league) => {
    await desk.api.post(`/v1/leagues/${league.id}/restore`);
    await desk.go(`/leagues/${league.id}`);
  };
  /** @param {Schema["League"]} league */
  const erase = (league) =>
    question(desk, {
      title: `Erase ${league.name}?`,
      body: [el("p", {}, "It can't be restored afterwards, except from an earlier backup."), nameField()],
      confirm: "Erase",
      danger: true,
      action: (given) => remove(desk, league, given, true).then(() => desk.refresh()),
    });
  /** @param {Schema["League"]} league */
  const row = (league) =>
    item(league.id, {
      title: league.name,
      detail: ["Deleted ", league.deleted_at && when(league.deleted_at)],
      actions: [
        button("Restore", () => restore(league), { about: league.name, class: "small" }),
        button("Erase now", () => erase(league), { about: league.name, class: "small quiet" }),
      ],
    });
  return card(
    "Deleted leagues",
    null,
    el(
      "p",
      { class: "muted" },
      "Each is erased 30 days after it was deleted. Restoring one makes its links work again.",
    ),
    list(leagues.map(row)),
  );
}
