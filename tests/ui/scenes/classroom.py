from game.ui.common.doorway import HELP_AFTER
from tests.classroom.pupils import CHOICE, NUMBER, go_to
from tests.ui.classes import NAMES, answer, go_on, host_class, join, settled, sights
from tests.ui.hosting import ADAPTERS
from tests.ui.scenes.hosting import LONG_NAMES


def class_lobby(game):
    classroom = host_class(game, adapters=ADAPTERS)
    game.frame(HELP_AFTER)
    yield "nobody"
    pupils = join(game, 60, [*NAMES, *LONG_NAMES])
    classroom.depart(pupils[4].person)
    game.frame(3)
    yield "full"
    game.press("h")
    yield "register"
    game.press("escape", "q")
    yield "code"


def class_lesson(game):
    host_class(game)
    pupils = join(game, 24)
    game.frame(3)
    pupils += join(game, 1, NAMES[-1:])
    yield "lobby"
    yield from sights(game, pupils)


def class_votes_again(game):
    classroom, pupils = host_class(game), join(game, 25)
    for place in (CHOICE, NUMBER):
        go_to(classroom, place)
        go_on(answer(settled(game), pupils))
        go_on(answer(settled(game.press("v")), pupils, seed=5)).frame(1)
        yield f"{place + 1}-counted"
        go_on(game).frame(1)
        yield f"{place + 1}-revealed"
