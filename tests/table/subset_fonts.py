"""Cut the window's fonts down for the pages: `python -m tests.table.subset_fonts`. It needs `fonttools[woff]`.

A subset is a modified font, and "Source" is a reserved name, so each subset takes a name of its own.
"""

import shutil
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

ASSETS = Path(__file__).parents[2] / "assets"
FONTS = {
    "title": ("ChakraPetch-SemiBold", "Rangeband Title", "SemiBold"),
    "text": ("SourceSansPro-Regular", "Rangeband Text", "Regular"),
    "text-bold": ("SourceSansPro-Semibold", "Rangeband Text", "Semibold"),
}
LETTERS = [*range(0x20, 0x7F), *range(0xA0, 0x180), *range(0x218, 0x21C)]
SIGNS = "‐‑–—‘’“”•…⁄←↑→↓−√≤≥"
COPYRIGHT, FAMILY, STYLE, UNIQUE_NAME, FULL_NAME, POSTSCRIPT_NAME, LICENCE, LICENCE_ADDRESS = 0, 1, 2, 3, 4, 6, 13, 14


def cut(source, family, style):
    font = TTFont(ASSETS / "fonts" / f"{source}.ttf", recalcTimestamp=False)
    cutter = subset.Subsetter(subset.Options(hinting=False, name_IDs=[COPYRIGHT, LICENCE, LICENCE_ADDRESS]))
    cutter.populate(unicodes=LETTERS, text=SIGNS)
    cutter.subset(font)
    full = f"{family} {style}"
    names = {FAMILY: family, STYLE: style, UNIQUE_NAME: full, FULL_NAME: full, POSTSCRIPT_NAME: full.replace(" ", "")}
    for number, name in names.items():
        font["name"].setName(name, number, platformID=3, platEncID=1, langID=0x409)
    font.flavor = "woff2"
    return font


if __name__ == "__main__":
    folder = ASSETS / "table" / "fonts"
    for name, described in FONTS.items():
        cut(*described).save(folder / f"{name}.woff2")
    for licence in (ASSETS / "fonts").glob("*-OFL.txt"):
        shutil.copyfile(licence, folder / licence.name)
