"""A class on the big screen, and students in it whose phones are left out."""

from contextlib import suppress
from functools import cache
from random import Random
from unittest.mock import patch

from game.lessons.loading import load_lesson
from game.lessons.workings import Workings
from game.table.classroom.messages import Teach
from game.table.refusal import RefusalError
from game.ui import destinations as to
from game.ui.learn.classroom.lectern import SEEN_AFTER
from tests.classroom.pupils import EVERY_KIND, Pupil
from tests.ui.hosting import ADAPTERS

NAMES = [
    "Jonas",
    "Priya",
    "Omar",
    "Lena",
    "Sam",
    "Aiko",
    "Mateo",
    "Zara",
    "Finn",
    "Noor",
    "Kwame",
    "Elsa",
    "Ravi",
    "Chloé",
    "Tomás",
    "Yuna",
    "Idris",
    "Greta",
    "Leo",
    "Amara",
    "Wei",
    "Sofia",
    "Dmitri",
    "Hana",
    "Maya",
]


_loaded, _workings = cache(load_lesson), {}


def _shared_workings(scenario, step):
    """So that a lesson is worked out once for all the tests. Each is kept with its step, so no id is used again."""
    if id(step) not in _workings:
        _workings[id(step)] = Workings(scenario, step)
    return _workings[id(step)]


def host_class(game, lesson=EVERY_KIND, adapters=ADAPTERS[:1], **more):
    with (
        patch("game.table.door.addresses", return_value=adapters),
        patch("game.ui.learn.classroom.screen.load_lesson", _loaded),
        patch("game.table.classroom.deck.Workings", _shared_workings),
        patch("game.ui.table_pictures.Workings", _shared_workings),
    ):
        game.window.go(to.HostedLesson(str(lesson), seed=1, **more))
    return settled(game).screen.hosting.classroom


def settled(game):
    """Until the teacher's acts are done, and all that they asked for is worked out and on the screen."""
    lectern = game.screen.lectern
    lectern.clerk.settle()
    lectern.classroom.session.deck.wait()
    lectern.classroom.tick()
    return game.frame(0)


def join(game, count, names=NAMES):
    classroom = game.screen.hosting.classroom
    pupils = [Pupil(classroom, names[place] if place < len(names) else "") for place in range(count)]
    game.frame(0)
    return pupils


def go_on(game, key="return"):
    return settled(game.frame(SEEN_AFTER + 0.01).press(key))


def _take_part(pupil, view, rng):
    card = view.card
    if view.phase == "rolling":
        pupil.roll(100)
    elif card.ballot:
        pupil.vote(picks=[rng.choice([0, len(line.values) // 2, len(line.values) - 1]) for line in card.ballot.lines])
    elif card.target:
        near = rng.choice([card.target.answer.number, *(value for value, _ in card.target.mistakes)])
        guess = near * rng.choice([1, 1, rng.uniform(0.3, 1.15)])
        pupil.vote(number=f"{min(guess, 1):.0%}" if card.target.is_share else f"{guess:.1f}")
    else:
        pupil.vote(option=rng.choice([*range(len(card.options)), *card.right]))


def answer(game, pupils, seed=1):
    """Each votes or rolls, whichever the step wants."""
    rng = Random(seed)
    for pupil in pupils:
        _take_part(pupil, game.screen.lectern.overview.step, rng)
    return game.frame(0)


def stir(classroom, rng):
    """Now and then a student comes and takes part, or the teacher's phone moves the lesson on."""
    with suppress(RefusalError):
        if rng.random() < 0.2:
            classroom.act(Teach(do="next", moment=classroom.overview.moment))
        elif rng.random() < 0.5:
            pupil, view = Pupil(classroom), classroom.overview.step
            if view and view.phase in ("asking", "rolling"):
                _take_part(pupil, view, rng)


def sights(game, pupils):
    """Runs the whole lesson by Enter, and names each thing that the room sees."""
    while (overview := go_on(game).screen.lectern.overview).step:
        view = overview.step
        name = f"{overview.place + 1}-{view.phase}" + "-solved" * bool(view.played and not view.played.by_vote)
        if view.phase in ("asking", "rolling"):
            answer(game, pupils[: len(pupils) * 3 // 4]).frame(1).frame(2)
            yield name
            answer(game, pupils[len(pupils) * 3 // 4 :], seed=2)
        else:
            if view.phase == "revealed":
                game.waits_for(lambda: game.screen.page.bench.attempt.page)
            game.frame(1).frame(1)
            yield name
    game.frame(1)
    yield "end"
