"""Games drawn at random. Each has its name for a seed, so adding one changes no other."""

from contextlib import suppress
from random import Random

import msgspec

from spades_rules import PRESETS, Deal, Game, Round, RuleError, house_rules
from spades_rules.table import SEAT_COUNTS

_BLIND_NIL = {"blind_nil_bonus": 100}

# A value for an option, and any other rules that it needs. Options that only refuse are among the written refusals.
_OPTIONS = [
    ("target_score", 120, {}),
    ("losing_score", -100, {}),
    ("max_rounds", 2, {}),
    ("nil_bonus", 75, {}),
    ("nil_bonus", None, {}),
    ("blind_nil_bonus", 150, {}),
    ("blind_deficit", 60, _BLIND_NIL),
    ("blind_nil_deficit", 0, _BLIND_NIL | {"blind_deficit": 100}),
    ("failed_nil_tricks", "partner_or_bags", {}),
    ("failed_nil_tricks", "bags", {}),
    ("failed_nil_tricks", "nothing", {}),
    ("bag_points", -10, {}),
    ("bag_points", 0, {}),
    ("bag_limit", 2, {}),
    ("bag_limit", None, {}),
    ("bag_penalty", 80, {}),
    ("bags_carry_over", False, {"bag_limit": 3}),
    ("set_scoring", "zero", {}),
    ("tricks_per_round", 10, {}),
    ("min_rounds", 3, {"target_score": 50}),
    ("special_bids", [{"min_bid": 7, "max_bid": 13, "made": 150, "failed": -90}], {}),
    ("special_bids", [{"min_bid": 4, "max_bid": 13, "made": 20, "failed": -15, "blind": True, "per_trick": True}], {}),
    ("first_round_bids_itself", True, {}),
    ("first_round_min_tricks", 5, {}),
    ("max_sets", 2, {}),
    ("max_consecutive_sets", 2, {}),
    ("boston_wins", True, {}),
    ("boston_points", 250, {}),
    ("set_at_double_bid", True, {}),
    ("win_by", 100, {"target_score": 60}),
    ("failed_nil_is_set", True, {"max_sets": 2}),
]
_DECKS = {
    "plain": (4, {}),
    "three_seats": (3, {"removed_cards": ["2C"]}),
    "jokers": (4, {"top_trumps": ["BJ", "LJ", "2D", "2S"], "removed_cards": ["2C", "2H"]}),
    "spades_lead_any_time": (4, {"spades_lead_any_time": True}),
}


def drawn_games():
    for option, value, others in _OPTIONS:
        label = ("blind" if value[0].get("blind") else "plain") if isinstance(value, list) else value
        name = f"option/{option}/{msgspec.json.encode(label).decode().strip(chr(34))}"
        yield name, _game_that_turns_on(Random(name), option, value, others)
    for mode, counts in SEAT_COUNTS.items():
        for seats in counts:
            name = f"table/{mode}/{seats}"
            yield name, _game(Random(name), mode.value, seats, {}, 3) | {"first_dealer": seats % 3 % seats}
    for preset in PRESETS:
        name = f"preset/{preset}"
        yield name, _game(Random(name), "partners", 4, {"preset": preset}, 10)
    for deck, (seats, rules) in _DECKS.items():
        name = f"plays/{deck}"
        yield name, _dealt(Random(name), seats, rules)


def _game_that_turns_on(random, option, value, others):
    """A game that an app which ignored the option would score wrongly."""
    for _ in range(2000):
        request = _game(random, "partners", 4, others | {option: value}, 3)
        if _scored(request, request["rules"]) != _scored(request, others):
            return request
    raise AssertionError(f"No game turns on {option}.")


def _scored(request, rules):
    with suppress(RuleError):
        game = Game.start("partners", house_rules(**rules), rounds=[Round(**one) for one in request["rounds"]])
        return msgspec.structs.replace(game.scoresheet, rules=None)
    return None


def _game(random, mode, seats, rules, most_rounds):
    game, rounds = Game.start(mode, house_rules(**rules), seats=seats), []
    while not game.finished and len(rounds) < most_rounds:
        round_ = _round(random, game)
        with suppress(RuleError):
            game = game.add_round(Round(**round_))
            rounds.append(round_)
    return {"mode": mode, "seats": seats, "rules": rules, "rounds": rounds}


def _round(random, game):
    coming, seats = game.scoresheet.next_round, range(game.table.seats)
    strengths = [random.choice([0.01, 1, 2, 2, 3, 3]) for _ in seats]
    winners = random.choices(seats, strengths, k=coming.tricks)
    tricks = [winners.count(seat) for seat in seats]
    if not coming.takes_bids:
        return {"tricks": tricks}
    round_ = {"bids": [max(0, taken + random.choice([-2, -1, -1, 0, 0, 1])) for taken in tricks], "tricks": tricks}
    blind = [coming.blind_allowed[seat % game.table.sides] and random.random() < 0.3 for seat in seats]
    return round_ | {"blind": blind} if any(blind) else round_


def _dealt(random, seats, rules):
    deal = Deal.shuffled(random, seats=seats, rules=house_rules(**rules))
    while not deal.finished:
        legal = deal.legal_cards()
        spades = [card for card in legal if card.endswith("S")]
        deal = deal.play(random.choice(legal if deal.plays else spades or legal))
    return {"mode": "solo", "seats": seats, "rules": rules, "rounds": [{"bids": [3] * seats, "plays": [*deal.plays]}]}
