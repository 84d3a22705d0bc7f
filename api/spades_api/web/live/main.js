// Keeps a page up to date by polling its fragment.

import { toast } from "../common/dialogs.js";
import { el, update } from "../common/dom.js";
import { fragmentAddress, parsed } from "../common/fragments.js";
import { poll } from "../common/poll.js";
import { runClocks, showTimes } from "../common/times.js";
import { reloadOnNewToken } from "../common/token.js";
import { api, carryToken, forgetToken, learnRole, moveTo } from "./pass.js";

const live = document.getElementById("live");
const connection = document.getElementById("connection");
let following = null;

function follow() {
  following?.stop();
  following = poll(api, fragmentAddress(), show, { onProblem });
}

function show(html) {
  const fresh = parsed(html);
  showTimes(fresh);
  carryToken(fresh);
  document.title = fresh.title;
  connection.textContent = "";
  update(live, [...fresh.getElementById("live").childNodes]);
}

function onProblem(problem) {
  connection.textContent = problem?.retryable ? "No connection. Trying again…" : "";
  if (!problem || problem.retryable) return;
  if (problem.status === 401 && api.token) {
    // A public league needs no token, so a revoked one must not shut the reader out of it.
    forgetToken();
    return follow();
  }
  const [title, advice] =
    problem.status === 422
      ? ["This address asks for something that isn't there", problem.detail]
      : [
          "This page needs a viewer link",
          "It is private, or it doesn't exist. The league's organizer can give you a link.",
        ];
  document.title = "Spades";
  update(live, el("div", { id: "refusal", class: "card stack narrow" }, el("h1", {}, title), el("p", {}, advice)));
}

live.addEventListener("change", ({ target }) => {
  moveTo(`?${new URLSearchParams(new FormData(target.form))}`);
  follow();
});

live.addEventListener("click", (event) => {
  const link = event.target.closest("a[download]");
  if (!link || !api.token) return;
  event.preventDefault();
  api.download(link.getAttribute("href"), link.download).catch((problem) => toast(problem.detail, "error"));
});

document.documentElement.classList.add("scripted");
reloadOnNewToken();
showTimes(live);
runClocks();
learnRole().then(follow);
