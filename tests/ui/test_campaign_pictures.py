"""The pictures behind a run's pages: what they show, and when they are painted."""

from dataclasses import replace

import pytest
from pygame import Surface

from game.campaign.happenings import Happening
from game.campaign.stages import Debrief, OnMap
from game.ui.art.ground import draw_soil
from game.ui.art.scenery.easel import Party
from game.ui.art.scenery.lamps import Painting
from game.ui.art.scenery.lights import LIGHTING
from game.ui.campaign.debrief.field import field_of
from game.ui.campaign.parts.sittings import landing_sitting
from game.ui.common import scenery
from game.ui.kit.painter import Painter, blank
from tests.ui.scenes.campaign_battle import on_a_landing
from tests.ui.scenes.campaign_dock import after
from tests.ui.scenes.campaign_meeting import mustering, shown, underway
from tests.ui.scenes.campaign_sector import before, on_map


@pytest.fixture
def pictures(monkeypatch):
    """The keys of those that have been asked for. None is really painted."""
    monkeypatch.setattr(scenery, "_pictures", {})
    monkeypatch.setattr(scenery, "_painted", lambda _, size: Painting(Surface(size)))
    return scenery._pictures


def backdrop_key(game):
    return game.screen.page.backdrop(Painter(game.surface))[0]


@pytest.mark.painted
@pytest.mark.parametrize("kind", ["battle", "dock", "landing", "unknown"])
def test_a_places_picture_is_begun_during_the_jump_there(game, pictures, kind):
    run = before(on_map(), lambda each: each.kind == kind)
    place = next(each for each in run.here.onward if run.places[each].kind == kind)
    live = shown(game, run)
    game.frame().click(f"place {place}", f"place {place}")
    begun = set(pictures)
    assert isinstance(live.run.stage, OnMap)
    assert backdrop_key(game.press("return")) in begun


@pytest.mark.painted
def test_the_debriefs_picture_is_begun_as_the_battle_ends(game, pictures):
    live = shown(game, on_a_landing())
    game.press("return").frame().frame()
    game.press("shift+d").click("hand over").until(lambda: game.playback.over, 2).frame()
    begun = set(pictures)
    assert not live.run.battles
    assert backdrop_key(game.press("return").frame()) in begun


@pytest.mark.parametrize(("result", "hurt"), [("won", []), ("won", ["recovered"]), ("failed", ["scarred", "died"])])
def test_a_landings_debrief_has_the_same_ground_and_carries_those_who_were_badly_hurt(result, hurt):
    run = mustering(underway())
    fight = replace(run.stage.fight, party=(0, 1, 2))
    landing, going_in = run.book.landings[fight.key], landing_sitting(run, fight)
    stage = Debrief(tuple(Happening(kind, officer=number) for number, kind in enumerate(hurt)))
    down = 2 * (result == "failed")
    assert (going_in.subject, going_in.party) == (landing.ground, Party(3 + landing.guards))
    assert field_of(after(run, fight, result), stage).ground == going_in._replace(
        party=Party(3 + landing.guards - down, down, leaving=result == "failed")
    )


def test_the_ground_of_a_firefight_can_take_a_landings_colour():
    def seen(soil):
        paint = Painter(blank((32, 32)))
        paint.soil = soil
        draw_soil(paint, (0, 0), 600)
        return paint.surface.get_at((16, 16))

    usual, icy = seen(None), seen(LIGHTING["ice"].soil)
    assert usual.r > usual.g
    assert icy.b > icy.g > icy.r
