// What a scoring link reaches, followed as it changes: a table, its match, and the game on the screen.

import { poll } from "../common/poll.js";
import { stored } from "../common/storage.js";
import { Outbox } from "./outbox.js";

const lastSeen = stored("pad", "localStorage");

export class Session {
  constructor(api, onChange) {
    // A phone that puts the tab to sleep may bring it back with no signal.
    const seen = lastSeen.read();
    const { link = null, place = null, game = null } = seen?.token === api.token ? seen : {};
    Object.assign(this, { api, onChange, link, place, latest: game });
    Object.assign(this, { offline: false, refusal: null, chosenId: null, followed: null });
    this.outbox = new Outbox(
      api,
      (sent) => this.acceptChanged(sent),
      () => this.changed(),
    );
  }

  start() {
    const identifying = poll(
      this.api,
      "/v1/me",
      (link) => {
        identifying.stop();
        this.link = link;
        this.followPlace();
        this.changed();
      },
      { onProblem: (problem) => this.onProblem(problem) },
    );
    this.outbox.send();
    this.changed();
  }

  /** The match to play now, if there is one. */
  get match() {
    const match = this.link?.table ? this.place?.match : this.place;
    return ["ready", "in_progress"].includes(match?.status) ? match : null;
  }

  /** A match that a correction reopened after this table had moved on. It is still this table's to finish. */
  get reopened() {
    const last = this.place?.last_match;
    return last?.status === "in_progress" ? last : null;
  }

  /** Goes to the reopened match's unfinished game, or to one more if the correction has made it need that. */
  async resume() {
    const match = this.reopened;
    if (match.next_game_number === null) return this.choose(match.game_ids.at(-1));
    const game = await this.api.post(`/v1/matches/${match.id}/games`, { number: match.next_game_number });
    this.latest = game;
    this.choose(game.id);
    await this.followedPlace.refresh();
  }

  /** Whether the table is between games, with the last one's result beside whatever comes next. */
  get between() {
    if (this.link?.game_id || this.chosenId || this.outbox.entries.length) return false;
    return !this.match || this.match.next_game_number !== null;
  }

  get gameId() {
    const previous = this.link?.table ? this.place?.last_match : this.place;
    const latestHere = this.match?.game_ids.at(-1) ?? previous?.game_ids.at(-1);
    return this.outbox.entries[0]?.gameId ?? this.chosenId ?? this.link?.game_id ?? latestHere ?? null;
  }

  get game() {
    return this.latest?.id === this.gameId ? this.latest : null;
  }

  get unsent() {
    return this.outbox.entries.filter((entry) => entry.gameId === this.gameId);
  }

  /** Shows an earlier game, or with null whichever is current. */
  choose(gameId) {
    this.chosenId = gameId;
    this.changed();
  }

  /** Sends a request that answers with a game. `part` follows the game's own path. */
  async change(method, part, body, options) {
    try {
      this.acceptChanged(await this.api.send(method, `/v1/games/${this.gameId}${part}`, body, options));
    } catch (problem) {
      this.followed?.refresh();
      throw problem;
    }
  }

  async startGame(match, details) {
    const body = { number: match.next_game_number, ...details };
    this.latest = await this.api.post(`/v1/matches/${match.id}/games`, body);
    await this.followedPlace?.refresh();
  }

  /** The answer to a change may cross with a poll's, either way round. The newer game must win. */
  acceptChanged(game) {
    if (!(game.version < this.game?.version)) this.accept(game);
    this.followed?.refresh();
  }

  accept(game) {
    if (game.id !== this.gameId) return;
    const known = this.game;
    this.latest = game;
    if (known && known.status !== game.status) {
      this.followedPlace?.refresh();
      // A game that has been put right gives way to the next match, as any other does.
      if (game.status === "finished") this.chosenId = null;
    }
    this.changed();
  }

  followPlace() {
    const { table, tournament_id: tournamentId, match_id: matchId } = this.link;
    if (!table && !matchId) return;
    const path = table ? `/v1/tournaments/${tournamentId}/tables/${table}` : `/v1/matches/${matchId}`;
    this.followedPlace = poll(
      this.api,
      path,
      (place) => {
        this.place = place;
        this.changed();
      },
      { onProblem: (problem) => this.onProblem(problem) },
    );
  }

  followGame() {
    const id = this.gameId;
    if (id === (this.followed?.id ?? null)) return;
    this.followed?.stop();
    // At a table, a game goes out of reach when its match is moved, and the table's own answer then says so.
    const onProblem = (problem) => (this.link?.game_id || !problem || problem.retryable) && this.onProblem(problem);
    this.followed = id && { id, ...poll(this.api, `/v1/games/${id}`, (game) => this.accept(game), { onProblem }) };
  }

  onProblem(problem) {
    this.offline = Boolean(problem?.retryable);
    if (!this.offline) this.refusal = problem;
    this.changed();
  }

  changed() {
    this.followGame();
    lastSeen.write({ token: this.api.token, link: this.link, place: this.place, game: this.latest });
    this.onChange();
  }
}
