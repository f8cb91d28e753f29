"""A lesson with the longest words that a file may have, each of which begins with markup."""

import json

MARKUP = "<u id=x>&amp;<img src=x onerror=f()>"
_FILLER = " Whoever closes the range must weather every Maneuver and incomprehensibilities" * 8


def longest(length, mark=""):
    return (f"{mark}{MARKUP}{_FILLER}")[:length].strip()


def longest_lesson(folder):
    words = {"idea": longest(90), "reveal": longest(600, "R")}
    options = [{"say": longest(200, mark), "why": longest(240, f"W{mark}")} for mark in "ABC"]
    controls = [
        {"dial": "first.attack", "label": longest(60, "A"), "values": list(range(1, 11))},
        {"dial": "range", "label": longest(60, "B")},
    ]
    goals = [{"say": longest(200, mark), "figure": "first.pool", "at_least": 9} for mark in "ABC"]
    ship = {"name": longest(60), "size": "huge", "weapons": {"beam": 480, "missile": 480}}
    lesson = {
        "title": longest(60),
        "description": longest(600),
        "range": "medium",
        "sides": [{"name": name, "captain": "script", "squadrons": [{"ship": ship}]} for name in ("Us", "Them")],
        "steps": [
            {"ask": longest(600), "options": [*options, {"say": longest(200, "D"), "right": True}]} | words,
            {"predict": longest(600), "answer": -2.5} | words,
            {"challenge": longest(600), "goals": goals, "controls": controls} | words,
            {"experiment": longest(600), "set": {"first.attack": 15}, "rolls": 100} | words,
            {"experiment": longest(600), "roll": "damage", "at_least": 400, "rolls": 100} | words,
        ],
    }
    (path := folder / "longest.yaml").write_text(json.dumps(lesson), encoding="utf-8")
    return path
