// Which screen each address shows.

import { asProblem } from "../common/api.js";
import { el } from "../common/dom.js";
import { refusal } from "../common/problems.js";
import { gameScreen } from "./games/game.js";
import { LEAGUE_TABS, leagueScreen } from "./league/frame.js";
import { leaguesScreen } from "./league/leagues.js";
import { newTournamentScreen } from "./setup/new_tournament.js";
import { signInScreen } from "./sign_in.js";
import { TOURNAMENT_TABS, tournamentScreen } from "./tournament/frame.js";

/** @import { Filters } from "./address.js" */
/** @import { Desk, Screen } from "./desk.js" */

const ADDRESS = /^\/(leagues|tournaments|games)\/(\d+)(?:\/([a-z-]+))?$/;

/**
 * @param {Desk} desk
 * @param {string} path
 * @param {(leagueId: number | null) => void} follow
 * @returns {Screen}
 */
export function findScreen(desk, path, follow) {
  /**
   * @param {string} key
   * @param {(desk: Desk) => Promise<View>} load
   * @returns {Screen}
   */
  function plain(key, load) {
    follow(null);
    return { key, live: false, load: () => load(desk).then(inFrame(key), signInIfRevoked) };
  }

  /**
   * A screen about one league, tournament or game. Its tabs share a frame, which keeps the focus between them.
   *
   * @template {{ id: number, league_id?: number }} Subject
   * @param {(desk: Desk, subject: Subject, query: Filters, tab?: string) => Promise<View>} load
   * @returns {Screen}
   */
  function about(load, live = true) {
    /** @param {Filters} query */
    async function loadSubject(query) {
      /** @type {Subject} */
      const subject = await desk.api.get(`/v1/${kind}/${id}`);
      const view = await load(desk, subject, query, tab);
      follow(subject.league_id ?? subject.id);
      return view;
    }
    return { key: path, live, load: (query) => loadSubject(query).then(inFrame(`${kind}/${id}`), signInIfRevoked) };
  }

  /** @param {unknown} thrown */
  function signInIfRevoked(thrown) {
    if (asProblem(thrown).status !== 401) throw thrown;
    desk.session.signOut(asProblem(thrown));
    return plain("sign-in", signInScreen).load({});
  }

  const { holder } = desk.session.state;
  const [, kind, id, tab] = ADDRESS.exec(path === "/" ? `/leagues/${holder?.league_id}` : path) ?? [];
  /** @param {object} tabs */
  const isAmong = (tabs) => !tab || Object.hasOwn(tabs, tab);
  if (!holder) return plain("sign-in", signInScreen);
  if (path === "/" && desk.session.isAdmin) return plain(path, leaguesScreen);
  if (kind === "leagues" && tab === "new-tournament") return about(newTournamentScreen, false);
  if (kind === "leagues" && isAmong(LEAGUE_TABS)) return about(leagueScreen);
  if (kind === "tournaments" && isAmong(TOURNAMENT_TABS)) return about(tournamentScreen);
  if (kind === "games" && !tab) return about(gameScreen);
  return plain(path, () => Promise.reject(refusal("The desk has no such page.")));
}

/**
 * @param {string} key
 * @returns {(view: View) => View}
 */
function inFrame(key) {
  return (view) => () => el("div", { "data-key": key }, view());
}
