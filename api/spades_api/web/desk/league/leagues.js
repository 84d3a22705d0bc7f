// The admin's first screen: every league, a form for another, the deleted ones, and backups.

import { el } from "../../common/dom.js";
import { api, timeZone } from "../client.js";
import { button } from "../parts/actions.js";
import { checkbox, inlineForm, localTime, textField } from "../parts/forms.js";
import { badge, card, heading } from "../parts/layout.js";
import { loadPresets, presetChoices } from "../rules/presets.js";
import { byName } from "../../common/words.js";
import { deletedLeaguesCard } from "./deleting.js";
import { PUBLIC_HINT } from "./settings.js";
import { go } from "../screen.js";

export async function leaguesScreen() {
  const [leagues, deleted, presets] = await Promise.all([
    api.all("/v1/leagues"),
    api.all("/v1/leagues", { deleted: true }),
    loadPresets(),
  ]);
  const first = !leagues.length;
  const form = inlineForm(async (given) => {
    const league = await api.post("/v1/leagues", {
      name: given.get("name"),
      public: given.has("public"),
      time_zone: timeZone(),
      rules: { preset: given.get("preset") },
    });
    await go(`/leagues/${league.id}`);
  });
  const link = (league) =>
    el(
      "li",
      {},
      el(
        "a",
        { href: `#/leagues/${league.id}` },
        el("span", { class: "name" }, league.name),
        badge(league.public ? "Public" : "Private"),
      ),
    );
  return () =>
    el(
      "div",
      { class: "stack narrow" },
      heading({ title: first ? "Welcome to the desk" : "Leagues" }),
      first
        ? el(
            "p",
            {},
            "A league holds your players, your house rules and every game. Make one even for a single tournament night.",
          )
        : el(
            "section",
            { class: "card", "aria-label": "Leagues" },
            el("ul", { class: "plain links" }, byName(leagues).map(link)),
          ),
      card(
        "New league",
        null,
        form.view(
          "Create league",
          textField("League name", "name", { autofocus: first, placeholder: "Friday Night Spades" }),
          presetChoices("House rules, which you can change later", presets, presets[0].name),
          checkbox("Public", "public", false, { hint: PUBLIC_HINT }),
        ),
      ),
      deleted.length > 0 && deletedLeaguesCard(deleted),
      !first &&
        card(
          "Backup",
          button("Download a backup", downloadBackup, { class: "small" }),
          el("p", { class: "muted" }, "One file holds every league. Keep it private, and away from this computer."),
        ),
    );
}

function downloadBackup() {
  return api.download("/v1/backup", `spades-${localTime(Date.now()).slice(0, 10)}.db`);
}
