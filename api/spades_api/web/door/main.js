// The door: find a name, check it in, and mark it as paid. Several phones can work the same list.

import { Api, asProblem } from "../common/api.js";
import { toast } from "../common/dialogs.js";
import { explain, refusal } from "../common/problems.js";
import { stored } from "../common/storage.js";
import { mount, Store } from "../common/store.js";
import { ignoreDoubleTaps } from "../common/taps.js";
import { reloadOnNewToken, takeToken } from "../common/token.js";
import { doorView } from "./view.js";

/** @import { Stored } from "../common/storage.js" */
/** @import { Mark, State } from "./view.js" */

const INTERVAL_MS = 4000;

// A door token outlasts its tab. An organizer's, which opens this page to print it, does not.
/** @type {Stored<string>} */
const lasting = stored("door", "localStorage");
const api = new Api(takeToken(stored("door")) ?? lasting.read());
const store = new Store(/** @type {State} */ ({ choices: null, tournament: null, lines: [], find: "", problem: null }));
let turn = 0;

async function chooseTournament() {
  const { role, league_id } = await api.get("/v1/me");
  if (role !== "door" && role !== "organizer" && role !== "admin") throw refusal("This is not a link for the door.");
  if (role === "door") lasting.write(api.token);
  const id = Number(new URLSearchParams(location.search).get("tournament"));
  if (id) return { tournament: await api.get(`/v1/tournaments/${id}`) };
  const all = league_id ? await api.all(`/v1/leagues/${league_id}/tournaments`) : [];
  const choices = all.filter(({ status }) => status !== "finished");
  return choices.length === 1 ? { tournament: choices[0] } : { choices };
}

async function refresh() {
  // An answer that a later request has overtaken is dropped.
  const own = ++turn;
  try {
    if (!api.token) throw refusal("Open the door link that the organizer gave you.");
    if (!store.state.tournament) store.change(await chooseTournament());
    const { tournament } = store.state;
    const lines = tournament ? await api.all(`/v1/tournaments/${tournament.id}/door-list`) : [];
    if (own === turn) store.change({ lines, problem: null });
  } catch (thrown) {
    const problem = asProblem(thrown);
    if (own === turn) store.change(problem.retryable ? { problem } : { problem, lines: [], tournament: null });
  }
}

/** @type {Mark} */
async function mark({ entry_id, name }, field, value) {
  try {
    await api.send("PATCH", `/v1/entries/${entry_id}${field === "paid" ? "/registration" : ""}`, { [field]: value });
    const { lines } = store.state;
    store.change({ lines: lines.map((line) => (line.entry_id === entry_id ? { ...line, [field]: value } : line)) });
  } catch (thrown) {
    toast(`${name} was not saved. ${explain(asProblem(thrown))}`, "error");
  }
  await refresh();
}

async function follow() {
  if (!document.hidden || !turn) await refresh();
  setTimeout(follow, INTERVAL_MS);
}

mount(/** @type {HTMLElement} */ (document.getElementById("main")), store, (state) =>
  doorView(state, (find) => store.change({ find }), mark),
);
reloadOnNewToken();
ignoreDoubleTaps();
follow();
