"""Scars, wrecks and fire, read from the pixels that the map's layers draw."""

from dataclasses import replace
from functools import cache
from itertools import combinations, pairwise

import numpy as np
import pygame
import pytest
from pygame import FRect, Vector2

from game.host.host import Host
from game.report.roster import Roster
from game.rules.looks import FACTIONS
from game.ui.art.hulls import hull_sprite
from game.ui.art.models import COLOURS, Model
from game.ui.art.scars import BREACHED, DYING, Harm, marks_of, scarred
from game.ui.art.shards import HEATS, Break, pieces_of
from game.ui.battle.session import Session
from game.ui.effects.beam import draw_beam
from game.ui.effects.mass_driver import draw_slugs
from game.ui.effects.missile import draw_missile
from game.ui.effects.tracer import WEAPONS, Tracers, draw_tracers
from game.ui.kit.controls import Controls, Frame
from game.ui.kit.layout import Box
from game.ui.kit.painter import Painter, blank
from game.ui.preferences import settings
from game.ui.stage.bridge import draw_bridge
from game.ui.stage.graveyard import SETTLES
from game.ui.stage.gunnery import FEW
from game.ui.stage.map import layers
from game.ui.stage.map.camera import Camera, Framing
from game.ui.stage.map.fire import draw_fire
from game.ui.stage.map.scene import Scene
from game.ui.stage.map.wounds import harm_of
from game.ui.stage.map.wrecks import draw_wrecks, points_of
from game.ui.stage.staged_turn import stage_opening, stage_turn
from game.ui.stage.timeline import Timeline
from tests.tabletop import CREW, Tabletop, attack, scenario, ship, speech, squadron

SIZE = 480, 270


def rgb(surface):
    return pygame.surfarray.array3d(surface).astype(int)


def model(faction, shape="medium"):
    return Model(faction, shape, COLOURS[faction])


@cache
def battle():
    """Its feed, and its first turns. A large hull is lost in the first, and small ones as it goes on."""
    fleets = [
        [squadron(ship("tiny", beam=9), 24), squadron(ship("tiny", missile=9), 24), squadron(ship("huge", beam=20))],
        [squadron(ship("large", beam=9), hull=1), squadron(ship("tiny", mass_driver=9), 50)],
    ]
    setup = scenario(*fleets, captains=("cadet", "cadet"))
    history = Host(replace(setup, turn_limit=5), 1).play_on().history
    playback = Session(Host(history.scenario, history.seed, history.inputs, replay=True), patient=True).playback
    turns = [playback.staged]
    for number in range(1, 6):
        playback.feed.prepare(number)
        turns.append(stage_turn(playback.feed, number, turns[-1], flown="move"))
    return playback.feed, turns


def scene_at(staged, time, open_order=False, unit=None, length=400):
    """Of the whole battle or, with a `unit`, of where that is as the turn's shots end."""
    ui, camera = Frame(blank(SIZE), Controls(), time), Camera()
    things = [(complex(*each.station), 500, 500) for each in staged.timeline.before.squadrons]
    camera.view = camera.framing(things, ui.whole, 9)
    if unit is not None:
        fight = staged.sortie.leg("fight")
        at = fight.at(1).position[list(fight.units).index(unit)]
        camera.view = Framing(at, length / staged.flight.length[unit], complex(*ui.whole.centre))
    return Scene(ui, camera, staged, time, FRect(ui.whole), in_a_room=open_order)


def picture(scene, *draws):
    for draw in draws:
        draw(scene)
    return rgb(scene.ui.surface)


def great_loss():
    return next(
        (staged, unit)
        for staged in battle()[1][1:]
        for unit in staged.effects.destroyed[:1]
        if staged.cast.sizes[staged.flight.squadron[unit]] == "large"
    )


def test_a_hull_is_whole_then_scorched_then_breached_below_a_half_and_dying_below_a_quarter():
    levels = [Harm.of(0, left).level for left in (1, 0.99, 0.5, 0.49, 0.25, 0.24)]
    assert levels == [0, 1, BREACHED - 1, BREACHED, DYING - 1, DYING]


