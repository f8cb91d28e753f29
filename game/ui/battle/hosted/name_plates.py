"""A person's name on a plate, and the light that greets them."""

from game.table.overview import Guest, Overview
from game.ui.common.doorway import LONG_AGO, greeting_light
from game.ui.effects.light import glow
from game.ui.kit.controls import Frame
from game.ui.kit.layout import Box
from game.ui.kit.metrics import Space
from game.ui.kit.theme import EDGE, MUTED, PANEL, SPACE, TEXT, Colour, mix
from game.ui.kit.type_size import size_that_fits

HALO, TYPE_SHARE, LARGEST_TYPE = 90, 0.68, 24


class Greetings:
    """When each person came, or last took another seat."""

    def __init__(self, overview: Overview) -> None:
        self._since = {(each.id, each.seats): LONG_AGO for each in overview.people}

    def update(self, overview: Overview, clock: float) -> list[Guest]:
        """Returns those who are new since last time."""
        known = self._since
        self._since = {key: known.get(key, clock) for each in overview.people for key in [(each.id, each.seats)]}
        return [each for each in overview.people if (each.id, each.seats) not in known]

    def light(self, person: Guest, clock: float) -> float:
        return greeting_light(clock - self._since.get((person.id, person.seats), clock))


def plate_type(box: Box) -> int:
    return min(LARGEST_TYPE, round(box.height * TYPE_SHARE))


def draw_name(ui: Frame, box: Box, person: Guest, colour: Colour, light: float, note: str = "") -> None:
    """Someone whose phone has dropped is said to be away, in place of the note."""
    if light:
        glow(ui, box.centre, HALO, colour, light / 2)
    ground = mix(mix(PANEL, colour, 0.24), colour, light) if person.present else PANEL
    ui.box(box, ground, colour if person.present else EDGE)
    bright = light > 1 / 2 and person.present
    ink, note = (SPACE if bright else TEXT, note) if person.present else (MUTED, "away")
    room = box.inset(Space.TIGHT + Space.HAIR, 0)
    if note:
        room = room.trimmed(right=ui.text_width(note) + Space.TIGHT)
        ui.label(note, box.inset(Space.TIGHT + Space.HAIR, 0), colour=SPACE if bright else MUTED, align="right")
    size = size_that_fits(ui, [person.name], room.width, plate_type(box), "strong")
    ui.label(person.name, room, size, ink, "strong", "left" if note else "centre")
