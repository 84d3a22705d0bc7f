"""What the organizer does."""

from copy import deepcopy

from tests.http.tournaments.model.check_floor import check_mixer_is_kept
from tests.http.tournaments.model.plans import FEWEST, KNOCKOUTS, random_stage
from tests.http.tournaments.model.record import Entry, Stage
from tests.http.tournaments.model.view import agree, entries_of, is_open, sides_of

CASCADE = ("would_void_matches",)
UNPLAYABLE = ("too_few_entries", "cut_too_large", "five_at_solo_tables", "too_many_stage_rounds", "too_many_groups")
TAKE_LATE_ENTRIES = ("swiss", "mixer", "open_play", "fixtures")


def _path(night, position):
    return f"/stages/{night.view.stages[position].id}"


def _latest(night, *formats):
    """The position and record of the last stage to have started, if it has one of these formats."""
    for position in night.view.started[-1:]:
        if not formats or night.record.stages[position].format in formats:
            return position, night.record.stages[position]
    return None, None


def _earlier_are_finished(night, position):
    return all(stage.status == "finished" for stage in night.view.stages[:position])


def start(night):
    record, position = night.record, len(night.view.started)
    if position == len(record.stages) or not _earlier_are_finished(night, position):
        return None
    stage = record.stages[position]
    through, tied = record.qualifiers(position - 1, night.view) if position else (record.active, set())
    if position:
        night.check_table(position - 1)

    def note(_):
        assert not tied, f"The stage started with {tied} tied at the cut"
        stage.started, stage.field, stage.size = True, through, len(through)
        stage.were_away = frozenset(record.entries.keys() - record.active)

    body = {"seed": night.random.randrange(1000), "by_lot": night.random.random() < 0.2}
    may_refuse = ["tie_at_cut"] * bool(tied) + [*UNPLAYABLE]
    answer = night.call("POST", f"{_path(night, position)}/start", body, note=note, may_refuse=may_refuse)
    if not answer and tied:
        return _order_ties(night, position - 1)
    return answer


def _order_ties(night, position):
    stage = night.record.stages[position]
    order = night.random.sample(sorted(stage.field), len(stage.field))

    def note(_):
        stage.tie_order = tuple(order)

    return night.call("PUT", f"{_path(night, position)}/tie-order", {"entry_ids": order}, note=note, may_refuse=CASCADE)


def _ranked_stage(night):
    return night.pick([n for n in night.view.started if night.record.stages[n].format not in KNOCKOUTS])


def order_ties(night):
    position = _ranked_stage(night)
    return position is not None and _order_ties(night, position)


def adjust(night):
    if (position := _ranked_stage(night)) is None:
        return None
    stage = night.record.stages[position]
    entry_id, points = night.pick(sorted(stage.field)), night.random.choice([-2, -1, 1, 2])

    def note(_):
        stage.adjustments += ((entry_id, points),)

    body = {"entry_id": entry_id, "points": points, "reason": "A ruling"}
    return night.call("POST", f"{_path(night, position)}/adjustments", body, note=note, may_refuse=CASCADE)


def pair(night):
    position, stage = _latest(night, "swiss")
    if not stage or night.view.stages[position].status == "finished" or night.view.where(is_open):
        return None
    number = 1 + max((match.stage_round for match in night.view.drawn[position]), default=0)
    able = stage.field & night.record.active
    may_refuse = [*UNPLAYABLE] * (len(able) < FEWEST[night.record.kind])
    unsigned = night.record.has_unsigned(position, night.view)
    may_refuse += ["stage_closed" if stage.closed else "results_unsigned"] * unsigned
    answer = night.call("POST", f"{_path(night, position)}/pairings", {"stage_round": number}, may_refuse=may_refuse)
    if answer:
        assert not unsigned, "A stage round was paired on a result that nobody had signed"
        agree("Who is paired", set().union(*map(entries_of, answer["items"])), able)
    return answer


def unpair(night):
    position, stage = _latest(night, "swiss")
    if not stage or not (drawn := night.view.drawn[position]):
        return None
    last = [match for match in drawn if match.stage_round == drawn[-1].stage_round]
    may_refuse = ["games_begun"] * any(match.game_ids for match in last) + ["stage_closed"] * stage.closed
    path = f"{_path(night, position)}/pairings/{drawn[-1].stage_round}"
    touches = [match.id for match in last if not match.game_ids]
    return night.call("DELETE", path, may_refuse=may_refuse, touches=touches) is not None


def add_match(night):
    position, stage = _latest(night, "open_play", "fixtures")
    if not stage or stage.closed:
        return None
    able = stage.field & night.record.active
    if stage.format == "open_play":
        able = able.difference(*map(entries_of, night.view.where(is_open)))
    if len(able) < FEWEST[night.record.kind]:
        return None
    size = min(len(able), night.random.choice([3, 4])) if night.record.kind == "solo" else 2
    match = {"entry_ids": night.random.sample(sorted(able), size)}
    if stage.format == "fixtures":
        match["stage_round"] = night.random.randint(1, 3)
        if year := night.random.choice([None, None, 2001, 2002, 2190]):
            match["scheduled_at"] = f"{year}-03-05T19:30:00Z"
    return night.call("POST", f"{_path(night, position)}/matches", {"matches": [match]})


