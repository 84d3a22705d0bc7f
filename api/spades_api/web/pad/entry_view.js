// The keypad: bids, and then tricks.

import { idempotencyKey } from "../common/api.js";
import { notice } from "../common/dialogs.js";
import { el } from "../common/dom.js";
import { bidText, hasNil, seatName, sideOf, writtenBids } from "../common/notation.js";
import { inWords } from "./actions.js";
import { askPenalty } from "./charges.js";
import { blindToggled, entered, figuresOf, isTeamFigure, regrouped, seatsAsked, withBids } from "./draft.js";
import { isWrongKindOfBlind, ruledByPlayer, termsOf } from "./reading.js";
import { alike, BLANK, bidsAgree, chargesOf, totalOf } from "./rounds.js";
import { edited, saved } from "./state.js";

/** @import { Pad } from "./pad.js" */
/** @import { Draft, Game } from "./types.js" */
/** @typedef {(pad: Pad, game: Game, draft: Draft) => Child} Part */

/** @type {Part} */
export function entryView(pad, game, draft) {
  const { correction, failure, busy } = pad.state;
  const terms = termsOf(game, draft);
  const title = `${correction ? "Correct round" : terms.tieBreak ? "Tie-break round" : "Round"} ${draft.number}`;
  const back = () => pad.edit(draft, (typed) => ({ ...typed, step: "bids", seat: 0 }));

  /** @param {KeyboardEvent} event */
  function onkeydown({ key, ctrlKey, metaKey, altKey }) {
    if (!/^\d$/.test(key) || ctrlKey || metaKey || altKey || busy || Number(key) > terms.tricks) return;
    if (isBarred(game, draft, Number(key))) return;
    pad.edit(draft, (typed) => entered(game, typed, Number(key)));
  }

  return el(
    "section",
    { id: "entry", class: "entry", onkeydown },
    el(
      "div",
      { class: "entry-heading" },
      el("h2", { id: "entry-title", tabindex: -1 }, `${title}: `, el("b", {}, draft.step)),
      groupingSwitch(pad, game, draft),
    ),
    otherBids(pad, game, draft),
    el(
      "div",
      { id: "seats", class: `seats of-${game.seats}`, "data-repeats": true },
      seatsAsked(figuresOf(draft)).map((seat) => seatTile(pad, game, draft, seat)),
    ),
    el(
      "p",
      { id: "prompt", class: "visually-hidden", "aria-live": "polite" },
      `${whose(game, draft, draft.seat)}: ${draft.step}`,
    ),
    keypad(pad, game, draft),
    draft.step === "tricks" && chargeList(pad, game, draft),
    failure && el("div", { id: "failure" }, notice("error", inWords(failure, game))),
    el(
      "div",
      { id: "proceed", class: "proceed" },
      draft.step === "tricks" && draft.bids && el("button", { id: "back", onclick: back }, "Edit bids"),
      proceedButton(pad, game, draft),
    ),
    correction &&
      el(
        "button",
        { class: "quiet", onclick: () => pad.set({ correction: null, failure: null }) },
        "Leave it as it was",
      ),
  );
}

/** @type {(game: Game, draft: Draft, value: number) => boolean} */
const isBarred = (game, draft, value) =>
  draft.step === "bids" && Boolean(draft.blind[draft.seat]) && isWrongKindOfBlind(game, draft, value);

/** @type {Part} */
function groupingSwitch(pad, game, draft) {
  // A nil's tricks have to be counted apart.
  if (game.mode === "solo" || (draft.step === "tricks" && hasNil(game) && draft.bids?.includes(0))) return null;
  const byPlayer = figuresOf(draft).includes(null);
  const ruled = ruledByPlayer(game);
  if (ruled && !byPlayer && draft.step === "bids") return null;
  // An exception to one game's rules is not the scorer's habit, so it isn't remembered.
  const habit = ruled === null && { byPlayer };
  const onclick = () =>
    pad.apply((state) => ({ ...edited(state, draft, (typed) => regrouped(game, typed, byPlayer)), ...habit }));
  return el("button", { class: "small quiet", onclick }, `Enter by ${byPlayer ? "player" : "team"}`);
}

/** @type {Part} */
function otherBids(pad, game, draft) {
  const { posted } = termsOf(game, draft);
  const isNews =
    draft.step === "tricks"
      ? posted && !bidsAgree(game, draft, posted)
      : !draft.ownBids && !alike(draft.bids, posted?.bids);
  if (!posted || !isNews || draft.replaces || pad.state.busy) return null;
  const { bids, blind } = posted;
  const theirs = game.sides.map((side, index) => `${side.name} ${writtenBids(game, { bids, blind }, index)}`);
  return el(
    "div",
    { id: "other-bids" },
    notice(
      "warning",
      el("p", { class: "name" }, `Another phone has other bids: ${theirs.join(", ")}.`),
      el(
        "button",
        { class: "small", onclick: () => pad.edit(draft, (typed) => withBids(typed, posted)) },
        "Use those bids",
      ),
    ),
  );
}

