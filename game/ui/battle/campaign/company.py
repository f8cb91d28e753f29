"""Who is in a run's battle, and what they have said so far."""

from game.campaign.aftermath import flight_ends_the_run
from game.campaign.remarks import Remark, opening_remark, remark_on
from game.campaign.run import Run
from game.campaign.scenarios import crew_in, rival_squadrons
from game.campaign.service import OWN
from game.campaign.stages import InBattle
from game.campaign.wounds import is_at_risk
from game.host.history import History
from game.ui.common.faces import face_of, rival_face
from game.ui.common.portrait import Face
from game.ui.stage.faces import Faces, face_now
from game.ui.stage.timeline import Timeline

HEARD_FOR = 1
"""Turns after its own for which a remark stays."""


class Company:
    def __init__(self, run: Run, history: History) -> None:
        assert isinstance(run.stage, InBattle)
        self.run, self.fight, self._history = run, run.stage.fight, history
        self.crew, self.rivals = crew_in(run, self.fight), rival_squadrons(run, self.fight)
        self.at_risk = [each for each in self.crew if is_at_risk(run, each)]
        self.cornered = flight_ends_the_run(run, self.fight)
        self._ships = {key: history.opening.stats[number].units.start for key, number in self.rivals.items()}
        self.faces: Faces = {
            **{(OWN, place): face_of(run, each) for place, each in enumerate(self.crew)},
            **{(unit, 0): rival_face(run.book.rivals[key]) for key, unit in self._ships.items()},
        }
        self._said = [each for each in [opening_remark(run, self.fight)] if each]
        self._turns_read = 0

    @property
    def has_stalled(self) -> bool:
        """Whether enemy fire has been seen to stop one of the flagship's Maneuvers."""
        return any(each.moment == "stalled" for each in self._said)

    def face(self, timeline: Timeline, time: float, officer: int | None = None, rival: str = "") -> Face:
        """Of an officer, by id, or else of a rival."""
        unit, member = (self._ships[rival], 0) if rival else (OWN, [each.id for each in self.crew].index(officer or 0))
        face = face_now(self.faces, timeline.roster.stats(unit), timeline.unit(unit, time), member)
        assert face
        return face

    def remark(self, timeline: Timeline, time: float) -> Remark | None:
        """The latest that has been heard by this moment, unless it is stale or its speaker has fallen since."""
        while self._turns_read < min(timeline.number, len(self._history.entries)):
            self._turns_read += 1
            turn = self._history.turn(self._turns_read, "totals")
            self._said += filter(None, [remark_on(self.run, self.fight, turn, self._said)])
        for each in reversed(self._said):
            now = each.turn == timeline.number and (not each.cue or time >= timeline.time_of(each.cue))
            if now or timeline.number - HEARD_FOR <= each.turn < timeline.number:
                return each if now or self.face(timeline, time, each.officer, each.rival).state != "out" else None
        return None
