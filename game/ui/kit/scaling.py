"""How many pixels a layout unit takes, in a window of any size and at any text size."""

DESIGN = (1600, 900)
"""The size in units that the art is composed for."""
TIGHTEST = (1280, 720), (1160, 815)
"""Every screen fits both of these sizes in units, and any size that holds one of them."""
SMALLEST_WINDOW = (1024, 720)
LEGIBLE, SMALLEST = 0.8, 0.64
"""The fewest pixels to a unit at the usual text size, and at any."""


def fitting(pixels: tuple[int, int], units: tuple[int, int]) -> float:
    return min(pixels[0] / units[0], pixels[1] / units[1])


def scale_for(pixels: tuple[int, int], text_size: float) -> float:
    """A small window keeps its text legible, and gets a tighter layout. A picture smaller still is simply shrunk."""
    if fitting(pixels, SMALLEST_WINDOW) < 1:
        return fitting(pixels, DESIGN)
    wanted = max(SMALLEST, max(LEGIBLE, fitting(pixels, DESIGN)) * text_size)
    return min(wanted, max(fitting(pixels, units) for units in TIGHTEST))
