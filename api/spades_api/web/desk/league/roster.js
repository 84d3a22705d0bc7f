// What players and teams have in common.

import { el } from "../../common/dom.js";
import { byName } from "../../common/words.js";
import { change, question } from "../parts/actions.js";
import { optionsOf, selectField } from "../parts/forms.js";
import { badge, card, empty, foundList, searchBox } from "../parts/layout.js";
import { openPage } from "../parts/links.js";

/** @typedef {Schema["Player"] | Schema["Team"]} Member */
/** @import { Desk } from "../desk.js" */
/** @import { Choice } from "../parts/actions.js" */

const SHORT_LIST = 12;

/**
 * @template {Member} One
 * @param {Desk} desk
 * @param {string} title
 * @param {Child} actions
 * @param {One[]} members
 * @param {(member: One) => Child} row
 * @param {string} advice
 */
export function rosterCard(desk, title, actions, members, row, advice) {
  if (!members.length) return card(title, actions, empty(`No ${title.toLowerCase()} yet`, advice));
  return card(
    [title, " ", badge(members.length)],
    actions,
    members.length > SHORT_LIST && searchBox(desk, "Find a name"),
    foundList(desk, byName(members), row),
  );
}

/** @param {Member} member */
export const nameWithState = (member) => [member.name, member.retired && [" ", badge("Retired")]];

/**
 * @param {Desk} desk
 * @param {"players" | "teams"} kind
 * @param {Member} member
 * @param {Member[]} everyone
 * @returns {Choice[]}
 */
export function rosterChoices(desk, kind, member, everyone) {
  const path = `/v1/${kind}/${member.id}`;
  const retire = () =>
    change(
      desk,
      desk.api.patch(path, { retired: !member.retired }),
      `${member.name} is ${member.retired ? "back" : "retired"}.`,
    );
  const remove = () =>
    question(desk, {
      title: `Remove ${member.name}?`,
      body: "This works only for a name that has never played. Otherwise, retire it.",
      confirm: "Remove",
      danger: true,
      action: () => desk.api.delete(path, { version: member.version }),
    });
  return [
    ["See their statistics", () => openPage(desk, `/${kind}/${member.id}`)],
    everyone.length > 1 && ["Merge a duplicate into this one", () => askToMerge(desk, path, member, everyone)],
    [member.retired ? "Bring back" : "Retire", retire],
    ["Remove", remove],
  ];
}

/**
 * @param {Desk} desk
 * @param {string} path
 * @param {Member} member
 * @param {Member[]} everyone
 */
function askToMerge(desk, path, member, everyone) {
  const others = byName(everyone).filter(({ id }) => id !== member.id);
  return question(desk, {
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
    action: (given) =>
      desk.api.post(`${path}/merge`, { duplicate_id: Number(given.get("duplicate_id")) }, { version: member.version }),
    done: "Merged.",
  });
}
