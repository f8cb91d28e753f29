"""What each of a campaign's lights makes of a scene."""

from typing import NamedTuple

from game.ui.kit.theme import Colour, dim, mix


class Lighting(NamedTuple):
    gas: Colour
    far_gas: Colour
    sun: Colour
    deep: Colour
    """A planet's darkest ground."""
    pale: Colour
    air: Colour
    """It is also the colour of whatever glows."""
    tint: Colour
    """What white paint looks like."""

    @property
    def soil(self) -> Colour:
        """A firefight's ground, which is dark enough for words."""
        return mix(dim(self.pale, 0.46), self.deep, 0.25)


LIGHTING = {
    "teal": Lighting(
        (14, 104, 124), (26, 44, 112), (170, 230, 255), (10, 52, 72), (104, 168, 172), (70, 200, 220), (196, 226, 238)
    ),
    "gold": Lighting(
        (140, 82, 34), (22, 44, 96), (255, 200, 130), (70, 46, 56), (214, 172, 126), (255, 180, 96), (255, 230, 198)
    ),
    "red": Lighting(
        (136, 32, 26), (56, 20, 70), (255, 150, 110), (52, 18, 26), (186, 98, 72), (255, 96, 62), (250, 196, 182)
    ),
    "violet": Lighting(
        (94, 40, 150), (18, 42, 104), (226, 190, 255), (38, 24, 84), (160, 124, 200), (186, 116, 255), (222, 204, 252)
    ),
    "green": Lighting(
        (26, 108, 66), (12, 50, 80), (206, 255, 206), (16, 52, 48), (134, 178, 124), (104, 230, 146), (204, 236, 208)
    ),
    "ice": Lighting(
        (58, 94, 150), (34, 30, 92), (214, 230, 255), (38, 62, 118), (190, 210, 232), (136, 184, 255), (212, 226, 252)
    ),
}
