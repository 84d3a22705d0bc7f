// The house rules as an organizer meets them: a row for each, with the common ones first.

/**
 * A field is a whole number unless it has a `type` or `choices`. One with `rows` is a list of little forms.
 * A `loss` is stored below zero, and asked for as how much is lost. One that isn't `needed` is hidden, and `unneeded`
 * is stored for it. One with `shortcuts` holds nothing itself: each is a button that fills in other fields.
 *
 * @typedef {Record<string, unknown>} Values
 * @typedef {{
 *   name: string, label: string, hint?: string, type?: "switch" | "text" | "numbers" | "cards" | "prose" | "loss",
 *   choices?: Record<string, string>, required?: boolean, needed?: (values: Values) => boolean, unneeded?: unknown,
 *   rows?: { noun: string, blank: Values, fields: Field[] }, shortcuts?: Record<string, Values>
 * }} Field
 */

const MOST_QUOTED = 60;

/** @param {Values} penalty */
export const hasAmount = ({ kind }) => kind === "points" || kind === "tricks";

/** @type {Field[]} */
export const PENALTY = [
  { name: "name", label: "Name", type: "text", required: true },
  {
    name: "kind",
    label: "What is lost",
    choices: {
      points: "Points",
      tricks: "Tricks",
      set: "The bid: a set",
      forfeit: "The game: a forfeit",
      made: "Nothing: the bid is made",
    },
  },
  { name: "amount", label: "How many are lost", type: "loss", required: true, needed: hasAmount, unneeded: null },
  {
    name: "handed_over",
    label: "The other team gains them",
    type: "switch",
    hint: "For a set, it makes its own bid.",
    needed: (penalty) => hasAmount(penalty) || penalty.kind === "set",
    unneeded: false,
  },
];

/** @type {Field[]} */
const SPECIAL_BID = [
  { name: "min_bid", label: "From a bid of", required: true },
  { name: "max_bid", label: "Up to a bid of", required: true },
  { name: "made", label: "Points if made", required: true },
  { name: "failed", label: "Points lost if set", type: "loss", required: true },
  { name: "blind", label: "Bid blind", type: "switch" },
  { name: "per_trick", label: "For each trick bid", type: "switch" },
];

