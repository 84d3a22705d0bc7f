// A tournament's set-up: what can still be changed, and the ways to undo a start or end a stage early.

import { named, plural } from "../../common/words.js";
import { button, more, question } from "../parts/actions.js";
import { editor } from "../parts/editing.js";
import { textField, textOf } from "../parts/forms.js";
import { badge, card, dotted, item, list, setting } from "../parts/layout.js";
import { askRules, ruleSheet } from "../rules/editor.js";
import { ruleInWords } from "../rules/options.js";
import { asOpened } from "../tournament/as_opened.js";
import { buyBackSetting } from "../tournament/buy_backs.js";
import { askToClose, askToReopen, askToReset, mayReopen } from "../tournament/stage_actions.js";
import { askForTables, CHECK_IN_HINT, SIGN_OFF_HINT } from "./room.js";
import { askToAddStage, askToChangeStage, askToRemoveStage } from "./stage_dialogs.js";
import { lengthInWords } from "./terms.js";

/** @import { Desk } from "../desk.js" */
/** @import { Night, Tab } from "../tournament/facts.js" */

/** @type {Tab} */
export async function setupTab(desk, night) {
  const { tournament } = night;
  const path = /** @type {const} */ (`/v1/tournaments/${tournament.id}`);
  const sheet = await desk.api.get(`${path}/rules`);
  const open = tournament.status === "registering";

  function rename() {
    const save = editor(desk.api, path, tournament);
    return question(desk, {
      title: "Rename the tournament",
      body: textField("Name", "name", { value: tournament.name }),
      action: (given) => save({ name: textOf(given, "name") }),
    });
  }

  /** @type {(name: "check_in" | "sign_off" | "ranked", title: string, body: string) => () => unknown} */
  const turn = (name, title, body) => () => {
    const save = editor(desk.api, path, tournament);
    return question(desk, { title, body, confirm: "Yes", action: () => save({ [name]: !tournament[name] }) });
  };
  const turnCheckIn = turn(
    "check_in",
    `Turn check-in ${tournament.check_in ? "off" : "on"}?`,
    `With check-in on: ${CHECK_IN_HINT}`,
  );
  const turnSignOff = turn(
    "sign_off",
    `Turn sign-off ${tournament.sign_off ? "off" : "on"}?`,
    tournament.sign_off
      ? "Every result that awaits sign-off now is signed off, and its winner moves on."
      : `${SIGN_OFF_HINT} Players sign from their entry's private link. Results that are in already stand.`,
  );
  const turnRanked = turn(
    "ranked",
    `${tournament.ranked ? "Leave it out of" : "Count it in"} the league's standings?`,
    "This is fixed once it starts.",
  );

  function changeRules() {
    const save = editor(desk.api, path, tournament, {
      inWords: (value, name) => ruleInWords(name, value) ?? String(value),
    });
    return askRules(desk, "Rules for this tournament", tournament.rules, {
      mode: tournament.mode,
      save: (rules) => save({ rules }),
    });
  }

  return () => [
    card(
      "Setup",
      null,
      list([
        setting("Name", tournament.name, rename),
        setting("Tables", tournament.tables ?? "No numbered tables", () => askForTables(desk, tournament)),
        open && setting("Check-in", tournament.check_in ? `On. ${CHECK_IN_HINT}` : "Off", turnCheckIn),
        setting("Sign-off", tournament.sign_off ? `On. ${SIGN_OFF_HINT}` : "Off", turnSignOff),
        buyBackSetting(desk, tournament),
        open && setting("Counts in the league", tournament.ranked ? "Yes" : "No", turnRanked),
      ]),
    ),
    card(
      "Stages",
      button("Add a stage", () => askToAddStage(desk, night), { class: "small" }),
      list(tournament.stages.map((stage) => stageRow(desk, night, stage))),
    ),
    card("Rules", open && button("Change the rules", changeRules, { class: "small" }), ruleSheet(sheet)),
    card(
      "Remove the tournament",
      button("Remove tournament", () => askToRemove(desk, tournament), { class: "danger small" }),
    ),
  ];
}

/**
 * @param {Desk} desk
 * @param {Night} night
 * @param {Schema["Stage"]} stage
 */
function stageRow(desk, night, stage) {
  const { tournament } = night;
  const name = desk.formats.stageName(stage);
  const kind = desk.formats.of(stage);
  const pending = stage.status === "pending";
  const isLatest = stage === tournament.stages.findLast(({ status }) => status !== "pending");
  return item(stage.id, {
    lead: stage.position + 1,
    title: [name, " ", badge(named(stage.status), stage.status === "running" ? "good" : "")],
    detail: dotted(
      stage.name && kind.title,
      stage.closed && "ended early",
      stage.groups > 1 && plural(stage.groups, "group"),
      stage.stage_rounds && plural(stage.stage_rounds, "round"),
      lengthInWords(stage),
      stage.time_limit_minutes && `${stage.time_limit_minutes} minutes a game`,
      stage !== tournament.stages.at(-1) && (stage.advance ? `top ${stage.advance} go on` : "everyone goes on"),
    ),
    actions: more(name, [
      pending && ["Change its format or options", () => askToChangeStage(desk, night, stage)],
      isLatest && ["Change its cut, rounds or options", () => askToChangeStage(desk, night, stage)],
      pending && tournament.stages.length > 1 && ["Remove this stage", () => askToRemoveStage(desk, tournament, stage)],
      stage.status === "running" &&
        !stage.closed &&
        !kind.is_knockout && ["End it early", () => askToClose(desk, stage)],
      mayReopen(tournament, stage) && ["Reopen", () => askToReopen(desk, stage)],
      !pending && ["Undo its start", () => askToReset(desk, stage)],
    ]),
  });
}

/**
 * @param {Desk} desk
 * @param {Schema["Tournament"]} tournament
 */
function askToRemove(desk, tournament) {
  const path = `/v1/tournaments/${tournament.id}`;
  return question(desk, {
    title: `Remove ${tournament.name}?`,
    body: "This works only while none of its games has begun. Its teams and players stay in the league, except those that only signed up for it.",
    confirm: "Remove",
    danger: true,
    async action() {
      await asOpened(desk, path, tournament, {
        objection: (now) =>
          `Someone else has just ${now.status === tournament.status ? "changed" : "started or reset"} ${now.name}.`,
        send: ({ version }) => desk.api.delete(path, { version }),
      });
      await desk.go(`/leagues/${tournament.league_id}`);
    },
  });
}
