"""A battle screen's part in a table: it puts the open questions, and opens the game master's tools."""

from game.ui.battle.master.asking import Asking, Submit
from game.ui.battle.master.tools import DiceChoice, MasterTools
from game.ui.battle.master.workbench import Workbench
from game.ui.battle.session import Session
from game.ui.battle.view import BattleView
from game.ui.kit.controls import Frame
from game.ui.kit.input import Actions
from game.ui.kit.navigator import Overlays


class Master:
    def __init__(self, window: Overlays, session: Session, submit: Submit, dice: DiceChoice | None = None) -> None:
        """`submit` gives the host an intent as the game master's, and may raise a `UserError`."""
        self.window, self.session, self._submit, self._dice = window, session, submit, dice
        self.asking = Asking(submit)
        self.tools: MasterTools | None = None
        self._watched: int | None = None

    @property
    def showing(self) -> bool:
        """Whether it has a panel up, which takes the keyboard."""
        self.asking.put(self.session.playback.timeline, self.session.questions)
        return bool(self.tools or self.asking.card)

    def open_tools(self) -> None:
        """They work on the battle as it stands, so its showing is brought up to that."""
        session = self.session
        self.window.close()
        if not session.playback.at_end:
            session.playback.seek(session.playback.feed.turns, 1)
        bench = Workbench(self.window, session.host, session.playback.timeline.roster, self._submit)
        self.tools, self._watched, session.tools_open = MasterTools(bench, self._dice, self.close_tools), None, True

    def close_tools(self) -> None:
        self.tools, self.session.tools_open = None, False
        self.window.controls.focus = None

    def make_room(self, view: BattleView) -> None:
        """Call it before the view is drawn."""
        view.sheet = "tools" if self.tools else "question" if self.showing else None

    def draw(self, ui: Frame, view: BattleView) -> None:
        if self.tools:
            if view.watched is not None and view.watched != self._watched:
                self.tools.bench.choose(view.watched)
            self._watched = view.watched
            self.tools.draw(ui, view.sheet_room(ui))
        elif view.sheet:
            self.asking.draw(ui, view.sheet_room(ui))

    def actions(self) -> Actions:
        return (self.tools or self.asking).actions()
