// The sign-up form on a tournament's page, and the private links that this phone remembers.

/** @import { Api } from "../common/api.js" */
/** @import { Stored } from "../common/storage.js" */

import { asProblem, idempotencyKey } from "../common/api.js";
import { notice, toast } from "../common/dialogs.js";
import { el, fill, update } from "../common/dom.js";
import { explain } from "../common/problems.js";
import { stored } from "../common/storage.js";

/** @typedef {{ team: string, first: string, second: string, contact: string }} Typed */
/** @typedef {{ id: number, name: string, url: string }} Kept */

const BLANK = { team: "", first: "", second: "", contact: "" };
const UNSURE = "We haven't heard whether that went through. Send it again: you will be signed up only once.";

export class SignUpForm {
  #api;
  /** @type {DOMStringMap} */
  #terms = {};
  /** @type {Typed} */
  #typed = { ...BLANK };
  #sending = false;
  #another = false;
  #refusal = "";
  /** @type {Schema["SignUp"] | null} */
  #made = null;
  /** @type {Stored<Kept[]>} */
  #links;
  /**
   * A sign-up that has had no answer. It is sent again as it was, with its key, even after a reload.
   *
   * @type {Stored<{ key: string, typed: Typed }>}
   */
  #unanswered;

  /** @param {Api} api */
  constructor(api) {
    const id = location.pathname.split("/")[2];
    this.#api = api;
    this.#links = stored(`sign-ups.${id}`, "localStorage");
    this.#unanswered = stored(`signing-up.${id}`, "localStorage");
  }

  /** @param {ParentNode} page A page, or a fragment that is about to be patched into it. */
  drawIn(page) {
    const slot = page.querySelector("#sign-up");
    if (!(slot instanceof HTMLElement)) return;
    this.#terms = { ...slot.dataset };
    fill(slot, this.#view());
  }

  #redraw() {
    const slot = document.getElementById("sign-up");
    if (slot) update(slot, this.#view());
  }

  /** @param {Event} event */
  async #send(event) {
    event.preventDefault();
    if (this.#sending) return;
    const { key, typed } = this.#unanswered.read() ?? { key: idempotencyKey(), typed: this.#typed };
    const names = [typed.first, typed.second].map((name) => name.trim()).filter(Boolean);
    const body = { team_name: typed.team.trim() || null, player_names: names, contact: typed.contact.trim() || null };
    this.#unanswered.write({ key, typed });
    [this.#sending, this.#refusal, this.#typed] = [true, "", typed];
    this.#redraw();
    try {
      const made = await this.#api.post(`/v1/tournaments/${this.#terms.tournament}/sign-ups`, body, { key });
      const others = (this.#links.read() ?? []).filter(({ url }) => url !== made.url);
      this.#links.write([...others, { id: made.id, name: made.name, url: made.url }]);
      this.#unanswered.write(null);
      [this.#made, this.#typed, this.#another] = [made, { ...BLANK }, false];
    } catch (thrown) {
      const problem = asProblem(thrown);
      if (!problem.retryable) this.#unanswered.write(null);
      this.#refusal = problem.status ? explain(problem) : "";
    } finally {
      this.#sending = false;
      this.#redraw();
      document.getElementById("signed-up")?.focus();
    }
  }

  #view() {
    const links = this.#links.read() ?? [];
    const { open, closesAt } = this.#terms;
    const isOpen = open !== undefined && !(closesAt && Date.parse(closesAt) <= this.#api.now());
    const showsForm = Boolean(this.#unanswered.read()) || (isOpen && (this.#another || !links.length));
    const again = () => {
      [this.#another, this.#made] = [true, null];
      this.#redraw();
    };
    return [
      links.map((link) => this.#link(link)),
      showsForm && this.#form(),
      !showsForm && this.#refusal && notice("error", this.#refusal),
      !showsForm && isOpen && el("p", {}, el("button", { class: "quiet", onclick: again }, "Sign up someone else")),
      !showsForm && !isOpen && open !== undefined && el("p", { class: "notice" }, "Sign-up has closed."),
    ];
  }

  /** @param {Kept} link */
  #link({ id, name, url }) {
    const made = this.#made?.url === url ? this.#made : null;
    const { pathname, hash } = new URL(url);
    const forget = () => {
      this.#links.write((this.#links.read() ?? []).filter((other) => other.url !== url));
      this.#redraw();
    };
    /** @param {{ currentTarget: HTMLElement }} event */
    function copy({ currentTarget }) {
      currentTarget.closest("section")?.querySelector("input")?.select();
      // The clipboard API is missing on plain HTTP.
      toast(document.execCommand("copy") ? "Copied." : "Copy it from the box.");
    }
    const news = made?.place_in_line ? `is number ${made.place_in_line} on the waiting list` : "is signed up";
    const remembered = this.#links.lasts() ? "This phone remembers it, but save a copy" : "Save it now";
    return el(
      "section",
      { class: "card stack", "data-key": id },
      el("h2", made ? { id: "signed-up", tabindex: -1 } : {}, made ? `${name} ${news}` : `Your sign-up: ${name}`),
      made?.player_names.length === 2 && el("p", { class: "name" }, made.player_names.join(" & ")),
      labelled(
        "Your private link",
        el("input", { readonly: true, value: url }),
        `It shows where you play, and lets you withdraw. ${remembered}, and share it only with your partner.`,
      ),
      el(
        "p",
        { class: "row" },
        el("a", { class: "button primary", href: pathname + hash }, "Open my page"),
        el("button", { onclick: copy }, "Copy"),
        !made &&
          el("button", { class: "quiet", onclick: () => confirm(`Forget the link of ${name}?`) && forget() }, "Forget"),
      ),
    );
  }

  #form() {
    const unanswered = this.#unanswered.read();
    const typed = unanswered?.typed ?? this.#typed;
    const [teams, full] = [this.#terms.teams !== undefined, this.#terms.full !== undefined];
    /** @type {(label: string, name: keyof Typed, hint?: string) => HTMLElement} */
    const box = (label, name, hint) =>
      labelled(
        label,
        el("input", {
          name,
          value: typed[name],
          // A team's name would be dropped without a partner, so it asks for one.
          required: name === "first" || (name === "second" && Boolean(typed.team.trim())),
          readonly: Boolean(unanswered),
          maxlength: name === "contact" ? 200 : 100,
          autocomplete: name === "first" ? "name" : "off",
          oninput: ({ currentTarget }) => {
            this.#typed = { ...this.#typed, [name]: currentTarget.value };
            if (name === "team") this.#redraw();
          },
        }),
        hint,
      );
    const action = unanswered ? "Send again" : full ? "Join the waiting list" : "Sign up";
    return el(
      "form",
      { id: "sign-up-form", class: "card stack", onsubmit: (event) => this.#send(event) },
      el("h2", {}, "Sign up"),
      box("Your name", "first", "Names are shown to everyone who can see this page."),
      teams &&
        box(
          "Your partner's name",
          "second",
          "No partner? Leave this and the team's name blank, to be drawn with someone.",
        ),
      teams && box("Team name", "team"),
      box("Phone or email", "contact", "Only the organizers see this."),
      el(
        "div",
        { class: "stack tight" },
        this.#refusal && notice("error", this.#refusal),
        unanswered && !this.#sending && notice("warning", UNSURE),
      ),
      el("button", { class: "primary" }, this.#sending ? "Sending…" : action),
    );
  }
}

/** @type {(label: string, control: Child, hint?: string) => HTMLElement} */
const labelled = (label, control, hint) =>
  el("label", { class: "field" }, el("span", {}, label), control, hint && el("span", { class: "hint" }, hint));
