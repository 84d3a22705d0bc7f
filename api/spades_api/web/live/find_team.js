// "Find my team", on a tournament's page.

import { asProblem } from "../common/api.js";
import { ask, toast } from "../common/dialogs.js";
import { el, fill } from "../common/dom.js";
import { explain } from "../common/problems.js";
import { myEntry } from "./remembered.js";

const MOST_SHOWN = 50;

/**
 * Fills the page's place for it, if it has one.
 *
 * @type {import("./follow.js").Addition}
 */
export function offerFinding(fresh, { pass }) {
  const place = fresh.getElementById("find-team");
  if (!place) return;
  const [tournamentId, label] = [Number(place.dataset.tournament), place.dataset.label ?? ""];
  const mine = myEntry(tournamentId).read();
  const onclick = () => choose(pass, tournamentId, label).catch((thrown) => toast(explain(asProblem(thrown)), "error"));
  fill(
    place,
    mine &&
      el(
        "a",
        { id: "my-entry", class: "button primary name", href: `/entries/${mine.id}` },
        `Where ${mine.name} plays`,
      ),
    el("button", { id: "find", class: mine ? "quiet" : "primary", onclick }, mine ? "Choose again" : label),
  );
}

/** Without case or accents, so that "jose" finds "José". @param {string} text */
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/**
 * @param {import("./pass.js").Pass} pass
 * @param {number} tournamentId
 * @param {string} title
 */
async function choose(pass, tournamentId, title) {
  const entries = await pass.api.all(`/v1/tournaments/${tournamentId}/entries`);
  if (document.querySelector("dialog")) return;
  entries.sort((one, other) => one.name.localeCompare(other.name, undefined, { numeric: true }));
  const list = el("ul", { class: "plain links found" });
  const count = el("p", { class: "hint", role: "status" });

  /** @param {string} typed */
  function show(typed) {
    const found = entries.filter(({ name }) => plain(name).includes(plain(typed.trim())));
    const items = found.slice(0, MOST_SHOWN).map(({ id, name }) => {
      const onclick = () => myEntry(tournamentId).write({ id, name });
      return el("li", {}, el("a", { class: "name", dir: "auto", href: `/entries/${id}`, onclick }, name));
    });
    fill(list, items);
    pass.putOnLinks(list);
    const more = found.length > MOST_SHOWN ? "Type some of the name to see the rest." : "";
    count.textContent = found.length ? more : "No entry has that in its name.";
  }

  const search = el("input", {
    type: "search",
    autocomplete: "off",
    oninput: ({ currentTarget }) => show(currentTarget.value),
    onkeydown: ({ key }) => key === "Enter" && list.childElementCount === 1 && list.querySelector("a")?.click(),
  });
  show("");
  const body = [el("label", { class: "field" }, el("span", {}, "Name"), search), list, count];
  await ask({ title, body, confirm: null });
}
