// A result that awaits sign-off, as its players see it.

import { asProblem } from "./api.js";
import { ask } from "./dialogs.js";
import { el } from "./dom.js";
import { refusal } from "./problems.js";
import { figure, isBestOf } from "./words.js";

/** @import { Api } from "./api.js" */
/** @import { Caller } from "./calling.js" */

/**
 * All that a signer agrees to: who won, and each side's figures.
 *
 * @param {Schema["Match"]} match
 */
export function resultInWords(match) {
  const placed = match.sides.filter(({ name }) => name).sort((one, other) => (one.place ?? 9) - (other.place ?? 9));
  const figures = placed.map(({ name, score, games_won: won, forfeited }) => {
    const tally = isBestOf(match) ? won : score;
    return `${name}${tally === null ? "" : ` ${figure(tally)}`}${forfeited ? " (forfeit)" : ""}`;
  });
  const winner = match.winner === null ? "No single winner" : `${match.sides[match.winner].name} won`;
  return `${winner}: ${figures.join(", ")}.`;
}

/**
 * `send` must name the version that was shown. If the result has changed since, this says so.
 *
 * @param {() => Promise<unknown>} send
 */
export async function signAsSeen(send) {
  try {
    await send();
  } catch (thrown) {
    if (!["version_differs", "no_result_to_sign", "not_the_loser"].includes(asProblem(thrown).code)) throw thrown;
    throw refusal("This result has just been changed, so it was not signed. Close this, and check it.");
  }
}

/**
 * `entryId` is that of the phone's private link. A table's link has none, and can't sign.
 *
 * @param {Schema["Match"]} match
 * @param {{ api: Api, entryId: number | null, caller: Caller | null, refresh: () => unknown }} phone
 */
export function signOffPanel(match, { api, entryId, caller, refresh }) {
  const signers = match.sides.filter((side) => side.may_sign_off);
  const maySign = signers.some((side) => [...side.entry_ids, ...side.formed_from].some((id) => id === entryId));
  const who = [...signers.map(({ name }) => name), "the organizer"].join(" or ");
  const sign = () =>
    ask({
      title: "Sign off this result?",
      body: el("p", { class: "name" }, resultInWords(match)),
      confirm: "Yes, it is right",
      setting: { reader: "table", game: null },
      action: () =>
        signAsSeen(() => api.post(`/v1/matches/${match.id}/sign-off`, undefined, { version: match.version })).finally(
          refresh,
        ),
    });
  const how = entryId || !signers.length ? "" : " Players sign from their own private link, and not from the table's.";
  return el(
    "section",
    { class: "sign-off card stack tight", "data-key": `sign-off ${match.id}` },
    el("h2", {}, maySign ? "Is this result right?" : "Waiting for sign-off"),
    el("p", { class: "name" }, el("b", {}, resultInWords(match))),
    !maySign && el("p", { class: "muted small name" }, `It stands once ${who} signs it off.${how}`),
    el(
      "div",
      { class: "row" },
      maySign && el("button", { type: "button", class: "primary", onclick: sign }, "Sign off"),
      caller && el("button", { type: "button", onclick: () => caller.ask(match) }, "Dispute it"),
    ),
  );
}
