// Rounds on their way to the server. Each is kept on the phone until the server has it, or the scorer gives it up.
//
// The server counts a round's number once, so sending one again after a lost answer, or from two tabs, is safe.

import { idempotencyKey } from "../common/api.js";
import { stored } from "../common/storage.js";

const RETRY_MS = 2000;
const PATIENCE_MS = 6000;

export class Outbox {
  /** `onSent(game)` is given the game that a round has joined. `onChange()` runs whenever the entries change. */
  constructor(api, onSent, onChange) {
    Object.assign(this, { api, onSent, onChange, sending: false, stalled: false });
    this.kept = stored(`outbox.${api.token}`, "localStorage");
    setInterval(() => this.send(), RETRY_MS);
    addEventListener("online", () => this.send());
  }

  /** Oldest first, each `{id, gameId, version, round}`, and the `problem` if it was refused. */
  get entries() {
    return this.kept.read() ?? [];
  }

  add(game, round) {
    const entry = { id: idempotencyKey(), gameId: game.id, version: game.version, round };
    this.keep([...this.entries, entry]);
    this.send();
  }

  remove(entry) {
    this.keep(this.entries.filter(({ id }) => id !== entry.id));
  }

  amend(entry, changes) {
    this.keep(this.entries.map((one) => (one.id === entry.id ? { ...one, ...changes } : one)));
  }

  /** Sends in order, and stops at a round that needs the scorer's decision. */
  async send() {
    const [entry] = this.entries;
    if (this.sending || !entry || entry.problem) return;
    this.sending = true;
    const answer = await this.post(entry).then(
      (game) => ({ game }),
      (problem) => ({ problem }),
    );
    this.sending = false;
    // A link that has expired comes back to life if a correction reopens its tournament.
    this.stalled = Boolean(answer.problem?.retryable || answer.problem?.status === 401);
    if (this.stalled) return this.onChange();
    if (answer.problem) return this.amend(entry, { problem: { ...answer.problem } });
    this.onSent(answer.game);
    this.remove(entry);
    this.send();
  }

  async post({ gameId, version, round }) {
    // The pad names each seat's player, so a nil can count for whoever bid it.
    const body = { ...round, seats_known: true };
    const post = (options) => this.api.post(`/v1/games/${gameId}/rounds`, body, { timeout: PATIENCE_MS, ...options });
    try {
      return await post();
    } catch (problem) {
      // The version tells a round entered again after an undo from a late copy of the one that was undone.
      if (problem.code === "round_taken_back") return post({ version });
      throw problem;
    }
  }

  keep(entries) {
    this.kept.write(entries.length ? entries : null);
    this.onChange();
  }
}
