// An entry's page. It alerts when the entry is called, and has more to offer the holder of its private link.

/** @import { Following } from "./follow.js" */

import { Caller } from "../common/calling.js";
import { el, fill } from "../common/dom.js";
import { part } from "../common/fragments.js";
import { poll } from "../common/poll.js";
import { tokenInAddress, withToken } from "../common/token.js";
import { Alert } from "./alert.js";
import { followPage } from "./follow.js";
import { linkControls, ownControls } from "./own_entry.js";
import { Pass } from "./pass.js";
import { myEntry, privateToken } from "./remembered.js";

const AT_A_TABLE = ["called", "ready", "playing"];
const NOT_TO_BE_CALLED = ["out", "played_all", "withdrawn", "disqualified", "finished"];

const entryId = Number(location.pathname.split("/").at(-1));
const kept = privateToken(entryId);
const isForThisPage = Boolean(tokenInAddress() ?? kept.read());
const pass = new Pass(kept.read());
const alarm = new Alert(() => page.redraw());
/** The token, once the server has said that it is this entry's. @type {string | null} */
let ownToken = null;
/** The match and table last seen: null for none, and undefined before the first answer. @type {string | null | undefined} */
let lastCall;
/** @type {Caller | null} */
let caller = null;

/** @param {Schema["EntryNow"]} now */
function noticeCall({ state, match, table }) {
  const call = AT_A_TABLE.includes(state) ? `${match?.id} ${table}` : null;
  if (!call) alarm.withdraw();
  else if (lastCall !== undefined && call !== lastCall) alarm.raise();
  lastCall = call;
}

/** @param {Schema["EntryNow"]} now */
function soundControls({ state }) {
  if (NOT_TO_BE_CALLED.includes(state)) return null;
  // The page hears of the tap after the button does, and only then has a sound to make.
  const onclick = () => setTimeout(() => alarm.chime());
  return [
    el("button", { id: "sound", onclick }, alarm.audible ? "Sound is on. Try it" : "Turn on the sound"),
    el("p", { class: "hint" }, "Keep this page open and the phone unlocked, and it tells you when you are called."),
  ];
}

/**
 * @param {Document} fresh
 * @param {Following} following
 */
function addition(fresh, { refresh }) {
  const { dataset } = part("entry", fresh);
  /** @type {Schema["EntryNow"]} */
  const now = JSON.parse(dataset.now ?? "");
  const holds = ownToken !== null && ownToken === pass.api.token;
  const mine = myEntry(now.tournament_id);
  if (holds || mine.read()?.id === entryId) mine.write({ id: entryId, name: now.name });
  noticeCall(now);
  if (alarm.unseen) fresh.title = `🔔 Your turn! ${fresh.title}`;
  const started = dataset.tournamentStatus !== "registering";
  if (holds) caller ??= new Caller(pass.api, now.tournament_id, `entry ${entryId}`, () => page.redraw());
  const own = { api: pass.api, now, refresh, started, caller };
  fill(part("own", fresh), holds && ownControls(own));
  fill(part("device", fresh), soundControls(now), holds && linkControls(own, forget));
}

function forget() {
  kept.write(null);
  pass.forget();
  page.redraw();
}

function identify() {
  const { token } = pass.api;
  if (!token) return;
  /** @param {Schema["Actor"]} holder */
  function onHolder(holder) {
    asking.stop();
    if (holder.role !== "entrant") return;
    if (holder.entry_id !== entryId) {
      // A team draw passes a lone player's link on to their team. A link kept from another page is only for reading.
      if (!isForThisPage) return;
      kept.write(null);
      return location.replace(withToken(`/entries/${holder.entry_id}`, token));
    }
    kept.write(token);
    ownToken = token;
    page.redraw();
  }
  const asking = poll(pass.api, "/v1/me", onHolder, {
    onProblem(problem) {
      if (!problem || problem.retryable) return;
      asking.stop();
      if (kept.read() === token) kept.write(null);
    },
  });
}

const page = followPage({ pass, addition, whileHidden: true, onGone: identify });
identify();
