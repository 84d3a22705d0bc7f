// A handed-over penalty is stored as two rulings: the offender's loss, and then the other team's gain.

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
 * @param {string} mode The game's. Nothing is handed over at a solo table.
 * @returns {Item<Ruling>[]}
 */
export function pairRulings(rulings, mode) {
  if (!rulings.length) return [];
  const [ruling, next] = rulings;
  const handedOver =
    mode === "partners" &&
    next?.kind === ruling.kind &&
    next.reason === ruling.reason &&
    next.side !== ruling.side &&
    typeof ruling.amount === "number" &&
    next.amount === -ruling.amount;
  const parts = handedOver ? [ruling, next] : [ruling];
  return [{ ruling, handedOver, parts }, ...pairRulings(rulings.slice(parts.length), mode)];
}
