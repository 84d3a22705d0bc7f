// Starting a stage, with the very field that the organizer was shown.

import { asProblem } from "../../common/api.js";
import { notice } from "../../common/dialogs.js";
import { el } from "../../common/dom.js";
import { refusal } from "../../common/problems.js";
import { mount, Store } from "../../common/store.js";
import { entriesCounted } from "../../common/words.js";
import { question } from "../parts/actions.js";
import { choices } from "../parts/forms.js";
import { asOpened } from "./as_opened.js";
import { listed } from "./facts.js";
import { askToSettle } from "./ties.js";

/** @import { Desk } from "../desk.js" */
/** @import { Night } from "./facts.js" */

/** @typedef {{ id: number, name: string }} Entrant */

/**
 * @param {Desk} desk
 * @param {Night} night
 * @param {Schema["Stage"]} stage
 */
export async function askToStart(desk, { tournament, entries }, stage) {
  const { api } = desk;
  const path = `/v1/stages/${stage.id}`;
  const first = stage.position === 0;
  const field = new Store(first ? firstField(entries) : await readField(desk, stage));
  const seeding = [
    {
      value: "order",
      label: first ? "In the order of the list" : "By the standings",
      hint: "The top seeds are kept apart, and get any byes.",
    },
    { value: "lot", label: "By lot", hint: "A random draw." },
  ];

  /** @param {FormData} given */
  async function start(given) {
    const { drawn } = field.state;
    const body = { by_lot: given.get("seeding") === "lot", entry_ids: drawn.map(({ id }) => id) };
    try {
      await asOpened(desk, path, stage, {
        objection: ({ status }) =>
          `Someone else has just ${status === "pending" ? "changed the options of" : "started"} this stage.`,
        send: ({ version }) => api.post(`${path}/start`, body, { version }),
      });
    } catch (thrown) {
      const { code, facts } = asProblem(thrown);
      if (code === "tie_at_cut") {
        const tied = await Promise.all((facts.entries ?? []).map((id) => api.get(`/v1/entries/${id}`)));
        const settled = await askToSettle(desk, tournament.stages[stage.position - 1], tied, "A tie at the cut");
        if (!settled) throw refusal("The stage can't start until that tie is settled.");
        const now = await readField(desk, stage);
        field.set({
          ...now,
          drawn: [...drawn, ...lacking(now.drawn, drawn).filter(({ id }) => facts.entries?.includes(id))],
        });
        await start(given);
      } else if (code === "not_as_expected") {
        field.set(await readField(desk, stage));
        const [joined, left] = [lacking(field.state.drawn, drawn), lacking(drawn, field.state.drawn)];
        const changes = [
          joined.length > 0 && `Now in: ${listed(joined)}.`,
          left.length > 0 && `Now out: ${listed(left)}.`,
        ];
        throw refusal(
          ["The field has just changed.", ...changes.filter(Boolean), "Press Start again to go ahead."].join(" "),
        );
      } else {
        throw thrown;
      }
    }
  }

  const started = await question(desk, {
    title: `Start ${first ? tournament.name : desk.formats.stageName(stage)}?`,
    body: [
      choices("Seeding", "seeding", seeding, "order"),
      mount(el("div", { class: "stack tight name" }), field, ({ drawn, missing, tied }) => [
        drawn.length > 0 &&
          el("p", {}, first ? `${entriesCounted(drawn.length)} will be in the draw.` : `Going on: ${listed(drawn)}.`),
        stage.form_teams &&
          el("p", {}, `They are paired into teams ${stage.form_teams === "by_lot" ? "by lot" : "first with last"}.`),
        tied.length > 0 &&
          notice("warning", `Tied at the cut: ${listed(tied)}. You will be asked to put them in order.`),
        missing.length > 0 &&
          notice("warning", `${entriesCounted(missing.length)} not checked in will be withdrawn: ${listed(missing)}.`),
      ]),
      el("p", { class: "hint" }, "You can undo this under Setup until a game begins."),
    ],
    confirm: "Start",
    action: start,
  });
  if (started) await desk.go(`/tournaments/${tournament.id}`);
}

/**
 * @param {Schema["Entry"][]} entries
 * @returns {{ drawn: Entrant[], missing: Entrant[], tied: Entrant[] }}
 */
function firstField(entries) {
  const drawn = entries.filter((entry) => entry.in_draw);
  return {
    drawn,
    missing: lacking(
      entries.filter(({ status }) => status === "active"),
      drawn,
    ),
    tied: [],
  };
}

/**
 * @param {Desk} desk
 * @param {Schema["Stage"]} stage
 */
async function readField({ api }, { tournament_id: id, position }) {
  if (!position) return firstField(await api.all(`/v1/tournaments/${id}/entries`));
  const tournament = await api.get(`/v1/tournaments/${id}`);
  const rows = await api.all(`/v1/stages/${tournament.stages[position - 1].id}/standings`);
  return { drawn: rows.filter((row) => row.goes_on), missing: [], tied: rows.filter((row) => row.tied_at_cut) };
}

/**
 * Those of `all` that `some` lacks.
 *
 * @param {Entrant[]} all
 * @param {Entrant[]} some
 */
function lacking(all, some) {
  const ids = new Set(some.map(({ id }) => id));
  return all.filter(({ id }) => !ids.has(id));
}
