// The form for one stage: its format, with advice for the field, and that format's options.

import { el } from "../../common/dom.js";
import { entriesCounted } from "../../common/words.js";
import { PLACE_POINTS_HINT } from "../league/settings.js";
import { button } from "../parts/actions.js";
import { checkbox, choices, columns, numberField, numberOrNull, selectField, textField } from "../parts/forms.js";
import { askTieBreaks } from "../parts/ordering.js";
import { rankedBy } from "../parts/standings_table.js";
import { adviceFor, adviceInWords } from "./advice.js";
import { scheduleFields } from "./schedule_fields.js";
import { layered, termsFields } from "./terms.js";

/** @import { Desk } from "../desk.js" */
/** @import { FieldAdvice } from "./advice.js" */
/** @import { StageDraft } from "./stage_body.js" */
/** @import { RuleChanges, Terms } from "./terms.js" */

/**
 * `mode` and `rules` are the tournament's. `field` is how many start this stage, and `advice` is for that many.
 *
 * @typedef {{
 *   league: Schema["League"], mode: Schema["Mode"], rules: RuleChanges, position: number, isLast: boolean,
 *   field: number, advice: FieldAdvice
 * }} Setting
 */

/** @typedef {(changes: Partial<StageDraft>) => void} Edit */

/**
 * How each option is asked for. The server says which formats take it. `usual` is what leaving it alone means.
 *
 * @type {Record<string, { kind: "count" | "flag" | "terms", label: string, usual?: string | boolean }>}
 */
const OPTIONS = {
  groups: { kind: "count", label: "Groups", usual: "1" },
  legs: { kind: "count", label: "Times that each pair meets", usual: "1" },
  stage_rounds: { kind: "count", label: "Rounds", usual: "What suits the field" },
  advance_per_table: { kind: "count", label: "How many go on from each table", usual: "2" },
  tables_of_three: { kind: "flag", label: "Prefer tables of 3", usual: false },
  remember_season: { kind: "flag", label: "Even out partners and sit-outs over the season", usual: true },
  third_place: { kind: "flag", label: "Play for third place", usual: false },
  final_reset: { kind: "flag", label: "Play a second final if the unbeaten side loses the first", usual: true },
  final: { kind: "terms", label: "In the final" },
  losers_bracket: { kind: "terms", label: "In the losers' bracket" },
};

/** @type {[string, string][]} */
export const WAYS_TO_FORM_TEAMS = [
  ["high_low", "First with last"],
  ["by_lot", "Partners by lot"],
];

/**
 * @param {Desk} desk
 * @param {StageDraft} stage
 * @param {Edit} edit
 * @param {Setting} setting
 */
export function stageFields(desk, stage, edit, setting) {
  const { mode, rules, advice, field, isLast, position } = setting;
  const started = Boolean(stage.status) && stage.status !== "pending";
  const offered = desk.formats.optionsFor(stage, mode).map((option) => ({ ...option, ...OPTIONS[option.name] }));
  /** @param {string} wanted */
  const ofKind = (wanted) => offered.filter(({ kind }) => kind === wanted);

  /** @param {{ name: string, label: string, usual?: unknown, most?: number | null, fixed?: boolean }} option */
  const count = ({ name, label, usual, most, fixed }) =>
    numberField(label, name, {
      min: 1,
      max: most,
      disabled: started && Boolean(fixed),
      value: stage[name],
      placeholder: usual,
      oninput: ({ currentTarget }) => edit({ [name]: numberOrNull(currentTarget.value) }),
    });
  const flags = ofKind("flag").map(({ name, label, usual, fixed }) =>
    checkbox(label, name, stage[name] ?? usual, {
      disabled: started && Boolean(fixed),
      onchange: ({ currentTarget }) => edit({ [name]: currentTarget.checked }),
    }),
  );
  const forming =
    stage.form_teams &&
    selectField("How teams are formed", "form_teams", WAYS_TO_FORM_TEAMS, stage.form_teams, {
      hint: "From the players who go on from the mixer.",
      disabled: started,
      onchange: ({ currentTarget }) => edit({ form_teams: currentTarget.value }),
    });
  const forPart = { mode, rules: layered(rules, stage.rules), inherits: true };
  const parts = ofKind("terms").map(({ name, label }) => {
    const terms = /** @type {Terms} */ (stage[name] ?? {});
    return group(
      label,
      termsFields(desk, terms, (changes) => edit({ [name]: { ...terms, ...changes } }), forPart),
    );
  });
  const hasLosers = offered.some(({ name }) => name === "losers_bracket");
  const cut = `How many go on${offered.some(({ name }) => name === "groups") ? ", from each group" : ""}`;
  const formats = adviceFor(advice, stage).map((one) => ({
    value: one.format,
    label: desk.formats.of(one).title,
    hint: adviceInWords(desk, one, mode),
  }));
  const atThrees = mode === "solo" && stage.tables_of_three;
  const counted = atThrees ? ", at tables of 3 where the format has them, before the other" : ", before any of the";
  // Some formats have an order of their own.
  /** @param {Schema["Format"]} format */
  const choose = (format) => edit({ format, tie_breaks: null });

  return [
    started
      ? el(
          "p",
          { class: "hint" },
          `${desk.formats.of(stage).title} has started. Matches called or begun stay as they are.`,
        )
      : [
          choices(
            `Format, with what it means for ${entriesCounted(field)}`,
            `format-${position}`,
            formats,
            stage.format,
            choose,
          ),
          el("p", { class: "hint" }, `The figures are for one game a match${counted} options below.`),
        ],
    columns(
      forming,
      ofKind("count").map(count),
      !isLast && count({ name: "advance", label: cut, usual: "Everyone" }),
      flags,
    ),
    el(
      "details",
      { class: "fold" },
      el("summary", {}, "Match length, clock, tie-breaks and more"),
      el(
        "div",
        { class: "stack" },
        termsFields(desk, stage, edit, { mode, rules }),
        parts,
        roundFields(desk, stage.by_stage_round ?? [], (rounds) => edit({ by_stage_round: rounds }), forPart, hasLosers),
        tableFields(desk, stage, edit, setting.league),
      ),
    ),
    stage.format === "round_robin" && scheduleFields(stage.schedule, (schedule) => edit({ schedule }), setting.league),
  ];
}

