// The log of a league's changes, in words. The log holds ids and no names, so each name is looked up.

import { el } from "../../common/dom.js";
import { lowered, named, versus } from "../../common/words.js";
import { button } from "../parts/actions.js";
import { card, dotted, item, list, when } from "../parts/layout.js";
import { changesIn } from "./history_facts.js";

const PAGE = 40;
const COLLECTIONS = { entry: "entries", match: "matches" };
const NAMELESS = ["league", "adjustment", "stage_adjustment"];

export async function historyTab(desk, league) {
  const history = await historyOf(desk, league.id);
  return () =>
    card(
      "History of changes",
      button("Refresh", () => desk.refresh(), { class: "small" }),
      history(),
    );
}

/** `query` may narrow it to one game. Returns a view. */
export async function historyOf(desk, leagueId, _, game) {
  const query = game ? { game_id: game.id } : {};
  const nameOf = nameFinder(desk);
  const lines = [];
  let cursor = null;

  async function readMore() {
    const page = await desk.api.get(`/v1/leagues/${leagueId}/events`, {
      query: { ...query, newest_first: true, limit: PAGE, cursor },
    });
    lines.push(...(await Promise.all(page.items.map((event) => inWords(event, nameOf, !query.game_id)))));
    cursor = page.next_cursor;
  }

  const row = ({ event, what, subject, who, changes }) =>
    item(event.seq, {
      title: [
        what,
        subject && [
          ": ",
          event.kind.startsWith("game.") ? el("a", { href: `#/games/${event.subject_id}` }, subject) : subject,
        ],
      ],
      detail: [changes.map((text) => el("p", { class: "fact" }, text)), el("p", {}, dotted(when(event.at), who))],
    });
  await readMore();
  return () => [
    list(lines.map(row)),
    cursor &&
      el(
        "p",
        {},
        button("Show older", () => readMore().then(() => desk.refresh())),
      ),
  ];
}

async function inWords(event, nameOf, withSubject) {
  const [noun, verb] = event.kind.split(".");
  const [subject, who, changes] = await Promise.all([
    withSubject && !NAMELESS.includes(noun) && nameOf(noun, event.subject_id),
    event.role === "admin" ? "The admin" : event.token_id && nameOf("token", event.token_id),
    changesIn(event, nameOf),
  ]);
  const what =
    noun === "game" && verb.includes("_") ? named(verb) : `${noun === "token" ? "Link" : named(noun)} ${lowered(verb)}`;
  return { event, what, subject, who, changes };
}

/** Returns a function that gives a thing's name, asking the server only once for each. */
function nameFinder(desk) {
  const known = new Map();
  return (noun, id) => {
    const path = `/v1/${COLLECTIONS[noun] ?? `${noun}s`}/${id}`;
    const found = (thing) =>
      thing.sides ? versus(thing) || thing.title : thing.format ? desk.formats.stageName(thing) : thing.name;
    const gone = (problem) =>
      problem.status === 404 ? `${named(noun)} ${id}, since removed` : Promise.reject(problem);
    if (!known.has(path)) known.set(path, desk.api.get(path).then(found, gone));
    return known.get(path);
  };
}
