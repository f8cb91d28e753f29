"""Driving a lesson on the map."""

from game.ui import destinations as to


def open_step(game, lesson, step, rules=None):
    game.window.go(to.Lesson(lesson, rules))
    game.screen._open(step)
    return game.waits_for(lambda: game.screen.attempt.card)


def answered(game):
    return game.press("a").waits_for(lambda: game.screen.attempt.page)


def on_screen(game, point):
    return tuple(game.screen.stage.camera.point(complex(*point)))


def drag_to(game, dial, point):
    return game.drag(f"drag {dial}", on_screen(game, point)).wait(0.6, 0.3)