/** @type {(legend: string, ...fields: Child[]) => HTMLElement} */
const group = (legend, ...fields) => el("fieldset", { class: "stack tight" }, el("legend", {}, legend), fields);

/**
 * @param {Desk} desk
 * @param {StageDraft} stage
 * @param {Edit} edit
 * @param {Schema["League"]} league
 */
function tableFields(desk, stage, edit, league) {
  const order = () =>
    askTieBreaks(desk, "NewStage", stage.tie_breaks ?? league.tie_breaks, (chosen) => edit({ tie_breaks: chosen }));
  return [
    columns(
      textField("Name of the stage", "stage_name", {
        required: false,
        value: stage.name,
        placeholder: desk.formats.of(stage).title,
        oninput: ({ currentTarget }) => edit({ name: currentTarget.value }),
      }),
      textField("Table points", "place_points", {
        required: false,
        value: stage.place_points,
        placeholder: league.place_points.join(", "),
        hint: PLACE_POINTS_HINT,
        oninput: ({ currentTarget }) => edit({ place_points: currentTarget.value }),
      }),
    ),
    el(
      "p",
      { class: "row" },
      button("Change the tie-breaks", order, { class: "small" }),
      el(
        "span",
        { class: "hint" },
        stage.tie_breaks ? rankedBy(stage.tie_breaks) : "The league's, suited to the format.",
      ),
    ),
  ];
}

/**
 * @param {Desk} desk
 * @param {Terms[]} rounds
 * @param {(rounds: Terms[]) => void} set
 * @param {Parameters<typeof termsFields>[3]} setting
 * @param {boolean} hasLosers Whether the stage has a losers' bracket.
 */
function roundFields(desk, rounds, set, setting, hasLosers) {
  /** @param {Terms} terms */
  function round(terms) {
    /** @param {Terms} changes */
    const edit = (changes) => set(rounds.map((other) => (other === terms ? { ...terms, ...changes } : other)));
    const remove = () => set(rounds.filter((other) => other !== terms));
    return group(
      "In one round",
      columns(
        numberField("Which round", "stage_round", {
          min: 1,
          required: true,
          value: terms.stage_round,
          oninput: ({ currentTarget }) => edit({ stage_round: numberOrNull(currentTarget.value) }),
        }),
        hasLosers &&
          checkbox("Not in the losers' bracket", "outside_losers_bracket", terms.outside_losers_bracket, {
            onchange: ({ currentTarget }) => edit({ outside_losers_bracket: currentTarget.checked }),
          }),
      ),
      termsFields(desk, terms, edit, setting),
      el("p", {}, button("Remove", remove, { class: "small quiet" })),
    );
  }
  const add = () => set([...rounds, {}]);
  return el(
    "div",
    { class: "stack" },
    rounds.map(round),
    el("p", {}, button("Make one round different", add, { class: "small" })),
  );
}
