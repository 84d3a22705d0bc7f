// Paper score slips: printing them, and entering a roomful by keyboard.

import { asProblem } from "../../common/api.js";
import { notice } from "../../common/dialogs.js";
import { el } from "../../common/dom.js";
import { explain, refusal } from "../../common/problems.js";
import { matchTitle, named } from "../../common/words.js";
import { setQuery } from "../address.js";
import { askForResult } from "../games/corrections.js";
import { button } from "../parts/actions.js";
import { textField } from "../parts/forms.js";
import { card, dotted, empty, item, list } from "../parts/layout.js";
import { pageLink } from "../parts/links.js";
import { TypeAhead } from "../parts/type_ahead.js";
import { isPlayable, matchesOnFloor } from "./facts.js";
import { gamesOf, resultInWords } from "./match_results.js";
import { matchRow, roundSlipsLink } from "./matches.js";
import { askForSlipGame } from "./slip_dialog.js";
import { lookUp } from "./slip_lookup.js";

/** @import { Desk } from "../desk.js" */
/** @import { Tab } from "./facts.js" */
/** @import { Unsigned } from "./slip_dialog.js" */
/** @import { Found } from "./slip_lookup.js" */

/** @typedef {{ id: number, about: string, repeat: boolean, signed?: boolean }} Entered A game of a slip that was typed here. */

const RECENT_SHOWN = 8;
const keys = new TypeAhead();

/** @type {Tab} */
export async function slipsTab(desk, night, query) {
  const { tournament, floor } = night;
  const box = desk.state("code", { typed: "", problem: "" });
  const recent = desk.state("entered", /** @type {Entered[]} */ ([]), { keep: true });
  const read = await Promise.all(recent.state.map(({ id }) => desk.api.get(`/v1/games/${id}`).catch(nullIfGone)));
  const games = new Map(read.map((game) => [game?.id, game]));

  /** @type {(match: Schema["Match"], number: number, repeat: boolean, signed: boolean) => void} */
  function note(match, number, repeat, signed) {
    const id = match.game_ids[number - 1];
    const parts = dotted(match.table && `Table ${match.table}`, matchTitle(match), match.games > 1 && `game ${number}`);
    const others = recent.state.filter((one) => one.id !== id);
    if (id) recent.set([{ id, about: parts.join(""), repeat, signed }, ...others].slice(0, RECENT_SHOWN));
  }

  /**
   * A slip has all of its match's games, so they are asked for from the first until the match is decided.
   *
   * @param {Found} found
   * @param {Unsigned | null} unsigned
   */
  async function enterGames({ match, doubt, previous }, unsigned, number = 1) {
    const game = (await gamesOf(desk, match))[number - 1];
    if (!game && !isPlayable(match))
      throw refusal("This match has been decided without a game. Find it under Matches.");
    const entered = game?.status === "finished" ? game : undefined;
    // A game that is being scored on a phone has rounds to overrule, which its own dialog explains.
    const onPhone = game && !entered;
    if (onPhone) keys.drop();
    const saved = await (onPhone
      ? askForResult(desk, game)
      : askForSlipGame(desk, keys, { match, doubt, previous }, number, entered, unsigned));
    keys.hold();
    const now = await desk.api.get(`/v1/matches/${match.id}`);
    note(now, number, Boolean(entered) || !saved, Boolean(saved) && match.awaiting_sign_off && !now.awaiting_sign_off);
    // If the sides have changed meanwhile, the slip's code no longer vouches for them.
    if (saved && now.slip_code === match.slip_code && (isPlayable(now) || number < now.game_ids.length))
      await enterGames({ match: now }, unsigned, number + 1);
  }

  /** @param {string} typed */
  async function enter(typed) {
    keys.hold();
    try {
      if (typed.toLowerCase() === "c") await correctLast();
      else {
        const found = await lookUp(desk, tournament, typed);
        await enterGames(found, found.match.awaiting_sign_off ? { match: found.match, agreed: new Set() } : null);
      }
      box.set({ typed: "", problem: "" });
      codeBox()?.focus();
      keys.release();
    } catch (thrown) {
      keys.drop();
      box.set({ typed: "", problem: `${typed}: ${explain(asProblem(thrown))}` });
      codeBox()?.focus();
    }
    await desk.refreshIfLive();
  }

  async function correctLast() {
    if (!recent.state.length) throw refusal("Nothing has been entered here yet.");
    const game = await desk.api.get(`/v1/games/${recent.state[0].id}`);
    keys.drop();
    await askForResult(desk, game);
  }

  // A slip's QR code leads here. It only opens the form, and only once.
  if (query.code) {
    const { code } = query;
    setQuery({ code: "" });
    setTimeout(() => enter(code));
  }

  /** @param {Entered} entered */
  function row({ id, about, repeat, signed }) {
    const game = games.get(id);
    if (!game) return null;
    const news = signed ? "signed off" : repeat && "was there already, and counts once";
    return item(id, {
      title: resultInWords(game),
      detail: dotted(about, game.status === "finished" ? news : named(game.status)),
      actions: game.status !== "void" && button("Correct", () => askForResult(desk, game), { about, class: "small" }),
    });
  }

  const atTables = floor.tables.some(({ match }) => match);
  const rounds = new Map(matchesOnFloor(floor).map((match) => [`${match.stage_id} ${match.stage_round}`, match]));
  const printing = () => [
    atTables && pageLink(desk, "Print slips for the tables", `/tournaments/${tournament.id}/slips`, "small"),
    [...rounds.values()].slice(0, 2).map((match) => roundSlipsLink(desk, match, `Print slips: ${match.title}`)),
  ];

  return () => [
    card(
      "Enter slips",
      printing(),
      textField("Slip code or table number", "code", {
        id: "slip-code",
        value: box.state.typed,
        autofocus: true,
        required: false,
        maxlength: 300,
        inputmode: "numeric",
        hint: "Press Enter after this and after each score. In a side's box, W says that it won and F that it forfeited. Type C here to correct the last one.",
        oninput: ({ currentTarget }) => box.change({ typed: currentTarget.value }),
        onkeydown: (event) => {
          if (event.key !== "Enter") return;
          event.preventDefault();
          if (box.state.typed.trim()) enter(box.state.typed.trim());
        },
      }),
      el(
        "p",
        {},
        button("Open the slip", () => box.state.typed.trim() && enter(box.state.typed.trim())),
      ),
      box.state.problem && notice("error", box.state.problem),
    ),
    card(
      "Just entered",
      null,
      el(
        "div",
        { id: "just-entered", "aria-live": "polite" },
        recent.state.length
          ? list(recent.state.map(row))
          : empty("Nothing yet", "Each result shows here as it goes in."),
      ),
    ),
    floor.awaiting_sign_off.length > 0 &&
      card("Awaiting sign-off", null, list(floor.awaiting_sign_off.map((match) => matchRow(desk, night, match, true)))),
  ];
}

const codeBox = () => document.getElementById("slip-code");

/** @param {unknown} thrown */
function nullIfGone(thrown) {
  if (asProblem(thrown).status !== 404) throw thrown;
  return null;
}
