from game.lessons.reports.keeping import reports_folder, write_report
from game.ui import destinations as to
from tests.reports.classes import alone, kept, largest, report, sample, vote


def opened(game, path=None):
    game.window.go(to.Reports(path))
    return game.settle().scenery()


def class_report(game):
    opened(game, kept(sample()))
    yield "debrief"
    game.press("2")
    yield "options"
    game.press("right", "right")
    yield "typed"
    game.press("right")
    yield "experiment"
    game.press("3", "n")
    yield "students"
    game.press("escape")
    opened(game, kept(alone()))
    yield "alone"
    game.press("2", "right", "right")
    yield "alone-typed"
    opened(game)
    yield "wall"


def largest_report(game):
    write_report(path := kept(whole := largest()), whole.model_copy(update={"finished": False}), classroom={})
    opened(game, path)
    yield "debrief"
    game.press("2", "right")
    yield "options"
    game.press("3", "n")
    yield "students"
    game.press("escape")
    for each in (sample(), alone(), report(), *[report(vote(1, "AAAA"))] * 6):
        kept(each)
    (reports_folder() / "damaged.json").write_text("{")
    (reports_folder() / "newer.json").write_text('{"format": "rangeband-report", "version": 99}')
    opened(game)
    yield "wall"
