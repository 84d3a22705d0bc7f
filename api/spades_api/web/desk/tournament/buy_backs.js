// Buy-backs: the tournament's limit, and an entry's choices.

import { question } from "../parts/actions.js";
import { withConsent } from "../parts/consent.js";
import { editor } from "../parts/editing.js";
import { numberField } from "../parts/forms.js";
import { setting } from "../parts/layout.js";

/** @import { Desk } from "../desk.js" */
/** @import { Choice } from "../parts/actions.js" */

const MEANINGS = {
  fresh_record: "A buy-back starts an entry's record here afresh. Its games stay in the league.",
  vacant_place: "A buy-back puts an entry that is out into the empty side of a bye, while one is left.",
};

/** @type {(desk: Desk, tournament: Schema["Tournament"]) => Child} */
export function buyBackSetting(desk, tournament) {
  const way = desk.formats.of(tournament.stages[0]).buy_back;
  const limit = tournament.max_buy_backs;
  if (!way) return null;
  return setting("Buy-backs", limit ? `Up to ${limit} for each entry` : "None", () => {
    const save = editor(desk.api, `/v1/tournaments/${tournament.id}`, tournament);
    return question(desk, {
      title: "Buy-backs",
      body: numberField("Most for each entry", "limit", { min: 0, required: true, value: limit, hint: MEANINGS[way] }),
      action: (given) => save({ max_buy_backs: Number(given.get("limit")) }),
    });
  });
}

/** @type {(desk: Desk, tournament: Schema["Tournament"], entry: Schema["Entry"]) => Choice[]} */
export function buyBackChoices(desk, { stages: [stage], max_buy_backs: limit }, entry) {
  const way = desk.formats.of(stage).buy_back;
  if (!way) return [];
  const [path, { name, version }] = [`/v1/entries/${entry.id}/re-enter`, entry];
  const buy = () =>
    question(desk, {
      title: `Buy ${name} back in?`,
      body: MEANINGS[way],
      confirm: "Buy back",
      action: () => desk.api.post(path, undefined, { version }),
      done: `${name} is back in.`,
    });
  const undo = () =>
    question(desk, {
      title: `Undo the buy-back of ${name}?`,
      body: "This works until they begin another game.",
      confirm: "Undo",
      action: () => withConsent(desk, (query) => desk.api.delete(path, { query, version })),
    });
  return [
    stage.status === "running" && entry.status === "active" && entry.buy_backs < limit && ["Buy back in", buy],
    entry.buy_backs > 0 && ["Undo its buy-back", undo],
  ];
}
