"""The run that a person is playing. Every change to it is saved at once."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path

from game.campaign.captain import standing_veteran
from game.campaign.choices import Choice
from game.campaign.deeds import deeds_done
from game.campaign.play import Step, choose, fought, given_up
from game.campaign.run import Run
from game.campaign.scenarios import battle_seed, scenario_of
from game.campaign.service import OWN
from game.campaign.stages import Ended, InBattle
from game.errors import UserError
from game.host.host import Host
from game.host.snapshot import Snapshot
from game.records.saves import Bookmark, Save
from game.runs.files import Part, SavedRun, battle_from, battle_part, read_run
from game.runs.hall import Hall, Report
from game.runs.holding import Holding


class LiveRun:
    def __init__(self, run: Run, report: Report) -> None:
        """It has no file until it changes. `report` is told of whatever could not be kept."""
        self.run, self.report = run, report
        self.bookmark: Bookmark | None = None
        self.new_deeds: tuple[str, ...] = ()
        """Those that this run was the first to do, in order."""
        self.failure = ""
        """Why the last save failed, if it did."""
        self.delegated = frozenset[int]()
        """The escorts, by id, that the person last left to the computer. They begin the next battle so."""
        self._holding = Holding()
        self._host: Host | None = None
        self._battles: dict[int, Part] = {}
        self._unsaved: dict[int, Save] = {}
        """Battles that have changed since they were last encoded."""
        self._seen = 0
        self._hall_failure = ""

    @classmethod
    def start(cls, run: Run, report: Report) -> "LiveRun":
        """In a file of its own: other unfinished runs stay."""
        live = cls(run, report)
        live.hall.difficulty = run.difficulty
        live._keep_hall()
        live.save()
        return live

    @classmethod
    def resume(cls, path: Path, report: Report) -> "LiveRun":
        """From any run's file, the hall's too. Raises `UserError` if it is unreadable, or another copy has it."""
        holding = Holding.of(path)
        try:
            saved = read_run(path)
            live = cls(saved.run, report)
            live._holding, live.new_deeds, live._battles = holding, saved.deeds, dict(saved.battles)
            if isinstance(live.run.stage, InBattle) and (part := saved.battles.get(len(live.run.battles))):
                snapshot, live.bookmark = battle_from(part, path)
                live._take_up(snapshot)
        except UserError:
            holding.release()
            raise
        return live

    @property
    def path(self) -> Path:
        return self._holding.path

    @cached_property
    def hall(self) -> Hall:
        return Hall.opened(self.report)

    def see_hint(self, key: str) -> None:
        if key not in self.hall.hints:
            self.hall.hints.append(key)
            self._keep_hall()

    def choose(self, choice: Choice) -> Step:
        return self._go_to(choose(self.run, choice))

    def give_up(self) -> Step:
        """It ends as taken by the pursuit, and goes to the hall."""
        self._battles.pop(len(self.run.battles), None)
        self._unsaved.pop(len(self.run.battles), None)
        self._host = self.bookmark = None
        return Step(self.run, ()) if isinstance(self.run.stage, Ended) else self._go_to(given_up(self.run))

    def host(self) -> Host:
        """Of the battle that the run is in, as far as it has gone."""
        assert isinstance(self.run.stage, InBattle)
        if self._host:
            return self._host
        scenario = scenario_of(self.run, self.run.stage.fight)
        delegated = frozenset(number for number, each in self._escorts().items() if each in self.delegated)
        return self._take_up(Snapshot(scenario, battle_seed(self.run), delegated=delegated))

    def host_for_a_table(self, secret: int) -> Host:
        """Anyone can read the run's seed, so a battle whose dice have yet to be seen takes the `secret` one."""
        host = self.host()
        if host.turns or host.aided or host.history.seed != battle_seed(self.run):
            return host
        return self._take_up(host.snapshot()._replace(seed=secret))

    def _escorts(self) -> dict[int, int]:
        """The id of each in the battle, by its squadron."""
        landing = isinstance(self.run.stage, InBattle) and self.run.stage.fight.kind == "landing"
        return {} if landing else {number: each.id for number, each in enumerate(self.run.escorts, OWN + 1)}

    def update(self, bookmark: Callable[[], Bookmark] = Bookmark) -> None:
        """Call it often in a battle. It saves only when the battle has changed."""
        if self._host and self._host.changes != self._seen:
            self.keep_battle(bookmark())

    def keep_battle(self, bookmark: Bookmark) -> None:
        """It does nothing once the battle has been finished or given up."""
        if self._host:
            self.bookmark, self._seen = bookmark, self._host.changes
            if (escorts := self._escorts()) and OWN not in self._host.delegated:
                self.delegated = frozenset(each for number, each in escorts.items() if number in self._host.delegated)
            self._unsaved[len(self.run.battles)] = Save(self._host.snapshot(), bookmark)
            self.save()

    def after_battle(self) -> Step:
        """What finishing a battle that is over would lead to."""
        return fought(self.run, self.host().history.catch_up().turns("totals"))

    def finish_battle(self) -> Step:
        step, history = self.after_battle(), self.host().history
        self._unsaved[len(self.run.battles)] = Save(Snapshot(history.scenario, history.seed, history.inputs))
        self._host = self.bookmark = None
        return self._go_to(step)

    def can_replay(self, battle: int) -> bool:
        return battle < len(self.run.battles) and (battle in self._battles or battle in self._unsaved)

    def replay(self, battle: int) -> Host:
        """By its place in the run's battles."""
        if not self.can_replay(battle):
            raise UserError("That battle was not recorded.")
        snapshot = (self._unsaved.get(battle) or battle_from(self._battles[battle], self.path)).battle
        return Host(snapshot.scenario, snapshot.seed, snapshot.turns, replay=True)

    def save(self) -> None:
        """A failure is reported once. Play goes on, and the next save that works holds everything."""
        try:
            for number in list(self._unsaved):
                self._battles[number] = battle_part(self._unsaved[number], self.path)
                del self._unsaved[number]
            self._holding.write(SavedRun(self.run, self.new_deeds, self._battles), self.report)
            self.failure = ""
        except UserError as error:
            told, self.failure = self.failure, f"The run could not be saved. Its last save is kept. {error}"
            if not told:
                self.report(self.failure)

    def close(self) -> None:
        """On leaving the run: a save that failed is tried again, and another copy of the game may then take it up."""
        if self.failure:
            self.save()
        self._holding.release()

    def _take_up(self, snapshot: Snapshot) -> Host:
        self._host = Host.resumed(snapshot, (standing_veteran, None))
        self._seen = self._host.changes
        return self._host

    def _go_to(self, step: Step) -> Step:
        """A deed goes into the hall before the run is saved, so that no saved run has one that the hall lacks."""
        self.run, name = step.run, step.run.campaign.name
        done = deeds_done(self.run) - self.run.deeds - set(self.new_deeds)
        self.new_deeds += tuple(key for key in self.run.book.deeds if key in done)
        if self._hall_failure or (self.new_deeds and not set(self.new_deeds) <= set(self.hall.deeds_in(name))):
            self.hall.add_deeds(name, self.new_deeds)
            self._keep_hall()
        self.save()
        return step

    def _keep_hall(self) -> None:
        try:
            self.hall.save()
            self._hall_failure = ""
        except UserError as error:
            told, self._hall_failure = self._hall_failure, f"The hall could not be saved. {error}"
            if not told:
                self.report(self._hall_failure)
