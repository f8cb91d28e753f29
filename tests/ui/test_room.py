from dataclasses import replace
from functools import cache
from itertools import pairwise

import numpy as np
import pygame
import pytest

from game.bench.frames import armada
from game.content.as_data import scenario_data, scenario_from_data
from game.content.loading import load_scenario
from game.errors import UserError
from game.host.host import Host
from game.host.match import unattended
from game.report.tug import balance
from game.rules.looks import SIZES
from game.ui import keys
from game.ui.art.models import COLOURS, colours_of
from game.ui.battle.room import bands, headline
from game.ui.battle.room.score import percentages, score_at
from game.ui.battle.room.view import READING, RoomView
from game.ui.battle.session import Session
from game.ui.kit.controls import Controls, Frame
from game.ui.kit.layout import Box
from game.ui.kit.painter import blank
from game.ui.stage.map import layers
from game.ui.stage.map.camera import Camera
from game.ui.stage.map.cameraman import Cameraman
from game.ui.stage.map.director import Lens, inset_bridge, shots_of, subjects_of
from game.ui.stage.map.scene import Scene
from game.ui.stage.playback import worker

STAGE, INSET = Box(16, 100, 1248, 520), Box(900, 400, 360, 300)
TWO_SIDES = """
backdrop: {}
sides:
  - {{look: {}, squadrons: [{{ship: lancer}}, {{ship: {{size: tiny, look: Guild}}}}]}}
  - {{look: {}, squadrons: [{{ship: talon}}]}}
"""


def session_of(name, seed=3, **options):
    return Session(Host(unattended(load_scenario(name)), seed), **options)


@cache
def turns_of(name, most=9):
    session, staged = session_of(name, patient=True), []
    while len(staged) < most and not session.playback.over:
        session.playback.skip()
        session.update(0)
        if session.playback.timeline.number > len(staged):
            staged.append(session.playback.staged)
    return staged


def scene_of(staged, time, framing, open_order=True, ui=None):
    camera = Camera()
    camera.follow(framing)
    ui = ui or Frame(blank((1600, 900)), Controls())
    return Scene(ui, camera, staged, time, pygame.FRect(STAGE), in_a_room=open_order)


@pytest.mark.parametrize("open_order", [True, False])
@pytest.mark.parametrize("name", ["picket-line", "the-chase"])
def test_the_director_keeps_what_a_caption_is_about_on_the_stage_and_from_under_the_inset(name, open_order):
    ui, last, insets, zooms = Frame(blank((1600, 900)), Controls()), None, 0, set()
    for staged in turns_of(name):
        shots = shots_of(staged, Lens(STAGE, (), INSET, open_order), last)
        for time in np.linspace(0, staged.timeline.duration, 12):
            last = [shot.framing for shot in shots if shot.start <= time][-1]
            scene, inset = scene_of(staged, time, last, open_order, ui), inset_bridge(staged, time) is not None
            for squadron in subjects_of(staged, staged.caption_at(time)):
                for unit in staged.timeline.ships_left(squadron, time):
                    at = scene.ship(unit.id).at
                    assert pygame.FRect(STAGE).collidepoint(at)
                    assert not (inset and pygame.FRect(INSET).collidepoint(at))
                    insets += inset
            zooms.add(last.zoom)
    assert insets
    assert max(zooms) > 1.2 * min(zooms)


def test_ships_in_open_order_do_not_jump_between_legs_or_turns():
    turns, ui = turns_of("picket-line"), Frame(blank((1600, 900)), Controls())
    framing = shots_of(turns[0], Lens(STAGE, open_order=True))[0].framing
    moments = [((old, old.timeline.duration), (new, 0)) for old, new in pairwise(turns)]
    for staged in turns:
        beats = staged.timeline.beats
        moments += [((staged, at - 1e-4), (staged, at + 1e-4)) for at in (beats["apply"].end, beats["move"].start)]
    assert any(staged.timeline.anyone_moves for staged in turns)
    for first, second in moments:
        before, after = (scene_of(*moment, framing, ui=ui) for moment in (first, second))
        both = np.intersect1d(before.leg.units, after.leg.units)
        assert abs(before.points[before.rows[both]] - after.points[after.rows[both]]).max() < 2


def test_the_armadas_sizes_are_told_apart_and_its_great_hulls_keep_apart():
    staged = session_of("armada").playback.staged
    order, firsts = staged.cast.open_order, [staged.cast.sizes.index(size) for size in SIZES]
    flown = staged.flight.length[[staged.timeline.before.stats[each].units.start for each in firsts]]
    for lengths in (np.take(order.lengths, firsts), flown):
        assert (lengths[1:] >= 1.29 * lengths[:-1]).all()
    board, (one, other) = staged.timeline.before, [n for n, size in enumerate(staged.cast.sizes) if size == "huge"][:2]
    squadrons = list(board.squadrons)
    squadrons[one], squadrons[other] = (squadrons[n]._replace(station=(x, 9000)) for n, x in ((one, 0), (other, 600)))
    aside = order.aside(board._replace(squadrons=tuple(squadrons)))
    assert abs(600 + aside[other] - aside[one]) > 0.9 * order.lengths[one]


def test_a_front_line_is_exactly_its_bands_limit_from_the_nearest_enemy():
    stations = (300 + 300j, 200 + 420j), (600 + 200j, 640 + 330j, 560 + 480j)
    fronts = bands.fronts(stations, (240, 400), 1280 + 720j)
    assert {(front.side, front.ring) for front in fronts} == {(0, 0), (0, 1), (1, 0), (1, 1)}
    for front in fronts:
        nearest = abs(np.array(front.points)[:, None] - stations[1 - front.side]).min(axis=1)
        assert nearest == pytest.approx([(240, 400)[front.ring]] * len(nearest), abs=2)


