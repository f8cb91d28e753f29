"""`frame-1000` and `frame-duel`: the 95th-percentile frame of a turn, against plain blitting and bare physics."""

from collections.abc import Callable
from random import Random
from statistics import median, quantiles

from pygame import Surface

from game.bench.timing import seconds
from game.chronicle import Chronicle
from game.content.loading import load_scenario
from game.match import choose_seed
from game.motion.baseline import bare_step
from game.ui.art.hulls import hull_sprite
from game.ui.controls import Controls, Frame
from game.ui.export.frames import liveliest_turn
from game.ui.playback.session import Session
from game.ui.screens.battle_view import Links
from game.ui.screens.fleet_view import FleetView
from game.ui.screens.layouts import view_for
from game.ui.window import FRAMES_A_SECOND

SIZE, SHIPS, SPRITE, LEAST_ALIVE = (1920, 1080), 1000, 48, 900


def _baseline() -> Callable[[], None]:
    screen, backdrop, rng, step = Surface(SIZE, 0, 32), Surface(SIZE, 0, 32), Random(0), bare_step(SHIPS)
    ship = hull_sprite(1, "medium", round(SPRITE / 1.08), 0)
    sprites = [(ship, (rng.randrange(SIZE[0] - SPRITE), rng.randrange(SIZE[1] - SPRITE))) for _ in range(SHIPS)]

    def frame() -> None:
        screen.blit(backdrop)
        screen.fblits(sprites)
        step()

    return frame


def _measure(chronicle: Chronicle, turn: int) -> tuple[float, float]:
    """The battle plays from its start at normal speed, and that turn's frames are timed, its first sight included."""
    session = Session(Chronicle(chronicle.scenario, chronicle.seed, chronicle.plotted), replay=True, patient=True)
    view = view_for(session, Links(*[print] * 6))
    if isinstance(view, FleetView):
        view.directing = False  # every ship stays in view
    screen, controls, baseline, clock = Surface(SIZE, 0, 32), Controls(), _baseline(), 0.0

    def frame() -> None:
        view.update(1 / FRAMES_A_SECOND)
        view.draw(Frame(screen, controls, clock))

    times, plain = [], []
    while session.timeline.number <= turn and not session.over:
        taken, clock = seconds(frame), clock + 1 / FRAMES_A_SECOND
        if session.timeline.number == turn:
            times.append(taken)
            plain.append(seconds(baseline))
    return quantiles(times, n=20)[-1], median(plain)


def armada_frame() -> tuple[float, float]:
    scenario = load_scenario("armada")
    chronicle = Chronicle(scenario, choose_seed(scenario)).play_out()
    crowded = {
        turn: sum(side.shots for side in entry.totals)
        for turn, entry in enumerate(chronicle.entries, 1)
        if sum(len(each.units) for each in entry.before.board.squadrons) >= LEAST_ALIVE
    }
    return _measure(chronicle, max(crowded, key=crowded.__getitem__))


def duel_frame() -> tuple[float, float]:
    chronicle = Chronicle(load_scenario("beam-and-missile").captained_by("cadet", "cadet"), 3).play_out()
    turn = liveliest_turn(chronicle)
    assert any(side.knockouts for side in chronicle.entries[turn - 1].totals)
    return _measure(chronicle, turn)
