"""Under each ship on a stage: what it is, and the working that matters there."""

from game.lessons.lesson import StageKind
from game.report import phrases
from game.rules.gunnery import split
from game.rules.stats import SquadronStats
from game.text import counted, spaced
from game.ui.common import explain
from game.ui.kit.canvas import Bounds
from game.ui.kit.controls import Frame
from game.ui.kit.theme import SIDES, TEXT
from game.ui.learn.lesson_stage import LessonStage
from game.ui.stage import status
from game.ui.stage.timeline import DRAIN


def _working(attacker: SquadronStats, victim: SquadronStats, side: int) -> str:
    weapon, rules = attacker.weapon, attacker.rules
    if weapon is None or attacker.design.size is None:
        return "unarmed" * (not side)
    if side:
        return f"{spaced(rules.weapons[weapon].stopped_by)} {explain.defence_working(victim, weapon)} of each"
    shots = split(attacker.design.weapons[weapon], rules.size_factor(attacker.design.size))
    return (
        f"{spaced(weapon)} {sum(shots)} ÷ {rules.size_factor(attacker.design.size)} "
        f"→ {counted(len(shots), 'shot')} of 0–{shots[0]}"
    )


def draw_captions(ui: Frame, box: Bounds, stage: LessonStage, kind: StageKind, veiled: bool) -> None:
    (x, y, width, _), timeline, time = box, stage.playback.timeline, stage.playback.time
    for side in (0, 1):
        left, squadrons = (
            x + side * (width - status.WIDTH),
            [each for each in timeline.before.squadrons if each.side == side],
        )
        stats, middle = timeline.before.stats[squadrons[0].id], left + status.WIDTH / 2
        if kind == "turns" and stage.scenario.is_duel:
            unit = timeline.unit(side, time)
            status.draw_hull(
                ui,
                (left, y + 8),
                stats,
                unit,
                SIDES[side],
                timeline.hull(side, time - DRAIN) if time < timeline.duration else unit.hull,
            )
            status.draw_disposition(ui, (left, y + 34), stats, unit, SIDES[side])
            continue
        title, words = f"{stats.design.size} hull" if kind == "volley" else stats.name, phrases.fit(stats.design)
        if kind == "volley":
            words = "" if veiled else _working(timeline.before.stats[0], timeline.before.stats[1], side)
        elif stage.scenario.units > 2:
            title += f": {sum(len(timeline.ships_left(each.id, time)) for each in squadrons)} left"
        ui.text(title.upper(), (middle, y + 12), 16, SIDES[side], "heading", "centre", status.WIDTH)
        size = 17 if ui.text_width(words, 17) <= status.WIDTH + 50 else 14
        ui.text(words, (middle, y + 37), size, TEXT, align="centre", room=status.WIDTH + 50)
