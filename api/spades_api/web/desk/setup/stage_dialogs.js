// Changing, adding and removing the stages of a tournament that exists.

import { el } from "../../common/dom.js";
import { refusal } from "../../common/problems.js";
import { mount, Store } from "../../common/store.js";
import { lowered } from "../../common/words.js";
import { question } from "../parts/actions.js";
import { editor } from "../parts/editing.js";
import { numberField, numberOrNull, textOf } from "../parts/forms.js";
import { asOpened } from "../tournament/as_opened.js";
import { stagesInWords } from "../tournament/facts.js";
import { fieldAt, loadAdvice, USUAL_FIELD } from "./advice.js";
import { draftOf, stageBodies, stageBody, stageOptions, withForming } from "./stage_body.js";
import { stageFields } from "./stage_fields.js";
import { changedRules } from "./terms.js";

/** @import { Desk } from "../desk.js" */
/** @import { Night } from "../tournament/facts.js" */
/** @import { StageDraft } from "./stage_body.js" */

/**
 * @param {Desk} desk
 * @param {Night} night
 * @param {Schema["Stage"]} stage
 */
export function askToChangeStage(desk, night, stage) {
  const { mode } = night.tournament;
  const path = `/v1/stages/${stage.id}`;
  // Each option is compared whole, as text: within `rules`, one that is null differs from one that is left out.
  /** @param {StageDraft} draft */
  const fieldsOf = (draft) =>
    Object.fromEntries(
      Object.entries(stageOptions(desk, draft, mode)).map(([name, value]) => [name, JSON.stringify(value)]),
    );
  const save = editor(desk.api, path, stage, {
    fieldsOf: (one) => fieldsOf(draftOf(one)),
    inWords: (value, name) => optionInWords(desk, JSON.parse(String(value)), name),
    send(changes, current) {
      if (current.format !== stage.format && !("format" in changes)) {
        throw refusal(
          `Someone else has just made this stage ${desk.formats.of(current).title}. Close this, and open it again.`,
        );
      }
      const own = Object.fromEntries(Object.entries(changes).map(([name, value]) => [name, JSON.parse(String(value))]));
      if ("place_points" in own) own.place_points = own.place_points?.join(", ");
      return desk.api.put(path, stageBody(desk, { ...draftOf(current), ...own }, mode), { version: current.version });
    },
  });
  return askForStage(desk, night, draftOf(stage), stage.position, (draft) => save(fieldsOf(draft)));
}

/**
 * @param {Desk} desk
 * @param {Night} night
 */
export function askToAddStage(desk, night) {
  const { tournament } = night;
  const last = tournament.stages[tournament.stages.length - 1];
  const label = `How many go on from ${desk.formats.stageName(last)}${last.groups > 1 ? ", in each group" : ""}`;
  const cut = numberField(label, "cut", { min: 1, value: last.advance, placeholder: "Everyone" });
  /** @type {(added: StageDraft, given: FormData) => Promise<unknown>} */
  const save = (added, given) =>
    saveStages(desk, tournament, (stages) => [
      ...stages.map((one) => (one.id === last.id ? { ...one, advance: numberOrNull(textOf(given, "cut")) } : one)),
      added,
    ]);
  return askForStage(desk, night, { format: "single_elimination" }, tournament.stages.length, save, cut);
}

/**
 * @param {Desk} desk
 * @param {Schema["Tournament"]} tournament
 * @param {Schema["Stage"]} stage
 */
export function askToRemoveStage(desk, tournament, stage) {
  return question(desk, {
    title: `Remove ${desk.formats.stageName(stage)}?`,
    body: "Its format and options are thrown away.",
    confirm: "Remove",
    danger: true,
    action: () => saveStages(desk, tournament, (stages) => stages.filter(({ id }) => id !== stage.id)),
  });
}

/**
 * The stages are set all together, so `rearrange` is given them with any options that someone else has changed.
 *
 * @param {Desk} desk
 * @param {Schema["Tournament"]} tournament
 * @param {(stages: StageDraft[]) => StageDraft[]} rearrange
 */
function saveStages(desk, tournament, rearrange) {
  const path = `/v1/tournaments/${tournament.id}`;
  return asOpened(desk, path, tournament, {
    objection: (now) =>
      stagesInWords(desk, now) !== stagesInWords(desk, tournament) &&
      `Someone else has just changed the stages to ${stagesInWords(desk, now)}.`,
    send: ({ stages, mode, version }) =>
      desk.api.patch(path, { stages: stageBodies(desk, rearrange(stages.map(draftOf)), mode) }, { version }),
  });
}

/**
 * @param {Desk} desk
 * @param {Night} night
 * @param {StageDraft} opened
 * @param {number} position
 * @param {(stage: StageDraft, given: FormData) => Promise<unknown>} save
 * @param {Child} [lead] Fields to put first.
 */
async function askForStage(desk, { league, tournament, entries }, opened, position, save, lead) {
  const { mode, rules, stages } = tournament;
  const earlier = stages.slice(0, position).map(draftOf);
  /** @param {StageDraft} stage */
  const inPlace = (stage) => withForming(desk, [...earlier, stage], mode)[position];
  const entered = entries.filter((entry) => entry.status === "active" && !entry.formed_from.length);
  const field = fieldAt([...earlier, inPlace(opened)], position, entered.length || USUAL_FIELD);
  const advice = await loadAdvice(desk, field, mode);
  const setting = { league, mode, rules, field, advice, position, isLast: position >= stages.length - 1 };
  const draft = new Store(opened);
  const fields = mount(el("div", { class: "stack wide" }), draft, (stage) =>
    stageFields(desk, inPlace(stage), (changes) => draft.change(changes), setting),
  );
  return question(desk, {
    title: `Stage ${position + 1}`,
    body: [lead, fields],
    action: (given) => save(inPlace(draft.state), given),
  });
}

/**
 * @param {Desk} desk
 * @param {unknown} value
 * @param {string} name
 * @returns {string}
 */
function optionInWords(desk, value, name) {
  if (value === null) return "none";
  if (name === "format") return desk.formats.of({ format: /** @type {Schema["Format"]} */ (value) }).title;
  if (Array.isArray(value)) return value.map((one) => optionInWords(desk, one, name)).join(", ") || "none";
  if (typeof value === "boolean") return value ? "on" : "off";
  if (typeof value !== "object") return name === "tie_breaks" ? lowered(String(value)) : String(value);
  if (name === "rules") return `differ in ${changedRules({ ...value }) || "nothing"}`;
  return Object.entries(value)
    .map(([inner, one]) => `${lowered(inner)} ${optionInWords(desk, one, inner)}`)
    .join(", ");
}
