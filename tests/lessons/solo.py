"""Lessons for one student, and what they do at the window."""

from pathlib import Path

import yaml

from game.ui import destinations as to

EVERY_KIND = Path(__file__).with_name("every-kind.yaml")
_SENTENCE = "Whoever commands the heavier squadron would rather keep its distance while the weather holds. "


def words(start, length):
    return (f"{start} " + _SENTENCE * 9)[: length - 1].strip() + "."


def wordiest():
    """The longest of everything that a lesson may hold."""
    common = {
        "reveal": words("Reveal", 600),
        "idea": words("Idea", 90),
        "note": words("Note", 200),
        "controls": ["first.attack", "first.led", "range", "first.weapon"],
        "show": ["successes", "damage"],
    }
    options = [{"say": words(each, 200), "why": words(f"Why {each}", 240)} for each in ("One", "Two", "Three")]
    options.append({"say": words("Four", 200), "right": True})
    goals = [
        {"say": words("One", 200), "figure": "first.pool", "at_least": "9"},
        {"say": words("Two", 200), "figure": "first.no_successes", "best": "most"},
        {"say": words("Three", 200), "figure": "first.damage", "best": "most"},
    ]
    mistakes = [{"value": "7", "why": words("Why", 240)}]
    steps = [
        {"ask": words("Ask", 600), "options": options, **common},
        {"predict": words("Type", 600), "answer": "first.damage", "mistakes": mistakes, **common},
        {"experiment": words("Roll", 600), "options": options, **common},
        {"challenge": words("Try", 600), "goals": goals, **common, "controls": common["controls"][::2]},
    ]
    sides = [{"squadrons": [{"ship": ship}]} for ship in ("lancer", "talon")]
    return yaml.safe_dump({"title": words("Title", 60), "sides": sides, "steps": steps})


def ready(game):
    attempt = game.screen.attempt
    return game.waits_for(lambda: attempt.card and attempt.page)


def take(game, reference, step=None):
    """Open a lesson: at a step, counted from 1, or else where it was left."""
    game.window.go(to.Lesson(str(reference)))
    if step:
        game.screen._open(step - 1)
    return ready(game)


def onward(game):
    return ready(game.press("return"))


def judged(game):
    attempt = game.screen.attempt
    return game.press("return").waits_for(lambda: attempt.verdicts and attempt.solutions is not None)


def report_of(game):
    game.screen.notebook.wait()
    return game.screen.notebook.report
