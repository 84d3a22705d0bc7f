// What players and teams have in common. `kind` is "players" or "teams".

import { el } from "../../common/dom.js";
import { api } from "../client.js";
import { change, question } from "../parts/actions.js";
import { optionsOf, selectField } from "../parts/forms.js";
import { badge, card, empty, foundList, searchBox } from "../parts/layout.js";
import { openPage } from "../parts/links.js";
import { byName } from "../../common/words.js";

const SHORT_LIST = 12;

export function rosterCard(title, actions, members, row, advice) {
  if (!members.length) return card(title, actions, empty(`No ${title.toLowerCase()} yet`, advice));
  return card(
    [title, " ", badge(members.length)],
    actions,
    members.length > SHORT_LIST && searchBox("Find a name"),
    foundList(byName(members), row),
  );
}

export const nameWithState = (member) => [member.name, member.retired && [" ", badge("Retired")]];

export function rosterChoices(kind, member, everyone) {
  const path = `/v1/${kind}/${member.id}`;
  const retire = () =>
    change(api.patch(path, { retired: !member.retired }), `${member.name} is ${member.retired ? "back" : "retired"}.`);
  const remove = () =>
    question({
      title: `Remove ${member.name}?`,
      body: "This works only for a name that has never played. Otherwise, retire it.",
      confirm: "Remove",
      danger: true,
      action: () => api.delete(path),
    });
  return [
    ["See their statistics", () => openPage(`/${kind}/${member.id}`)],
    everyone.length > 1 && ["Merge a duplicate into this one", () => askToMerge(path, member, everyone)],
    [member.retired ? "Bring back" : "Retire", retire],
    ["Remove", remove],
  ];
}

function askToMerge(path, member, everyone) {
  const others = byName(everyone).filter(({ id }) => id !== member.id);
  return question({
    title: `Merge into ${member.name}`,
    body: [
      selectField("The duplicate", "duplicate_id", optionsOf(others, "Choose…"), "", { required: true }),
      el(
        "p",
        { class: "name" },
        `Its games and entries pass to ${member.name}, and its name goes. This can't be undone.`,
      ),
    ],
    confirm: "Merge",
    danger: true,
    action: (given) => api.post(`${path}/merge`, { duplicate_id: Number(given.get("duplicate_id")) }),
    done: "Merged.",
  });
}
