"""A lesson whose every text is as long, and whose every list is as full, as a lesson's file allows."""

import json

FILLER = "Weigh each weapon against whatever shields and armour meet it at this range, and say why. "


def _words(length, start=""):
    return (start + FILLER * 7)[: length - 1].strip() + "."


def write_longest_lesson(folder):
    options = [{"say": _words(200, f"{each} "), "why": _words(240, f"{each} ")} for each in "ABCD"]
    options[2] = {"say": options[2]["say"], "right": "yes"}
    dials = ("first.attack", [3, 5]), ("first.led", [0, 1, 2]), ("first.beam", [50, 100]), ("second.shields", [5, 35])
    controls = [{"dial": dial, "label": _words(60), "values": values} for dial, values in dials]
    common = {"reveal": _words(600), "note": _words(600), "controls": controls, "show": ["dice", "successes"]}
    mistakes = [{"value": value, "why": _words(240, f"{value} ")} for value in (1, 2, 3, 4)]
    goals = [{"say": _words(200), "figure": "first.any_success", "best": "most"}] * 3
    steps = [
        {"tell": _words(600)},
        {"ask": _words(600), "options": options},
        {"predict": _words(600), "answer": 2500, "mistakes": mistakes},
        {"experiment": _words(600), "options": options, "rolls": 100},
        {"experiment": _words(600)},
        {"challenge": _words(600), "goals": goals, "stage": "turns", "turns": 1},
    ]
    sides = [{"captain": "script", "squadrons": [{"ship": ship}]} for ship in ("lancer", "talon")]
    steps = [step | common | {"idea": _words(90, f"{place} ")} for place, step in enumerate(steps)]
    path = folder / "longest.yaml"
    path.write_text(json.dumps({"title": _words(60), "range": "medium", "sides": sides, "steps": steps}, indent=1))
    return path
