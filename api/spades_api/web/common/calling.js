// Calling the organizer from a table or an entry's page, and hearing the answer.

import { asProblem, idempotencyKey } from "./api.js";
import { ask, notice, toast } from "./dialogs.js";
import { el } from "./dom.js";
import { poll } from "./poll.js";
import { explain } from "./problems.js";
import { stored } from "./storage.js";

/** @import { Api } from "./api.js" */
/** @import { Stored } from "./storage.js" */
/** @typedef {Schema["OrganizerCall"]} Call */

export const LONGEST_NOTE = 200;

/** @type {Record<Call["reason"], string>} */
export const REASONS = {
  dispute: "The score is disputed",
  rules: "A question about the rules",
  missing_player: "A player is missing",
  other: "Something else",
};

/** It asks the server nothing unless this phone has a call to follow. */
export class Caller {
  #api;
  #tournamentId;
  #redraw;
  /** @type {Stored<number>} */
  #kept;
  /** @type {Call | null} */
  #call = null;
  /** @type {ReturnType<typeof poll> | null} */
  #following = null;

  /**
   * @param {Api} api
   * @param {number} tournamentId
   * @param {string} who Tells this caller from others that have used the phone.
   * @param {() => unknown} redraw
   */
  constructor(api, tournamentId, who, redraw) {
    this.#api = api;
    this.#tournamentId = tournamentId;
    this.#redraw = redraw;
    this.#kept = stored(`call.${tournamentId}.${who}`, "localStorage");
    const id = this.#kept.read();
    if (id) this.#follow(id);
  }

  /** How the call stands, if there is one. */
  news() {
    const call = this.#call;
    if (!call) return null;
    const waiting = call.status === "open";
    return el(
      "div",
      { id: "organizer-call", class: "stack tight name", role: "status" },
      waiting
        ? notice("warning", `You have called the organizer. ${REASONS[call.reason]}.`)
        : notice("good", "The organizer has heard you. ", call.reply && el("bdi", {}, `“${call.reply}”`)),
      el(
        "button",
        { type: "button", onclick: () => (waiting ? this.#withdraw(call) : this.#show(null)) },
        waiting ? "Take the call back" : "OK",
      ),
    );
  }

  button() {
    if (this.#call?.status === "open") return null;
    return el("button", { id: "call-organizer", type: "button", onclick: () => this.ask() }, "Call the organizer");
  }

  /** @param {Schema["Match"]} [disputed] */
  ask(disputed) {
    const key = idempotencyKey();
    const reasons = Object.entries(REASONS).map(([value, text]) =>
      el(
        "label",
        { class: "check" },
        el("input", { type: "radio", name: "reason", value, required: true }),
        el("span", {}, text),
      ),
    );
    return ask({
      title: disputed ? "Dispute this result" : "Call the organizer",
      body: [
        disputed
          ? el("p", {}, "This calls the organizer, who can correct the result or sign it off.")
          : el("fieldset", {}, el("legend", {}, "What is it about?"), reasons),
        el(
          "label",
          { class: "field" },
          el("span", {}, disputed ? "What is wrong? (optional)" : "A few words (optional)"),
          el("input", { name: "note", maxlength: LONGEST_NOTE, autocomplete: "off", dir: "auto" }),
        ),
      ],
      confirm: "Call",
      setting: { reader: "table", game: null },
      action: async (given) => {
        const note = String(given.get("note")).trim() || undefined;
        const body = { reason: given.get("reason") ?? "dispute", note, match_id: disputed?.id };
        const call = await this.#api.post(`/v1/tournaments/${this.#tournamentId}/organizer-calls`, body, { key });
        this.#follow(call.id);
        this.#show(call);
        scrollTo(0, 0);
      },
    });
  }

  /** @param {Call} call */
  async #withdraw({ id }) {
    try {
      this.#show(await this.#api.delete(`/v1/organizer-calls/${id}`));
    } catch (thrown) {
      toast(explain(asProblem(thrown)), "error");
    }
  }

  /** @param {number} id */
  #follow(id) {
    this.#following?.stop();
    this.#following = poll(this.#api, `/v1/organizer-calls/${id}`, (/** @type {Call} */ call) => this.#show(call), {
      onProblem: (problem) => problem && !problem.retryable && this.#show(null),
    });
  }

  /** @param {Call | null} call */
  #show(call) {
    if (call?.status !== "open") this.#following?.stop();
    this.#call = call?.status === "withdrawn" ? null : call;
    this.#kept.write(this.#call?.id ?? null);
    this.#redraw();
  }
}
