// Moving a stage along: starting it, pairing, calling time, settling a tie, and ending it.

import { toast } from "../../common/dialogs.js";
import { el } from "../../common/dom.js";
import { api } from "../client.js";
import { change, question } from "../parts/actions.js";
import { withConsent } from "../parts/consent.js";
import { choices } from "../parts/forms.js";
import { ordering } from "../parts/ordering.js";
import { refusal } from "../../common/problems.js";
import { entriesCounted, stageName } from "../../common/words.js";
import { go } from "../screen.js";

export async function askToStart({ tournament, entries }, stage) {
  const first = stage.position === 0;
  const missing =
    first && tournament.check_in ? entries.filter((entry) => entry.status === "active" && !entry.checked_in) : [];
  const seeding = [
    {
      value: "order",
      label: first ? "In the order of the list" : "By the standings",
      hint: "The top seeds are kept apart, and get any byes.",
    },
    { value: "lot", label: "By lot", hint: "A random draw." },
  ];

  async function start(given) {
    try {
      await api.post(`/v1/stages/${stage.id}/start`, { by_lot: given.get("seeding") === "lot" });
    } catch (problem) {
      if (problem.code !== "tie_at_cut") throw problem;
      const tied = await Promise.all(problem.entries.map((id) => api.get(`/v1/entries/${id}`)));
      const settled = await askToSettle(tournament.stages[stage.position - 1], tied, "A tie at the cut");
      if (!settled) throw refusal("The stage can't start until that tie is settled.");
      await start(given);
    }
  }

  const started = await question({
    title: `Start ${first ? tournament.name : stageName(stage)}?`,
    body: [
      choices("Seeding", "seeding", seeding, "order"),
      missing.length > 0 &&
        el(
          "p",
          { class: "notice warning name" },
          `${entriesCounted(missing.length)} not checked in will be withdrawn: ${missing.map(({ name }) => name).join(", ")}.`,
        ),
      el("p", { class: "hint" }, "You can undo this under Setup until a game begins."),
    ],
    confirm: "Start",
    action: start,
  });
  if (started) await go(`/tournaments/${tournament.id}`);
}

/** `tied` are entries, each with its `id` and `name`. */
export function askToSettle(stage, tied, title = "Settle the tie") {
  const order = tied.map(({ id }) => id);
  const path = `/v1/stages/${stage.id}`;
  async function action() {
    const earlier = (await api.get(path)).tie_order.filter((id) => !order.includes(id));
    await withConsent((query) => api.put(`${path}/tie-order`, { entry_ids: [...earlier, ...order] }, { query }));
  }
  return question({
    title,
    body: [
      el("p", {}, "No rule separates these. Play a deal or cut the cards, then put them in order, best first."),
      ordering(order, (id) => tied.find((one) => one.id === id).name),
    ],
    confirm: "Use this order",
    action,
  });
}

export async function pair(stage, number) {
  const pairing = api.post(`/v1/stages/${stage.id}/pairings`, { stage_round: number });
  await change(pairing);
  const { rematches } = await pairing;
  if (rematches)
    toast(
      `Round ${number} is paired, with ${rematches} ${rematches === 1 ? "rematch" : "rematches"} that could not be avoided.`,
      "warning",
    );
  else toast(`Round ${number} is paired.`);
  await go(`/tournaments/${stage.tournament_id}`);
}

export function askToUnpair(stage, number) {
  return question({
    title: `Undo the pairings of round ${number}?`,
    body: "This works only while none of its games has begun.",
    confirm: "Undo",
    danger: true,
    action: () => api.delete(`/v1/stages/${stage.id}/pairings/${number}`),
  });
}

export function askToCallTimeOnAll(stage) {
  const options = [
    { value: "finish", label: "After the deal under way", hint: "Each table plays it out." },
    { value: "now", label: "Now", hint: "The scores recorded so far stand." },
  ];
  return question({
    title: "Call time at every table",
    body: [
      choices("When do the games end?", "ending", options, "finish"),
      el("p", { class: "hint" }, "This reaches games being scored on a phone. Tell the tables that use paper."),
    ],
    confirm: "Call time",
    action: (given) => api.post(`/v1/stages/${stage.id}/time-call`, { finish_round: given.get("ending") === "finish" }),
    done: "Time called.",
  });
}

export const mayReopen = ({ stages }, stage) =>
  stage.closed && stages.slice(stage.position + 1).every(({ status }) => status === "pending");

export function askToReopen(stage) {
  return question({
    title: `Reopen ${stageName(stage)}?`,
    body: "The matches that were dropped come back.",
    confirm: "Reopen",
    action: () => api.post(`/v1/stages/${stage.id}/reopen`, {}),
  });
}

export function askToClose(stage) {
  return question({
    title: `End ${stageName(stage)}?`,
    body: [
      el(
        "p",
        {},
        "Matches that have been called to a table or have a game are played out, and the rest are dropped. With no numbered tables, each round that has a game is played out. Fixtures whose day has not come are dropped.",
      ),
      el("p", { class: "hint" }, "You can reopen it under Setup until the next stage starts."),
    ],
    confirm: "End the stage",
    danger: true,
    action: () => api.post(`/v1/stages/${stage.id}/close`, {}),
  });
}
