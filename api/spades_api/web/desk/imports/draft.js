// An import that is being prepared: the sheet, what the organizer has said about it, and what the server makes of both.

import { asProblem, idempotencyKey } from "../../common/api.js";
import { Store } from "../../common/store.js";
import { importProgress, withProgress } from "../parts/progress.js";

/** @import { Problem } from "../../common/api.js" */
/** @import { Desk } from "../desk.js" */

/**
 * @typedef {{ kind: Schema["ImportKind"], leagueId: number, path: string, ofTeams?: boolean }} Target
 * @typedef {{ name: string, content: Blob }} Sheet `name` is empty for pasted text.
 */

/**
 * What the organizer has said. `options` are the plain query keys.
 *
 * @typedef {{
 *   options: Record<string, string>, mapping: Schema["SheetMapping"] | null,
 *   names: Record<string, string | number>, repeats: Record<string, string>
 * }} Answers
 */

/**
 * What the server has asked. A question stays once it is answered, so that the answer can be changed.
 *
 * @typedef {{
 *   names: Schema["UnclearName"][], repeats: Schema["UnclearRepeat"][], differences: Schema["FieldError"][],
 *   candidates: Schema["CandidateMapping"][]
 * }} Asked
 */

/**
 * @typedef {Answers & {
 *   sheet: Sheet | null, asked: Asked, grid: Schema["Grid"] | null, report: Schema["ImportReport"] | null,
 *   problem: Problem | null, busy: boolean
 * }} State
 */

const PAUSE_MS = 350;
const PATIENCE_MS = 300_000;
const OF_THE_FILE = ["sheet", "encoding", "separator"];
const OF_THE_ROWS = ["update", "keep"];

/** @type {Asked} */
const NOTHING_ASKED = { names: [], repeats: [], differences: [], candidates: [] };

/** @extends {Store<State>} */
export class Draft extends Store {
  #desk;
  #target;
  #key = idempotencyKey();
  #turn = 0;
  /** Dry runs go one at a time, as the server takes a league's imports in turn. */
  #queue = Promise.resolve();
  #timer = 0;
  /** @type {{ sheet: Sheet, query: string } | null} What the grid was read from. */
  #gridOf = null;

  /**
   * @param {Desk} desk
   * @param {Target} target
   */
  constructor(desk, target) {
    const shown = { sheet: null, asked: NOTHING_ASKED, grid: null, report: null, problem: null, busy: false };
    super({ ...shown, options: {}, mapping: null, names: {}, repeats: {} });
    this.#desk = desk;
    this.#target = target;
  }

  /**
   * A corrected sheet keeps what was said of its columns and names. What was said of its rows goes, as they may move.
   *
   * @param {Sheet | null} sheet
   */
  read(sheet) {
    const { options, mapping, names, asked } = this.state;
    const isSame = sheet?.name === this.state.sheet?.name;
    const dropped = isSame ? OF_THE_ROWS : [...OF_THE_ROWS, ...OF_THE_FILE];
    this.change({
      sheet,
      report: null,
      problem: null,
      grid: isSame ? this.state.grid : null,
      asked: { ...NOTHING_ASKED, names: isSame ? asked.names : [] },
    });
    this.answer({
      options: Object.fromEntries(Object.entries(options).filter(([key]) => !dropped.includes(key))),
      mapping: isSame ? mapping : null,
      names: isSame ? names : {},
      repeats: {},
    });
  }

  /** @param {Partial<Answers>} answers */
  answer(answers) {
    this.stop();
    this.#key = idempotencyKey();
    this.change({ ...answers, busy: Boolean(this.state.sheet) });
    this.#timer = setTimeout(() => this.#preview(), PAUSE_MS);
  }

  /** @param {Record<string, string>} options An empty one is taken back. */
  choose(options) {
    // Another tab has other rows and columns.
    if ("sheet" in options) this.change({ mapping: null, repeats: {}, asked: NOTHING_ASKED });
    this.answer({ options: { ...this.state.options, ...options } });
  }