/** @type {{ title: string, open?: boolean, fields: Field[] }[]} */
export const GROUPS = [
  {
    title: "The usual choices",
    open: true,
    fields: [
      { name: "target_score", label: "Target score", hint: "Blank, to play a fixed number of rounds." },
      { name: "max_rounds", label: "Most rounds", hint: "Blank for no limit. A tie plays on." },
      { name: "min_bid", label: "Lowest bid", hint: "For a side, unless it is all nil. Blank for any." },
      { name: "bag_limit", label: "Bag limit", hint: "Blank, if bags are never punished." },
      { name: "bag_penalty", label: "Bag penalty", hint: "Points lost at the limit.", required: true },
      { name: "nil_bonus", label: "Nil", hint: "Points won or lost. Blank for no nil." },
      { name: "blind_nil_bonus", label: "Blind nil", hint: "Points won or lost. Blank for no blind nil." },
      { name: "set_scoring", label: "A set scores", choices: { minus_bid: "Minus 10 a trick bid", zero: "Nothing" } },
      {
        name: "deck",
        label: "The deck",
        shortcuts: {
          "No jokers": { top_trumps: [], removed_cards: [] },
          Jokers: { top_trumps: ["BJ", "LJ"], removed_cards: ["2H", "2D"] },
          "Joker, joker, deuce, deuce": { top_trumps: ["BJ", "LJ", "2D", "2S"], removed_cards: ["2C", "2H"] },
        },
      },
    ],
  },
  {
    title: "Your own notes",
    fields: [
      { name: "notes", label: "Notes", type: "prose", hint: "Shown wherever the rules are. They change no score." },
    ],
  },
  {
    title: "Penalties",
    fields: [
      {
        name: "penalties",
        label: "Named penalties",
        hint: "Offences that a scorer can pick, such as a renege, and what the offender loses.",
        rows: {
          noun: "penalty",
          blank: { name: "", kind: "points", amount: null, handed_over: false },
          fields: PENALTY,
        },
      },
    ],
  },
  {
    title: "Other ways that a game ends",
    fields: [
      { name: "win_by", label: "Lead needed to win", hint: "At the target, over the next side. Blank for any." },
      { name: "losing_score", label: "Losing score", hint: "Falling this low ends the game, such as −200." },
      { name: "min_rounds", label: "Fewest rounds", hint: "Only a forfeit or time ends the game sooner." },
      { name: "max_sets", label: "Sets that lose the game" },
      { name: "max_consecutive_sets", label: "Sets running that lose the game" },
      {
        name: "failed_nil_is_set",
        label: "A failed nil is a set",
        type: "switch",
        hint: "For these limits, at most one a round.",
      },
      { name: "boston_wins", label: "A Boston wins", type: "switch", hint: "Taking every trick wins at once." },
    ],
  },
  {
    title: "More on scoring, bags and nil",
    fields: [
      { name: "bag_points", label: "Points a bag", hint: "It may be 0, or a minus.", required: true },
      { name: "bags_carry_over", label: "Bags carry over", type: "switch", hint: "Spare bags stay after a penalty." },
      {
        name: "failed_nil_tricks",
        label: "Tricks of a failed nil",
        choices: {
          partner: "Help the partner",
          partner_or_bags: "Help the partner, or else are bags",
          bags: "Are bags",
          nothing: "Count for nothing",
        },
      },
      { name: "blind_deficit", label: "Deficit to bid blind", hint: "How far behind a side must be.", required: true },
      { name: "blind_nil_deficit", label: "Deficit for blind nil", hint: "Blank, if it is the same." },
      {
        name: "boston_points",
        label: "Points for a Boston",
        hint: "Taking every trick scores this, not the bid and bags.",
      },
      {
        name: "set_at_double_bid",
        label: "Double the bid is a set",
        type: "switch",
        hint: "Taking twice the bid, or more.",
      },
    ],
  },
  {
    title: "Bidding",
    fields: [
      { name: "max_bid", label: "Highest bid", hint: "For a side. Blank for no limit." },
      { name: "min_player_bid", label: "Player's lowest bid", hint: "Nil aside. Blank for any." },
      { name: "banned_bids", label: "Banned bids", type: "numbers", hint: "With commas between, such as 1, 2." },
      { name: "min_table_bid", label: "Lowest table total", hint: "If the bids add up to less, deal again." },
      { name: "exact_bids_banned", label: "Bids may not total the tricks", type: "switch" },
      { name: "bids_by_team", label: "One bid a team", type: "switch", hint: "The scorepad opens that way." },
      {
        name: "one_nil_per_team",
        label: "One nil a team (Suicide)",
        type: "switch",
        hint: "Exactly one partner bids nil.",
      },
      {
        name: "special_bids",
        label: "Special bids",
        hint: "Bids with scores of their own, such as 10 for 200. The first that fits is used.",
        rows: {
          noun: "special bid",
          blank: { min_bid: null, max_bid: null, made: null, failed: null, blind: false, per_trick: false },
          fields: SPECIAL_BID,
        },
      },
    ],
  },
  {
    title: "The cards, the deal and the first round",
    fields: [
      {
        name: "top_trumps",
        label: "Top trumps",
        type: "cards",
        hint: "Spades above the ace, highest first, such as BJ, LJ, 2D. BJ and LJ are the jokers.",
      },
      { name: "removed_cards", label: "Cards taken out", type: "cards", hint: "Rank then suit, such as 2C, 2H." },
      { name: "tricks_per_round", label: "Tricks a round", hint: "Blank shares out the deck. Two players get 13." },
      {
        name: "first_round_bids_itself",
        label: "The first round bids itself",
        type: "switch",
        hint: "Nobody bids, and each trick scores 10.",
      },
      { name: "first_round_min_tricks", label: "Fewest tricks in the first round", hint: "A side with fewer is out." },
      {
        name: "spades_lead_any_time",
        label: "Spades may be led at any time",
        type: "switch",
        hint: "They needn't be broken first.",
      },
    ],
  },
];

/**
 * A rule's value as a person would say it. Undefined for a name that is not a rule's.
 *
 * @param {string} name
 * @param {unknown} value
 */
export function ruleInWords(name, value) {
  const field = GROUPS.flatMap(({ fields }) => fields).find((one) => one.name === name);
  if (!field) return undefined;
  if (field.choices) return field.choices[String(value)].toLowerCase();
  if (field.type === "switch") return value ? "on" : "off";
  if (field.type === "prose" && typeof value === "string") {
    const letters = [...value];
    return `“${letters.slice(0, MOST_QUOTED).join("")}${letters.length > MOST_QUOTED ? "…" : ""}”`;
  }
  if (!Array.isArray(value)) return String(value ?? "none");
  const parts = value.map((one) => (field.rows ? (one.name ?? `bids of ${one.min_bid} to ${one.max_bid}`) : one));
  return parts.join(", ") || "none";
}
