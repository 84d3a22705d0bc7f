"""The rules as docs/rules.md gives them, written again without the library, for the property tests to compare with."""


def tricks_in_round(rules, seats):
    jokers = sum(card in ("BJ", "LJ") for card in rules.top_trumps)
    return 13 if seats == 2 else (52 + jokers - len(rules.removed_cards)) // seats


def suit(top_trumps, card):
    return "S" if card in top_trumps else card[1]


def playable(top_trumps, hand, trick, broken):
    if trick:
        return [card for card in hand if suit(top_trumps, card) == suit(top_trumps, trick[0])] or list(hand)
    return [card for card in hand if broken or suit(top_trumps, card) != "S"] or list(hand)


def winner(top_trumps, trick):
    best_first = [*top_trumps, *(rank + one for one in ("S", trick[0][1]) for rank in "AKQJT98765432")]
    return next(trick.index(card) for card in best_first if card in trick)


def allows(rules, sides, bids):
    tricks = tricks_in_round(rules, len(bids))
    for own in (bids[side::sides] for side in range(sides)):
        plain = [bid for bid in own if bid or rules.nil_bonus is None]
        if rules.one_nil_per_team and len(own) == 2 and len(plain) != 1:
            return False
        if plain and not (min(plain) >= (rules.min_player_bid or 0) and (rules.min_bid or 0) <= sum(plain) <= tricks):
            return False
    return not (rules.exact_bids_banned and sum(bids) == tricks)


class Tally:
    """Running totals, for rounds that are given by seat and have no blind bids."""

    def __init__(self, rules, sides):
        self.rules, self.sides, self.played = rules, sides, 0
        self.scores, self.bags, self.sets, self.running = ([0] * sides for _ in range(4))
        self.out, self.forfeited, self.boston = {}, set(), False

    def add(self, round_):
        rules, self.played = self.rules, self.played + 1
        for side in range(self.sides):
            rulings = [ruling for ruling in round_.rulings if ruling.side == side]
            taken = round_.tricks[side :: self.sides]
            took_all = sum(taken) == sum(round_.tricks)
            was_set = self._score(
                side, list(zip(round_.bids[side :: self.sides], taken, strict=True)), rulings, took_all
            )
            self.sets[side] += was_set
            self.running[side] = self.running[side] + 1 if was_set else 0
            if rules.boston_wins and took_all and side not in self.out and self.played >= (rules.min_rounds or 1):
                self.boston = True
            elif self.played == 1 and sum(taken) < (rules.first_round_min_tricks or 0):
                self.out[side] = "first_round"
            elif self.sets[side] == rules.max_sets or self.running[side] == rules.max_consecutive_sets:
                self.out.setdefault(side, "sets")
            self.forfeited |= {ruling.side for ruling in rulings if ruling.kind == "forfeit"}

    def ending(self):
        rules, (first, second, *_) = self.rules, sorted(self.scores, reverse=True)
        met = {
            "boston": self.boston,
            "first_round": "first_round" in self.out.values(),
            "sets": self.out,
            "target": first >= rules.target_score and first >= second + (rules.win_by or 0),
            "losing_score": rules.losing_score is not None and min(self.scores) <= rules.losing_score,
            "max_rounds": self.played == rules.max_rounds,
        }
        return next((name for name in met if met[name] and self.played >= (rules.min_rounds or 1)), None)

    def _score(self, side, hands, rulings, took_all):
        """Add the side's points and bags, and say whether the round counts as a set."""
        rules, kinds = self.rules, {ruling.kind for ruling in rulings}
        nils = [taken for bid, taken in hands if bid == 0 and rules.nil_bonus is not None]
        has_contract, contract = len(nils) < len(hands), sum(bid for bid, _ in hands)
        helping = has_contract and rules.failed_nil_tricks in ("partner", "partner_or_bags")
        bags = sum(nils) if not helping and "bags" in rules.failed_nil_tricks else 0
        count = sum(taken for _, taken in hands) - (0 if helping else sum(nils))
        count = max(0, count + sum(ruling.amount for ruling in rulings if ruling.kind == "tricks"))
        points = sum(-rules.nil_bonus if taken else rules.nil_bonus for taken in nils)
        points += sum(ruling.amount for ruling in rulings if ruling.kind == "points")
        missed = count < contract or (rules.set_at_double_bid and contract > 0 and count >= 2 * contract)
        boston = took_all and rules.boston_points is not None and "set" not in kinds
        is_set = has_contract and not boston and ("set" in kinds or (missed and "made" not in kinds))
        row = next((row for row in rules.special_bids if row.min_bid <= contract <= row.max_bid), None)
        if boston:
            points += rules.boston_points
        elif is_set:
            points += row.failed if row else -10 * contract * (rules.set_scoring == "minus_bid")
        elif has_contract:
            points += row.made if row else 10 * contract
            bags += 0 if "made" in kinds else count - contract
        self.scores[side] += points + bags * rules.bag_points
        self.bags[side] += bags
        while rules.bag_limit and self.bags[side] >= rules.bag_limit:
            self.scores[side] -= rules.bag_penalty
            self.bags[side] = self.bags[side] - rules.bag_limit if rules.bags_carry_over else 0
        return is_set or (rules.failed_nil_is_set and any(nils))