def close(night):
    position, stage = _latest(night)
    if not stage or stage.closed or night.view.stages[position].status == "finished":
        return None
    before = night.view.drawn[position]

    def note(_):
        assert stage.format not in KNOCKOUTS, "A knockout was closed"
        stage.closed = True

    may_refuse = ["knockout_not_closed"] * (stage.format in KNOCKOUTS)
    if answer := night.call("POST", f"{_path(night, position)}/close", {}, note=note, may_refuse=may_refuse):
        kept = {match.id for match in night.view.drawn[position]}
        agree("What closing keeps", kept, _kept_on_closing(before, night.view.floor))
        stage.dropped = tuple(match.id for match in before if match.id not in kept)
    return answer


def _kept_on_closing(matches, has_tables):
    begun = {match.stage_round for match in matches if match.game_ids}

    def is_played(match):
        if match.game_ids:
            return True
        if has_tables:
            return is_open(match) and match.table
        return is_open(match) and match.stage_round in begun and (match.scheduled_at or "") < "2150"

    rounds = {match.stage_round for match in matches if is_played(match)}
    rounds |= set(range(max(rounds, default=0))) - {match.stage_round for match in matches if is_open(match)}
    return {match.id for match in matches if is_played(match) or (not is_open(match) and match.stage_round in rounds)}


def reopen(night):
    position = night.pick([n for n in night.view.started if night.record.stages[n].closed])
    if position is None:
        return None
    stage, too_late = night.record.stages[position], position < night.view.started[-1]

    def note(_):
        assert not too_late, "A stage was reopened after the next had started"
        stage.closed = False

    answer = night.call(
        "POST", f"{_path(night, position)}/reopen", {}, note=note, may_refuse=["already_started"] * too_late
    )
    if answer and stage.format != "mixer":
        missing = set(stage.dropped) - set(night.view.matches)
        assert not missing, f"Reopening did not bring back matches {missing}"
    return answer


def reset(night):
    position, stage = _latest(night)
    if not stage:
        return None
    drawn = night.view.drawn[position]
    has_games = any(game.match_id in {match.id for match in drawn} for game in night.record.games.values())

    def note(_):
        night.record.stages[position] = Stage(stage.plan, adjustments=stage.adjustments)

    path, touches = f"{_path(night, position)}/reset", [match.id for match in drawn if not match.game_ids]
    return night.call("POST", path, {}, note=note, may_refuse=["games_begun"] * has_games, touches=touches)


def swap(night):
    unplayed = night.view.where(lambda match: not match.game_ids and match.group is None)
    unplayed = [m for m in unplayed if night.record.stages[night.view.position(m)].format != "round_robin"]
    if not (one := night.pick([match for match in unplayed if match.status == "ready"])):
        return None
    alike = [m for m in unplayed if all(m[key] == one[key] for key in ("stage_id", "stage_round", "group", "bracket"))]
    if not (other := night.pick([match for match in alike if match.id != one.id and entries_of(match)])):
        return None
    side, other_side = (night.pick([n for n, its in enumerate(m.sides) if its.entry_ids]) for m in (one, other))
    body = {"side": side, "other_match_id": other.id, "other_side": other_side}
    answer = night.call(
        "POST",
        f"/matches/{one.id}/swap",
        body,
        may_refuse=(*CASCADE, "table_busy", "not_swappable"),
        touches=[one.id, other.id],
    )
    if answer and night.record.stages[night.view.position(one)].format != "mixer":
        now = sides_of(night.view.matches[one.id])[side], sides_of(night.view.matches[other.id])[other_side]
        agree("The swapped sides", now, (sides_of(other)[other_side], sides_of(one)[side]))
    return answer


def move_match(night):
    if not night.view.floor or not (match := night.pick(night.view.where(is_open))):
        return None
    table = night.random.randint(1, night.view.tournament.tables)
    is_held_back = not _earlier_are_finished(night, night.view.position(match))
    may_refuse = ["table_busy"] + ["earlier_stage_unfinished"] * is_held_back
    answer = night.call("PATCH", f"/matches/{match.id}", {"table": table}, may_refuse=may_refuse, touches=[match.id])
    if answer:
        agree(f"The table of match {match.id}", night.view.matches[match.id].table, table)
    return answer


def fix_table(night):
    if not night.view.floor:
        return None
    entry_id = night.pick(night.record.entries)
    table = night.random.choice([None, *range(1, night.view.tournament.tables + 1)])

    def note(_):
        night.record.entries[entry_id].fixed_table = table

    return night.call("PATCH", f"/entries/{entry_id}", {"fixed_table": table}, note=note, may_refuse=["table_busy"])


