// Setting up a tournament, on one page: who plays, the format, and the room.

import { asProblem } from "../../common/api.js";
import { el } from "../../common/dom.js";
import { button, question } from "../parts/actions.js";
import {
  checkbox,
  choices,
  columns,
  field,
  inlineForm,
  numberField,
  numberOrNull,
  optionsOf,
  selectField,
  textField,
} from "../parts/forms.js";
import { card, heading } from "../parts/layout.js";
import { askRules } from "../rules/editor.js";
import { inBrief } from "../rules/presets.js";
import { addEntries, enterNames } from "../tournament/entering.js";
import { isSheet, namesIn, namesPreview, settleNames } from "../tournament/name_list.js";
import { fieldAt, loadAdvice, USUAL_FIELD } from "./advice.js";
import { CHECK_IN_HINT, SIGN_OFF_HINT, TABLES_HINT } from "./room.js";
import { stageBodies, stageBody, withForming } from "./stage_body.js";
import { stageFields } from "./stage_fields.js";

/** @import { Store } from "../../common/store.js" */
/** @import { Desk } from "../desk.js" */
/** @import { FieldAdvice } from "./advice.js" */
/** @import { StageDraft } from "./stage_body.js" */

/**
 * What is null has not been touched, and follows the league or the rest of the form.
 *
 * @typedef {{
 *   name: string, mode: Schema["Mode"], names: string, asSheet: boolean | null, expected: string | null,
 *   stages: StageDraft[], tables: string | null, season: string | null, checkIn: boolean, ranked: boolean,
 *   signOff: boolean, rules: Schema["Rules"] | null
 * }} Draft
 */

/** @typedef {ReturnType<typeof filledIn>} Plan */
/** @typedef {(changes: Partial<Draft>) => void} Edit */

const USUAL_PLAYOFF = 4;
/** @type {{ value: Schema["Mode"], label: string, hint: string }[]} */
const MODES = [
  { value: "partners", label: "Partners", hint: "Two against two." },
  { value: "solo", label: "Solo", hint: "Everyone for themselves, at tables of 3 or 4." },
];
/** @type {Draft} */
const BLANK = {
  name: "",
  mode: "partners",
  names: "",
  asSheet: null,
  expected: null,
  stages: [{ format: "single_elimination" }],
  tables: null,
  season: null,
  checkIn: false,
  signOff: false,
  ranked: true,
  rules: null,
};

/**
 * @param {Desk} desk
 * @param {Schema["League"]} league
 * @returns {Promise<View>}
 */
export async function newTournamentScreen(desk, league) {
  const [everySeason, usualAdvice] = await Promise.all([
    desk.api.all(`/v1/leagues/${league.id}/seasons`),
    loadAdvice(desk, USUAL_FIELD, "partners"),
  ]);
  const seasons = everySeason.filter(({ closed }) => !closed);
  const draft = desk.state("tournament", BLANK, { keep: true });
  const advice = desk.state("advice", [usualAdvice]);
  const planned = () => filledIn(desk, draft.state, league, seasons);
  const form = inlineForm(desk, "tournament", () => create(desk, league, planned(), draft));

  // Until better advice comes, or if none does, the last stays on show.
  async function advise() {
    const asked = draft.state;
    const { fields, mode } = planned();
    const given = await Promise.all(fields.map((size) => loadAdvice(desk, size, mode))).catch(asProblem);
    if (Array.isArray(given) && asked === draft.state) advice.set(given);
  }

  /** @type {Edit} */
  function edit(changes) {
    draft.change(changes);
    advise();
  }

  await advise();
  return () => {
    const plan = planned();
    const stages = plan.stages.map((_, position) =>
      stageCard(desk, league, plan, edit, position, advice.state[position] ?? usualAdvice),
    );
    return el(
      "div",
      { class: "stack setup" },
      heading({ crumbs: [[`/leagues/${league.id}`, league.name]], title: "New tournament" }),
      form(
        "Create tournament",
        card("Who plays", null, entrantFields(plan, edit)),
        el("div", { class: "stack" }, stages),
        card("The room", null, roomFields(desk, plan, edit, seasons)),
      ),
    );
  };
}

