"""The ground, the plates and the tactical events, as the map shows them."""

import cmath
from dataclasses import replace
from itertools import combinations

import pygame
import pytest
from pygame import FRect

from game.host.feed import Feed
from game.host.host import Host
from game.host.seats import WATCHER
from game.rules import events as ev
from game.rules.modifiers import Modifier
from game.rules.ranges import band_between
from game.ui.art.dice import draw_blank_die
from game.ui.kit.controls import Controls, Frame
from game.ui.kit.layout import Box
from game.ui.kit.painter import Painter, blank
from game.ui.kit.theme import PLAYER
from game.ui.sound.catalogue import EFFECTS
from game.ui.stage.map import layers, rings
from game.ui.stage.map.camera import Camera
from game.ui.stage.map.chart import draw_chart
from game.ui.stage.map.fleet_labels import Labels
from game.ui.stage.map.framings import frame_duel, frame_fleet
from game.ui.stage.map.scene import Scene
from game.ui.stage.playback import Playback
from game.ui.stage.sound_cues import cues
from game.ui.stage.strength import strength_of
from tests.ui.scenes.duels import show
from tests.ui.scenes.terrain import TACTICAL, passage, round_the_moon, turn_with

SIZE = 1600, 900
ARENA = Box(0, 0, *SIZE)


def turns_of(scenario, count):
    """The opening, and then each turn, staged."""
    playback = Playback(Feed(Host(replace(scenario, turn_limit=count + 3), 3).play_on(), WATCHER), patient=True)
    staged = [playback.staged]
    for number in range(1, count + 1):
        playback.seek(number)
        playback.update(0)
        staged.append(playback.staged)
    return staged


@pytest.fixture(scope="module")
def fleet():
    return turns_of(passage(), 3)


class Reader(Frame):
    def __init__(self):
        super().__init__(blank(SIZE), Controls())
        self.written = []

    def write(self, image, left, top, words):
        self.written.append((" ".join(words.split()), image.get_rect(topleft=(left, top))))
        super().write(image, left, top, words)


def drawn(staged, time):
    """The scene, its labels, its plates, and all its words."""
    camera, ui = Camera(), Reader()
    stage = ARENA.inset(60)
    duel = staged.timeline.duel
    camera.follow(frame_duel(camera, staged, time, {}, stage) if duel else frame_fleet(camera, staged, time, {}, stage))
    scene = Scene(ui, camera, staged, time, FRect(ARENA))
    layers.draw_beneath(scene)
    layers.draw_units(scene)
    layers.draw_fighting(scene)
    labels = Labels(scene, [])
    plates = layers.draw_labels(labels)
    return scene, labels, plates, " | ".join(words for words, _ in ui.written)


def first_with(turns, kind):
    return next(staged for staged in turns if staged.timeline.all(kind))


def test_the_opening_view_names_every_zone_goal_and_squadron_that_is_there(fleet):
    scene, _, plates, text = drawn(fleet[0], 0)
    for words in ("DUST beams −", "ASTEROIDS", "GRAVITY WELL", "ION STORM", "MOON blocks fire", "GATE Convoy's goal"):
        assert words in text
    assert all(words in text for words in ("BEACON hold for 5 turns", "LANCER ×3", "PROTECT", "DESTROY"))
    assert "WOLVES" not in text
    assert set(plates) == {each.id for each in scene.board.squadrons if each.units}
    assert not any(first.colliderect(second) for (_, first), (_, second) in combinations(scene.ui.written, 2))
    assert [scene.model_of(scene.board.stats[number].units[0]).shape for number in (4, 8)] == ["freighter", "station"]


def test_an_arrival_is_announced_on_the_map_and_drawn_only_once_it_comes(fleet):
    assert "WOLVES ×4 due for turn 3" in drawn(fleet[1], fleet[1].timeline.duration)[3]
    staged = first_with(fleet, ev.SquadronArrived)
    news, wolf = staged.timeline.beats["news"], staged.timeline.arriving[0]
    assert not drawn(staged, news.start - 0.01)[0].has(wolf)
    scene, _, plates, text = drawn(staged, news.start + 0.5)
    assert scene.has(wolf)
    assert 9 in plates
    assert "Wolves · arrives" in text
    assert "due for" not in text


def test_a_squadron_that_withdraws_is_shown_until_it_jumps_and_never_after(fleet):
    going = first_with(fleet, ev.Withdrawing)
    assert "1 more turn to get away" in drawn(going, going.timeline.beats["news"].start)[3]
    gone = first_with(fleet, ev.SquadronWithdrew)
    start = gone.timeline.beats["news"].start
    assert "SHRIKE ×" in drawn(gone, start - 0.01)[3]
    assert "Shrike · has withdrawn" in drawn(gone, start + 0.4)[3]
    assert "SHRIKE" not in drawn(gone, gone.timeline.duration)[3].upper()


