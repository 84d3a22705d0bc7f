// Deleting a league, and the admin's list of those that can be restored.

import { el } from "../../common/dom.js";
import { api } from "../client.js";
import { button, question } from "../parts/actions.js";
import { checkbox, textField } from "../parts/forms.js";
import { card, item, list, when } from "../parts/layout.js";
import { refusal } from "../../common/problems.js";
import { go, refresh } from "../screen.js";

const RESTORABLE = "The server's admin can restore it for 30 days, and then it is erased.";
const nameField = () => textField("Type its name to confirm", "confirm_name");

function remove(league, given, permanent) {
  if (given.get("confirm_name").trim() !== league.name) throw refusal("That is not this league's name.");
  return api.delete(`/v1/leagues/${league.id}`, { query: { confirm_name: league.name, permanent } });
}

export function askToDelete(league) {
  return question({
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
      await remove(league, given, given.has("permanent"));
      await go("/");
    },
  });
}

export function deletedLeaguesCard(leagues) {
  const restore = async (league) => {
    await api.post(`/v1/leagues/${league.id}/restore`);
    await go(`/leagues/${league.id}`);
  };
  const erase = (league) =>
    question({
      title: `Erase ${league.name}?`,
      body: [el("p", {}, "It can't be restored afterwards, except from an earlier backup."), nameField()],
      confirm: "Erase",
      danger: true,
      action: (given) => remove(league, given, true).then(refresh),
    });
  const row = (league) =>
    item(league.id, {
      title: league.name,
      detail: ["Deleted ", when(league.deleted_at)],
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
