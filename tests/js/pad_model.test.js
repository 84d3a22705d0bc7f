// Two phones score one game at random, over a connection that loses requests and answers.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Problem } from "../../api/spades_api/web/common/api.js";
import { deliver } from "../../api/spades_api/web/pad/delivery.js";
import { draftInHand, nextToSend, unsentOf } from "../../api/spades_api/web/pad/reading.js";
import * as pad from "../../api/spades_api/web/pad/state.js";
import { Server } from "./pad_server.js";

const SEEDS = 300;
const STEPS = 150;

/** Each typed round gets bids that no other has, so that it can be followed by them. */
const markOf = (round) => round.bids[0];
const settle = () => new Promise(setImmediate);

function generator(seed) {
  let value = seed * 7919;
  return (below) => {
    value = (value * 48271) % 2147483647;
    return value % below;
  };
}

class Phone {
  request = null;
  sending = false;
  loads = 0;

  constructor(night) {
    this.night = night;
    this.state = pad.initial({ link: { game_id: 1 }, latest: night.server.game() });
  }

  get refused() {
    return !this.state.correction && unsentOf(this.state).find((unsent) => unsent.problem);
  }

  type() {
    const draft = !this.refused && draftInHand(this.state);
    if (!draft) return;
    const mark = this.night.typed.size + 1;
    this.night.typed.set(mark, draft.number);
    this.night.givenUp.add(markOf(draft));
    const figures = { bids: [mark, 4, null, null], tricks: [7, 6, null, null], step: "tricks" };
    this.state = pad.edited(this.state, draft, (typed) => ({ ...typed, ...figures }));
  }

  save() {
    const draft = !this.refused && draftInHand(this.state);
    if (draft && markOf(draft)) this.state = pad.saved(this.state, draft, `id ${this.night.saves++}`);
  }

  undoUnsent() {
    this.state = pad.takenBack(this.state);
  }

  correct() {
    if (!this.state.correction) this.state = pad.correcting(this.state, 1 + this.night.random(6));
  }

  decide(keepsOwn = this.night.random(2)) {
    const { refused } = this;
    if (!refused) return;
    const recorded = this.state.latest.rounds[refused.round.number - 1];
    const loser = keepsOwn ? recorded : refused.round;
    if (loser) this.night.givenUp.add(markOf(loser));
    this.state = keepsOwn ? pad.insisted(this.state, refused, recorded) : pad.discarded(this.state, refused);
  }

  poll() {
    this.state = pad.gameSeen(this.state, this.night.server.game());
  }

  /** What was in flight may still arrive, but nobody hears the answer. */
  reload() {
    this.request?.(this.night.random(2) ? "request lost" : "answer lost");
    const { link, latest, outbox, drafts, correction } = JSON.parse(JSON.stringify(this.state));
    Object.assign(this, { state: pad.initial({ link, latest, outbox, drafts, correction }), sending: false });
    this.loads++;
  }

  /** Starts a delivery, or moves the one under way on by a request. */
  network(fate = ["request lost", "answer lost", "fine", "fine"][this.night.random(4)]) {
    if (this.sending) return this.request?.(fate);
    const [unsent, { loads }] = [nextToSend(this.state), this];
    if (!unsent) return;
    this.sending = true;
    const api = {
      get: (path) => this.#call("GET", path),
      post: (path, body, { version }) => this.#call("POST", path, body, version),
      put: (path, body, { version }) => this.#call("PUT", path, body, version),
    };
    deliver(api, unsent).then((delivery) => {
      if (loads === this.loads)
        Object.assign(this, { state: pad.delivered(this.state, unsent, delivery), sending: false });
    });
  }

  async #call(...request) {
    const fate = await new Promise((resolve) => {
      this.request = resolve;
    });
    const answer = (async () => fate !== "request lost" && this.night.server.answer(...structuredClone(request)))();
    if (fate === "fine") return answer;
    await answer.catch(() => null);
    throw new Problem({ status: 0, code: "offline" });
  }
}

function check({ server, typed, givenUp }, phones) {
  const onShow = phones.flatMap(({ state }) =>
    [...state.outbox.map(({ round }) => round), ...state.drafts, state.correction ?? []].flat(),
  );
  const kept = new Set([...server.rounds, ...server.held, ...onShow].map(markOf));
  for (const mark of typed.keys()) assert.ok(kept.has(mark) || givenUp.has(mark), `round ${mark} is lost`);
  for (const [index, round] of server.rounds.entries()) assert.equal(typed.get(markOf(round)), index + 1);
  for (const [went] of server.changes) assert.ok(!went || givenUp.has(markOf(went)), "a round was replaced unasked");
}

async function play(seed) {
  const night = { server: new Server(), random: generator(seed), typed: new Map(), givenUp: new Set(), saves: 0 };
  const { server, random } = night;
  const phones = [new Phone(night), new Phone(night)];
  const often = ["type", "save", "network", "network"];
  const moves = [...often, ...often, "poll", "undoUnsent", "correct", "decide", "reload"];
  for (let step = 0; step < STEPS; step++) {
    if (random(40) === 0 && server.rounds.length) {
      night.givenUp.add(markOf(server.rounds.at(-1)));
      server.undo();
    } else if (random(200) === 0 && server.lastRound === null) {
      server.callTime();
    } else {
      phones[random(2)][moves[random(moves.length)]]();
    }
    await settle();
    check(night, phones);
  }
  // With the signal back, nothing stays unsent unless it is waiting for its scorer.
  for (const phone of phones) {
    for (let turn = 0; turn < STEPS && (phone.sending || nextToSend(phone.state)); turn++) {
      phone.network("fine");
      await settle();
      phone.poll();
    }
    const [stuck] = unsentOf(phone.state);
    assert.ok(!stuck || stuck.problem || (!nextToSend(phone.state) && draftInHand(phone.state)), "a round is stuck");
  }
  check(night, phones);
  return server;
}

test("a typed round is counted once, still on show, or knowingly given up", async () => {
  const servers = [];
  for (let seed = 1; seed <= SEEDS; seed++) {
    servers.push(await play(seed).catch((error) => assert.fail(`seed ${seed}: ${error.stack}`)));
  }
  assert.ok(servers.some(({ held }) => held.length));
  assert.ok(servers.some(({ changes }) => changes.some(([went]) => went)));
  assert.ok(servers.some(({ rounds }) => rounds.length >= 4));
});
