// The whole page: the bar, any news, and whichever screen the state calls for.

import { asProblem } from "../common/api.js";
import { notice, toast } from "../common/dialogs.js";
import { el } from "../common/dom.js";
import { clockFace, gameClock } from "../common/times.js";
import { withToken } from "../common/token.js";
import { plural, versus } from "../common/words.js";
import { askDiscard, button, inWords } from "./actions.js";
import { betweenView } from "./between_view.js";
import { wasPlayed } from "./draft.js";
import { gameView, scores, verdict } from "./game_view.js";
import { isOfANight, workOf } from "./keeping.js";
import { gameIdOf, gameOf, isBetween, keepsScore, matchOf, reopenedOf, tableOf, waitingOf } from "./reading.js";
import { version } from "./refused_view.js";
import { alike } from "./rounds.js";
import { discarded, draftDiscarded, initial } from "./state.js";

/** @import { Pad } from "./pad.js" */
/** @import { Match, Round, State, Unsent } from "./types.js" */

const SCAN_THE_CARD = "Scan the card on your table, or ask the organizer for a scoring link.";

/** @type {(state: State, ...children: Child[]) => Child} */
const frame = (state, ...children) => [bar(state), el("div", { id: "screen", class: "screen" }, children)];

export const noLinkView = () => frame(initial(), message("This page needs a scoring link", SCAN_THE_CARD));

/** @param {Pad} pad */
export function padView(pad) {
  const { publicId, refusal } = pad.state;
  const entryId = pad.state.link?.entry_id;
  const own =
    entryId && el("a", { id: "entry", href: withToken(`/entries/${entryId}`, pad.token) }, "Back to your page");
  const link = publicId && el("a", { id: "tournament", href: `/tournaments/${publicId}` }, "See the tournament");
  return frame(pad.state, !refusal && news(pad), screen(pad), pad.caller?.button(), own || link);
}

/** @param {State} state */
function bar(state) {
  const game = gameOf(state);
  const clock = !state.refusal && game?.next_round && !game.last_round && gameClock(game);
  return el(
    "div",
    { id: "bar" },
    el(
      "div",
      { class: "bar" },
      el("img", { src: new URL("../common/spade.svg", import.meta.url), alt: "", width: 24, height: 24 }),
      el("h1", {}, state.link?.table ? `Table ${state.link.table}` : "Scorepad"),
      el("span", { class: "clip" }, tableOf(state)?.tournament_name),
      isBetween(state) ? !state.refusal && clockFace(tableOf(state)?.clock) : clock,
    ),
    el("p", { class: "signal", role: "status" }, signal(state)),
  );
}

/** @param {State} state */
function signal(state) {
  const waiting = waitingOf(state).length;
  if (state.refusal || !(state.offline || (waiting && state.stalled))) return null;
  if (waiting && state.unstored)
    return `No signal. This phone can't store ${plural(waiting, "round")}, so keep this page open.`;
  return waiting
    ? `No signal. ${plural(waiting, "round")} kept on this phone, to be sent.`
    : "No signal. You can keep scoring.";
}

/**
 * What a correction or the clock has done to this table.
 *
 * @param {Pad} pad
 */
function news(pad) {
  const { state } = pad;
  const [match, reopened, reseated] = [matchOf(state), reopenedOf(state), tableOf(state)?.reseated];
  const now = match ? `It now has ${versus(match)}.` : "Wait for the next match.";
  return [
    pad.caller?.news(),
    reseated &&
      el(
        "div",
        { id: "reseated", class: "name" },
        notice("warning", `This table was re-seated. It had ${reseated.was.join(" v ")}. ${now}`),
      ),
    reopened &&
      !state.chosenId &&
      el(
        "div",
        { id: "reopened", class: "stack tight name" },
        notice("warning", `${versus(reopened)} was reopened by a correction, and is unfinished.`),
        button("Finish that match", () => resume(pad, reopened)),
      ),
    state.outbox.filter((unsent) => unsent.held).map((unsent) => held(pad, unsent)),
    state.otherTokens.filter(isOfANight).map((key) => otherNight(pad, key)),
    state.otherTokens
      .filter((key) => !isOfANight(key))
      .map((token) =>
        el(
          "div",
          { class: "other-link" },
          notice(
            "warning",
            "This phone has unsent rounds from another link. ",
            el("a", { href: withToken("/pad", token) }, "Open that link"),
          ),
        ),
      ),
  ];
}

/**
 * Rounds that a league's card took on another night. They stay on the phone until they are sent or discarded.
 *
 * @type {(pad: Pad, key: string) => Child}
 */