def test_storms_blocked_fire_short_moves_and_objectives_are_told_and_heard(fleet):
    for kind, words, sound in (
        (ev.ZoneShook, "Ion storm · 1 shake", "storm"),
        (ev.AttackBlocked, "Attack lost · no line of fire", "blocked"),
        (ev.ObjectiveChanged, "Reavers · Hold the beacon: 1 of 5 turns", "objective"),
        (ev.RouteFlown, "CONVOY", "thrust"),
    ):
        timeline = (staged := first_with(fleet, kind)).timeline
        assert words in drawn(staged, timeline.time_of(timeline.all(kind)[0]) + 0.05)[3]
        assert sound in {cue.name for cue in cues(timeline)} <= set(EFFECTS)
    short = next(staged for staged in fleet if staged.timeline.short)
    assert "Falls short · by " in drawn(short, short.timeline.beats["news"].start)[3]


def test_a_plate_loses_hull_as_the_shots_land_and_ends_as_the_board_does(fleet):
    timeline = fleet[1].timeline
    victim = timeline.roster.squadron_of[max(timeline.all(ev.AttackLanded), key=lambda each: each.damage).victim]
    before, landed, after = (strength_of(timeline, victim, time) for time in (0, timeline.settles, timeline.duration))
    stats, units = timeline.after.stats[victim], timeline.after.squadrons[victim].units
    assert before.hull == 1
    assert after.hull == sum(unit.hull for unit in units) / stats.full_hull / len(stats.units)
    assert after.hull - 1e-9 <= landed.hull < 1


@pytest.mark.parametrize("squadron", [0, 3, 5])
def test_a_bands_name_lies_in_that_band_and_off_the_line_to_the_target(fleet, squadron):
    scene, labels, *_ = drawn(fleet[0], 0)
    board, first = scene.board, len(scene.ui.written)
    own, target = (board.squadrons[each].station for each in (squadron, board.nearest_enemy(squadron)))
    rings.label_rings(labels, squadron, board.nearest_enemy(squadron))
    assert len(scene.ui.written[first:]) >= 2
    for words, box in scene.ui.written[first:]:
        for corner in (box.topleft, box.topright, box.bottomleft, box.bottomright):
            at = scene.camera.at(pygame.Vector2(corner))
            assert words.startswith(band_between(board.rules, own, (at.real, at.imag)).upper())
        assert not box.clipline(*(scene.camera.point(complex(*end)) for end in (own, target)))


def test_a_duel_runs_from_left_to_right_wherever_the_ships_go():
    staged = first_with(turns_of(round_the_moon(), 3), ev.SquadronMoved)
    first, second = (complex(*each.station) for each in staged.timeline.after.squadrons)
    assert abs(cmath.phase(second - first)) > 0.1
    camera = drawn(staged, staged.timeline.duration)[0].camera
    assert camera.point(first).x < camera.point(second).x
    assert camera.point(first).y == pytest.approx(camera.point(second).y)


def test_a_chart_keeps_to_its_box_and_shows_the_whole_field():
    ui, box = Reader(), Box(200, 150, 900, 540)
    camera = draw_chart(ui, box, passage(), labelled=True)
    ui.surface.set_colorkey((0, 0, 0))
    assert ui.surface.get_bounding_rect() == pygame.Rect(box)
    assert all(FRect(box).collidepoint(camera.point(complex(*zone.at))) for zone in passage().zones)
    assert any(words.startswith("GATE") for words, _ in ui.written)


def test_the_tray_names_every_die_and_says_when_none_is_rolled(game):
    named = Modifier("Old grudge", 2, "attack"), Modifier("Bad optics", -1, "attack"), Modifier("Ace", 1, "order")
    timeline = turn_with(
        game.battle(replace(round_the_moon(), rules=replace(TACTICAL, modifiers=named))), ev.AttackBlocked
    )
    assert "There is no line of fire" in show(game, timeline.settles).text
    game.battle(replace(round_the_moon(), zones=(), rules=replace(TACTICAL, modifiers=named)))
    text = show(game, turn_with(game, ev.DiceRolled).beats["counter"].end).text
    assert "+ 2 Old grudge − 1 Bad optics + 1 Ace" in text


def test_each_kind_of_die_has_its_own_shape():
    pictures = set()
    for sides in (2, 4, 6, 8, 10, 12, 20):
        paint = Painter(blank(SIZE))
        draw_blank_die(paint, sides, pygame.Vector2(30, 30), 17, PLAYER, True, False)
        pictures.add(pygame.image.tobytes(paint.surface.subsurface(0, 0, 60, 60), "RGB"))
    assert len(pictures) == 7


def test_the_window_waits_at_a_move_that_is_not_yet_flown_and_flies_it_a_little_each_frame():
    playback = Playback(Feed(Host(replace(passage(), turn_limit=5), 3).play_on(), WATCHER), patient=True)
    playback.seek(1)
    playback.update(0)
    start, sortie, frames = playback.timeline.beats["move"].start, playback.staged.sortie, 0
    playback.patient, playback.time = False, start - 0.001
    while playback.time < start:
        assert not sortie.has_flown("move")
        playback.update(1 / 60)
        frames += 1
    assert sortie.has_flown("move")
    assert 3 < frames < 60
