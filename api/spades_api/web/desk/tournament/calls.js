// The tables and entries that are asking for the organizer.

import { LONGEST_NOTE, REASONS } from "../../common/calling.js";
import { el } from "../../common/dom.js";
import { resultInWords } from "../../common/sign_off.js";
import { plural, versus } from "../../common/words.js";
import { button, change, question } from "../parts/actions.js";
import { textField, textOf } from "../parts/forms.js";
import { card, dotted, item, list, when } from "../parts/layout.js";
import { matchesOnFloor } from "./facts.js";
import { correct } from "./match_results.js";
import { askToSignOff } from "./signing_off.js";

/** @import { Desk } from "../desk.js" */

const MOST_SHOWN = 20;

/**
 * Returns a view of the open calls, with the longest wait first.
 *
 * @param {Desk} desk
 * @param {number} tournamentId
 * @param {Schema["Floor"]} [floor] Its matches need not be read again.
 * @returns {Promise<View>}
 */
export async function callsCard(desk, tournamentId, floor) {
  const calls = (await desk.api.all(`/v1/tournaments/${tournamentId}/organizer-calls`, { status: "open" })).reverse();
  const shown = calls.slice(0, MOST_SHOWN);
  const onFloor = floor ? [...matchesOnFloor(floor), ...floor.awaiting_sign_off] : [];
  // A call outlives a match that is dropped.
  const matches = await Promise.all(
    shown.map(
      ({ match_id: id }) =>
        onFloor.find((match) => match.id === id) ?? (id ? desk.api.get(`/v1/matches/${id}`).catch(() => null) : null),
    ),
  );

  /** @type {(call: Schema["OrganizerCall"], index: number) => Child} */
  function row(call, index) {
    const match = matches[index];
    const about = [call.table && `Table ${call.table}`, call.entry_name].filter(Boolean).join(", ") || "A match";
    const decided = match?.status === "finished" && match.game_ids.length > 0;
    /** @param {string} [reply] */
    const answer = (reply) => desk.api.post(`/v1/organizer-calls/${call.id}/answer`, { reply });
    const askForReply = () =>
      question(desk, {
        title: `Reply to ${about}`,
        body: textField("Reply", "reply", { maxlength: LONGEST_NOTE }),
        confirm: "Send",
        action: (given) => answer(textOf(given, "reply")),
      });
    return item(call.id, {
      title: `${about}: ${REASONS[call.reason]}`,
      detail: [
        call.note && el("p", { dir: "auto" }, `“${call.note}”`),
        dotted(when(call.created_at, "since"), match && (decided ? resultInWords(match) : versus(match))),
      ],
      actions: [
        decided && button("Correct", () => correct(desk, match), { about, class: "small" }),
        match?.awaiting_sign_off && button("Sign off", () => askToSignOff(desk, match), { about, class: "small" }),
        button("Reply", askForReply, { about, class: "small" }),
        button("On my way", () => change(desk, answer("On my way.")), { about, class: "small primary" }),
      ],
    });
  }

  return () =>
    el(
      "div",
      { id: "calls", class: "calls", "aria-live": "polite", hidden: !calls.length },
      calls.length > 0 &&
        card(
          `${plural(calls.length, "call")} for the organizer`,
          null,
          list(shown.map(row)),
          calls.length > shown.length && el("p", { class: "muted small" }, "The rest appear as you answer these."),
        ),
    );
}