/**
 * The draft, with what has not been touched worked out.
 *
 * @param {Desk} desk
 * @param {Draft} draft
 * @param {Schema["League"]} league
 * @param {Schema["Season"][]} seasons
 */
function filledIn(desk, draft, league, seasons) {
  const { mode, names } = draft;
  const stages = withForming(desk, draft.stages, mode);
  const ofTeams = mode === "partners" && !desk.formats.of(stages[0]).enters_alone;
  const size = numberOrNull(draft.expected) ?? (namesIn(names).length || USUAL_FIELD);
  // Enough for everyone to play at once. Fixtures are spread over weeks, and are not called to tables.
  const soloTables = stageBody(desk, stages[0], mode).tables_of_three ? Math.floor(size / 3) : Math.ceil(size / 4);
  const enough = Math.max(1, mode === "solo" ? soloTables : Math.floor(size / (ofTeams ? 2 : 4)));
  const season = seasons.find(({ id, current }) => (draft.season === null ? current : String(id) === draft.season));
  return {
    ...draft,
    stages,
    ofTeams,
    fields: stages.map((_, position) => fieldAt(stages, position, size)),
    asSheet: isSheet(names) && (draft.asSheet ?? true),
    expected: draft.expected ?? String(size),
    tables: draft.tables ?? (desk.formats.isScheduled(stages[0]) ? "" : String(enough)),
    season: season?.id ?? null,
    rules: draft.rules ?? league.rules,
  };
}

/**
 * @param {Plan} plan
 * @param {Edit} edit
 */
function entrantFields({ name, mode, names, asSheet, expected, ofTeams }, edit) {
  const box = el("textarea", {
    rows: 6,
    spellcheck: "false",
    placeholder: ofTeams ? "Aces High\nBag Ladies\nCut Throats" : "Ada\nBen\nCy",
    value: names,
    oninput: ({ currentTarget }) => edit({ names: currentTarget.value }),
  });
  return [
    textField("Tournament name", "name", {
      autofocus: true,
      placeholder: "Winter Open",
      value: name,
      oninput: ({ currentTarget }) => edit({ name: currentTarget.value }),
    }),
    choices("Play", "mode", MODES, mode, (chosen) => edit({ mode: chosen })),
    field(
      ofTeams ? "Teams" : "Players",
      box,
      "One on each line, best seed first. You can add more, or upload a sheet, until the start.",
    ),
    el(
      "div",
      { class: "stack tight", hidden: !names.trim() },
      isSheet(names) &&
        checkbox("These lines are a sheet with columns", "as_sheet", asSheet, {
          hint: "You will see how it is read before anyone is entered.",
          onchange: ({ currentTarget }) => edit({ asSheet: currentTarget.checked }),
        }),
      !asSheet && namesPreview(namesIn(names)),
    ),
    columns(
      numberField("How many do you expect?", "expected", {
        min: 1,
        value: expected,
        hint: "Only for the advice below.",
        oninput: ({ currentTarget }) => edit({ expected: currentTarget.value }),
      }),
    ),
  ];
}

/**
 * @param {Desk} desk
 * @param {Schema["League"]} league
 * @param {Plan} plan
 * @param {Edit} edit
 * @param {number} position
 * @param {FieldAdvice} advice
 */
