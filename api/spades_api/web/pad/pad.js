// The scorepad's edge: it keeps the state, and does what the state calls for with the server and the browser's storage.

import { Api, asProblem } from "../common/api.js";
import { Caller } from "../common/calling.js";
import { poll } from "../common/poll.js";
import { Store } from "../common/store.js";
import { deliver } from "./delivery.js";
import { atTricks, wasPlayed } from "./draft.js";
import { lastSeen, prefersPlayers, tokensWithWork, workKey, workOf } from "./keeping.js";
import { gameIdOf, keepsScore, matchOf, nextToSend, startKey, unsentOf } from "./reading.js";
import { alike } from "./rounds.js";
import { adopted, delivered, edited, gameAnswered, gameSeen, initial } from "./state.js";

/** @import { Options, Problem } from "../common/api.js" */
/** @import { Draft, Game, Match, State } from "./types.js" */
/** @typedef {ReturnType<typeof poll>} Poll */

const RETRY_MS = 2000;
const NIGHT_CHECK_MS = 5000;
const BIDS_PATIENCE_MS = 3000;

export class Pad {
  #work;
  #key;
  #matchId;
  #sending = false;
  #hasSeenPlace = false;
  /** @type {Poll | null} */
  #place = null;
  /** @type {(Poll & { id: number }) | null} */
  #game = null;
  /** @type {Caller | null} */
  #caller = null;