@pytest.mark.parametrize("faction", FACTIONS)
def test_marks_lie_on_the_hull_and_stay_as_more_come(faction):
    look = model(faction)
    hull = hull_sprite(look, 100, 0)
    solid, changed = pygame.surfarray.array_alpha(hull), []
    for level in (1, 3, 6, 8):
        image = scarred(hull, look, 100, 0, Harm(level, 5))
        assert (pygame.surfarray.array_alpha(image) <= solid).all()
        changed.append((abs(rgb(image) - rgb(hull)).sum(axis=2) > 40) & (solid > 200))
    for fewer, more in pairwise(changed):
        assert fewer.any()
        assert (fewer & more).sum() > fewer.sum() * 0.85
    assert changed[-1].sum() > changed[0].sum() * 3
    assert all(solid[x + hull.width // 2, y + hull.height // 2] > 200 for x, y, _ in marks_of(look, 5))
    assert marks_of(look, 5) != marks_of(look, 6)


def test_a_ship_shows_its_harm_only_as_the_shots_land():
    staged = battle()[1][1]
    timeline = staged.timeline
    unit = next(each for each in staged.effects.harm if timeline.roster.side(each) == 0)
    times = timeline.beats["apply"].start, timeline.settles
    assert [harm_of(scene_at(staged, time), unit).level for time in times] == [0, staged.effects.harm[unit].level]


def test_a_ship_that_starts_damaged_is_scarred_before_the_first_turn():
    opening = battle()[1][0]
    unit = great_loss()[1]
    assert harm_of(scene_at(opening, 0), unit) == Harm.of(unit, 0.001)


@pytest.mark.parametrize(("shape", "count"), [("large", 2), ("medium", 5)])
def test_the_pieces_of_a_hull_make_it_up_and_then_part_and_darken(shape, count):
    how = Break(model("concord", shape), count == 2, 0, 0)
    whole, parted = pieces_of(how, 60, 0, 0, HEATS), pieces_of(how, 60, 0, 1, 0)
    area = pygame.mask.from_surface(hull_sprite(how.model, 60, 0)).count()
    assert len(whole) == count
    assert sum(pygame.mask.from_surface(image).count() for image, _ in whole) == pytest.approx(area, rel=0.12)
    for (hot, near), (cold, far) in zip(whole, parted, strict=True):
        assert abs(far) > abs(near) + 3
        assert rgb(cold).max() < rgb(hot).max() * 0.6


@pytest.mark.parametrize("open_order", [False, True])
def test_a_wreck_starts_where_its_ship_was_and_never_jumps_as_a_turn_ends(open_order):
    turns = battle()[1][1:]
    for staged in turns:
        scene = scene_at(staged, staged.timeline.beats["apply"].end, open_order)
        wrecks = staged.effects.graveyard.at(scene.time, scene.open_order)
        ships = scene.fight.points[scene.fight.rows[wrecks.units[wrecks.fresh]]]
        assert points_of(scene, wrecks)[wrecks.fresh] == pytest.approx(ships)
    for staged, following in pairwise(turns):
        ending, starting = scene_at(staged, staged.timeline.duration, open_order), scene_at(following, 0, open_order)
        starting.camera.view = ending.camera.view
        starting.ui.clock, starting.lengths = ending.ui.clock, ending.lengths
        last, first = picture(ending, draw_wrecks), picture(starting, draw_wrecks)
        assert last.any()
        assert abs(last - first).sum() < last.sum() * 0.02


def test_every_wreck_stays_and_seeking_finds_it_where_playing_left_it():
    feed, turns = battle()
    played, board = turns[-1], turns[-1].timeline.before
    sought = stage_turn(feed, 5, stage_opening(feed, played.timeline.roster))
    seen, found = (each.effects.graveyard.at(0.1) for each in (played, sought))
    dead = [unit.id for each in board.squadrons for unit in each.lost if unit.fate == "destroyed"]
    settled = seen.ages >= SETTLES
    assert sorted(seen.units) == sorted(dead)
    assert list(seen.units) == list(found.units)
    assert settled.any()
    assert seen.places[settled] == pytest.approx(found.places[settled])
    assert seen.headings == pytest.approx(found.headings)


def test_a_crowd_s_fire_fills_its_beat_and_is_the_same_when_drawn_again():
    staged = battle()[1][1]
    start, end = staged.timeline.beats["apply"].start + 0.3, staged.timeline.settles
    assert staged.effects.gunnery.busiest > FEW
    frames = [picture(scene_at(staged, time), draw_fire) for time in (*np.linspace(start, end, 5), start)]
    assert all((frame.max(axis=2) > 60).sum() > 150 for frame in frames)
    assert (frames[0] == frames[-1]).all()


def near_shot(faction, weapon, colour):
    paint, start, end = Painter(blank(SIZE)), Vector2(40, 130), Vector2(440, 130)
    paint.scale = 1
    if weapon == "beam":
        draw_beam(paint, start, end, colour, 16, 1, faction, 0.1)
    elif weapon == "mass_driver":
        draw_slugs(paint, start, end, 0.8, 1, colour, faction)
    else:
        draw_missile(paint, start, end, 0.8, colour, 30, faction=faction)
    return rgb(paint.surface)


def far_shot(faction, weapon, colour):
    surface, age = blank(SIZE), 0.05 if weapon == "beam" else -0.1
    shot = 40 + 130j, 440 + 130j, age, 0.5, 0, FACTIONS.index(faction), WEAPONS.index(weapon), 0, 1, 1.0
    draw_tracers(surface, Tracers(*(np.array([each]) for each in shot)), (colour,), 0)
    return rgb(surface)


@pytest.mark.parametrize("shot", [near_shot, far_shot])
def test_each_faction_has_its_own_fire_and_the_weapons_keep_their_line_styles(shot):
    for weapon in WEAPONS:
        pictures = [shot(faction, weapon, (60, 255, 60)) for faction in FACTIONS]
        assert all((first != second).any() for first, second in combinations(pictures, 2))
        for each in pictures:
            lit = each.max(axis=2) > 40
            columns, rows = np.flatnonzero(lit.any(axis=1)), np.flatnonzero(lit.any(axis=0))
            assert each[..., 1].sum() > each[..., 0].sum()
            if weapon == "beam":
                assert lit[70:410, 130].all()
            elif weapon == "mass_driver":
                assert np.ptp(columns) < 160
                assert abs(rows - 130).max() < 20
            else:
                assert abs(rows - 130).max() > 20


@pytest.mark.parametrize("end", [(430, 60), (200, 260), (-9000, 4000), (240, -50), (370, 265)])
def test_a_beam_is_unbroken_at_any_angle_and_length(end):
    paint, start = Painter(blank(SIZE)), Vector2(240, 135)
    paint.scale = 1
    draw_beam(paint, start, Vector2(end), (0, 0, 255), 12, 1)
    way, light = (Vector2(end) - start).normalize(), rgb(paint.surface)
    assert all(light[round(at.x), round(at.y), 2] > 200 for at in (start + way * step for step in range(2, 125)))


@pytest.mark.parametrize("close", [False, True])
def test_reduced_flashing_leaves_no_white_fire_and_no_flicker_in_a_great_hull_s_last_turn(monkeypatch, close):
    staged, unit = great_loss()
    beat = staged.timeline.beats["apply"]

    def frames(times):
        for time in times:
            scene = scene_at(staged, time, unit=unit if close else None)
            yield picture(scene, layers.draw_fighting).astype(np.int16)

    def white(frame):
        return (frame.min(axis=2) > 225).sum()

    assert white(*frames([beat.end + 0.2])) > 20
    monkeypatch.setattr(settings, "flashes", False)
    calm = list(frames(np.arange(beat.end - 1.2, beat.end + 0.8, 1 / 10)))
    assert max(map(white, calm)) <= 5
    assert calm[0].any()
    assert max((abs(later - earlier).max(axis=2) > 50).mean() for earlier, later in pairwise(calm)) < 0.03


@pytest.mark.parametrize(("damage", "alert"), [(0, False), (1, True)])
def test_a_bridge_goes_to_red_alert_as_its_crew_falls_below_half_disposition(monkeypatch, damage, alert):
    pygame.font.init()
    full = Tabletop(rules=CREW).second.disposition
    table = Tabletop(None, squadron(disposition=-(-full // 2)), rules=CREW)
    turn = table.play(attack(damage), speech()).turn
    timeline, controls, written = Timeline(turn, Roster(turn.before.board), True), Controls(), []
    monkeypatch.setattr(Painter, "write", lambda *arguments: written.append(arguments[-1]))
    for time, expected in ((timeline.settles - 0.01, False), (timeline.settles, alert)):
        draw_bridge(Frame(blank((1600, 900)), controls, 0), Box(0, 0, 380, 284), timeline, time, 1)
        assert ("RED ALERT" in written) == expected
