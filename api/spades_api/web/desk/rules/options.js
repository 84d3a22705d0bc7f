// The house rules as an organizer meets them: a row for each, with the common ones first.

/**
 * A field is a whole number unless it has a `type` or `choices`. One with `rows` is a list of little forms.
 * A `loss` is stored below zero, and asked for as how much is lost. One that isn't `needed` is hidden, and `unneeded`
 * is stored for it.
 *
 * @typedef {Record<string, unknown>} Values
 * @typedef {{
 *   name: string, label: string, hint?: string, type?: "switch" | "text" | "numbers" | "loss",
 *   choices?: Record<string, string>, required?: boolean, needed?: (values: Values) => boolean, unneeded?: unknown,
 *   rows?: { noun: string, blank: Values, fields: Field[] }
 * }} Field
 */

/** @param {Values} penalty */
const hasAmount = ({ kind }) => kind !== "set";

/** @type {Field[]} */
export const PENALTY = [
  { name: "name", label: "Name", type: "text", required: true },
  { name: "kind", label: "What is lost", choices: { points: "Points", tricks: "Tricks", set: "The bid: a set" } },
  { name: "amount", label: "How many are lost", type: "loss", required: true, needed: hasAmount, unneeded: null },
  { name: "handed_over", label: "The other team gains them", type: "switch", needed: hasAmount, unneeded: false },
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
      { name: "losing_score", label: "Losing score", hint: "Falling this low ends the game, such as −200." },
      { name: "min_rounds", label: "Fewest rounds", hint: "Only a forfeit or time ends the game sooner." },
      { name: "max_sets", label: "Sets that lose the game", hint: "A failed nil is not a set." },
      { name: "max_consecutive_sets", label: "Sets running that lose the game" },
      { name: "boston_wins", label: "A Boston wins", type: "switch", hint: "Taking every trick wins at once." },
    ],
  },
  {
    title: "More on bags and nil",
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
    ],
  },
  {
    title: "Bidding",
    fields: [
      { name: "max_bid", label: "Highest bid", hint: "For a side. Blank for no limit." },
      { name: "banned_bids", label: "Banned bids", type: "numbers", hint: "With commas between, such as 1, 2." },
      { name: "min_table_bid", label: "Lowest table total", hint: "If the bids add up to less, deal again." },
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
    title: "The deal and the first round",
    fields: [
      { name: "tricks_per_round", label: "Tricks a round", hint: "Blank means 13, or 17 for three players." },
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
  if (!Array.isArray(value)) return String(value ?? "none");
  const parts = value.map((one) => (field.rows ? (one.name ?? `bids of ${one.min_bid} to ${one.max_bid}`) : one));
  return parts.join(", ") || "none";
}