  stop() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#turn++;
  }

  /** Resolves once the preview is that of the sheet and the answers as they now stand. A refusal is tried again. */
  async settled() {
    if (this.#timer || (this.state.problem && !this.state.busy)) this.#preview();
    while (this.state.busy) await (this.#timer ? this.#preview() : this.#queue);
  }

  /**
   * Imports what was previewed. Sent again after a lost answer, it has the same key, and so gets the first answer.
   *
   * @param {Sheet} sheet
   */
  async store(sheet) {
    try {
      return await this.#send(sheet, false);
    } catch (thrown) {
      const problem = asProblem(thrown);
      if (!problem.retryable) this.#show(null, problem);
      throw problem;
    }
  }

  #preview() {
    this.stop();
    const turn = this.#turn;
    const { sheet } = this.state;
    if (!sheet) return this.#queue;
    this.change({ busy: true });
    this.#queue = this.#queue.then(async () => {
      try {
        if (turn === this.#turn) await this.#readGrid(sheet, turn);
        const report = turn === this.#turn ? await this.#send(sheet, true) : null;
        if (turn === this.#turn) this.#show(report, null);
      } catch (thrown) {
        if (turn === this.#turn) this.#show(null, asProblem(thrown));
      }
    });
    return this.#queue;
  }

  /**
   * @param {Sheet} sheet
   * @param {number} turn
   */
  async #readGrid(sheet, turn) {
    const { kind, leagueId, ofTeams } = this.#target;
    const query = {
      kind,
      of_teams: ofTeams,
      ...Object.fromEntries(OF_THE_FILE.map((key) => [key, this.state.options[key] || null])),
    };
    if (this.#gridOf?.sheet === sheet && this.#gridOf.query === JSON.stringify(query)) return;
    const path = /** @type {const} */ (`/v1/leagues/${leagueId}/imports/grid`);
    try {
      const request = this.#desk.api.post(path, sheet.content, { query, timeout: PATIENCE_MS });
      const grid = await withProgress("Opening the file", request);
      if (turn !== this.#turn) return;
      const { mapping, grid: old } = this.state;
      const isReshaped = this.#gridOf?.sheet !== sheet && shapeOf(old, mapping) !== shapeOf(grid, mapping);
      this.#gridOf = { sheet, query: JSON.stringify(query) };
      this.change({ grid, mapping: isReshaped ? null : mapping });
    } catch (thrown) {
      if (turn === this.#turn) {
        this.#gridOf = null;
        this.change({ grid: null });
      }
      throw thrown;
    }
  }

  /**
   * @param {Sheet} sheet
   * @param {boolean} dryRun
   * @returns {Promise<Schema["ImportReport"]>}
   */
  #send(sheet, dryRun) {
    const { options, mapping, names, repeats } = this.state;
    const structured = Object.entries({ mapping, names, repeats }).filter(([, one]) => Object.keys(one ?? {}).length);
    const query = Object.fromEntries([
      ...Object.entries(options).filter(([, value]) => value),
      ...structured.map(([name, one]) => [name, JSON.stringify(one)]),
      ["dry_run", dryRun],
    ]);
    const key = dryRun ? undefined : this.#key;
    const { api } = this.#desk;
    const request = api.send("POST", this.#target.path, sheet.content, { query, key, timeout: PATIENCE_MS });
    return withProgress(dryRun ? "Checking" : "Importing", request, () => importProgress(api, this.#target.leagueId));
  }

  /**
   * @param {Schema["ImportReport"] | null} report
   * @param {Problem | null} problem
   */
  #show(report, problem) {
    const { asked, names, repeats, options, mapping } = this.state;
    const facts = problem?.facts;
    const isDecided = OF_THE_ROWS.some((key) => options[key]);
    const differences = problem?.errors.filter(({ detail }) => /`(update|keep)=/.test(detail)) ?? [];
    this.change({
      report,
      problem,
      busy: false,
      asked: {
        names: stillAsked(asked.names, facts?.unclear_names, (one) => one.name, names),
        repeats: stillAsked(asked.repeats, facts?.unclear_repeats, (one) => one.row, repeats),
        differences: isDecided
          ? asked.differences
          : stillAsked(asked.differences, differences, (one) => one.row ?? 0, repeats),
        candidates: facts?.candidates ?? (mapping ? asked.candidates : []),
      },
    });
  }
}

/**
 * The questions that are open now and those that were answered, each in the place that it had.
 *
 * @template Question
 * @param {Question[]} before
 * @param {Question[] | undefined} open
 * @param {(question: Question) => string | number} keyOf
 * @param {object} answers
 */
function stillAsked(before, open = [], keyOf, answers) {
  const openKeys = new Set(open.map(keyOf));
  const kept = before.filter((one) => Object.hasOwn(answers, keyOf(one)) || openKeys.has(keyOf(one)));
  return [...new Map([...kept, ...open].map((one) => [keyOf(one), one])).values()];
}

/**
 * A mapping is good for as long as this stays the same: its header row, or with none the first row.
 *
 * @param {Schema["Grid"] | null} grid
 * @param {Schema["SheetMapping"] | null} mapping
 */
function shapeOf(grid, mapping) {
  const top = grid?.rows.find(({ number }) => number >= (mapping?.header_row ?? 0));
  return JSON.stringify(top);
}
