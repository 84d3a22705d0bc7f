"""Random set-ups that can be played."""

KNOCKOUTS = ("single_elimination", "double_elimination")
FORMATS = {
    "teams": ("round_robin", "swiss", "single_elimination", "double_elimination", "open_play", "fixtures"),
    "solo": ("swiss", "single_elimination", "mixer", "open_play", "fixtures"),
    "mixed partners": ("mixer",),
}
TIE_BREAKS = (
    ["points"],
    ["points", "head_to_head"],
    ["points", "buchholz", "sonneborn_berger", "points_for"],
    ["wins", "fewest_forfeits", "point_difference"],
    ["points_per_game", "average_place"],
    ["win_rate", "head_to_head", "points_for"],
)
FEWEST = {"teams": 2, "solo": 3, "mixed partners": 4}


def random_plan(random, kind, size):
    stages = []
    for still_to_come in reversed(range(random.choice([1, 1, 2, 2, 3]))):
        stage = random_stage(random, kind, size, followed=still_to_come > 0)
        stages.append(stage)
        if still_to_come:
            groups = stage.get("groups", 1)
            stage["advance"] = random.randint(-(-FEWEST[kind] // groups), min(size // groups, 6))
            if kind == "solo" and stage["advance"] == 5:
                stage["advance"] = 4
            size = stage["advance"] * groups
    return stages


def random_stage(random, kind, size, *, followed):
    format_ = random.choice([one for one in FORMATS[kind] if not (followed and one in KNOCKOUTS)])
    stage = {"format": format_}
    if format_ == "round_robin":
        stage |= {"groups": 2 if size > 5 else 1, "legs": random.choice([1, 2]) if size < 4 else 1}
    elif format_ in ("swiss", "mixer"):
        stage["stage_rounds"] = random.randint(1, min(3, size - 1))
    elif format_ == "double_elimination":
        stage["final_reset"] = random.random() < 0.7
    elif format_ == "single_elimination" and kind == "solo":
        stage["advance_per_table"] = random.choice([1, 2, 2, 3])
    elif format_ == "single_elimination":
        stage["third_place"] = size >= 4 and random.random() < 0.5
    if format_ not in KNOCKOUTS:
        if random.random() < 0.6:
            stage["tie_breaks"] = random.choice(TIE_BREAKS)
        if random.random() < 0.4:
            stage["place_points"] = [3, 2, 1] if kind == "solo" else [2, 1]
    if (roll := random.random()) < 0.2 and kind == "teams":
        stage["best_of"] = 3
    elif roll > 0.85:
        stage["total_points_games"] = 2
    elif roll > 0.7 and kind == "teams" and format_ in KNOCKOUTS:
        stage["final"] = {"best_of": 3}
    return stage


def random_result(random, sides):
    """Scores come from a short list, so that tables have ties to break."""
    scores = [random.choice([100, 200, 300]) for _ in range(sides)]
    winner = random.randrange(sides)
    roll = random.random()
    if roll < 0.08:
        return {"final_scores": scores, "winner": winner}
    if roll < 0.14:
        return {"winner": winner}
    scores[winner] = 400
    others = [side for side in range(sides) if side != winner]
    if roll < 0.2:
        return {"forfeited": sorted(random.sample(others, random.randint(1, len(others))))}
    if roll < 0.22:
        return {"forfeited": list(range(sides))}
    if roll < 0.32 and sides > 2:
        missing = random.choice(others)
        scores[missing] = None
        return {"final_scores": scores, "forfeited": [missing]}
    return {"final_scores": scores}


def random_tricks(random, sides):
    """Each side takes one at least, so that nobody is nil."""
    total = 17 if sides == 3 else 13
    cuts = [0, *sorted(random.sample(range(1, total), sides - 1)), total]
    return [cuts[side + 1] - cuts[side] for side in range(sides)]
