// Entering or correcting a round: keeps the draft, and sends it when the scorer says so.

import { toast } from "../common/dialogs.js";
import { stored } from "../common/storage.js";
import * as drafts from "./draft.js";
import { explain, hasNil } from "./names.js";

const BIDS_PATIENCE_MS = 3000;

const figuresOf = (round) => round && [round.bids, round.blind, round.tricks, round.rulings];

export class Entry {
  constructor(session, onChange) {
    Object.assign(this, { session, onChange, correction: null, failure: null, busy: false });
    this.kept = stored("draft", "localStorage");
    this.prefersPlayers = stored("by-player", "localStorage");
    const { token, draft } = this.kept.read() ?? {};
    this.next = token === session.api.token ? draft : null;
  }

  get draft() {
    return this.correction?.draft ?? this.next;
  }

  /** What the API says of the round in the draft. A recorded round has as many tricks as were taken in it. */
  get terms() {
    const { game, unsent } = this.session;
    if (!this.correction) return drafts.comingRound(game, unsent);
    const { dealer, tricks } = this.correction.round;
    return { dealer, tricks: drafts.totalOf(tricks), blind_allowed: drafts.anyMayBidBlind(game) };
  }

  /** Brings the draft into line with the game, which another phone may have moved on. */
  reconcile() {
    const { game, unsent } = this.session;
    if (this.correction?.draft.gameId !== game.id) this.correction = null;
    const coming = drafts.comingRound(game, unsent);
    if (this.next && (this.next.gameId !== game.id || this.next.number !== coming?.number)) {
      const overtaken = this.next.gameId === game.id && game.rounds[this.next.number - 1];
      if (overtaken && this.next.touched) {
        toast(`Round ${this.next.number} has been entered on another phone. Check it below.`, "warning");
      }
      this.next = this.failure = null;
    }
    if (!coming) return;
    const usuallyByPlayer = hasNil(game) && game.sides.every((side) => side.player_names.length);
    // Until it is touched, a draft is made afresh: who bids first is known only once the last round has been sent.
    if (!this.next?.touched) this.next = drafts.newDraft(game, coming, this.prefersPlayers.read() ?? usuallyByPlayer);
    if (!drafts.sameFigures(coming.bids, this.next.seenBids)) {
      this.next.seenBids = coming.bids;
      if (coming.bids && !this.next.ownBids) drafts.takeBids(this.next, coming);
    }
  }

  edit(change) {
    change(this.draft);
    if (this.draft) this.draft.touched = true;
    this.failure = null;
    this.kept.write(this.next && { token: this.session.api.token, draft: this.next });
    this.onChange();
  }

  setByPlayer(byPlayer) {
    this.prefersPlayers.write(byPlayer);
    this.edit((draft) => drafts.setByPlayer(this.session.game, draft, byPlayer));
  }

  /** Opens a recorded round, or with null goes back to the round under way. */
  correct(round, unsent = null) {
    this.correction = round && { round, unsent, draft: drafts.draftOf(this.session.game, round) };
    this.failure = null;
    this.onChange();
  }

  /** Opens a round that the server refused. It keeps its place in the outbox, where later ones may be waiting. */
  mend(unsent) {
    this.correct({ ...unsent.round, dealer: null }, unsent);
  }

  /** Takes the last round back out of the outbox, and onto the keypad. */
  takeBack(unsent) {
    this.session.outbox.remove(unsent);
    this.edit(() => (this.next = drafts.draftOf(this.session.game, unsent.round)));
  }

  /** The server checks the bids at once if it can be reached. If not, it checks them with the tricks. */
  async confirmBids() {
    const { draft, session } = this;
    if (!this.correction && !session.offline && !session.unsent.length) {
      const { number, bids, blind } = draft;
      const problem = await this.attempt("PUT", "/bids", { number, bids, blind }, { timeout: BIDS_PATIENCE_MS });
      // A round that another phone has recorded meanwhile comes with the next poll, and `reconcile` says so.
      if (problem && !problem.retryable && problem.code !== "round_differs") return this.fail(problem);
    }
    this.edit(() => drafts.toTricks(Object.assign(draft, { ownBids: true })));
  }

  async save() {
    if (this.correction) return this.saveCorrection();
    const round = drafts.roundOf(this.next);
    this.next = null;
    this.session.outbox.add(this.session.game, round);
    this.kept.write(null);
  }

  async saveCorrection() {
    const { round, unsent, draft } = this.correction;
    if (unsent) {
      this.correction = null;
      return this.session.outbox.amend(unsent, { round: drafts.roundOf(draft), problem: null });
    }
    const { rounds, version } = this.session.game;
    // Play may go on elsewhere while a round is corrected. Only a change to that same round matters.
    const untouched = drafts.sameFigures(figuresOf(rounds[round.number - 1]), figuresOf(round));
    const problem = untouched
      ? await this.attempt("PUT", `/rounds/${round.number}`, drafts.roundOf(draft), { version })
      : { code: "version_differs" };
    if (!untouched) this.correction.round = rounds[round.number - 1] ?? round;
    if (problem) return this.fail(problem);
    this.correct(null);
    toast(`Round ${round.number} is corrected.`);
  }

  /** Resolves to the problem, if there is one. */
  async attempt(...request) {
    this.busy = true;
    this.onChange();
    const problem = await this.session.change(...request).then(
      () => null,
      (thrown) => thrown,
    );
    this.busy = false;
    return problem;
  }

  fail(problem) {
    this.failure = explain(problem, this.session.game);
    this.onChange();
  }
}
