"""The sizes that every screen shares, in layout units."""

from typing import Final


class Space:
    HAIR: Final = 2
    TIGHT: Final = 4
    GAP: Final = 8
    GUTTER: Final = 12
    """Between panels."""
    MARGIN: Final = 16
    """Round a screen, and inside a panel."""
    WIDE: Final = 24
    LOOSE: Final = 32


class Type:
    LABEL: Final = 13
    SMALL: Final = 14
    BODY: Final = 15
    CONTROL: Final = 16
    LARGE: Final = 17
    LEAD: Final = 19
    HEADING: Final = 21
    SUBTITLE: Final = 24
    TITLE: Final = 28
    FIGURE: Final = 30
    LINE_SPACING: Final = 1.34


class Height:
    LINE: Final = 22
    """Of one line of body text."""
    ROW: Final = 26
    SMALL_BUTTON: Final = 32
    BUTTON: Final = 40
    LARGE_BUTTON: Final = 52
    PRIMARY_BUTTON: Final = 60
    PANEL_TITLE: Final = 40
    SCREEN_TITLE: Final = 52
