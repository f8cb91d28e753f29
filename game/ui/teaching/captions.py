"""Under each ship on a stage: what it is, and the working that matters there."""

from game.lessons.lesson import StageKind
from game.report import phrases
from game.rules.force import Force
from game.rules.gunnery import split
from game.text import counted, spaced
from game.ui import explain
from game.ui.art.canvas import Box
from game.ui.controls import Frame
from game.ui.panels import status
from game.ui.playback.timeline import DRAIN
from game.ui.teaching.stage import Stage
from game.ui.theme import SIDES, TEXT


def _working(attacker: Force, victim: Force, side: int) -> str:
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


def draw_captions(ui: Frame, box: Box, stage: Stage, kind: StageKind, veiled: bool) -> None:
    (x, y, width, _), timeline, time = box, stage.session.timeline, stage.session.time
    for side in (0, 1):
        left, squadrons = (
            x + side * (width - status.WIDTH),
            [each for each in timeline.before.squadrons if each.side == side],
        )
        force, middle = timeline.before.forces[squadrons[0].id], left + status.WIDTH / 2
        if kind == "turns" and stage.scenario.is_duel:
            unit = timeline.unit(side, time)
            status.draw_hull(
                ui,
                (left, y + 8),
                force,
                unit,
                SIDES[side],
                timeline.hull(side, time - DRAIN) if time < timeline.duration else unit.hull,
            )
            status.draw_disposition(ui, (left, y + 34), force, unit, SIDES[side])
            continue
        title, words = f"{force.design.size} hull" if kind == "volley" else force.name, phrases.fit(force.design)
        if kind == "volley":
            words = "" if veiled else _working(timeline.before.forces[0], timeline.before.forces[1], side)
        elif stage.scenario.units > 2:
            title += f": {sum(len(timeline.ships_left(each.id, time)) for each in squadrons)} left"
        ui.text(title.upper(), (middle, y + 12), 16, SIDES[side], "heading", "centre", status.WIDTH)
        size = 17 if ui.text_width(words, 17) <= status.WIDTH + 50 else 14
        ui.text(words, (middle, y + 37), size, TEXT, align="centre", room=status.WIDTH + 50)
