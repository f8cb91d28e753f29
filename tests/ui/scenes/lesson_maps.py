from game.ui import destinations as to
from tests.ui.maps import answered, drag_to, on_screen, open_step


def best_range(game):
    open_step(game, "best-range", 0)
    yield "asking"
    drag_to(answered(game), "first.at", (1900, 450))
    yield "dragged"
    answered(open_step(game, "best-range", 1))
    yield "weapons"
    open_step(game, "best-range", 3)
    yield "challenge"


def the_way_in(game):
    open_step(game, "the-way-in", 0)
    yield "asking"
    answered(game)
    yield "reach"
    drag_to(answered(open_step(game, "the-way-in", 2)), "first.to", (900, -350))
    yield "cost"


def cover_and_flanks(game):
    open_step(game, "cover-and-flanks", 0)
    yield "asking"
    answered(game).click("first.at Behind the dust").wait(0.6)
    yield "dust"
    game.click("first.at Behind the moon").wait(0.6)
    yield "moon"
    drag_to(open_step(game, "cover-and-flanks", 3), "first.at", (1300, -550))
    yield "flank"
    drag_to(answered(open_step(game, "cover-and-flanks", 4)), "first.at", (-1900, 1050))
    yield "both"


def sandbox_at_close(game):
    game.window.go(to.Sandbox())
    game.frame().drag("ship 1", on_screen(game, (1200, 0))).sees("9 dice")
    yield "page"


def a_turn_on_the_map(game):
    playback = (
        drag_to(open_step(game, "cover-and-flanks", 3), "first.at", (1300, -550)).press("f").screen.stage.playback
    )
    game.until(lambda: playback.timeline.number and playback.time >= playback.timeline.settles, step=0.5).frame()
    yield "result"
