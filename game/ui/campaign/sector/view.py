"""The picture at the head of a place's panel: the enemy's ships and their rival, or a glimpse of the place."""

from functools import partial

from pygame import Vector2

from game.campaign.run import Run
from game.campaign.scouting import Scouting
from game.rules.scenario import Scenario
from game.ui.art.models import COLOURS, model_of
from game.ui.art.scenery.easel import Sitting
from game.ui.art.scenery.subjects import paint_subject
from game.ui.art.ship import Ship, draw_ship
from game.ui.campaign.parts.sittings import stock_model
from game.ui.campaign.sector.marks import Mark
from game.ui.common.badges import badge
from game.ui.common.faces import rival_face, ship_model
from game.ui.common.portrait import Face, draw_portrait
from game.ui.common.scenery import draw_scenery
from game.ui.effects.light import glow
from game.ui.kit.controls import Frame
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Space
from game.ui.kit.theme import EDGE, FAINT, SPACE

SUBJECTS = {"dock": "station", "distress": "beacon", "unknown": "rift", "gate": "gate"}
LENGTHS = {"tiny": 0.3, "small": 0.5, "medium": 0.72, "large": 0.9, "huge": 1.0}
"""As shares of the largest that there is room for."""
FORMATION = (-0.08, 0), (0.27, -0.28), (0.27, 0.28), (-0.36, -0.33), (-0.36, 0.33), (0.42, 0), (0.05, -0.4), (0.05, 0.4)
"""Shares of the picture from its middle, for the largest ship first."""
KEEPER, RINGS = 92, (0.3, 0.42)


def draw_view(ui: Frame, run: Run, mark: Mark, known: Scouting, box: Box) -> None:
    fight = known.fight
    if not fight or fight.kind == "landing":
        _draw_glimpse(ui, run, mark, box)
        if known.quote:
            dock = run.region.docks[mark.place.dock]
            corner = box.inset(Space.GAP).placed(KEEPER, KEEPER, "right", "bottom")
            draw_portrait(ui, corner, Face(dock.face, faction=dock.faction))
    elif not known.scenario:
        _draw_contact(ui, mark, box)
    elif fight.rival:
        ships, face = box.columns(FILL, min(box.height, box.width / 2), gap=Space.GAP)
        _draw_enemies(ui, known.scenario, ships)
        draw_portrait(ui, face, rival_face(run.book.rivals[fight.rival]))
    else:
        _draw_enemies(ui, known.scenario, box)


def _draw_glimpse(ui: Frame, run: Run, mark: Mark, box: Box) -> None:
    sector = run.region
    other = stock_model(sector.faction, "medium")
    landing = run.book.landings[mark.place.key] if mark.place.kind == "landing" else None
    subject, light = (landing.ground, landing.light) if landing else (SUBJECTS[mark.place.kind], sector.light)
    sitting = Sitting(subject, light, run.sector, other, ship_model(run, run.flagship))
    ui.stand_ins += draw_scenery(ui, box, ("glimpse", sitting), partial(paint_subject, sitting, (0, 0, 1, 1))) < 1
    ui.box(box, None, EDGE, 1)


def _draw_contact(ui: Frame, mark: Mark, box: Box) -> None:
    """A blip on a scope, for an enemy that is out of sight."""
    ui.fill(box, SPACE)
    with ui.clipped(box):
        ui.line(box.anchor("left"), box.anchor("right"), EDGE)
        ui.line((box.centre_x, box.y), (box.centre_x, box.bottom), EDGE)
        for ring in RINGS:
            ui.circle(box.centre, round(box.height * ring), FAINT if ring == RINGS[-1] else EDGE, 1)
        glow(ui, box.centre, box.height * 0.6, mark.colour, 0.5)
    badge(ui, box.centre, "rival" if mark.glyph == "gate" else mark.glyph, mark.colour, round(box.height * 0.17))
    ui.box(box, None, EDGE, 1)


def _draw_enemies(ui: Frame, scenario: Scenario, box: Box) -> None:
    side, colour = scenario.sides[1], COLOURS[scenario.sides[1].look]
    models = [
        model_of(scenario.rules, each.design, side.look, colour) for each in side.squadrons for _ in range(each.count)
    ]
    shares = {each: LENGTHS.get(each.shape, LENGTHS["medium"]) for each in models}
    models.sort(key=shares.__getitem__, reverse=True)
    longest = min(box.width * (0.8 if len(models) == 1 else 0.62), box.height * 0.95)
    with ui.clipped(box):
        glow(ui, box.centre, min(box.width, box.height) * 0.7, colour, 0.35)
        for number, (model, (x, y)) in reversed(list(enumerate(zip(models, FORMATION, strict=False)))):
            at = box.centre + Vector2(x * box.width, y * box.height)
            length = longest * shares[model] ** 0.5 if number == 0 else longest * min(0.5, shares[model] * 0.9)
            draw_ship(ui, Ship(model, at, 180, round(length), throttle=0.1))
