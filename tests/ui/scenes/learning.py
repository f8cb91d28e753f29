from game.ui import destinations as to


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


def sandbox(game):
    game.click("learn", "range sandbox").sees("Lancer's Attack")
    yield "page"
    game.press("p")
    yield "large"
