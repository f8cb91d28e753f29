"""How the design on the slip fares against an opponent: volley for volley, and in trial battles."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from game.rules.gunnery import mean_damage
from game.rules.stats import SquadronStats
from game.rules.terms import Band
from game.skirmish import matchup
from game.text import counted
from game.ui.kit.controls import Frame
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import MUTED, PLAYER, TEXT
from game.ui.kit.widgets import heading, section_bar, titled_panel
from game.ui.shipyard.sheet import draw_fact

Fares = dict[Band, tuple[float, int]]
"""From each opening range: the design's score, and over how many battles."""
TITLE_COLUMN, BAND_COLUMN, PERCENT_COLUMN = 68, 136, 48
WINS_ROW, WINS_BAR = 30, 14


@dataclass(frozen=True)
class Versus:
    own: SquadronStats
    enemy: SquadronStats
    sides: str
    """Who fights whom in the trial battles."""
    low: bool
    """Whether height is scarce."""

    def height(self, ui: Frame, width: float) -> float:
        parts = [part for part in self._parts(ui, width - 2 * Space.MARGIN) if part]
        return sum(parts) + self._gap * (len(parts) - 1) + 2 * Space.GUTTER

    def draw(self, ui: Frame, box: Box, known: Fares, draw_choice: Callable[[Box], object]) -> None:
        """`draw_choice` is given the room beside the title, for choosing the opponent."""
        inside = titled_panel(ui, box)
        head, volleys, wins, note = inside.rows(*self._parts(ui, inside.width), gap=self._gap)
        title, choice = head.columns(TITLE_COLUMN, FILL)
        heading(ui, "Against", title.anchor("left"), ui.sides[1])
        draw_choice(choice)
        for (name, attacker, victim), row in zip(self._volleys(), volleys.stack(Height.LINE), strict=False):
            draw_fact(ui, row, (name, _damage(attacker, victim)), Type.CONTROL)
        if known:
            for (band, (score, _)), row in zip(known.items(), wins.equal_rows(len(known), gap=0), strict=True):
                _draw_wins(ui, row, band, score)
            ui.prose(self._note(min(battles for _, battles in known.values())), note, Type.SMALL, MUTED)

    @property
    def _gap(self) -> float:
        return Space.TIGHT if self.low else Space.GAP

    def _parts(self, ui: Frame, width: float) -> list[float]:
        """The heights of the title, the volleys, the wins and the note."""
        return [
            Height.SMALL_BUTTON,
            len(self._volleys()) * Height.LINE,
            len(self.own.rules.bands) * (Height.LINE if self.low else WINS_ROW),
            ui.prose_height(self._note(matchup.BATTLES), width, Type.SMALL),
        ]

    def _volleys(self) -> list[tuple[str, SquadronStats, SquadronStats]]:
        both = ("Your volley", self.own, self.enemy), ("Their volley", self.enemy, self.own)
        return [
            (name, attacker, victim) for name, attacker, victim in both if victim.rules.volleys and victim.full_hull
        ]

    def _note(self, battles: int) -> str:
        return (
            f"{self.sides}, at about equal cost. {counted(battles, 'battle')} from each range between {matchup.JUDGE}s."
        )


def _damage(attacker: SquadronStats, victim: SquadronStats) -> str:
    damage = mean_damage(attacker.volley(victim))
    kills = f" · {math.ceil(victim.full_hull / damage):,} to destroy" if damage else ""
    return f"{damage:,.1f} damage{kills}"


def _draw_wins(ui: Frame, row: Box, band: Band, score: float) -> None:
    name, bar, percent = row.columns(BAND_COLUMN, FILL, PERCENT_COLUMN, gap=Space.GAP)
    words = f"Wins from {band.title()}"
    ui.label(words if ui.text_width(words, Type.CONTROL) <= name.width else band.title(), name, Type.CONTROL, MUTED)
    section_bar(ui, bar.placed(height=WINS_BAR), 2, score, PLAYER)
    ui.label(f"{score:.0%}", percent, Type.LARGE, TEXT, "heading", "right")
