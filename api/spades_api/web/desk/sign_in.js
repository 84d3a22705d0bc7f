// The screen for someone who has no token yet.

import { Api, idempotencyKey } from "../common/api.js";
import { notice } from "../common/dialogs.js";
import { el } from "../common/dom.js";
import { explain } from "../common/problems.js";
import { withToken } from "../common/token.js";
import { newLeagueForm } from "./league/new_league.js";
import { field, inlineForm } from "./parts/forms.js";
import { card } from "./parts/layout.js";
import { showLink } from "./parts/links.js";

/** @import { Desk } from "./desk.js" */

const KEEP_IT =
  "This link is the only key to your league, and there is no password to reset. Save it somewhere safe now. " +
  "Whoever has it can change everything.";

/** @param {Desk} desk */
export async function signInScreen(desk) {
  const typed = desk.state("token", "");
  const form = inlineForm(desk, "sign in", async () => {
    const pasted = typed.state.trim();
    desk.session.change({ refusal: null });
    await desk.session.signIn(new URLSearchParams(pasted.split("#")[1]).get("token") ?? pasted);
    await desk.refresh();
    typed.set("");
  });
  const signUp = document.querySelector("meta[name=open-signup]") && (await signUpForm(desk));
  const token = () =>
    el("input", {
      name: "token",
      type: "password",
      required: true,
      autofocus: true,
      autocomplete: "current-password",
      value: typed.state,
      oninput: ({ currentTarget }) => typed.set(currentTarget.value),
    });
  return () =>
    el(
      "div",
      { class: "stack narrow" },
      el(
        "header",
        { class: "hero stack tight" },
        el("h1", { tabindex: -1 }, "Organizer's desk"),
        el("p", {}, "Run a league or a tournament night: names in, tables called, scores out."),
      ),
      el(
        "section",
        { class: "card" },
        form(
          "Sign in",
          field("Sign-in link or token", token(), "This browser stays signed in until you sign out."),
          desk.session.state.refusal && notice("error", explain(desk.session.state.refusal)),
        ),
      ),
      signUp && card("Or start a league of your own", null, signUp()),
      el(
        "section",
        { class: "stack tight muted" },
        el("h2", {}, "Where is my link?"),
        signUp
          ? el("p", {}, "It was shown when you created your league. If it is lost, ask whoever runs this server.")
          : el(
              "p",
              {},
              el("code", {}, "spades serve"),
              " prints one the first time it starts. If it is lost, ",
              el("code", {}, "spades token"),
              " makes a new token.",
            ),
        el("p", {}, "Helping with someone else's league? Ask them to invite you from its Access tab."),
      ),
    );
}

/** @param {Desk} desk */
function signUpForm(desk) {
  // If the answer is lost, only the same key gets the league's token again, so it must outlast a reload.
  const attempt = desk.state("sign-up", { request: "", key: "" }, { keep: true });
  return newLeagueForm(desk, false, async (body) => {
    const request = JSON.stringify(body);
    if (request !== attempt.state.request) attempt.set({ request, key: idempotencyKey() });
    const { id, token } = await new Api().post("/v1/leagues", body, { key: attempt.state.key });
    await desk.session.signIn(token ?? "");
    attempt.set({ request: "", key: "" });
    await desk.go(`/leagues/${id}`);
    await showLink(
      desk,
      "Keep your sign-in link",
      { url: withToken(`${location.origin}/desk`, token), token },
      KEEP_IT,
    );
  });
}
