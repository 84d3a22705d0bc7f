from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spades_rules import Deal, Game, Round, RuleError, house_rules, legal_cards, trick_winner
from spades_rules.play.cards import PLAIN_CARDS, RANKS, Deck, deck_of
from tests.rules import model
from tests.rules.notation import game, refused

BIDS = [3, 3, 3, 3]
DEUCES = house_rules(top_trumps=["BJ", "LJ", "2D", "2S"], removed_cards=["2C", "2H"])
# Each seat holds one whole suit. Seat 3 trumps the first trick, and then leads nothing but spades.
ONE_SUIT_EACH = ["2C", "2D", "2H", "2S", *(rank + suit for rank in RANKS[1:] for suit in "SCDH")]


def played_out(random, seats=4, **dealing):
    deal = Deal.shuffled(random, seats, **dealing)
    while not deal.finished:
        deal = deal.play(random.choice(deal.legal_cards()))
    return list(deal.plays)


def swapped(plays, one, other):
    return [{one: other, other: one}.get(card, card) for card in plays]


@pytest.mark.parametrize(("cards", "winner"), [("AD 6D 4D 2S", 3), ("9H AD TH KC", 2), ("3S 2S AH", 0)])
def test_the_highest_spade_wins_or_else_the_highest_of_the_suit_led(cards, winner):
    assert trick_winner(cards.split()) == winner


@pytest.mark.parametrize(
    ("hand", "trick", "broken", "legal"),
    [
        ("2H 9H AS", "KH", True, "2H 9H"),
        ("2C AS", "KH", False, "2C AS"),
        ("2C AS", "", False, "2C"),
        ("2C AS", "", True, "2C AS"),
        ("2S AS", "", False, "2S AS"),
    ],
)
def test_legal_cards(hand, trick, broken, legal):
    assert legal_cards(hand.split(), trick.split(), spades_broken=broken) == legal.split()


def test_tricks_and_their_winners_are_derived_from_the_cards():
    spelt = [card.replace("T", "10").lower() for card in ONE_SUIT_EACH]
    (round_,) = game("solo").add_round(Round(BIDS, plays=spelt)).scoresheet.rounds
    assert (round_.tricks, round_.trick_winners, list(round_.plays)) == ((0, 0, 0, 13), [3] * 13, ONE_SUIT_EACH)


def test_tricks_given_beside_the_cards_must_agree():
    assert game("partners").add_round(Round([4, 9], [0, 13], plays=ONE_SUIT_EACH)).rounds[0].tricks == (0, 0, 0, 13)
    with refused("tricks_disagree", "/tricks"):
        game("partners").add_round(Round([4, 9], [1, 12], plays=ONE_SUIT_EACH))


@pytest.mark.parametrize(
    ("plays", "code", "pointer", "says"),
    [
        (ONE_SUIT_EACH[:-1], "wrong_card_count", "/plays", "trick 13"),
        ([*ONE_SUIT_EACH[:-1], "2C"], "repeated_card", "/plays/51", "2C"),
        (["1C", *ONE_SUIT_EACH[1:]], "unknown_card", "/plays/0", "1C"),
        (swapped(ONE_SUIT_EACH, "AC", "AD"), "renege", "/plays/1", "Trick 1: seat 1 played 2D, but held AC"),
        (swapped(ONE_SUIT_EACH, "2C", "AS"), "spades_not_broken", "/plays/0", "Trick 1: seat 0 led AS"),
    ],
)
def test_a_faulty_record_is_refused_at_its_place(plays, code, pointer, says):
    with refused(code, pointer, says):
        game("solo").add_round(Round(BIDS, plays=plays))


def test_three_players_are_dealt_seventeen_cards_each():
    hands = Deal.shuffled(Random(1), 3).hands
    assert ([len(hand) for hand in hands], len({card for hand in hands for card in hand})) == ([17] * 3, 51)


