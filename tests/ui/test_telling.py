"""What the window says of a battle agrees with it, and fits."""

import re
from dataclasses import replace
from itertools import combinations

import pytest

from game.content.loading import load_scenario
from game.ui.battle import fleet_marks
from game.ui.preferences import settings
from tests.tabletop import CREW, GUNNERY, member, scenario, ship, squadron

SHOT = re.compile(r"\d+ − \d+ .*(?:blocked|=)|and \d+ more")
MONSTER = ship("huge", "Monster", beam=10_000, missile=9000, mass_driver=9000, shields=6000)


def paused_at(game, number, moment):
    game.until(lambda: game.playback.timeline.number == number, step=0.5)
    game.playback.paused, game.playback.time = True, moment(game.playback.timeline)
    return game.frame(0)


def test_someone_ruled_dead_is_never_said_to_be_out_and_the_living_are_still_listed(game):
    settings.game_master = True
    party = load_scenario("last-stand").sides[0].squadrons[0].design
    guns = replace(party, name="Guns", crew=(member("Gunner", attack=6),))
    mob = replace(
        party, name="Mob", leadership=20, crew=tuple(member(name, npc=True) for name in ("Ash", "Kol", "Nix"))
    )
    game.battle(scenario(squadron(guns), squadron(mob, disposition=10), CREW, captains=("human", "script")))
    while not game.session.questions:
        game.press("return").next_decision()
    name = mob.crew[game.session.questions[0].member].name
    text = game.frame().click("dies").text
    assert f"{name} is killed" in text
    assert not re.search(rf"{name} (is )?out|Out: ", text)
    game.playback.paused = True
    text = game.hover("out 1").frame(1).text
    assert all(f"{each.name} {'dead' if each.name == name else 'able'}" in text for each in mob.crew)


@pytest.mark.parametrize("count", [1, 2])
def test_the_labels_of_many_great_shots_keep_off_each_other_and_the_title(open_game, count):
    game = open_game((1024, 768))
    monsters = squadron(replace(MONSTER, crew=(member(attack=9),)), count)
    game.battle(scenario(monsters, monsters, band="close", hit_point_multiplier=1000))
    if count > 1:
        game.screen.view.selection.choose_unit(0)
    paused_at(game, 1, lambda timeline: timeline.settles).frame(2)
    labels = [box for words, box in game.written if SHOT.match(words)]
    assert len(labels) >= 10
    assert not any(first.inflate(-2, -2).colliderect(second) for first, second in combinations(labels, 2))
    assert game.surface.get_rect().inflate(-200 * (count == 1), -60).contains(labels[0].unionall(labels))
    assert count > 1 or (labels[0].unionall(labels).width < 400 and re.search(r"and \d+ more", game.text))


def test_the_bracket_shrinks_with_its_squadron_and_a_result_stays_until_the_next_shots_land(game, monkeypatch):
    halves = []
    monkeypatch.setattr(fleet_marks.marks, "draw_brackets", lambda ui, at, half, *_: halves.append(half.x))
    game.battle(scenario(squadron(ship("small", beam=3), 8), squadron(ship(beam=200, shields=200), 7), GUNNERY))
    game.screen.view.selection.choose_squadron(0)
    paused_at(game, 1, lambda _: 0)
    whole = halves[-1] / game.screen.view.camera.view.zoom
    game.press("n")
    lead, result = (told.caption.sentence for told in game.playback.staged.story)
    assert result in game.text
    assert lead not in game.text
    game.playback.paused = False
    game.until(lambda: game.playback.timeline.number == 2, step=0.01)
    assert result in game.text
    assert halves[-1] / game.screen.view.camera.view.zoom < 0.6 * whole
    game.frame(game.playback.timeline.beats["apply"].start + 0.1)
    assert game.playback.staged.story[0].caption.sentence in game.text
