"""How a game and a match end, in words."""

from spades_rules.formats.match import Length
from spades_rules.rules import Rules
from spades_rules.wording.phrases import Readers, Sentences, count


def winning(rules: Rules, readers: Readers) -> Sentences:
    side, earliest = readers.side, rules.min_rounds or 1
    fixed_length = earliest == rules.max_rounds
    if rules.target_score is not None and not fixed_length:
        reached = f"a {side} has {count(rules.target_score, 'point')} or more after a round"
        lead = f", and leads the next {side} by at least {rules.win_by}" if rules.win_by else ""
        yield "target", f"The game ends when {reached}{lead}."
    if rules.losing_score is not None and not fixed_length:
        yield "losing_score", f"The game ends when a {side} falls to {count(rules.losing_score, 'point')} or below."
    if rules.max_rounds:
        sooner = "" if fixed_length or not _may_end_sooner(rules) else ", if it has not ended sooner"
        yield "max_rounds", f"The game ends after round {rules.max_rounds}{sooner}."
    yield "winner", "The highest score then wins."
    by_lead = rules.win_by and rules.target_score is not None and not fixed_length
    if not by_lead or rules.losing_score is not None or rules.max_rounds or _may_go_out(rules):
        # A tie at the target is no ending under `win_by`, so leading alone would not be enough there.
        tied = "the top score is shared at any ending but the target" if by_lead else "the top score is shared"
        yield "tie", f"If {tied}, everyone plays another round until one {side} leads alone."
    yield from _going_out(rules, side)
    if rules.boston_wins:
        when = f"From round {earliest} on, taking" if earliest > 1 else "Taking"
        yield "boston_wins", f"{when} every trick of a round (a Boston) wins at once, whatever the scores."
    if earliest > 1 and not fixed_length and _may_end_sooner(rules):
        yield "min_rounds", f"None of this ends the game before round {earliest}."


def clock(minutes: int | None) -> Sentences:
    if minutes:
        yield "clock", f"A game has {count(minutes, 'minute')} on the clock."
        call = "When it runs out, play goes on until time is called. The call names the last round"
        then = "The highest score then wins, however short the game or the lead, and a tie for first is played off."
        yield "time_called", f"{call}: the one under way, or the one just scored. {then}"


def match(length: Length) -> Sentences:
    if length.games > 1 and length.total_points:
        tie = "If the top total is shared, another game is played."
        yield "length", f"A match is decided on total points over {length.games} games. {tie}"
    elif length.games > 1:
        yield "length", f"A match is the best of {length.games} games."


def _may_end_sooner(rules: Rules) -> bool:
    by_score = rules.target_score is not None or rules.losing_score is not None
    return by_score or rules.boston_wins or _may_go_out(rules)


def _may_go_out(rules: Rules) -> bool:
    return any((rules.first_round_min_tricks, rules.max_sets, rules.max_consecutive_sets))


def _going_out(rules: Rules, side: str) -> Sentences:
    who, running = f"A {side} {'who' if side == 'player' else 'that'}", rules.max_consecutive_sets
    if rules.first_round_min_tricks:
        fewer = count(rules.first_round_min_tricks, "trick")
        yield "first_round_min_tricks", f"{who} takes fewer than {fewer} in the first round is out."
    if running and running < (rules.max_sets or running + 1):
        yield "sets_running", f"{who} is set {f'{running} rounds running' if running > 1 else 'once'} is out."
    if (rules.max_sets and running != 1) or rules.max_sets == 1:
        yield "max_sets", f"{who} is set {f'{rules.max_sets} times' if rules.max_sets != 1 else 'once'} is out."
    if rules.failed_nil_is_set and rules.nil_bonus is not None and (rules.max_sets or running):
        once = "" if side == "player" else f", but a {side} has at most one set a round"
        yield "failed_nil_is_set", f"A failed nil counts as a set for this{once}."
    if _may_go_out(rules):
        yield "out", f"{who} is out ends the game and is placed last, whatever the scores."