@given(st.integers(), st.sampled_from([3, 4]), st.booleans())
def test_a_game_played_with_legal_cards_is_always_accepted(seed, seats, lead_any_time):
    rules, random = house_rules(spades_lead_any_time=lead_any_time), Random(seed)
    played = Game.start("solo", rules, seats=seats, first_dealer=seed % seats)
    for _ in range(2):
        plays = played_out(random, seats, leader=played.scoresheet.next_round.first_bidder, rules=rules)
        played = played.add_round(Round(BIDS[:seats], plays=plays))
    assert [sum(round_.tricks) for round_ in played.rounds] == [52 // seats] * 2


@pytest.mark.parametrize(
    ("cards", "winner"),
    [("AS LJ BJ KS", 2), ("AS 2S 2D KS", 2), ("AD 2D KD 3S", 1), ("2D AD", 0), ("AH KH 3C 4C 5C 2S", 5), ("3D AD", 1)],
)
def test_top_trumps_beat_the_ace_in_their_listed_order(cards, winner):
    assert trick_winner(cards.split(), DEUCES) == winner


@pytest.mark.parametrize(
    ("hand", "trick", "legal"),
    [
        ("2D 9D BJ", "KD", "9D"),
        ("2D 9H", "KD", "2D 9H"),
        ("2D 9D 3S", "LJ", "2D 3S"),
        ("2D BJ 9H", "", "9H"),
        ("2D BJ", "", "2D BJ"),
    ],
)
def test_a_top_trump_is_a_spade_and_no_longer_of_its_own_suit(hand, trick, legal):
    assert legal_cards(hand.split(), trick.split(), spades_broken=False, rules=DEUCES) == legal.split()


def test_playing_a_top_trump_breaks_spades():
    deal = Deal((("3C", "3S", "4H"), ("2D", "4S", "5H")), turn=0, deck=deck_of(DEUCES)).play("3C").play("2D")
    assert (deal.turn, deal.legal_cards()) == (1, ["4S", "5H"])


@pytest.mark.parametrize(("card", "rules"), [("BJ", None), ("LJ", house_rules(top_trumps=["BJ"])), ("2C", DEUCES)])
def test_a_card_that_is_not_in_the_deck_is_refused(card, rules):
    with refused("unknown_card", "/1", "not in this deck"):
        trick_winner(["AS", card], rules)


@given(st.integers(), st.integers(2, 6), st.permutations(["BJ", "LJ", "2D", "2S", "AH", "2C", "2H"]), st.integers(0, 5))
def test_any_deck_is_dealt_and_played_as_the_model_says(seed, seats, cards, trumps):
    top = cards[:trumps]
    removed = [card for card in cards[5:] if card not in ("BJ", "LJ")]
    rules, random = house_rules(top_trumps=top, removed_cards=removed), Random(seed)
    deal, winners, broken = Deal.shuffled(random, seats, rules=rules), [], False
    assert [len(hand) for hand in deal.hands] == [model.tricks_in_round(rules, seats)] * seats
    assert {card for hand in deal.hands for card in hand} <= {*PLAIN_CARDS, *top} - {*removed}
    while not deal.finished:
        leader, trick = deal.turn, []
        for _ in range(seats):
            assert deal.legal_cards() == model.playable(top, deal.hands[deal.turn], trick, broken)
            trick.append(random.choice(deal.legal_cards()))
            deal, broken = deal.play(trick[-1]), broken or model.suit(top, trick[-1]) == "S"
        winners.append((leader + model.winner(top, trick)) % seats)
        assert deal.turn == winners[-1]
    played = Game.start("solo", rules, seats=seats).add_round(Round([1] * seats, plays=deal.plays))
    assert played.scoresheet.rounds[0].trick_winners == winners


@given(st.lists(st.sampled_from(PLAIN_CARDS).map(str.lower) | st.text(max_size=4) | st.text("10tasS♠ ", max_size=4)))
def test_any_text_is_read_as_cards_or_refused_at_its_place(texts):
    try:
        assert list(Deck().parse(texts)) == [text.upper().replace("10", "T") for text in texts]
    except RuleError as error:
        assert error.code in ("unknown_card", "repeated_card")
        assert len(Deck().parse(texts[: int(error.pointer[1:])])) < len(texts)


@given(st.integers(), st.integers(0, 51), st.integers(0, 51))
def test_a_record_with_two_cards_swapped_is_accepted_only_if_every_seat_followed_suit(seed, one, other):
    plays = played_out(Random(seed))
    plays[one], plays[other] = plays[other], plays[one]
    rules = house_rules(spades_lead_any_time=True)
    leader, void_in, reneged = 0, set(), False
    for trick in (plays[start : start + 4] for start in range(0, 52, 4)):
        for turn, card in enumerate(trick):
            reneged |= ((leader + turn) % 4, card[1]) in void_in
            void_in |= {((leader + turn) % 4, trick[0][1])} if card[1] != trick[0][1] else set()
        leader = (leader + trick_winner(trick)) % 4
    if reneged:
        with refused("renege"):
            Game.start("solo", rules).add_round(Round(BIDS, plays=plays))
    else:
        assert sum(Game.start("solo", rules).add_round(Round(BIDS, plays=plays)).rounds[0].tricks) == 13
