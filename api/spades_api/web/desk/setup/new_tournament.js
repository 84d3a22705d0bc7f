// Setting up a tournament, on one page: who plays, the format, and the room.

import { el } from "../../common/dom.js";
import { api, spec } from "../client.js";
import { isScheduled, kindOf, optionsFor } from "../formats.js";
import { sendSheet } from "../imports/importer.js";
import { button } from "../parts/actions.js";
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
import { go, redraw } from "../screen.js";
import { addEntries, entriesPath } from "../tournament/entering.js";
import { adviser, fieldAt, loadAdvice, USUAL_FIELD } from "./advice.js";
import { stageBody } from "./stage_body.js";
import { stageFields } from "./stage_fields.js";

const USUAL_PLAYOFF = 4;
const MODES = [
  { value: "partners", label: "Partners", hint: "Two against two." },
  { value: "solo", label: "Solo", hint: "Everyone for themselves, at tables of 3 or 4." },
];
export const CHECK_IN_HINT = "Those who have not checked in by the start are left out.";
export const TABLES_HINT = "Matches are called to free tables, and each table gets a card. Blank: no numbered tables.";

export async function newTournamentScreen(league) {
  // With the spec in hand, a pasted list can be shown again even if the connection drops.
  const [seasons] = await Promise.all([
    api.all(`/v1/leagues/${league.id}/seasons`),
    loadAdvice(USUAL_FIELD, "partners"),
    spec(),
  ]);
  const draft = {
    mode: "partners",
    rules: league.rules,
    names: "",
    expected: null,
    stages: [{ key: 0, format: "single_elimination" }],
  };
  const advise = adviser(redraw);
  const form = inlineForm((given) => create(league, draft, given));
  const edit = (changes) => {
    Object.assign(draft, changes);
    redraw();
  };

  return () => {
    const ofTeams = draft.mode === "partners" && !kindOf(draft.stages[0]).enters_alone;
    const pasted = draft.names.split("\n").filter((line) => line.trim()).length;
    const size = draft.expected ?? (pasted || USUAL_FIELD);
    const stageCard = (stage, position) => {
      const field = fieldAt(draft.stages, position, size);
      const isLast = stage === draft.stages.at(-1);
      const remove = () => edit({ stages: draft.stages.filter((other) => other !== stage) });
      const add = () => {
        const grouped = optionsFor(stage, draft.mode).some(({ name }) => name === "groups") && stage.groups > 1;
        stage.advance ??= grouped ? 2 : Math.min(USUAL_PLAYOFF, field);
        edit({ stages: [...draft.stages, { key: stage.key + 1, format: "single_elimination" }] });
      };
      return el(
        "div",
        { "data-key": stage.key },
        card(
          draft.stages.length > 1 ? `Stage ${position + 1}` : "How it is played",
          draft.stages.length > 1 && button("Remove", remove, { about: `stage ${position + 1}`, class: "small quiet" }),
          stageFields(stage, {
            league,
            ...draft,
            field,
            advice: advise(field, draft.mode),
            isLast,
            key: stage.key,
            redraw,
          }),
          isLast && el("p", { "data-key": "add" }, button("Add a playoff, or another stage", add, { class: "small" })),
        ),
      );
    };
    return el(
      "div",
      { class: "stack setup" },
      heading({ crumbs: [[`/leagues/${league.id}`, league.name]], title: "New tournament" }),
      form.view(
        "Create tournament",
        card("Who plays", null, entrantFields(draft, edit, ofTeams, size)),
        el("div", { class: "stack" }, draft.stages.map(stageCard)),
        card("The room", null, roomFields(draft, edit, suggestedTables(draft, ofTeams, size), seasons)),
      ),
    );
  };
}

/** Enough for everyone to play at once. Fixtures are spread over weeks, and are not called to tables. */
function suggestedTables({ mode, stages }, ofTeams, size) {
  if (isScheduled(stages[0])) return null;
  return Math.max(1, mode === "solo" ? Math.ceil(size / 4) : Math.floor(size / (ofTeams ? 2 : 4)));
}

function entrantFields(draft, edit, ofTeams, size) {
  const names = el("textarea", {
    rows: 6,
    spellcheck: "false",
    placeholder: ofTeams ? "Aces High\nBag Ladies\nCut Throats" : "Ada\nBen\nCy",
    oninput: ({ target }) => edit({ names: target.value }),
  });
  return [
    textField("Tournament name", "name", { autofocus: true, placeholder: "Winter Open" }),
    choices("Play", "mode", MODES, draft.mode, (mode) => edit({ mode })),
    field(
      ofTeams ? "Teams" : "Players",
      names,
      "One on each line, best seed first. You can add more, or upload a sheet, until the start.",
    ),
    columns(
      numberField("How many do you expect?", "expected", {
        min: 1,
        value: size,
        hint: "Only for the advice below.",
        oninput: ({ target }) => edit({ expected: numberOrNull(target.value) }),
      }),
    ),
  ];
}

function roomFields(draft, edit, tables, seasons) {
  const open = seasons.filter(({ closed }) => !closed);
  const changeRules = async () =>
    edit({ rules: (await askRules("Rules for this tournament", draft.rules)) ?? draft.rules });
  return [
    columns(
      numberField("Tables", "tables", { min: 1, value: tables, hint: TABLES_HINT }),
      open.length > 0 &&
        selectField("Season", "season_id", optionsOf(open, "No season"), open.find(({ current }) => current)?.id),
    ),
    el(
      "div",
      {},
      checkbox("Check entries in at the door", "check_in", false, { hint: CHECK_IN_HINT }),
      checkbox("Count its games in the league's standings", "ranked", true),
    ),
    el(
      "p",
      { class: "row" },
      button("Change the rules", changeRules, { class: "small" }),
      el("span", { class: "hint" }, `${inBrief(draft.rules)}.`),
    ),
  ];
}

async function create(league, { mode, rules, stages, names }, given) {
  const tournament = await api.post(`/v1/leagues/${league.id}/tournaments`, {
    name: given.get("name"),
    mode,
    rules,
    stages: stages.map((stage) => stageBody(stage === stages.at(-1) ? { ...stage, advance: null } : stage, mode)),
    tables: numberOrNull(given.get("tables")),
    season_id: numberOrNull(given.get("season_id")),
    check_in: given.has("check_in"),
    ranked: given.has("ranked"),
  });
  const entered = !names.trim() || (await sendSheet(entriesPath(tournament), new Blob([names])).catch(() => null));
  await go(`/tournaments/${tournament.id}`);
  // The tournament exists now, so a list that was refused is put right there.
  if (!entered) await addEntries(tournament, names);
}
