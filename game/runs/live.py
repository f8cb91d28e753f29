"""The run that a person is playing."""

from collections.abc import Callable

from game.campaign.captain import standing_veteran
from game.campaign.choices import Choice
from game.campaign.play import Step, choose, fought
from game.campaign.run import Run
from game.campaign.scenarios import battle_seed, scenario_of
from game.campaign.stages import InBattle
from game.host.host import Host
from game.records.saves import Bookmark


class LiveRun:
    def __init__(self, run: Run, report: Callable[[str], object]) -> None:
        """`report` is told of whatever could not be kept."""
        self.run, self.report = run, report
        self.bookmark: Bookmark | None = None
        self._host: Host | None = None
        self._fought: list[Host] = []

    def choose(self, choice: Choice) -> Step:
        step = choose(self.run, choice)
        self.run = step.run
        return step

    def host(self) -> Host:
        """Of the battle that the run is in, as far as it has gone."""
        assert isinstance(self.run.stage, InBattle)
        if not self._host:
            scenario = scenario_of(self.run, self.run.stage.fight)
            self._host = Host(scenario, battle_seed(self.run), stand_ins=(standing_veteran, None))
        return self._host

    def keep_battle(self, bookmark: Bookmark) -> None:
        self.bookmark = bookmark

    def finish_battle(self) -> Step:
        step = fought(self.run, self.host().history.catch_up().turns("totals"))
        self._fought.append(self.host())
        self.run, self._host, self.bookmark = step.run, None, None
        return step

    def replay(self, battle: int) -> Host:
        history = self._fought[battle].history
        return Host(history.scenario, history.seed, history.inputs, replay=True)