def test_the_rope_moves_only_as_shots_land_and_ends_at_the_balance():
    turns = turns_of("giant-and-swarm", 100)
    for timeline in (each.timeline for each in turns):
        assert score_at(timeline, timeline.beats["apply"].start).share == balance(timeline.before)
        assert score_at(timeline, timeline.duration).share == pytest.approx(balance(timeline.after))
    assert percentages(score_at(timeline, timeline.duration).share) in ((100, 0), (0, 100))
    assert [percentages(share) for share in (0.001, 0.615, 0.999)] == [(1, 99), (62, 38), (99, 1)]


def test_every_caption_stands_long_enough_to_be_read():
    session = session_of("picket-line", patient=True)
    view, stood = RoomView(session), {}
    while session.playback.timeline.number < 4:
        view.update(0.05)
        told = session.playback.timeline.number, view.caption()
        stood[told] = stood.get(told, 0) + 0.05
    assert min(seconds for (turn, _), seconds in stood.items() if 1 <= turn < 4) >= READING - 0.3


def test_getting_turns_ready_ahead_shows_the_same_battle():
    session, ahead, shown = session_of("picket-line"), 0, {}
    while session.playback.timeline.number < 4:
        session.update(0.1)
        worker.submit(int).result()
        ahead += session.playback.following is not None
        shown[session.playback.timeline.number] = session.playback.staged
    assert ahead
    for staged in turns_of("picket-line")[:4]:
        early = shown[staged.timeline.number]
        assert (early.timeline.turn.events, early.story) == (staged.timeline.turn.events, staged.story)
        assert np.allclose(early.leg_at(0)[0].frames[0].position, staged.leg_at(0)[0].frames[0].position)


def test_a_backcloth_is_what_would_have_been_drawn_afresh():
    session = Session(Host(armada("tactical"), 1))
    camera, pictures = Camera(), []
    cameraman = Cameraman(session.playback, camera)
    cameraman.aim(Lens(STAGE))
    for draw in (cameraman.draw_beneath, layers.draw_beneath):
        ui = Frame(blank((640, 360)), Controls())
        draw(Scene(ui, camera, session.playback.staged, 0, pygame.FRect(STAGE)))
        pictures.append(pygame.image.tobytes(ui.surface, "RGB"))
    assert session.host.scenario.zones
    assert pictures[0] == pictures[1]


@pytest.mark.parametrize(
    ("looks", "colours"),
    [
        (("choir", "guild"), ("choir", "guild")),
        (("reavers", ""), ("reavers", "concord")),
        (("", "concord"), ("reavers", "concord")),
        (("choir", "choir"), ("choir", "reavers")),
        (("reavers", "reavers"), ("reavers", "concord")),
    ],
)
def test_the_sides_never_share_a_colour(looks, colours):
    sides = [replace(side, look=look) for side, look in zip(load_scenario("picket-line").sides, looks, strict=True)]
    assert colours_of(sides) == tuple(COLOURS[each] for each in colours)


def test_looks_are_read_kept_in_records_and_change_no_outcome(write):
    scenario = load_scenario(str(write(TWO_SIDES.format("Ice", "CHOIR", "reavers"))))
    host = Host(scenario, 1)
    assert [stats.faction for stats in host.board.stats] == ["choir", "guild", "reavers"]
    assert scenario_from_data(scenario_data(scenario), "record") == scenario
    assert scenario.backdrop == "ice"
    other = Host(load_scenario(str(write(TWO_SIDES.format("dawn", "guild", "concord")))), 1)
    assert host.play_on().board.squadrons == other.play_on().board.squadrons
    with pytest.raises(UserError, match=r"file.yaml:3.*look.*choir"):
        load_scenario(str(write(TWO_SIDES.format("ice", "chior", "guild"))))


def test_the_room_shows_the_sides_the_score_the_bands_and_a_caption_and_has_no_controls(game):
    game.battle("grain-run").press(keys.SWITCH_VIEW.usual_key)
    game.until(lambda: game.playback.timeline.number)
    caption = game.playback.staged.story[0].caption
    share = percentages(balance(game.playback.timeline.before))
    for words in ("CONCORD", "REAVERS", f"{share[0]}%", f"{share[1]}%", "CLOSE", "MEDIUM", "FAR", caption.sentence):
        assert words in game.text
    assert not [zone.key for zone in game.window.controls.zones if zone.press or zone.tip]


def test_a_duel_has_a_brighter_sky_in_a_room_than_under_the_players_panels():
    staged = turns_of("hammer-and-anvil", 1)[0]

    def brightness(in_a_room):
        scene = scene_of(staged, 0, Camera().view, in_a_room)
        layers.draw_sky(scene.ui, scene)
        return sum(pygame.transform.average_color(scene.ui.surface)[:3])

    assert brightness(True) > brightness(False)


def test_a_captions_width_gives_no_warning_that_a_console_will_blow(game, monkeypatch):
    drawn, widths = [], {}
    monkeypatch.setattr(headline, "draw_headline", lambda _, box, __: drawn.append(box.width))
    game.battle(unattended(load_scenario("picket-line"))).press(keys.SWITCH_VIEW.usual_key)
    while len(widths) < 2 and not game.playback.over:
        staged = game.press("n").playback.staged
        if staged.story[1:] and staged.story[1].start < staged.timeline.beats["saves"].start:
            game.playback.time = staged.story[1].start
            game.frame(0)
            widths[inset_bridge(staged, staged.timeline.duration) is not None] = drawn[-1]
    assert widths[True] == widths[False]
