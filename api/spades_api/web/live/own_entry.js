// What the holder of an entry's private link can do on its page.

/** @import { Api } from "../common/api.js" */
/** @import { Caller } from "../common/calling.js" */

import { asProblem } from "../common/api.js";
import { ask, toast } from "../common/dialogs.js";
import { el } from "../common/dom.js";
import { explain } from "../common/problems.js";
import { signOffPanel } from "../common/sign_off.js";
import { withToken } from "../common/token.js";

/**
 * `started` is said of the tournament. `refresh` asks for the page again at once.
 *
 * @typedef {{ api: Api, now: Schema["EntryNow"], started: boolean, caller: Caller | null, refresh: () => unknown }} Own
 */

/** @type {((own: Own) => Child)[]} */
const CONTROLS = [({ caller }) => caller?.news(), signOff, scorepad, beforeTheStart, callButton];

/** @param {Own} own */
export const ownControls = (own) => CONTROLS.map((control) => control(own));

/** @type {(api: Api, match: Schema["Match"]) => string} */
const padAddress = (api, match) => `${withToken("/pad", api.token)}&match=${match.id}`;

/** @param {Own} own */
function scorepad({ api, now: { state, match, last_match: last } }) {
  if (match && ["called", "ready", "playing", "scheduled"].includes(state)) {
    return el("a", { id: "scorepad", class: "button primary", href: padAddress(api, match) }, "Keep score");
  }
  const toCheck = state === "awaiting_sign_off" ? match : last;
  return (
    toCheck &&
    state !== "finished" &&
    el("a", { id: "last-scorepad", class: "button", href: padAddress(api, toCheck) }, "Check or correct the score")
  );
}

/** @param {Own} own */
function signOff({ api, now, caller, refresh }) {
  return now.awaiting_sign_off.map((match) => signOffPanel(match, { api, entryId: now.entry_id, caller, refresh }));
}

/** @param {Own} own */
function callButton({ caller, started }) {
  return started && caller?.button();
}

/** @param {Own} own */
function beforeTheStart(own) {
  if (own.started || !["waiting_list", "not_checked_in", "not_started"].includes(own.now.state)) return null;
  const onclick = () => rename(own).catch((thrown) => toast(explain(asProblem(thrown)), "error"));
  return el(
    "div",
    { class: "row spread" },
    el("button", { id: "rename", onclick }, "Change the name"),
    el("button", { id: "withdraw", class: "danger", onclick: () => withdraw(own) }, "Withdraw"),
  );
}

/** @param {Own} own */
async function rename({ api, now, refresh }) {
  const entry = await api.get(`/v1/entries/${now.entry_id}`);
  if (document.querySelector("dialog")) return;
  const players = entry.player_names.length > 1 ? entry.player_names : [];
  /** @type {(label: string, name: string, value: string) => Child} */
  const field = (label, name, value) =>
    el("label", { class: "field" }, el("span", {}, label), el("input", { name, value, required: true, dir: "auto" }));
  /** @param {FormData} given */
  async function action(given) {
    const [name, playerNames] = [given.get("name"), given.getAll("player_names")];
    const changes = {
      ...(name !== entry.name && { name }),
      ...(playerNames.some((one, index) => one !== players[index]) && { player_names: playerNames }),
    };
    if (Object.keys(changes).length) await api.patch(`/v1/entries/${entry.id}`, changes, { version: entry.version });
    await refresh();
  }
  const body = [
    field(players.length ? "Team name" : "Name", "name", entry.name),
    players.map((name, index) => field(`Player ${index + 1}`, "player_names", name)),
  ];
  await ask({ title: "Change the name", body, confirm: "Save", action });
}

/** @param {Own} own */
function withdraw({ api, now, refresh }) {
  return ask({
    title: `Withdraw ${now.name}?`,
    body: el("p", {}, "Your place goes to whoever is next in line. Only the organizer can bring you back."),
    confirm: "Withdraw",
    danger: true,
    async action() {
      await api.patch(`/v1/entries/${now.entry_id}`, { status: "withdrawn" });
      await refresh();
    },
  });
}

/**
 * The token is taken out of the address, so that sharing the page gives nothing away. This gives it back.
 *
 * @param {Own} own
 * @param {() => void} forget
 */
export function linkControls({ api }, forget) {
  function onclick() {
    const value = withToken(location.origin + location.pathname, api.token);
    const link = el("input", { readonly: true, value, onfocus: ({ currentTarget }) => currentTarget.select() });
    const advice = "Whoever has this link can act for your entry, so give it only to your partner.";
    const body = [el("label", { class: "field" }, el("span", {}, "Link"), link), el("p", {}, advice)];
    ask({ title: "Your private link", body, cancel: "Close", confirm: "Forget it here", danger: true, action: forget });
  }
  return el("button", { id: "private-link", class: "quiet", onclick }, "Your private link");
}
