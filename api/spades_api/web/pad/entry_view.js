// The keypad: bids, and then tricks.

import { notice } from "../common/dialogs.js";
import { el } from "../common/dom.js";
import { askPenalty } from "./actions.js";
import * as drafts from "./draft.js";
import { bidText, hasNil, seatName, sideOf, writtenBids } from "./names.js";

export function entryView(game, entry) {
  const { draft, terms } = entry;
  const bidding = draft.step === "bids";
  const title = `${entry.correction ? "Correct round" : terms.tie_break ? "Tie-break round" : "Round"} ${draft.number}`;
  const seats = drafts.seatsAsked(draft[draft.step]);
  return el(
    "section",
    { id: "entry", class: "entry", onkeydown: (event) => typeDigit(game, entry, event) },
    el(
      "div",
      { class: "entry-heading" },
      el("h2", { id: "entry-title", tabindex: -1 }, `${title}: `, el("b", {}, draft.step)),
      groupingSwitch(game, entry),
    ),
    otherBids(game, entry),
    el(
      "div",
      { id: "seats", class: "seats" },
      seats.map((seat) => seatTile(game, entry, seat)),
    ),
    el(
      "p",
      { id: "prompt", class: "visually-hidden", "aria-live": "polite" },
      `${whose(game, draft, draft.seat)}: ${draft.step}`,
    ),
    keypad(game, entry),
    !bidding && chargeList(game, entry),
    entry.failure && el("div", { id: "failure" }, notice("error", entry.failure)),
    el("div", { id: "proceed", class: "proceed" }, backButton(entry), proceedButton(entry)),
    entry.correction && el("button", { class: "quiet", onclick: () => entry.correct(null) }, "Leave it as it was"),
  );
}

function groupingSwitch(game, entry) {
  const { draft } = entry;
  // A nil's tricks have to be counted apart.
  if (game.mode === "solo" || (draft.step === "tricks" && hasNil(game) && draft.bids?.includes(0))) return null;
  const byPlayer = !draft[draft.step].includes(null);
  const onclick = () => entry.setByPlayer(!byPlayer);
  return el("button", { class: "small quiet", onclick }, `Enter by ${byPlayer ? "team" : "player"}`);
}

function otherBids(game, entry) {
  const { draft, terms } = entry;
  const flags = (blind) => blind.map(Boolean);
  if (draft.step !== "tricks" || !terms.bids) return null;
  if (drafts.sameFigures([terms.bids, flags(terms.blind)], [draft.bids, flags(draft.blind)])) return null;
  const theirs = game.sides.map((side, index) => `${side.name} ${writtenBids(game, terms, index)}`);
  return el(
    "div",
    { id: "other-bids" },
    notice(
      "warning",
      el("p", { class: "name" }, `Another phone has other bids: ${theirs.join(", ")}.`),
      el(
        "button",
        { class: "small", onclick: () => entry.edit(() => drafts.takeBids(draft, terms)) },
        "Use those bids",
      ),
    ),
  );
}

function whose(game, draft, seat) {
  return drafts.isTeamFigure(game, draft[draft.step], seat)
    ? game.sides[sideOf(game, seat)].name
    : seatName(game, seat);
}

function seatTile(game, entry, seat) {
  const { draft, terms } = entry;
  const figures = draft[draft.step];
  const side = sideOf(game, seat);
  const forTeam = drafts.isTeamFigure(game, figures, seat);
  const deals = terms.dealer !== null && (forTeam ? sideOf(game, terms.dealer) === side : terms.dealer === seat);
  const bidding = draft.step === "bids";
  const ownBid = !bidding && draft.bids && forTeam === drafts.isTeamFigure(game, draft.bids, seat);
  const value =
    figures[seat] === drafts.BLANK ? "–" : bidding && figures[seat] === 0 && hasNil(game) ? "Nil" : figures[seat];
  const note = ownBid
    ? `bid ${bidText(game, draft.bids[seat], draft.blind[seat])}`
    : bidding && draft.blind[seat] && "blind";
  const onclick = () => entry.edit(() => (draft.seat = seat));
  return el(
    "button",
    { id: `seat-${seat}`, class: `seat side-${side}`, "aria-current": seat === draft.seat, onclick },
    el("span", { class: "clip", dir: "auto" }, whose(game, draft, seat)),
    el("span", { class: "seat-notes" }, deals && el("span", { class: "dealer" }, "Deals"), " ", note),
    el("b", { class: figures[seat] === drafts.BLANK ? "blank" : null }, value),
  );
}

function keypad(game, entry) {
  const { draft, terms } = entry;
  const bidding = draft.step === "bids";
  const key = (value) => {
    const onclick = () => entry.edit(() => drafts.enter(game, draft, value));
    return el("button", { onclick, disabled: entry.busy }, bidding && value === 0 && hasNil(game) ? "Nil" : value);
  };
  const blind = Boolean(draft.blind[draft.seat]);
  const toggleBlind = () => entry.edit(() => (draft.blind[draft.seat] = !blind));
  const offersBlind = bidding && (blind || terms.blind_allowed[sideOf(game, draft.seat)]);
  const offersPenalty = !bidding && game.rules.penalties.length > 0;
  return el(
    "div",
    { id: "keypad", class: "keypad", role: "group", "aria-label": `Keypad for ${draft.step}` },
    [...Array(terms.tricks + 1).keys()].map(key),
    offersBlind && el("button", { class: "word", "aria-pressed": blind, onclick: toggleBlind }, "Blind"),
    offersPenalty && el("button", { class: "word", onclick: () => askPenalty(game, entry) }, "Penalty"),
  );
}

function typeDigit(game, entry, { key, ctrlKey, metaKey, altKey }) {
  if (!/^\d$/.test(key) || ctrlKey || metaKey || altKey || entry.busy || Number(key) > entry.terms.tricks) return;
  entry.edit((draft) => drafts.enter(game, draft, Number(key)));
}

function chargeList(game, entry) {
  const rows = ["rulings", "penalties"].flatMap((kind) =>
    entry.draft[kind].map((charge, index) => {
      const text = `${charge.reason ?? charge.name} (${game.sides[charge.side].name})`;
      const onclick = () => entry.edit((draft) => draft[kind].splice(index, 1));
      return el(
        "li",
        {},
        el("span", { class: "name" }, text),
        el("button", { class: "small quiet", "aria-label": `Remove ${text}`, onclick }, "Remove"),
      );
    }),
  );
  return rows.length > 0 && el("ul", { id: "charges", class: "plain charges" }, rows);
}

function backButton(entry) {
  const onclick = () => entry.edit((draft) => Object.assign(draft, { step: "bids", seat: 0 }));
  return entry.draft.step === "tricks" && entry.draft.bids && el("button", { id: "back", onclick }, "Edit bids");
}

function proceedButton(entry) {
  const { draft, terms } = entry;
  const figures = draft[draft.step];
  const total = drafts.totalOf(figures);
  const bidding = draft.step === "bids";
  const ready = drafts.isComplete(figures) && (bidding || total === terms.tricks);
  const waiting = bidding
    ? total
      ? `${total} bid so far`
      : "Tap each bid in turn"
    : `${total} of ${terms.tricks} tricks`;
  const label = !ready
    ? waiting
    : bidding
      ? `Confirm bids (${total})`
      : entry.correction
        ? "Save correction"
        : "Save round";
  // Not `disabled`, which would drop the keyboard's focus at each step.
  const onclick = () => ready && !entry.busy && (bidding ? entry.confirmBids() : entry.save());
  return el("button", { id: "forward", class: "primary", "aria-disabled": !ready || entry.busy, onclick }, label);
}
