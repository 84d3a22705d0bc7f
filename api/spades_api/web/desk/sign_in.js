// The screen for someone who has no token yet.

import { el } from "../common/dom.js";
import { field, inlineForm } from "./parts/forms.js";
import { refresh } from "./screen.js";
import { session, signIn } from "./session.js";

export async function signInScreen() {
  const form = inlineForm(async (given) => {
    const pasted = given.get("token").trim();
    await signIn(new URLSearchParams(pasted.split("#")[1]).get("token") ?? pasted);
    await refresh();
  }, session.refusal);
  session.refusal = null;
  const token = () =>
    el("input", { name: "token", type: "password", required: true, autofocus: true, autocomplete: "current-password" });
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
        form.view(
          "Sign in",
          field("Sign-in link or token", token(), "This browser stays signed in until you sign out."),
        ),
      ),
      el(
        "section",
        { class: "stack tight muted" },
        el("h2", {}, "Where is my link?"),
        el(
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
