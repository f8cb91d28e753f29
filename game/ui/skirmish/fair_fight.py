"""What is up while a fair fight is being found: the pair on trial, and how far the search has come."""

from collections.abc import Callable, Iterator

from game.skirmish.fair import Fair, Trial
from game.ui.art.facing_sides import draw_facing_sides
from game.ui.kit.background import BackgroundJob
from game.ui.kit.controls import Frame
from game.ui.kit.input import BACK, CONFIRM, Actions
from game.ui.kit.layout import FILL
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.navigator import Overlays
from game.ui.kit.overlay_panel import overlay_panel
from game.ui.kit.screen import Overlay
from game.ui.kit.theme import MUTED, PLAYER, SPACE, TEXT
from game.ui.kit.widgets import button, section_bar

SIZE = 760, 480
BAR, BAR_SECTIONS, CANCEL_BUTTON, TAKE_BUTTON = 12, 24, 120, 220
SHOWN_FOR = 0.6
"""The fewest seconds for which a pair is pictured, so that the picture does not flicker."""


class FairFightDialog(Overlay):
    """It closes itself and hands over the fight, once there is one. Closing it sooner stops the trials."""

    def __init__(self, window: Overlays, trials: Iterator[Trial | Fair], take: Callable[[Fair], object]) -> None:
        self.window, self.take = window, take
        self.job = BackgroundJob(trials)
        self.trial: Trial | None = None
        self._pictured: Trial | None = None
        self._pictured_for = 0.0

    def update(self, seconds: float) -> None:
        self._pictured_for += seconds
        if isinstance(latest := self.job.latest, Fair):
            self._finish(latest)
        elif latest:
            self.trial = latest
            if not self._pictured or self._pictured_for >= SHOWN_FOR:
                self._pictured, self._pictured_for = latest, 0

    def _finish(self, fair: Fair) -> None:
        self.window.close()
        self.take(fair)

    def _cut_short(self) -> None:
        if self.trial and self.trial.best:
            self._finish(self.trial.best)

    def actions(self) -> Actions:
        return {CONFIRM: self._cut_short}

    def leave(self) -> None:
        self.job.stop()

    def draw(self, ui: Frame) -> None:
        ui.modal()
        inside, trial = overlay_panel(ui, *SIZE).inset(Space.WIDE), self.trial
        title, stage, bar, foot = inside.rows(Height.ROW, FILL, BAR, Height.LARGE_BUTTON, gap=Space.MARGIN)
        share = trial.fought / trial.of if trial else 0
        ui.label("FINDING A FAIR FIGHT", title, Type.SUBTITLE, TEXT, "heading")
        ui.label(f"{share:.0%}", title, Type.SUBTITLE, PLAYER, "heading", "right")
        ui.fill(stage, SPACE)
        if self._pictured:
            draw_facing_sides(ui, stage.inset(Space.GAP), self._pictured.scenario, 0)
        section_bar(ui, bar, BAR_SECTIONS, share, PLAYER)
        words, take, cancel = foot.columns(FILL, TAKE_BUTTON, CANCEL_BUTTON, gap=Space.GAP)
        count, note = words.equal_rows(2, gap=0)
        progress = f"Trial battle {trial.fought:,} of {trial.of:,}" if trial else "Drawing up fleets"
        ui.label(progress, count, Type.LARGE, TEXT, "strong")
        if trial:
            ui.label(f"{trial.pairs} pairs are still in. The most even is kept.", note, colour=MUTED)
        waiting = not (trial and trial.best)
        button(ui, "best so far", take, "Take the best so far", self._cut_short, muted=waiting, hotkey=CONFIRM)
        button(ui, "cancel", cancel, "Cancel", self.window.close, hotkey=BACK)