function stageCard(desk, league, { stages, fields, mode, rules }, edit, position, advice) {
  const [stage, size, isLast] = [stages[position], fields[position], position === stages.length - 1];
  /** @param {Partial<StageDraft>} changes */
  const changed = (changes) => stages.map((other) => (other === stage ? { ...stage, ...changes } : other));
  const remove = () =>
    question(desk, {
      title: `Remove stage ${position + 1}?`,
      body: "Its format and options are thrown away.",
      confirm: "Remove",
      danger: true,
      action: () => edit({ stages: stages.filter((other) => other !== stage) }),
    });

  function add() {
    const grouped =
      desk.formats.optionsFor(stage, mode).some(({ name }) => name === "groups") && (stage.groups ?? 1) > 1;
    const inPairs = mode === "partners" && desk.formats.of(stage).enters_alone;
    const usual = inPairs ? 2 * Math.min(USUAL_PLAYOFF, Math.floor(size / 2)) : Math.min(USUAL_PLAYOFF, size);
    const advance = stage.advance ?? (grouped ? 2 : usual);
    edit({ stages: [...changed({ advance }), { format: "single_elimination" }] });
  }

  const setting = { league, mode, rules, position, isLast, field: size, advice };
  return card(
    stages.length > 1 ? `Stage ${position + 1}` : "How it is played",
    stages.length > 1 && button("Remove", remove, { about: `stage ${position + 1}`, class: "small quiet" }),
    stageFields(desk, stage, (changes) => edit({ stages: changed(changes) }), setting),
    isLast && el("p", {}, button("Add a playoff, or another stage", add, { class: "small" })),
  );
}

/**
 * @param {Desk} desk
 * @param {Plan} plan
 * @param {Edit} edit
 * @param {Schema["Season"][]} seasons
 */
function roomFields(desk, { tables, season, checkIn, signOff, ranked, mode, rules }, edit, seasons) {
  async function changeRules() {
    const chosen = await askRules(desk, "Rules for this tournament", rules, { mode });
    if (chosen) edit({ rules: chosen });
  }

  return [
    columns(
      numberField("Tables", "tables", {
        min: 1,
        value: tables,
        hint: TABLES_HINT,
        oninput: ({ currentTarget }) => edit({ tables: currentTarget.value }),
      }),
      seasons.length > 0 &&
        selectField("Season", "season_id", optionsOf(seasons, "No season"), season, {
          onchange: ({ currentTarget }) => edit({ season: currentTarget.value }),
        }),
    ),
    el(
      "div",
      {},
      checkbox("Check entries in at the door", "check_in", checkIn, {
        hint: CHECK_IN_HINT,
        onchange: ({ currentTarget }) => edit({ checkIn: currentTarget.checked }),
      }),
      checkbox("Have results signed off", "sign_off", signOff, {
        hint: SIGN_OFF_HINT,
        onchange: ({ currentTarget }) => edit({ signOff: currentTarget.checked }),
      }),
      checkbox("Count its games in the league's standings", "ranked", ranked, {
        onchange: ({ currentTarget }) => edit({ ranked: currentTarget.checked }),
      }),
    ),
    el(
      "p",
      { class: "row" },
      button("Change the rules", changeRules, { class: "small" }),
      el("span", { class: "hint" }, `${inBrief(rules)}.`),
    ),
  ];
}

/**
 * @param {Desk} desk
 * @param {Schema["League"]} league
 * @param {Plan} plan
 * @param {Store<Draft>} draft
 */
async function create(desk, league, plan, draft) {
  const names = plan.asSheet ? [] : await settleNames(namesIn(plan.names));
  if (!names) return;
  const tournament = await desk.api.post(`/v1/leagues/${league.id}/tournaments`, {
    name: plan.name,
    mode: plan.mode,
    rules: plan.rules,
    stages: stageBodies(desk, plan.stages, plan.mode),
    tables: numberOrNull(plan.tables),
    season_id: plan.season,
    check_in: plan.checkIn,
    sign_off: plan.signOff,
    ranked: plan.ranked,
  });
  const kind = tournament.takes_teams ? "team_name" : "player_name";
  const refused = names.length > 0 && (await enterNames(desk, tournament, kind, names).then(() => false, asProblem));
  await desk.go(`/tournaments/${tournament.id}`);
  draft.set(BLANK);
  // The tournament exists now, so a sheet is previewed there, and a list that was refused is put right there.
  if (plan.asSheet || refused) await addEntries(desk, tournament, plan.asSheet ? plan.names : names.join("\n"));
}
