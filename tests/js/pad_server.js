// One game's rounds, kept as docs/api.md says that the server keeps them.

import { Problem } from "../../api/spades_api/web/common/api.js";

const figures = (round) => JSON.stringify([round.bids, round.tricks]);

export class Server {
  rounds = [];
  takenBack = [];
  held = [];
  version = 1;
  lastRound = null;
  /** Every change to the sheet, as [the round that went, the round that came]. */
  changes = [];

  get finished() {
    return this.lastRound !== null && this.rounds.length >= this.lastRound;
  }

  game() {
    const next = {
      number: this.rounds.length + 1,
      dealer: 3,
      first_bidder: 0,
      tricks: 13,
      takes_bids: true,
      bids: null,
    };
    return structuredClone({
      id: 1,
      version: this.version,
      mode: "partners",
      seats: 4,
      rules: { nil_bonus: null },
      sides: [{ player_names: [] }, { player_names: [] }],
      rounds: this.rounds,
      status: this.finished ? "finished" : "in_progress",
      ended_by: this.finished ? "time" : null,
      next_round: this.finished ? null : next,
    });
  }

  answer(method, path, round, version) {
    if (method === "GET") return this.game();
    if (path.endsWith("held-rounds")) return this.#hold(round);
    const stored = this.rounds[round.number - 1];
    if (stored && figures(stored) === figures(round)) return this.game();
    if (method === "POST") this.#checkNew(round, version);
    else if (!stored) refuse("not_found", 404);
    if (version !== undefined && version !== this.version) refuse("version_differs", 412);
    this.rounds[round.number - 1] = round;
    this.changes.push([stored, round]);
    this.version++;
    return this.game();
  }

  undo() {
    this.takenBack.push(this.rounds.pop());
    this.version++;
  }

  callTime() {
    this.lastRound = this.rounds.length + 1;
    this.version++;
  }

  #checkNew(round, version) {
    if (round.number <= this.rounds.length) refuse("round_differs");
    if (round.number > this.rounds.length + 1) refuse("round_gap");
    const wasUndone = this.takenBack.some((one) => one.number === round.number && figures(one) === figures(round));
    if (wasUndone && version !== this.version) refuse("round_taken_back");
    if (this.finished) refuse("game_finished");
  }

  #hold(round) {
    if (!this.finished) refuse("not_ended_on_time");
    this.held.push(round);
    return {};
  }
}

function refuse(code, status = 409) {
  throw new Problem({ code, status });
}
