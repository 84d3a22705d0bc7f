// Which screen each address shows.

import { Problem } from "/static/js/api.js";
import { el } from "/static/js/dom.js";
import { api } from "./client.js";
import { follow } from "./following.js";
import { loadFormats } from "./formats.js";
import { gameScreen } from "./games/game.js";
import { LEAGUE_TABS, leagueScreen } from "./league/frame.js";
import { leaguesScreen } from "./league/leagues.js";
import { isAdmin, session, signOut } from "./session.js";
import { newTournamentScreen } from "./setup/new_tournament.js";
import { signInScreen } from "./sign_in.js";
import { TOURNAMENT_TABS, tournamentScreen } from "./tournament/frame.js";

const ADDRESS = /^\/(leagues|tournaments|games)\/(\d+)(?:\/([a-z-]+))?$/;

export function findScreen(path) {
  if (!session.holder) return screen("sign-in", signInScreen);
  if (path === "/" && isAdmin()) return screen(path, leaguesScreen);
  const [, kind, id, tab] = ADDRESS.exec(path === "/" ? `/leagues/${session.holder.league_id}` : path) ?? [];
  const tabs = { leagues: LEAGUE_TABS, tournaments: TOURNAMENT_TABS }[kind];
  const isTab = tabs && (!tab || Object.hasOwn(tabs, tab));
  if (kind === "leagues" && tab === "new-tournament") return about(kind, id, path, newTournamentScreen, false);
  if (kind === "games" && !tab) return about(kind, id, path, gameScreen, true);
  if (!isTab)
    return screen(path, () => Promise.reject(new Problem({ status: 404, detail: "The desk has no such page." })));
  const framed = kind === "leagues" ? leagueScreen : tournamentScreen;
  return about(kind, id, path, (subject, query) => framed(subject, tab, query), !tabs[tab]?.still);
}

/** A screen about one league, tournament or game. Its tabs share a frame, which keeps the focus between them. */
function about(kind, id, key, load, live) {
  async function loadSubject(query) {
    const [subject] = await Promise.all([api.get(`/v1/${kind}/${id}`), loadFormats()]);
    const view = await load(subject, query);
    follow(subject.league_id ?? subject.id);
    return () => el("div", { "data-key": `${kind}/${id}` }, view());
  }
  return { key, live, load: (query) => loadSubject(query).catch(signInIfRevoked) };
}

function screen(key, load) {
  follow(null);
  async function loadKeyed(query) {
    const view = await load(query);
    return () => el("div", { "data-key": key }, view());
  }
  return { key, live: false, load: (query) => loadKeyed(query).catch(signInIfRevoked) };
}

function signInIfRevoked(problem) {
  if (problem.status !== 401) throw problem;
  signOut(problem);
  return findScreen("/").load();
}
