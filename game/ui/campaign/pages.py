"""Which page shows each stage."""

from collections.abc import Callable

from game.campaign import stages as at
from game.runs.live import LiveRun
from game.ui.campaign.debrief.page import DebriefPage
from game.ui.campaign.dock.page import DockPage
from game.ui.campaign.ending.page import EndedPage
from game.ui.campaign.meeting.briefing import BriefingPage
from game.ui.campaign.meeting.event import EventPage
from game.ui.campaign.meeting.mustering import MusteringPage
from game.ui.campaign.meeting.outcome import OutcomePage
from game.ui.campaign.meeting.passage import PassagePage
from game.ui.campaign.page import Page
from game.ui.campaign.sector.page import SectorPage
from game.ui.game_window import GameWindow

PAGES: dict[type[at.Stage], Callable[[GameWindow, LiveRun], Page]] = {
    at.Passage: PassagePage,
    at.OnMap: SectorPage,
    at.InEvent: EventPage,
    at.AfterEvent: OutcomePage,
    at.Mustering: MusteringPage,
    at.Briefing: BriefingPage,
    at.Ended: EndedPage,
    at.InBattle: BriefingPage,
    at.Debrief: DebriefPage,
    at.AtDock: DockPage,
}
