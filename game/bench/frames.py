"""`frame-1000` and `frame-duel`: the 95th-percentile frame of a turn, against plain blitting and bare physics."""

from statistics import median, quantiles

from game.bench.timing import seconds
from game.content.loading import load_scenario
from game.host.history import History
from game.host.host import Host
from game.host.match import choose_seed
from game.ui.battle.export.frames import liveliest_turn
from game.ui.battle.frame_bench import BattleFrames, plain_frame

LEAST_ALIVE = 900


def _measure(history: History, turn: int) -> tuple[float, float]:
    """That turn's frames are timed, its first sight included."""
    battle, baseline = BattleFrames(history), plain_frame()
    times, plain = [], []
    while battle.playback.timeline.number <= turn and not battle.playback.over:
        taken = seconds(battle.draw_next)
        if battle.playback.timeline.number == turn:
            times.append(taken)
            plain.append(seconds(baseline))
    return quantiles(times, n=20)[-1], median(plain)


def armada_frame() -> tuple[float, float]:
    scenario = load_scenario("armada")
    history = Host(scenario, choose_seed(scenario)).play_on().history
    crowded = {
        turn: sum(side.shots for side in entry.totals)
        for turn, entry in enumerate(history.entries, 1)
        if sum(len(each.units) for each in entry.before.board.squadrons) >= LEAST_ALIVE
    }
    return _measure(history, max(crowded, key=crowded.__getitem__))


def duel_frame() -> tuple[float, float]:
    history = Host(load_scenario("beam-and-missile").captained_by("cadet", "cadet"), 3).play_on().history
    turn = liveliest_turn(history)
    assert any(side.knockouts for side in history.entries[turn - 1].totals)
    return _measure(history, turn)