def _is_too_late_to_enter(night):
    first = night.record.stages[0]
    is_over = first.closed or len(night.view.started) > 1
    return first.started and (is_over or first.format not in TAKE_LATE_ENTRIES)


def enter_late(night):
    record, first = night.record, night.record.stages[0]
    too_late = _is_too_late_to_enter(night)
    name = f"E{len(record.entries) + 1}"

    def note(answer):
        assert not too_late, "A late entry was let into a stage that takes none"
        entry_id = night.event.ids[name] = answer["items"][0].id
        record.entries[entry_id] = Entry()
        if first.started:
            first.field.add(entry_id)

    body = {"entries": [{"team_name" if record.kind == "teams" else "player_name": name}]}
    before = night.view
    answer = night.call(
        "POST", f"{night.event.path}/entries", body, note=note, may_refuse=["too_late_to_enter"] * too_late
    )
    check_mixer_is_kept(before, night.view, None)
    return answer


def _set_status(night, entry_id, status):
    record, view, entry = night.record, night.view, night.record.entries[entry_id]
    first = record.stages[0]
    # One who left before the draw comes back as a late entry.
    too_late = status == "active" and entry_id not in first.field and _is_too_late_to_enter(night)
    may_refuse = [*CASCADE] + ["too_late_to_enter"] * too_late

    def note(_):
        if status == "active":
            record.absences.come_back(entry_id, view)
            if first.started:
                first.field.add(entry_id)
        elif entry.status == "active":
            record.absences.leave(entry_id, view)
            entry.left_at = record.now
            for position in view.started:
                record.stages[position].were_away |= {entry_id}
        entry.status = status

    touches = [match.id for match in view.where(is_open) if entry_id in entries_of(match) and status != "active"]
    answer = night.call(
        "PATCH", f"/entries/{entry_id}", {"status": status}, note=note, may_refuse=may_refuse, touches=touches
    )
    check_mixer_is_kept(view, night.view, entry_id)
    return answer


def leave(night):
    entry_id = night.pick(night.record.entries)
    return _set_status(night, entry_id, night.random.choice(["withdrawn", "withdrawn", "disqualified"]))


def come_back(night):
    entry_id = night.pick(sorted(night.record.entries.keys() - night.record.active))
    return entry_id and _set_status(night, entry_id, "active")


def _replan(night, plans, may_refuse):
    record = night.record

    def note(_):
        record.stages += [Stage(plan) for plan in plans[len(record.stages) :]]
        del record.stages[len(plans) :]
        for stage, plan in zip(record.stages, plans, strict=True):
            stage.plan = plan

    changed = [n for n, stage in enumerate(record.stages) if plans[n : n + 1] != [stage.plan]]
    if len(plans) == len(record.stages) and len(changed) == 1 and night.random.random() < 0.5:
        return night.call("PUT", _path(night, changed[0]), plans[changed[0]], note=note, may_refuse=may_refuse)
    return night.call("PATCH", night.event.path, {"stages": plans}, note=note, may_refuse=may_refuse)


def _plans(night):
    return [deepcopy(stage.plan) for stage in night.record.stages]


def change_rounds(night):
    position, stage = _latest(night, "swiss", "mixer", "round_robin")
    if not stage:
        return None
    plans, key = _plans(night), "legs" if stage.format == "round_robin" else "stage_rounds"
    fewer = stage.plan[key] > 1 and (night.random.random() < 0.4 or key == "legs")
    if key == "legs" and not fewer and len(stage.field) > 4:
        return None
    plans[position][key] += -1 if fewer else 1
    return _replan(night, plans, [*UNPLAYABLE] + ["already_started"] * (fewer or stage.closed))


def change_cut(night):
    plans = _plans(night)
    if len(plans) == 1:
        return None
    position = night.random.randrange(len(plans) - 1)
    plans[position]["advance"] = max(1, plans[position]["advance"] + night.random.choice([-1, 1]))
    return _replan(night, plans, [*UNPLAYABLE] + ["already_started"] * night.record.stages[position + 1].started)


def add_playoff(night):
    plans, kind = _plans(night), night.record.kind
    if len(plans) == 3 or plans[-1]["format"] in KNOCKOUTS:
        return None
    plans[-1]["advance"] = 4 // plans[-1].get("groups", 1)
    return _replan(night, [*plans, random_stage(night.random, kind, 4, followed=False)], [*UNPLAYABLE])


def drop_unstarted_stages(night):
    """The way out when too few are left for the next stage."""
    plans = _plans(night)[: len(night.view.started) or 1]
    if len(plans) == len(night.record.stages):
        return None
    del plans[-1]["advance"]
    return _replan(night, plans, [] if night.view.started else UNPLAYABLE)
