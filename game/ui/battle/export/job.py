"""An export in a process of its own, so that the window stays live."""

import multiprocessing
import signal
import sys
from multiprocessing.connection import Connection
from pathlib import Path

from game.errors import UserError
from game.host.history import History, TurnInputs
from game.rules.scenario import Scenario
from game.ui.battle.export.clip import Clip


def _work(scenario: Scenario, seed: int, turns: list[TurnInputs], out: Path, clip: Clip, pipe: Connection) -> None:
    from game.ui.battle.export.writing import export

    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))  # unwinding removes the half-written file
    try:
        export(History(scenario, seed, turns), out, pipe.send, clip)
    except UserError as error:
        pipe.send(str(error))


class ExportJob:
    def __init__(self, history: History, out: Path, clip: Clip) -> None:
        context = multiprocessing.get_context("spawn")
        self.out, self.progress, self.error = out, 0.0, ""
        self._pipe, self._far_end = context.Pipe(duplex=False)
        battle = history.scenario, history.seed, history.inputs
        self._process = context.Process(target=_work, args=(*battle, out, clip, self._far_end), daemon=True)
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)  # it starts deaf to Ctrl-C, which the window answers
        try:
            self._process.start()
        finally:
            signal.signal(signal.SIGINT, handler)

    def running(self) -> bool:
        """Also takes in the latest progress, and any error."""
        alive = self._process.is_alive()
        while self._pipe.poll():
            news = self._pipe.recv()
            if isinstance(news, str):
                self.error = news
            else:
                self.progress = news
        if not alive and self._process.exitcode and not self.error:
            self.error = "The export stopped before it was finished."
        return alive

    def cancel(self) -> None:
        self._process.terminate()
        self._process.join()
