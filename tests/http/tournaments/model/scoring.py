"""What the tables do: play on paper or on a phone, and put their mistakes right."""

from tests.http.tournaments.model.games import Game
from tests.http.tournaments.model.plans import random_result, random_tricks
from tests.http.tournaments.model.view import is_open, seating_of, sides_of

CASCADE = ("would_void_matches",)


def _playable(night):
    """Mostly a match that is called, or in the earliest stage round, but people do play out of turn."""
    matches = night.view.where(is_open)
    earliest = [match for match in matches if match.stage_id == matches[0].stage_id]
    in_turn = [match for match in earliest if match.table] or earliest[:2]
    return night.pick(in_turn if night.random.random() < 0.9 else earliest)


def _under_way(night, match):
    return next((game for game in night.record.verdicts[match.id].games if not game.outcome), None)


def _present(night, match):
    if games := night.record.games_of(match):
        return [side for side in sides_of(match) if side in games[0].sides]
    absent = night.record.absences.absent[match.id]
    return [side for side in sides_of(match) if side and not absent & set(side)]


def _random_result(night, match, sides):
    """A winner alone is no use where the scores are summed."""
    result = random_result(night.random, len(sides))
    return _random_result(night, match, sides) if match.total_points and set(result) == {"winner"} else result


def _new_game(night, match, game_id, sides, **more):
    night.record.games[game_id] = Game(
        game_id, match.id, night.record.next_number(match), sides, seating_of(match), night.record.now, **more
    )


def _begin(night, match, result=None, sides=None):
    sides = sides or _present(night, match)

    def note(answer):
        if match.walkover:
            night.record.absences.overrule(match)
        _new_game(night, match, answer.id, sides, result=result)

    body = {"number": night.record.next_number(match)} | ({"result": result} if result else {})
    return night.call(
        "POST",
        f"/matches/{match.id}/games",
        body,
        note=note,
        may_refuse=_obstacles(night, match),
        by=night.whoever_scores(),
    )


def _obstacles(night, match):
    return CASCADE if match.table or not night.view.floor else (*CASCADE, "entry_not_free")


def _change(night, game, method, path, body, note, may_refuse=(), **options):
    version = night.api.get(f"/games/{game.id}").version
    path = f"/games/{game.id}{path}"
    options.setdefault("by", night.whoever_scores())
    return night.call(method, path, body, note=note, version=version, may_refuse=(*CASCADE, *may_refuse), **options)


def _set_result(night, game, **options):
    result = _random_result(night, night.view.matches[game.match_id], game.sides)

    def note(_):
        game.result, game.left_by = result, set()
        game.ends_match &= "forfeited" in result

    return _change(night, game, "PUT", "/result", result, note, **options)


def enter_slip(night):
    if not (match := _playable(night)):
        return None
    if game := _under_way(night, match):
        return _set_result(night, game)
    return _begin(night, match, _random_result(night, match, _present(night, match)))


def play_on_phone(night):
    match = night.pick(night.view.where(lambda match: _under_way(night, match))) or _playable(night)
    if not match:
        return None
    if not (game := _under_way(night, match)):
        return _begin(night, match)
    tricks = random_tricks(night.random, len(game.sides))
    body = {"number": len(game.rounds) + 1, "bids": tricks, "tricks": tricks}
    return _change(night, game, "POST", "/rounds", body, lambda _: game.rounds.append(tricks))


def start_another_phone(night):
    match = _playable(night)
    return match and not _under_way(night, match) and _begin(night, match)


def take_back_round(night):
    game = night.pick(
        [game for game in night.record.counted_games if game.rounds and not (game.result or game.left_by)]
    )
    return game and _change(night, game, "DELETE", f"/rounds/{len(game.rounds)}", None, lambda _: game.rounds.pop())


def take_back_result(night):
    def note(_):
        game.result, game.ends_match = None, False

    game = night.pick([game for game in night.record.counted_games if game.result])
    return game and _change(night, game, "DELETE", "/result", None, note)


def correct(night):
    game = night.pick([game for game in night.record.counted_games if game.outcome])
    return game and _set_result(night, game)


def fix_own_typo(night):
    """The latest game, as it has surely ended within the last 2 minutes."""
    game = max((game for game in night.record.counted_games if game.outcome), key=lambda game: game.id, default=None)
    return game and _set_result(night, game, by=night.scorekeeper)


def correct_walkover(night):
    if not (match := night.pick(night.view.where(lambda match: match.walkover and not _under_way(night, match)))):
        return None
    sides = [side for side in sides_of(match) if side]
    return _begin(night, match, {"final_scores": night.random.sample(range(100, 500, 100), len(sides))}, sides)


def forfeit_match(night):
    if not (match := _playable(night)):
        return None
    game = _under_way(night, match)
    sides = game.sides if game else _present(night, match)
    missing = night.random.choice(sides)
    result = {"forfeited": [sides.index(missing)]}

    def note(answer):
        if game:
            game.result, game.ends_match = result, True
        else:
            _new_game(night, match, answer.game_ids[-1], sides, result=result, ends_match=True)

    body = {"forfeited": [sides_of(match).index(missing)]}
    may_refuse = [*_obstacles(night, match)] + ["others_can_play"] * (len(sides) > 3)
    return night.call(
        "POST", f"/matches/{match.id}/forfeit", body, note=note, may_refuse=may_refuse, by=night.whoever_scores()
    )


def void(night):
    def note(_):
        game.voided = True
        # A match whose only real game is voided starts afresh, with whoever is here now.
        if not game.left_by and all(one.voided or one.match_id != game.match_id for one in night.record.counted_games):
            night.record.absences.absent[game.match_id] -= night.record.active

    game = night.pick(night.record.counted_games)
    return game and _change(night, game, "DELETE", "", None, note)


def restore(night):
    def note(answer):
        game.voided = False
        if answer.match_id is None:
            assert game.match_id not in night.view.matches, "A game was restored outside its match"
            night.record.outside_games.append(night.record.games.pop(game.id))
        elif sorted(sides_of(match := night.view.matches[game.match_id])) == sorted(game.seating):
            game.seating = seating_of(match)

    if not (game := night.pick([game for game in night.record.games.values() if game.voided])):
        return None
    return _change(night, game, "POST", "/restore", None, note, may_refuse=("game_replaced",))
