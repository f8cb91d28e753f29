"""The painter of each subject that a campaign may ask for."""

from collections.abc import Callable

from pygame import FRect

from game.ui.art.scenery.artefacts import beacon, crystal, gate, mines, pods, ruin
from game.ui.art.scenery.brush import add_veil, in_pixels
from game.ui.art.scenery.cabins import airlock, cradles, engines, wardroom
from game.ui.art.scenery.creature import creature
from game.ui.art.scenery.easel import Easel, Sitting
from game.ui.art.scenery.lamps import Painting
from game.ui.art.scenery.landmarks import foundry, lighthouse, tower
from game.ui.art.scenery.premises import archive, market, shed
from game.ui.art.scenery.rooms import bridge, hold, missile
from game.ui.art.scenery.settlements import fossils, outpost, pithead, town, yard
from game.ui.art.scenery.shipping import fleet, graveyard, ship, wreck
from game.ui.art.scenery.trade import blaze, convoy, freighter, station
from game.ui.art.scenery.wilds import barge, bell, glacier, moon, spires, wreckage
from game.ui.art.scenery.wonders import comet, flare, planet, rift, rocks, storm
from game.ui.kit.canvas import Bounds

PAINTERS: dict[str, Callable[[Easel], None]] = {
    each.__name__: each
    for each in (
        *(ship, fleet, wreck, graveyard, freighter, blaze, convoy, station, ruin, pods, beacon, mines, gate),
        *(lighthouse, tower, foundry, rocks, comet, storm, flare, rift, crystal, creature, planet),
        *(bridge, hold, missile, wardroom, engines, airlock, cradles, market),
        *(outpost, fossils, town, pithead, yard, moon, glacier, bell, spires, wreckage, barge, shed, archive),
    )
}


def paint_subject(sitting: Sitting, stage: Bounds, size: tuple[int, int]) -> Painting:
    """The subject keeps to the stage, which is in shares of the picture. To the right of it, words can be read."""
    area = FRect(in_pixels(stage, size))
    easel = Easel(sitting, size, area)
    PAINTERS[sitting.subject](easel)
    if area.right < size[0]:
        add_veil(easel.picture, (area.right - area.width * 0.16, 0), (area.right + area.width * 0.08, 0), 0.9)
    if area.bottom < size[1]:
        add_veil(easel.picture, (0, area.bottom - area.height * 0.08), (0, size[1]), 0.8)
    return Painting(easel.picture, tuple(easel.lamps))
