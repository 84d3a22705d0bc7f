// The scorepad. It is a client of the public API: every score, and every ruling on a bid, is the server's.

import { Api } from "../common/api.js";
import { notice, toast } from "../common/dialogs.js";
import { el, update } from "../common/dom.js";
import { runClocks, showTimes } from "../common/times.js";
import { reloadOnNewToken, tokenInAddress } from "../common/token.js";
import { betweenView } from "./between_view.js";
import { Entry } from "./entry.js";
import { gameView, scores, verdict } from "./game_view.js";
import { explain, plural } from "./names.js";
import { version } from "./refused_view.js";
import { Session } from "./session.js";

const SCAN_THE_CARD = "Scan the card on your table, or ask the organizer for a scoring link.";

const main = document.getElementById("main");
const session = new Session(new Api(tokenInAddress()), render);
const entry = new Entry(session, render);

function render() {
  update(main, bar(), el("div", { id: "screen", class: "screen" }, news(), screen()));
  showTimes(main);
}

function bar() {
  const { link, place, game, between, refusal } = session;
  const clock = !between && !refusal && game?.next_round && !game.last_round && game.clock_ends_at;
  return el(
    "div",
    { id: "bar" },
    el(
      "div",
      { class: "bar" },
      el("img", { src: "/static/common/spade.svg", alt: "", width: 24, height: 24 }),
      el("h1", {}, link?.table ? `Table ${link.table}` : "Scorepad"),
      el("span", { class: "clip" }, place?.tournament_name),
      clock && el("time", { datetime: clock, "data-show": "countdown" }),
    ),
    el("p", { class: "signal", role: "status" }, signal()),
  );
}

function signal() {
  const { offline, outbox, refusal } = session;
  const waiting = outbox.entries.length;
  if (refusal || !(offline || (waiting && outbox.stalled))) return "";
  return waiting
    ? `No signal. ${plural(waiting, "round")} kept on this phone, to be sent.`
    : "No signal. You can keep scoring.";
}

/** What a correction has done to this table. */
function news() {
  const { place, match, reopened, refusal, chosenId } = session;
  if (refusal) return null;
  const versus = ({ sides }) =>
    sides
      .map((side) => side.name)
      .filter(Boolean)
      .join(" v ");
  const resume = () => session.resume().catch((problem) => toast(explain(problem), "error"));
  const now = match ? `It now has ${versus(match)}.` : "Wait for the next match.";
  return [
    place?.reseated &&
      el(
        "div",
        { id: "reseated", class: "name" },
        notice("warning", `This table was re-seated. It had ${place.reseated.was.join(" v ")}. ${now}`),
      ),
    reopened &&
      !chosenId &&
      el(
        "div",
        { id: "reopened", class: "stack tight name" },
        notice("warning", `${versus(reopened)} was reopened by a correction, and is unfinished.`),
        el("button", { onclick: resume }, "Finish that match"),
      ),
  ];
}

function screen() {
  const { api, link, place, game, refusal } = session;
  if (!api.token) return message("This page needs a scoring link", SCAN_THE_CARD);
  if (refusal) return closed(refusal);
  if (link && link.role !== "scoring_link") return message("This is not a scoring link", SCAN_THE_CARD);
  if (link && place && session.between) return betweenView(session);
  const [stranded] = game ? [] : session.unsent.filter((one) => one.problem);
  if (stranded) {
    const discard = el("button", { onclick: () => session.outbox.remove(stranded) }, "Discard it");
    return [message(`Round ${stranded.round.number} was not recorded`, explain(stranded.problem)), discard];
  }
  const back =
    session.chosenId && el("button", { id: "back-to-table", onclick: () => session.choose(null) }, "Back to the table");
  return [back, game ? gameView(session, entry) : el("p", { class: "empty" }, "Loading…")];
}

function closed(refusal) {
  const { latest: game, outbox } = session;
  const over = refusal.code === "link_expired";
  const unconfirmed = outbox.entries.filter((one) => one.gameId === game?.id);
  return [
    over && game?.status === "finished" && [el("div", { class: "outcome" }, el("h2", {}, verdict(game))), scores(game)],
    over
      ? message("The tournament has finished", "Thank you for keeping score.")
      : message("This link no longer works", SCAN_THE_CARD),
    unconfirmed.map(({ round }) => version(game, `Round ${round.number} may not have been recorded`, round)),
  ];
}

function message(title, advice) {
  return el("section", { id: "message", class: "card empty" }, el("h2", {}, title), el("p", {}, advice));
}

reloadOnNewToken();
runClocks();
if (session.api.token) session.start();
else render();
