// A tournament's set-up: what can still be changed, and the ways to undo a start or end a stage early.

import { el, update } from "../../common/dom.js";
import { api } from "../client.js";
import { kindOf } from "../formats.js";
import { button, change, more, question } from "../parts/actions.js";
import { numberField, numberOrNull, textField } from "../parts/forms.js";
import { badge, card, dotted, item, list, setting } from "../parts/layout.js";
import { askRules, ruleSheet } from "../rules/editor.js";
import { askToClose, askToReopen, mayReopen } from "../tournament/stage_actions.js";
import { named, plural, stageName } from "../../common/words.js";
import { fieldAt, loadAdvice, USUAL_FIELD } from "./advice.js";
import { CHECK_IN_HINT, TABLES_HINT } from "./new_tournament.js";
import { stageBody } from "./stage_body.js";
import { stageFields } from "./stage_fields.js";
import { lengthInWords } from "./terms.js";
import { go } from "../screen.js";

export async function setupTab(night) {
  const { tournament } = night;
  const path = `/v1/tournaments/${tournament.id}`;
  const sheet = await api.get(`${path}/rules`);
  const open = tournament.status === "registering";
  const rename = () =>
    question({
      title: "Rename the tournament",
      body: textField("Name", "name", { value: tournament.name }),
      action: (given) => api.patch(path, { name: given.get("name") }),
    });
  const turn = (name, title, body) => () =>
    question({ title, body, confirm: "Yes", action: () => api.patch(path, { [name]: !tournament[name] }) });
  const turnCheckIn = turn(
    "check_in",
    `Turn check-in ${tournament.check_in ? "off" : "on"}?`,
    `With check-in on: ${CHECK_IN_HINT}`,
  );
  const turnRanked = turn(
    "ranked",
    `${tournament.ranked ? "Leave it out of" : "Count it in"} the league's standings?`,
    "This is fixed once it starts.",
  );

  async function changeRules() {
    const rules = await askRules("Rules for this tournament", tournament.rules);
    if (rules) await change(api.patch(path, { rules }), "Rules saved.");
  }

  return () => [
    card(
      "Setup",
      null,
      list([
        setting("Name", tournament.name, rename),
        setting("Tables", tournament.tables ?? "No numbered tables", () => askForTables(tournament)),
        open && setting("Check-in", tournament.check_in ? `On. ${CHECK_IN_HINT}` : "Off", turnCheckIn),
        open && setting("Counts in the league", tournament.ranked ? "Yes" : "No", turnRanked),
      ]),
    ),
    card(
      "Stages",
      button("Add a stage", () => askToAddStage(night), { class: "small" }),
      list(tournament.stages.map((stage) => stageRow(night, stage))),
    ),
    card("Rules", open && button("Change the rules", changeRules, { class: "small" }), ruleSheet(sheet)),
    card(
      "Remove the tournament",
      button("Remove tournament", () => askToRemove(tournament), { class: "danger small" }),
    ),
  ];
}

export function askForTables(tournament) {
  return question({
    title: "How many tables?",
    body: numberField("Tables", "tables", { min: 1, value: tournament.tables, hint: TABLES_HINT }),
    action: (given) => api.patch(`/v1/tournaments/${tournament.id}`, { tables: numberOrNull(given.get("tables")) }),
  });
}

export function askToChangeStage(night, stage) {
  return askForStage(night, structuredClone(stage), stage.position, (body) => api.put(`/v1/stages/${stage.id}`, body));
}

function askToAddStage(night) {
  const { tournament } = night;
  const last = tournament.stages.at(-1);
  const cut = numberField(`How many go on from ${stageName(last)}${last.groups > 1 ? ", in each group" : ""}`, "cut", {
    min: 1,
    value: last.advance,
    placeholder: "Everyone",
  });
  const earlier = (given) => [...tournament.stages.slice(0, -1), { ...last, advance: numberOrNull(given.get("cut")) }];
  const save = (body, given) => saveStages(tournament, earlier(given), body);
  return askForStage(night, { format: "single_elimination" }, tournament.stages.length, save, cut);
}

function stageRow(night, stage) {
  const { tournament } = night;
  const others = tournament.stages.filter((other) => other !== stage);
  const pending = stage.status === "pending";
  const isLatest = stage === tournament.stages.findLast(({ status }) => status !== "pending");
  const reset = () =>
    question({
      title: `Undo the start of ${stageName(stage)}?`,
      body: "Its draw is thrown away. This works only while none of its games has begun.",
      confirm: "Undo the start",
      danger: true,
      action: () => api.post(`/v1/stages/${stage.id}/reset`, {}),
    });
  return item(stage.id, {
    lead: stage.position + 1,
    title: [stageName(stage), " ", badge(named(stage.status), stage.status === "running" ? "good" : "")],
    detail: dotted(
      stage.name && kindOf(stage).title,
      stage.closed && "ended early",
      stage.groups > 1 && plural(stage.groups, "group"),
      stage.stage_rounds && plural(stage.stage_rounds, "round"),
      lengthInWords(stage),
      stage.time_limit_minutes && `${stage.time_limit_minutes} minutes a game`,
      stage !== tournament.stages.at(-1) && (stage.advance ? `top ${stage.advance} go on` : "everyone goes on"),
    ),
    actions: more(stageName(stage), [
      pending && ["Change its format or options", () => askToChangeStage(night, stage)],
      isLatest && ["Change its cut, rounds or options", () => askToChangeStage(night, stage)],
      pending && others.length > 0 && ["Remove this stage", () => change(saveStages(tournament, others))],
      stage.status === "running" &&
        !stage.closed &&
        !kindOf(stage).is_knockout && ["End it early", () => askToClose(stage)],
      mayReopen(tournament, stage) && ["Reopen", () => askToReopen(stage)],
      !pending && ["Undo its start", reset],
    ]),
  });
}

function saveStages({ id, mode }, stages, ...added) {
  const bodies = [...stages.map((stage) => stageBody(stage, mode)), ...added];
  // Nobody goes on from the last stage, which may have had another after it until now.
  delete bodies.at(-1).advance;
  return api.patch(`/v1/tournaments/${id}`, { stages: bodies });
}

async function askForStage({ league, tournament, entries }, stage, position, save, lead = null) {
  const { mode, rules, stages } = tournament;
  const field = fieldAt(stages, position, entries.filter(({ status }) => status === "active").length || USUAL_FIELD);
  const advice = await loadAdvice(field, mode);
  const body = el("div", { class: "stack wide" });

  function redraw() {
    update(
      body,
      stageFields(stage, {
        league,
        mode,
        rules,
        field,
        advice,
        isLast: position >= stages.length - 1,
        key: position,
        redraw,
      }),
    );
  }

  redraw();
  const action = (given) => save(stageBody(stage, mode), given);
  return question({ title: `Stage ${position + 1}`, body: [lead, body], action });
}

function askToRemove(tournament) {
  return question({
    title: `Remove ${tournament.name}?`,
    body: "This works only while none of its games has begun. Its teams and players stay in the league.",
    confirm: "Remove",
    danger: true,
    action: async () => {
      await api.delete(`/v1/tournaments/${tournament.id}`);
      await go(`/leagues/${tournament.league_id}`);
    },
  });
}
