"""The wall of saved games. Each card shows what is left of both sides, once its battle has been played up to there."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.campaign.run import Run
from game.errors import UserError
from game.host.history import History
from game.records import saves
from game.rules.battle import Board
from game.rules.crew import DEAD
from game.rules.scenario import Scenario, SquadronSetup
from game.runs.shelf import unfinished_runs
from game.storage.locks import claim
from game.table.keeping import was_hosted
from game.text import printable
from game.ui import destinations as to
from game.ui.common.card_wall import Card, CardWall, marks_corner
from game.ui.game_window import GameWindow
from game.ui.kit.background import BackgroundJob
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.dialog import Dialog
from game.ui.kit.layout import Box
from game.ui.kit.metrics import Type
from game.ui.kit.widgets import button
from game.ui.library.runs import described, draw_company, runs_read

HOSTED = "It was hosted for phones. The table opens again, and everyone gets their seat back."
"""In place of a save's usual words, which give its seed."""


def _survivors(scenario: Scenario, board: Board) -> Scenario:
    """Only to be drawn: a squadron for each unit that is not lost, with its living crew."""

    def left(side: int) -> Iterator[SquadronSetup]:
        yield replace(scenario.sides[side].squadrons[0], count=0)
        for squadron, stats in zip(board.squadrons, board.stats, strict=True):
            for unit in squadron.survivors if squadron.side == side else ():
                crew = tuple(member for member, out in zip(stats.crew, unit.out, strict=True) if out != DEAD)
                yield SquadronSetup(replace(stats.design, crew=crew))

    first, second = (replace(side, squadrons=tuple(left(number))) for number, side in enumerate(scenario.sides))
    return replace(scenario, sides=(first, second))


def _played_up(paths: Sequence[Path]) -> Iterator[dict[Path, Scenario] | None]:
    """A save holds orders, not ships, so each is played again. One that cannot be says why when it is opened."""
    known: dict[Path, Scenario] = {}
    for path in paths:
        with suppress(UserError):
            battle = saves.read_save(path).battle
            history = History(battle.scenario, battle.seed, battle.turns)
            while history.behind:
                history.play_recorded()
                yield None
            known = known | {path: _survivors(battle.scenario, history.board)}
            yield known


class SaveWall(CardWall):
    def __init__(self, window: GameWindow) -> None:
        self.paths: list[Path] = []
        self.job: BackgroundJob[dict[Path, Scenario]] | None = None
        self.runs: list[Path] = []
        self.reading: BackgroundJob[dict[Path, Run]] | None = None
        empty = "Nothing yet. A battle is saved each turn as you play."
        note = "Each shows what is left, and goes on exactly where it was"
        super().__init__(window, "Saved games", note, self._list, empty=empty)

    def _list(self) -> list[Card]:
        """Runs come first."""
        runs, shelved = unfinished_runs(), saves.saved_games()
        self.leave()
        self.runs, self.paths = [each.path for each in runs], [each.path for each in shelved]
        self.job, self.reading = BackgroundJob(_played_up(self.paths)), BackgroundJob(runs_read(self.runs))
        listed = [(described(each), each.path) for each in runs]
        listed += [
            ((each.title, each.when, HOSTED if was_hosted(each.path) else each.result), each.path) for each in shelved
        ]
        return [
            Card(*words, None, partial(self._go_on, path), partial(self._draw_bin, path, words[0]))
            for words, path in listed
        ]

    def update(self, seconds: float) -> None:
        known, runs = (
            (self.job.latest if self.job else None) or {},
            (self.reading.latest if self.reading else None) or {},
        )
        for place, (path, card) in enumerate(zip((*self.runs, *self.paths), self.cards, strict=False)):
            if path in known and not card.scenario:
                self.cards[place] = card._replace(scenario=known[path])
            if path in runs and not card.picture:
                self.cards[place] = card._replace(picture=partial(draw_company, runs[path]))

    def leave(self) -> None:
        for job in (self.job, self.reading):
            if job:
                job.stop()

    def _go_on(self, path: Path) -> None:
        self.leave()
        self.window.go(to.SavedRun(path) if path in self.runs else to.SavedBattle(path))

    def _remove(self, path: Path) -> None:
        self.window.close()
        if path in self.runs and not claim(path):
            raise UserError("Another copy of Rangeband is playing this run.")
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            raise UserError(f"{path}: cannot be deleted: {error.strerror}") from None
        self.resume()

    def _draw_bin(self, path: Path, title: str, ui: Frame, card: Box) -> None:
        options: list[tuple[str, Callback]] = [
            ("Keep it", self.window.close),
            ("Delete it", partial(self._remove, path)),
        ]
        ask = partial(
            self.window.open, Dialog("Delete this save?", printable(title if path in self.runs else path.name), options)
        )
        button(ui, f"delete {path.name}", marks_corner(card), "Delete", ask, size=Type.LABEL)
