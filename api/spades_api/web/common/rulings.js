// A handed-over penalty is stored as two rulings: the offender's loss, and then the other side's gain.

/**
 * One thing that was ruled. `ruling` is the offender's, and `parts` are the one or two that stand or go together.
 *
 * @template Ruling
 * @typedef {{ ruling: Ruling, handedOver: boolean, parts: Ruling[] }} Item
 */

/**
 * A round's rulings as people think of them. `items.flatMap((item) => item.parts)` gives the rulings back.
 *
 * @template {{ kind: string, side: number, reason: string, amount?: number | null }} Ruling
 * @param {Ruling[]} rulings
 * @param {{ sides: unknown[] }} game Nothing is handed over at a table of more than two sides.
 * @returns {Item<Ruling>[]}
 */
export function pairRulings(rulings, game) {
  if (!rulings.length) return [];
  const [ruling, next] = rulings;
  const handedOver =
    game.sides.length === 2 &&
    next?.reason === ruling.reason &&
    next.side !== ruling.side &&
    (typeof ruling.amount === "number"
      ? next.kind === ruling.kind && next.amount === -ruling.amount
      : ruling.kind === "set" && next.kind === "made");
  const parts = handedOver ? [ruling, next] : [ruling];
  return [{ ruling, handedOver, parts }, ...pairRulings(rulings.slice(parts.length), game)];
}
