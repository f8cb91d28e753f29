"""The palette."""

Colour = tuple[int, int, int]

SPACE = (5, 8, 18)
PANEL = (11, 17, 32)
RAISED = (20, 30, 52)
EDGE = (42, 58, 88)
TEXT = (230, 238, 250)
MUTED = (146, 163, 192)
FAINT = (88, 104, 134)
PLAYER = (79, 216, 255)
ENEMY = (255, 171, 61)
LEADERSHIP = (201, 168, 255)
CASUALTY = (255, 93, 85)
RIGHT = (126, 231, 168)
SHIELD = (150, 185, 255)
FIRE = (255, 130, 50)
GOLD = (240, 200, 110)
BRASS = (46, 36, 22)
MOURNING = (196, 170, 110)
WHITE = (255, 255, 255)
BLACK = (0, 0, 0)

SIDES: tuple[Colour, Colour] = (PLAYER, ENEMY)
_FULL = 255


def mix(first: Colour, second: Colour, share: float) -> Colour:
    """The colour `share` of the way from `first` to `second`."""
    (r, g, b), (to_r, to_g, to_b) = first, second
    return round(r + (to_r - r) * share), round(g + (to_g - g) * share), round(b + (to_b - b) * share)


def dim(colour: Colour, strength: float) -> Colour:
    r, g, b = colour
    return min(_FULL, round(r * strength)), min(_FULL, round(g * strength)), min(_FULL, round(b * strength))
