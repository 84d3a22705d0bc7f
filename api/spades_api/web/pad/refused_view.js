// A round that the server would not take. The scorer sees why, and decides.

import { toast } from "../common/dialogs.js";
import { el } from "../common/dom.js";
import { charges, explain, written } from "./names.js";

export function refusedView(session, entry, unsent) {
  const { game, outbox } = session;
  const { round, problem } = unsent;
  // The round as it stands now, which is the one that a correction would replace.
  const recorded = game.rounds[round.number - 1];
  const discard = () => outbox.remove(unsent);
  const retry = () => outbox.amend(unsent, { problem: null, version: game.version });
  const replace = () =>
    session
      .change("PUT", `/rounds/${round.number}`, round, { version: game.version })
      .then(discard, (failure) => toast(explain(failure, game), "error"));
  const button = (text, onclick) => el("button", { onclick }, text);

  if (recorded) {
    return panel(
      `Two phones disagree about round ${round.number}`,
      "Check with the table, and keep the right one.",
      version(game, "On the sheet", recorded, button("Keep the sheet's", discard)),
      version(game, "On this phone", round, button("Use this phone's", replace)),
    );
  }
  const mend = problem.status === 422 ? button("Change it", () => entry.mend(unsent)) : button("Send it again", retry);
  return panel(
    `Round ${round.number} was not recorded`,
    explain(problem, game),
    version(game, "On this phone", round, mend, button("Discard it", discard)),
  );
}

function panel(title, advice, ...versions) {
  return el(
    "section",
    { id: "refused", class: "card stack refused" },
    el("div", { role: "alert" }, el("h2", {}, title), el("p", { class: "name" }, advice)),
    versions,
  );
}

export function version(game, title, round, ...buttons) {
  const line = (side, index) =>
    el(
      "li",
      {},
      el("span", { class: "name" }, [side.name, ...charges(round, index)].join(" · ")),
      " ",
      el("b", {}, written(game, round, index)),
    );
  return el(
    "div",
    { class: "version", role: "group", "aria-label": title },
    el("div", { class: "row spread" }, el("h3", {}, title), el("span", { class: "muted small" }, "bid / took")),
    el("ul", { class: "plain" }, game.sides.map(line)),
    buttons,
  );
}
