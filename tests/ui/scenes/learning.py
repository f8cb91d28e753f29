from game.ui import destinations as to
from tests.lessons.solo import EVERY_KIND, judged, onward, take


def learn(game):
    game.click("learn")
    yield "course"


def lessons(game):
    for lesson, step in (("1", 0), ("3", 1), ("4", 1), ("7", 2), ("9", 1)):
        game.window.go(to.Lesson(lesson))
        game.screen._open(step)
        game.waits_for(lambda: game.screen.attempt.card and game.screen.attempt.page)
        yield f"{lesson}-asking"
        game.press("a").waits_for(lambda: game.screen.attempt.page).wait(2, 0.5)
        yield f"{lesson}-answered"
        game.press("escape")


def lesson_alone(game):
    onward(take(game, EVERY_KIND))
    yield "predicting"
    game.press("b")
    yield "unrolled"
    game.press("3", "2", "1").wait(2, 0.5).press("return")
    yield "revealed"
    onward(game).press("a")
    yield "feedback"
    onward(game).type("0.5").press("return")
    yield "typing"
    game.press("ctrl+a").type("83").press("return")
    yield "typed"
    onward(game).press("3", "1").wait(2, 0.5)
    yield "volleys"
    judged(onward(game.press("return")))
    yield "not-yet"
    judged(game.click("show me")).press("return").waits_for(lambda: game.screen.ending.found.report.finished).wait(1.2)
    yield "ending"


def sandbox(game):
    game.click("learn", "range sandbox").sees("Lancer's Attack")
    yield "page"
    game.press("p")
    yield "large"
