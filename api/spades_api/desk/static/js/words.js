// The API's names, as an organizer would say them.

import { formatTitle, kindOf } from "./formats.js";

export { figure, plural, signed } from "/static/js/pad/names.js";

const NAMES = {
  five_bag: "Five bags",
  ten_bag: "Ten bags",
  team_bid: "Team bid",
  target_score: "Target score",
  losing_score: "Losing score",
  max_rounds: "Most rounds",
  min_rounds: "Fewest rounds",
  max_sets: "Sets that lose the game",
  max_consecutive_sets: "Sets running that lose the game",
  boston_wins: "A Boston wins",
  nil_bonus: "Nil",
  blind_nil_bonus: "Blind nil",
  blind_deficit: "Deficit to bid blind",
  failed_nil_tricks: "Tricks of a failed nil",
  bag_points: "Points a bag",
  bag_limit: "Bag limit",
  bag_penalty: "Bag penalty",
  bags_carry_over: "Bags carry over",
  set_scoring: "A set scores",
  minus_bid: "Minus 10 a trick bid",
  zero: "Nothing",
  partner: "Help the partner",
  partner_or_bags: "Help the partner, or else are bags",
  bags: "Are bags",
  nothing: "Count for nothing",
  min_bid: "Lowest bid",
  max_bid: "Highest bid",
  min_table_bid: "Lowest table total",
  tricks_per_round: "Tricks a round",
  first_round_bids_itself: "The first round bids itself",
  first_round_min_tricks: "Fewest tricks in the first round",
  banned_bids: "Banned bids",
  special_bids: "Special bids",
  third_place: "Third place",
  best_of: "Best of",
  spades_lead_any_time: "Spades may be led at any time",
  per_trick: "For each trick",
  handed_over: "Handed to the other team",
  head_to_head: "Head-to-head",
  points_for: "Points scored",
  points_per_game: "Points a game",
  buchholz: "Opponents' points (Buchholz)",
  sonneborn_berger: "Beaten opponents' points (Sonneborn-Berger)",
  stage_rounds: "Rounds",
  stage_round: "Round",
  total_points_games: "Total points",
  time_limit_minutes: "Time limit",
  check_in: "Check-in",
  in_progress: "Playing",
  tie_break: "Tie-break",
  registering: "Taking entries",
  running: "Under way",
  pending: "Not started",
  played: "Having played",
  winner_named: "Winner named",
  reseated: "Re-seated",
  games_adopted: "Took in the games that had no season",
};

export function named(name) {
  return Object.hasOwn(NAMES, name) ? NAMES[name] : name[0].toUpperCase() + name.slice(1).replaceAll("_", " ");
}

export const lowered = (name) => named(name).replace(/^./, (first) => first.toLowerCase());

export const stageName = (stage) => stage.name ?? kindOf(stage).title;

export const groupName = (number) => `Group ${number <= 26 ? String.fromCharCode(64 + number) : number}`;

export const matchTitle = (match) => [match.group && groupName(match.group), match.title].filter(Boolean).join(" · ");

/** Of a match or a game. */
export const versus = ({ sides }) =>
  sides
    .map((side) => side.name)
    .filter(Boolean)
    .join(" v ");

/** A best-of is decided by games won, and its winner may have scored fewer points. */
export const isBestOf = (match) => match.games > 1 && !match.total_points;

export const entriesCounted = (count) => `${count} ${count === 1 ? "entry" : "entries"}`;

export const matchesCounted = (count) => `${count} ${count === 1 ? "match" : "matches"}`;

export const byName = (things) =>
  [...things].sort((one, other) => one.name.localeCompare(other.name, undefined, { numeric: true }));

/** Text that the API wrote for programmers. Whatever is in quotes may be a name, and is left as it is. */
export function inPlainWords(text) {
  const plainer = (part) =>
    part
      .replace(/\b[a-z]+(?:_[a-z]+)+\b/g, (word, at) => (at ? formatTitle(word)?.toLowerCase() : formatTitle(word)) ?? word)
      .replace(/`([a-z_]+)`|\b[a-z]+(?:_[a-z]+)+\b/g, (word, quoted) =>
        quoted || Object.hasOwn(NAMES, word) ? `“${named(quoted ?? word)}”` : word,
      )
      .replace(/\bstage round/g, "round")
      .replace(/\bNull\b/g, "Blank")
      .replace(/\bnull\b/g, "blank")
      .replace(/\bFalse:/g, "Off:");
  return text
    .split(/((?<!\w)'[^']*'|"[^"]*")/)
    .map((part, index) => (index % 2 ? part : plainer(part)))
    .join("");
}
