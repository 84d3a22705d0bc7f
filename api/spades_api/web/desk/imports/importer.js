// Pasting a list or choosing a sheet. It is previewed as it arrives, and nothing is stored until it is confirmed.

import { asProblem } from "../../common/api.js";
import { clearRefusal } from "../../common/dialogs.js";
import { el } from "../../common/dom.js";
import { explain, refusal } from "../../common/problems.js";
import { mount } from "../../common/store.js";
import { loadRoster } from "../games/lineups.js";
import { question } from "../parts/actions.js";
import { columns } from "../parts/forms.js";
import { Draft } from "./draft.js";
import { gridView, loadTextFormats } from "./grid.js";
import { nameMatcher, nameQuestions } from "./names.js";
import { differenceQuestion, readings, remedies, repeatQuestions } from "./questions.js";
import { NOUNS, problemView, reportView } from "./report.js";
import { sheetSource } from "./source.js";
import { announceImport } from "./undo.js";

/** @import { Desk } from "../desk.js" */
/** @import { Roster } from "./names.js" */

const DATED = ["results", "rounds", "fixtures"];

/**
 * @param {Desk} desk
 * @param {object} sheet
 * @param {string} sheet.title
 * @param {Schema["ImportKind"]} sheet.kind
 * @param {number} sheet.leagueId
 * @param {string} [sheet.into] The address of the tournament or the stage, if it is not for the league itself.
 * @param {boolean} [sheet.ofTeams] Whether the entries are teams.
 * @param {string} sheet.hint
 * @param {string} sheet.example
 * @param {Child[]} [sheet.settings] More pickers, each named for the query key that it sets.
 * @param {string} [sheet.text] What to start with.
 * @param {string} [sheet.confirm]
 */
export async function importSheet(
  desk,
  { title, kind, leagueId, ofTeams, into = `/v1/leagues/${leagueId}`, settings = [], confirm = "Import", ...words },
) {
  const [league, { teams, players }, formats] = await Promise.all([
    desk.api.get(`/v1/leagues/${leagueId}`),
    loadRoster(desk, leagueId),
    loadTextFormats(desk),
  ]);
  const roster = { team: teams, player: players };
  const draft = new Draft(desk, { kind, leagueId, ofTeams, path: `${into}/imports/${kind}` });
  const source = sheetSource(draft, { text: "", ...words });
  const zone = DATED.includes(kind) ? league.time_zone : null;

  /** @param {Event} event */
  const onchange = ({ target }) => target instanceof HTMLSelectElement && draft.choose({ [target.name]: target.value });
  const body = el(
    "div",
    { class: "stack wide importer" },
    source.fields,
    mount(el("div", { class: "stack" }), draft, () => [
      gridView(draft, formats),
      draftView(draft, roster, NOUNS[kind], zone),
    ]),
    settings.length > 0 && el("div", { class: "settings", onchange }, columns(settings)),
    nameMatcher(draft, roster),
  );
  draft.watch(() => clearRefusal(body));

  async function action() {
    await source.checkUnchanged();
    const wasRefused = !draft.state.busy && draft.state.problem;
    await draft.settled();
    const { sheet, problem } = draft.state;
    if (!sheet) throw refusal("Paste something, or choose a file.");
    if (problem) throw refusal("Nothing has been imported.");
    if (wasRefused) throw refusal(`It can be read now. Check the preview, and press “${confirm}” again.`);
    try {
      announceImport(desk, await draft.store(sheet));
    } catch (thrown) {
      const failure = asProblem(thrown);
      if (!failure.retryable) throw refusal("Nothing has been imported.");
      throw refusal(`${explain(failure)} Pressing “${confirm}” again never imports it twice.`);
    }
  }

  await question(desk, { title, body, confirm, action });
  draft.stop();
}

/**
 * @param {Draft} draft
 * @param {Roster} roster
 * @param {string} noun
 * @param {string | null} zone The time zone, if the sheet may have dates.
 */
function draftView(draft, roster, noun, zone) {
  const { sheet, report, problem, busy } = draft.state;
  if (!sheet) return problem && problemView(problem, draft.state);
  return [
    el(
      "div",
      { class: "stack tight", "data-key": "preview", "aria-live": "polite", "aria-busy": busy },
      report
        ? reportView(report, zone)
        : problem
          ? problemView(problem, draft.state)
          : el("p", { class: "muted" }, "Reading…"),
    ),
    readings(draft),
    nameQuestions(draft, roster),
    remedies(draft),
    repeatQuestions(draft, noun),
    differenceQuestion(draft, zone && noun),
  ];
}
