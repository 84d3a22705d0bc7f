"""The order of a night's steps: anything at all for a while, and then only what it takes to finish."""

from tests.http.tournaments.model import organizing, scoring, signing

MISHAPS = {
    scoring.play_on_phone: 16,
    scoring.start_another_phone: 4,
    scoring.take_back_round: 4,
    scoring.take_back_result: 2,
    scoring.correct: 9,
    scoring.fix_own_typo: 4,
    scoring.correct_walkover: 4,
    scoring.forfeit_match: 2,
    scoring.void: 3,
    scoring.restore: 4,
    organizing.leave: 6,
    organizing.come_back: 8,
    organizing.enter_late: 1,
    organizing.swap: 4,
    organizing.move_match: 3,
    organizing.fix_table: 2,
    organizing.unpair: 3,
    organizing.add_match: 10,
    organizing.close: 2,
    organizing.reopen: 6,
    organizing.reset: 1,
    organizing.order_ties: 1,
    organizing.adjust: 2,
    organizing.change_rounds: 2,
    organizing.change_cut: 1,
    organizing.add_playoff: 1,
}
WITH_SIGN_OFF = MISHAPS | {signing.sign: 20, signing.switch: 4, scoring.correct: 16}
STEPS, MOST_STEPS = 36, 250


def play(night):
    for _ in range(STEPS):
        if night.random.random() < 0.5 or not _move_on(night):
            _mishap(night)
    for _ in range(MOST_STEPS):
        if night.view.tournament.status == "finished":
            break
        _move_on(night) or _clear_the_way(night)
    else:
        raise AssertionError("The night can't be played to its end")
    night.check_ending()


def _do(night, *actions):
    """Take the first of these actions that applies and is accepted."""
    for action in actions:
        if action(night):
            night.done[action.__name__] += 1
            return True
    return False


def _mishap(night):
    sent = len(night.steps)
    mishaps = WITH_SIGN_OFF if night.signs_off else MISHAPS
    for action in night.random.choices(list(mishaps), list(mishaps.values()), k=10):
        if _do(night, action) or len(night.steps) > sent:
            return


def _move_on(night):
    if _do(night, scoring.enter_slip, organizing.pair, signing.sign, organizing.start):
        return True
    if not night.view.started or night.view.stages[night.view.started[-1]].format not in ("open_play", "fixtures"):
        return False
    return _do(night, organizing.add_match if night.random.random() < 0.75 else organizing.close)


def _clear_the_way(night):
    """Too few may be left to pair, or to start the next stage."""
    if not night.view.where(lambda match: match.status in ("ready", "in_progress")):
        _do(night, organizing.come_back, organizing.close, organizing.drop_unstarted_stages, organizing.enter_late)