/** @type {(game: Game, draft: Draft, seat: number) => string} */
function whose(game, draft, seat) {
  return isTeamFigure(game, figuresOf(draft), seat) ? game.sides[sideOf(game, seat)].name : seatName(game, seat);
}

/** @type {(pad: Pad, game: Game, draft: Draft, seat: number) => Child} */
function seatTile(pad, game, draft, seat) {
  const { dealer } = termsOf(game, draft);
  const [figure, bid, side] = [figuresOf(draft)[seat], draft.bids?.[seat], sideOf(game, seat)];
  const forTeam = isTeamFigure(game, figuresOf(draft), seat);
  const deals = dealer !== null && (forTeam ? sideOf(game, dealer) === side : dealer === seat);
  const bidding = draft.step === "bids";
  const ownBid = !bidding && typeof bid === "number" && forTeam === isTeamFigure(game, draft.bids ?? [], seat);
  const value = figure === BLANK ? "–" : bidding && figure === 0 && hasNil(game) ? "Nil" : figure;
  const note = ownBid ? `bid ${bidText(game, bid, draft.blind[seat])}` : bidding && draft.blind[seat] && "blind";
  const onclick = () => pad.edit(draft, (typed) => ({ ...typed, seat }));
  return el(
    "button",
    { id: `seat-${seat}`, class: `seat side-${side}`, "aria-current": seat === draft.seat, onclick },
    el("span", { class: "clip", dir: "auto" }, whose(game, draft, seat)),
    el("span", { class: "seat-notes" }, deals && el("span", { class: "dealer" }, "Deals"), " ", note),
    el("b", { class: figure === BLANK ? "blank" : null }, value),
  );
}

/** @type {Part} */
function keypad(pad, game, draft) {
  const terms = termsOf(game, draft);
  const bidding = draft.step === "bids";
  const keys = [...Array(terms.tricks + 1).keys()].map((value) => {
    const onclick = () => pad.edit(draft, (typed) => entered(game, typed, value));
    const disabled = pad.state.busy || isBarred(game, draft, value);
    return el("button", { onclick, disabled }, bidding && value === 0 && hasNil(game) ? "Nil" : value);
  });
  const blind = Boolean(draft.blind[draft.seat]);
  const offersBlind = bidding && (blind || terms.blindAllowed[sideOf(game, draft.seat)]);
  const toggleBlind = () =>
    pad.edit(draft, (typed) => {
      const bid = typed.bids?.[typed.seat];
      return blindToggled(typed, !blind && typeof bid === "number" && isWrongKindOfBlind(game, typed, bid));
    });
  const offersPenalty = !bidding && Boolean(game.rules.penalties?.length);
  return el(
    "div",
    { id: "keypad", class: "keypad", role: "group", "aria-label": `Keypad for ${draft.step}` },
    el("div", { class: "figures", "data-repeats": true }, keys),
    offersBlind && el("button", { class: "word", "aria-pressed": blind, onclick: toggleBlind }, "Blind"),
    offersPenalty && el("button", { class: "word", onclick: () => askPenalty(pad, game, draft) }, "Penalty"),
  );
}

/** @type {Part} */
function chargeList(pad, game, draft) {
  const rows = chargesOf(game, draft).map(({ name, side, without }) => {
    const text = `${name} (${game.sides[side].name})`;
    const onclick = () => pad.edit(draft, (typed) => ({ ...typed, ...without }));
    return el(
      "li",
      {},
      el("span", { class: "name" }, text),
      el("button", { class: "small quiet", "aria-label": `Remove ${text}`, onclick }, "Remove"),
    );
  });
  return rows.length > 0 && el("ul", { id: "charges", class: "plain charges" }, rows);
}

/** @type {Part} */
function proceedButton(pad, game, draft) {
  const { busy, correction } = pad.state;
  const { tricks } = termsOf(game, draft);
  const total = totalOf(figuresOf(draft));
  const bidding = draft.step === "bids";
  const ready = !figuresOf(draft).includes(BLANK) && (bidding || total === tricks);
  const waiting = bidding ? (total ? `${total} bid so far` : "Tap each bid in turn") : `${total} of ${tricks} tricks`;
  const label = !ready ? waiting : bidding ? `Confirm bids (${total})` : correction ? "Save correction" : "Save round";
  const save = () => pad.apply((state) => saved(state, draft, idempotencyKey()));
  // Not `disabled`, which would drop the keyboard's focus at each step.
  const onclick = () => ready && !busy && (bidding ? pad.confirmBids(game, draft) : save());
  return el("button", { id: "forward", class: "primary", "aria-disabled": !ready || busy, onclick }, label);
}