function otherNight(pad, key) {
  const work = workOf(key);
  const { outbox, drafts } = work.read();
  const rounds = [...outbox.filter((one) => !one.held).map((one) => one.round), ...drafts.filter(wasPlayed)];
  /** @type {(round: Round) => Child} */
  function one(round) {
    /** @param {State} state */
    function without(state) {
      const kept = work.read();
      work.write({
        ...kept,
        outbox: kept.outbox.filter((unsent) => !alike(unsent.round, round)),
        drafts: kept.drafts.filter((draft) => !alike(draft, round)),
      });
      return state;
    }
    const discard = button("Discard it", () => askDiscard(pad, round, without));
    return version(null, `Round ${round.number} of that night`, round, discard);
  }
  return (
    rounds.length > 0 &&
    el(
      "section",
      { class: "other-night stack tight" },
      notice("warning", "This phone has unsent rounds from another night. Show them to the organizer."),
      rounds.map(one),
    )
  );
}

/**
 * Goes to a reopened match's unfinished game, or to one more if the correction has made it need that.
 *
 * @param {Pad} pad
 * @param {Match} match
 */
async function resume(pad, match) {
  try {
    pad.set({ chosenId: match.next_game_number === null ? match.game_ids.at(-1) : (await pad.startGame(match)).id });
  } catch (thrown) {
    toast(inWords(asProblem(thrown).facts), "error");
  }
}

/** @type {(pad: Pad, unsent: Unsent) => Child} */
function held(pad, unsent) {
  const { latest } = pad.state;
  return el(
    "section",
    { class: "held card stack refused", "data-key": unsent.id },
    el(
      "div",
      { role: "alert" },
      el("h2", {}, `Round ${unsent.round.number} came after time was called`),
      el(
        "p",
        {},
        "It doesn't count yet. It has gone to the organizer, who can count it. Tell them if it was played in time.",
      ),
    ),
    latest?.id === unsent.gameId && version(latest, "With the organizer", unsent.round),
    button("OK", () => pad.apply((state) => discarded(state, unsent))),
  );
}

/** @param {Pad} pad */
function screen(pad) {
  const { state } = pad;
  const game = gameOf(state);
  if (state.refusal) return closed(pad);
  if (state.link && !keepsScore(state.link)) return message("This is not a scoring link", SCAN_THE_CARD);
  if (pad.lacksMatch) return message("No match is chosen", "Open the scorepad from your entry's page.");
  if (isBetween(state)) return betweenView(pad);
  const back =
    state.chosenId &&
    el("button", { id: "back-to-table", onclick: () => pad.set({ chosenId: null }) }, "Back to the table");
  if (state.lostId && state.lostId === gameIdOf(state)) {
    return [back, message("This game is no longer at this table", "Ask the organizer."), stranded(pad)];
  }
  return [back, game ? gameView(pad, game) : el("p", { class: "empty" }, "Loading…")];
}

/** @param {Pad} pad */
function closed(pad) {
  const { latest: game, refusal } = pad.state;
  const over = refusal?.code === "link_expired";
  if (refusal?.code === "cards_off" || (pad.state.link?.league_card && refusal?.status !== 401)) {
    const title = refusal?.code === "cards_off" ? "No night is on" : "This table is not in play";
    return [message(title, "Keep this page open. It starts when the organizer switches this card on."), stranded(pad)];
  }
  return [
    over && game?.status === "finished" && [el("div", { class: "outcome" }, el("h2", {}, verdict(game))), scores(game)],
    over
      ? message("The tournament has finished", "Thank you for keeping score.")
      : message("This link no longer works", SCAN_THE_CARD),
    stranded(pad),
  ];
}

/**
 * Rounds that this link can't send. They can be read out to the organizer, or wait for a new card.
 *
 * @param {Pad} pad
 */
function stranded(pad) {
  const { latest, drafts, correction } = pad.state;
  /** @type {(gameId: number, round: Round, without: (state: State) => State) => Child} */
  const one = (gameId, round, without) =>
    version(
      latest?.id === gameId ? latest : null,
      `Round ${round.number} may not have been recorded`,
      round,
      button("Discard it", () => askDiscard(pad, round, without)),
    );
  return [
    waitingOf(pad.state).map((unsent) => one(unsent.gameId, unsent.round, (state) => discarded(state, unsent))),
    drafts.filter(wasPlayed).map((draft) => one(draft.gameId, draft, (state) => draftDiscarded(state, draft))),
    correction && one(correction.gameId, correction, (state) => ({ ...state, correction: null })),
  ];
}

/** @type {(title: string, advice: string) => Child} */
const message = (title, advice) =>
  el("section", { id: "message", class: "card empty" }, el("h2", {}, title), el("p", {}, advice));
