// What happened, as a sentence for each kind of event.

import { lowered, plural, signed } from "../../common/words.js";
import { counts } from "../imports/report.js";

/** @import { Names } from "./names.js" */

/**
 * `it` is the subject, as "the team Aces", and `name` is only its name. `old` is the name that the event ended, and
 * `facts` are the event's own.
 *
 * @typedef {{ it: string, noun: string, name: string | null, old?: string, facts: Record<string, unknown> }} Terms
 */

/** @type {Record<string, string>} */
const NOUNS = { token: "link for", webhook: "webhook to" };

/** @type {(terms: Terms) => string} */
const points = ({ facts }) => `an adjustment of ${signed(Number(facts.points))}`;

/** @param {Terms["facts"]} facts */
const imported = (facts) => counts(/** @type {Schema["Import"]} */ (facts));

/** @param {Terms["facts"]} facts */
function clockState(facts) {
  const clock = /** @type {Schema["LoggedClock"] | null} */ (facts.clock);
  if (!clock) return "was stopped";
  const extra = clock.extra_minutes ? ` and ${clock.extra_minutes} extra` : "";
  return `was ${clock.ends_at ? "set running" : "paused"} (${plural(clock.minutes ?? 0, "minute")}${extra})`;
}

/**
 * By the whole kind, or else by what follows its dot. Any other reads as "the team Aces was changed".
 *
 * @type {Record<string, (terms: Terms) => string>}
 */
const SENTENCES = {
  created: ({ it }) => `${it} was added`,
  renamed: ({ noun, name, old, it }) =>
    old && name ? `the ${noun} ${old} was renamed ${name}` : `${it} was given a new name`,
  merged: ({ it, old }) => `${old ? `the duplicate ${old}` : "a duplicate"} was merged into ${it}`,
  removed: ({ noun, name, it }) => (name ? `${it} was removed` : `${withArticle(noun)} was removed`),
  "player.erased": ({ it }) => `the name of ${it} was erased`,
  "league.created": () => "the league was created",
  "league.changed": ({ facts }) => `the league's ${facts.rules ? "rules" : "settings"} were changed`,
  "league.hosting_changed": () => "the league's caps or its listing on the home page were changed",
  "league.restored_from_backup": () => "the league was put back as it was in a backup",
  "league.recounted": () => "the league's games were counted again",
  "season.games_adopted": ({ it }) => `${it} took in the games that had no season`,
  "import.stored": ({ facts }) => `a sheet of ${facts.kind} was imported: ${imported(facts)}`,
  "import.undone": ({ facts }) => `an import of ${facts.kind} (${imported(facts)}) was undone`,
  "adjustment.created": (terms) => `${points(terms)} was made`,
  "adjustment.removed": (terms) => `${points(terms)} was removed`,
  "stage_adjustment.created": (terms) => `${points(terms)} was made in a tournament`,
  "stage_adjustment.removed": (terms) => `${points(terms)} was removed from a tournament`,
  "game.round_recorded": ({ it, facts }) => `round ${facts.number} of ${it} was recorded`,
  "game.round_corrected": ({ it, facts }) => `round ${facts.number} of ${it} was corrected`,
  "game.rounds_replaced": ({ it }) => `the rounds of ${it} were replaced`,
  "game.round_taken_back": ({ it, facts }) => `round ${facts.number} of ${it} was taken back`,
  "game.held_round_counted": ({ it, facts }) => `the held round ${facts.number} of ${it} was counted`,
  "game.round_held": ({ it, facts }) => `round ${facts.number} of ${it} was held for an organizer to decide`,
  "game.held_round_dismissed": ({ it, facts }) => `the held round ${facts.number} of ${it} was dismissed`,
  "game.bids_placed": ({ it, facts }) => `the bids for round ${facts.number} of ${it} were placed`,
  "game.bids_withdrawn": ({ it }) => `the bids in ${it} were taken back`,
  "game.result_set": ({ it }) => `the result of ${it} was set`,
  "game.result_removed": ({ it }) => `the result of ${it} was removed`,
  "game.time_called": ({ it }) => `time was called on ${it}`,
  "game.time_call_withdrawn": ({ it }) => `the time call on ${it} was withdrawn`,
  "game.recounted": ({ it }) => `${it} was scored again after an upgrade`,
  "game.finished": ({ it }) => `${it} finished`,
  "match.called": ({ it, facts }) => `${it} was called to table ${facts.table}`,
  "match.signed_off": ({ it }) => `the result of ${it} was signed off`,
  "organizer_call.created": ({ facts }) => `the organizer was called${facts.table ? ` to table ${facts.table}` : ""}`,
  "organizer_call.answered": () => "a call for the organizer was answered",
  "organizer_call.withdrawn": () => "a call for the organizer was taken back",
  "tournament.finished": ({ it }) => `${it} finished`,
  "tournament.teams_drawn": ({ it }) => `teams were drawn for ${it}`,
  "tournament.checked_in": ({ it }) => `entries were checked in to ${it}`,
  "tournament.registrations_cleared": ({ it }) => `the contacts, payments and notes of ${it} were cleared`,
  "entry.bought_back": ({ it }) => `${it} bought back in`,
  "entry.buy_back_undone": ({ it }) => `a buy-back of ${it} was undone`,
  "league.cards_switched": () => "the league's table cards were switched on or off",
  "entry.registration_changed": ({ it }) => `the contact, payment or note of ${it} was changed`,
  "entry.registration_cleared": ({ it }) => `private details of ${it} were cleared`,
  "stage.reset": ({ it }) => `the start of ${it} was undone`,
  "stage.clock_changed": ({ it, facts }) => `the clock of ${it} ${clockState(facts)}`,
  "stage.closed": ({ it }) => `${it} was ended early`,
  "stage.paired": ({ it, facts }) =>
    `round ${facts.stage_round} of ${it} was paired` +
    (typeof facts.rematches === "number" && facts.rematches
      ? `, with ${plural(facts.rematches, "rematch", "rematches")}`
      : ""),
  "stage.unpaired": ({ it, facts }) => `the pairing of round ${facts.stage_round} of ${it} was undone`,
};

/** @param {string} noun */
export const withArticle = (noun) => `${/^[aeiou]/.test(noun) ? "an" : "a"} ${noun}`;

/**
 * @param {Schema["Event"]} event
 * @param {Names} names
 * @param {boolean} isOnShow Whether the screen is about the event's subject, which then needs no naming.
 */
export async function sentenceOf({ kind, seq, subject_id: id, before, after }, names, isOnShow) {
  const [noun, verb] = kind.split(".");
  /** @type {Record<string, unknown>} */
  const facts = { ...before, ...after };
  const isNamed = !isOnShow && !/league|adjustment|import|organizer_call/.test(noun);
  const name = isNamed ? ((await names.of(noun, id, seq)) ?? (facts.name ? String(facts.name) : null)) : null;
  const it = name
    ? `the ${NOUNS[noun] ?? noun} ${name}`
    : isNamed
      ? `${withArticle(noun)}, since removed,`
      : `the ${noun}`;
  const word = SENTENCES[kind] ?? SENTENCES[verb] ?? (() => `${it} was ${lowered(verb)}`);
  const sentence = word({ it, noun, name, old: names.endedBy(seq), facts }).replace(/removed,$/, "removed");
  return `${sentence[0].toUpperCase()}${sentence.slice(1)}.`;
}