  /**
   * @param {string} token
   * @param {number | null} chosenMatchId For an entrant's token, which reaches all of its entry's matches.
   */
  constructor(token, chosenMatchId = null) {
    this.token = token;
    this.api = new Api(token);
    // A phone that puts the tab to sleep may bring it back with no signal.
    const seen = lastSeen().read();
    this.#key = workKey(token, seen?.token === token ? seen.link : null);
    this.#work = workOf(this.#key);
    const seenMatchId = seen?.token === token && seen.place && "id" in seen.place ? seen.place.id : null;
    this.#matchId = chosenMatchId ?? seenMatchId;
    const isKnown = seen?.token === token && this.#matchId === seenMatchId;
    const known = isKnown ? { link: seen.link, place: seen.place, latest: seen.game } : {};
    this.store = new Store(initial({ ...known, ...this.#work.read(), byPlayer: prefersPlayers().read() }));
  }

  get state() {
    return this.store.state;
  }

  /** Whether an entrant's token was opened with no match to score. */
  get lacksMatch() {
    return this.state.link?.role === "entrant" && !this.#matchId;
  }

  start() {
    let followed = /** @type {string | null} */ (null);
    /** @param {NonNullable<State["link"]>} link */
    const identified = (link) => {
      // A league's card may be switched to another night while the page is open, so it goes on asking.
      if (!link.league_card) identifying.stop();
      const key = workKey(this.token, link);
      if (key === followed) return;
      followed = key;
      if (key !== this.#key) this.#turnTo(key);
      this.set({ link });
      const { table, tournament_id: tournamentId } = link;
      const matchId = link.role === "entrant" ? this.#matchId : link.match_id;
      if (!table && !matchId) return this.#adopt();
      const path = table ? `/v1/tournaments/${tournamentId}/tables/${table}` : `/v1/matches/${matchId}`;
      this.#place = this.#follow(path, (place) => this.#placeSeen(place));
    };
    const onProblem = (/** @type {Problem | null} */ problem) => this.#onProblem(problem);
    const identifying = poll(this.api, "/v1/me", identified, { onProblem, interval: NIGHT_CHECK_MS });
    if (window.earlyLink?.token === this.token) {
      // Whatever the poll has heard, good or bad, is newer.
      window.earlyLink.answer.then((link) => {
        if (link && followed === null && !this.state.offline && !this.state.refusal) identified(link);
      });
    }
    setInterval(() => this.#send(), RETRY_MS);
    addEventListener("online", () => this.#send());
    addEventListener("beforeunload", (event) => {
      if (this.state.unstored) event.preventDefault();
    });
    addEventListener("storage", ({ key }) => key?.endsWith(this.#key) && this.store.change(this.#work.read()));
    this.set({});
  }

  /**
   * The one way that the state changes. The work is read afresh, since another tab may have added to it.
   *
   * @param {(state: State) => State} change
   */
  apply(change) {
    const before = this.state;
    const state = change({ ...before, ...this.#work.read() });
    this.#work.write(state);
    if (state.byPlayer !== before.byPlayer) prefersPlayers().write(state.byPlayer);
    const { link, place, latest: game } = state;
    if (keepsScore(link) && (link !== before.link || place !== before.place || game !== before.latest)) {
      lastSeen().write({ token: this.token, link, place, game });
    }
    this.store.set({ ...state, unstored: !this.#work.lasts() });
    if (game?.id === before.latest?.id && game?.status !== before.latest?.status) this.#place?.refresh();
    this.#followGame();
    if (!state.stalled) this.#send();
  }

  /** Null outside a tournament, and while the link doesn't work. */
  get caller() {
    const { link, place, latest, refusal } = this.state;
    const tournamentId = link?.tournament_id ?? place?.tournament_id ?? (latest?.match_id && latest.tournament_id);
    if (!link || !tournamentId || refusal) return null;
    const who = link.entry_id ? `entry ${link.entry_id}` : `link ${link.table}/${link.match_id}/${link.game_id}`;
    this.#caller ??= new Caller(this.api, tournamentId, who, () => this.set({}));
    return this.#caller;
  }

  refreshPlace() {
    return this.#place?.refresh();
  }

  /** @param {Partial<State>} changes */
  set(changes) {
    this.apply((state) => ({ ...state, ...changes }));
  }

  /**
   * @param {Draft} shown
   * @param {(draft: Draft) => Draft} change
   */
  edit(shown, change) {
    this.apply((state) => edited(state, shown, change));
  }

  /**
   * The server checks the bids at once if it can be reached. If not, it checks them with the tricks.
   *
   * @param {Game} game
   * @param {Draft} draft
   */
  async confirmBids(game, draft) {
    const { number, bids, blind } = draft;
    if (number === game.next_round?.number && !this.state.offline && !unsentOf(this.state).length) {
      this.set({ busy: true });
      const request = this.change(game, "PUT", "/bids", { number, bids, blind }, { timeout: BIDS_PATIENCE_MS });
      const problem = await request.then(() => null, asProblem);
      // Any other refusal means that the game has moved on, which the next poll shows.
      const failure = problem?.status === 422 ? problem.facts : null;
      this.set({ busy: false, failure });
      if (failure) return;
    }
    // Bids that were changed while the server was checking have yet to be confirmed.
    const isUnchanged = (/** @type {Draft} */ typed) => alike([typed.bids, typed.blind], [bids, blind]);
    this.edit(draft, (typed) => (isUnchanged(typed) ? { ...atTricks(typed), ownBids: true } : typed));
  }

  /**
   * Changes a game as the scorer saw it, whichever is on the screen by now. `part` follows the game's own path.
   *
   * @param {Game} game
   * @param {string} method
   * @param {string} part
   * @param {unknown} [body]
   * @param {Options} [options]
   */
  async change(game, method, part, body, options = { version: game.version }) {
    try {
      const changed = await this.api.send(method, `/v1/games/${game.id}${part}`, body, options);
      this.apply((state) => gameAnswered(state, changed));
    } finally {
      this.#game?.refresh();
    }
  }

  /**
   * Starts the next game of a match as the scorer saw it.
   *
   * @param {Match} match
   * @param {object} [details]
   */
  async startGame(match, details) {
    try {
      const body = { number: match.next_game_number, ...details };
      const latest = await this.api.post(`/v1/matches/${match.id}/games`, body, { version: match.version });
      this.set({ latest });
      return latest;
    } finally {
      await this.#place?.refresh();
    }
  }

  /**
   * Leaves one night's work where it is kept, and starts afresh with another's.
   *
   * @param {string} key
   */
  #turnTo(key) {
    this.#place?.stop();
    this.#key = key;
    this.#work = workOf(key);
    this.#caller = null;
    this.#hasSeenPlace = false;
    this.store.set(initial({ ...this.#work.read(), byPlayer: this.state.byPlayer }));
  }

  async #send() {
    const unsent = nextToSend(this.state);
    if (this.#sending || !unsent) return;
    this.#sending = true;
    const key = this.#key;
    const delivery = await deliver(this.api, unsent).finally(() => {
      this.#sending = false;
    });
    if (key !== this.#key) return;
    // A card that has been switched to another night may be switched back, and the round can go then.
    if (this.state.link?.league_card && delivery.problem?.code === "outside_link") return this.set({ stalled: true });
    this.apply((state) => delivered(state, unsent, delivery));
    if (!delivery.stalled) this.#game?.refresh();
  }

  /** @param {NonNullable<State["place"]>} place */
  async #placeSeen(place) {
    const isFirst = !this.#hasSeenPlace;
    this.#hasSeenPlace = true;
    this.set({ place });
    if (isFirst) this.#findTournament();
    this.#adopt();
    const match = matchOf(this.state);
    if (match?.next_game_number) {
      const seats = await this.api.get(`/v1/matches/${match.id}/seats`).catch(() => null);
      if (seats) this.set({ seating: { key: startKey(match), seats: seats.items } });
    }
  }

  /** A scoring link can't open a private league's pages, so the tournament is linked to only if anyone can. */
  async #findTournament() {
    const id = this.state.place?.tournament_id;
    const tournament = id && (await new Api().get(`/v1/tournaments/${id}`).catch(() => null));
    if (tournament) this.set({ publicId: tournament.id });
  }

  #adopt() {
    const otherTokens = [];
    for (const token of tokensWithWork().filter((other) => other !== this.#key)) {
      const theirs = workOf(token);
      const work = theirs.read();
      const { left } = adopted(this.state, work);
      // It is kept under this link before it is taken from the other.
      this.apply((state) => adopted(state, work).state);
      theirs.write(left);
      if (left.outbox.some((one) => !one.held) || left.drafts.some(wasPlayed)) otherTokens.push(token);
    }
    this.set({ otherTokens });
  }

  #followGame() {
    const id = gameIdOf(this.state);
    if (id === (this.#game?.id ?? null)) return;
    this.#game?.stop();
    this.#game = null;
    if (!id) return;
    /** @param {Problem | null} problem */
    const onProblem = (problem) => {
      // At a table, a game goes out of reach when its match is moved, and the table's own answer then says so.
      if (problem && !problem.retryable && !this.state.link?.game_id) this.set({ lostId: id, offline: false });
      else this.#onProblem(problem);
    };
    // The poll that lost the signal may have been an earlier game's, which will never say that it is back.
    const onChange = (/** @type {Game} */ game) => this.apply((state) => gameSeen({ ...state, offline: false }, game));
    this.#game = { id, ...poll(this.api, `/v1/games/${id}`, onChange, { onProblem }) };
  }

  /**
   * @template Content
   * @param {string} path
   * @param {(content: Content) => unknown} onChange
   */
  #follow(path, onChange) {
    return poll(this.api, path, onChange, { onProblem: (problem) => this.#onProblem(problem) });
  }

  /** @param {Problem | null} problem */
  #onProblem(problem) {
    this.set(problem?.retryable ? { offline: true } : { offline: false, refusal: problem?.facts ?? null });
  }
}
