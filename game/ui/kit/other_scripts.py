"""The system's own fonts, for names in alphabets that the game's fonts lack."""

import re
import warnings
from functools import cache
from typing import NamedTuple

import pygame


class Script(NamedTuple):
    tag: str
    """Its ISO 15924 code, by which its letters are joined."""
    letters: str
    families: str
    """Those that have it on Windows, macOS or Linux, the best first."""
    leftward: bool = False


_CJK = "notosanscjksc,notosanscjkjp,sourcehansans,wenquanyizenhei,wenquanyimicrohei"
_SCRIPTS = (
    Script("Arab", "\u0600-\u06ff\u0750-\u077f", "segoeui,arial,dejavusans,geezapro,notosansarabic", True),
    Script("Hebr", "\u0590-\u05ff", "segoeui,arial,dejavusans,notosanshebrew", True),
    Script("Hang", "\u1100-\u11ff\uac00-\ud7af", f"malgungothic,applesdgothicneo,notosanscjkkr,nanumgothic,{_CJK}"),
    Script("Hani", "\u3000-\u30ff\u3400-\u9fff\uff00-\uffef", f"microsoftyahei,hiraginosansgb,pingfangsc,{_CJK}"),
    Script("Deva", "\u0900-\u097f", "nirmalaui,kohinoordevanagari,notosansdevanagari,lohitdevanagari"),
    Script("Beng", "\u0980-\u09ff", "nirmalaui,kohinoorbangla,notosansbengali,lohitbengali"),
    Script("Taml", "\u0b80-\u0bff", "nirmalaui,tamilsangammn,notosanstamil,lohittamil"),
    Script("Thai", "\u0e00-\u0e7f", "leelawadeeui,thonburi,loma,notosansthai"),
    Script("Armn", "\u0530-\u058f", "segoeui,dejavusans,mshtakan,notosansarmenian"),
    Script("Geor", "\u10a0-\u10ff", "segoeui,dejavusans,helveticaneue,notosansgeorgian"),
    Script("Ethi", "\u1200-\u137f", "ebrima,kefa,notosansethiopic,abyssinicasil"),
)
_OF_MANY_SCRIPTS = "arialunicodems"
_ANY = re.compile("|".join(f"([{each.letters}])" for each in _SCRIPTS))


def script_of(words: str) -> Script | None:
    """That of the first such letter. Words that also have Latin letters run from the left."""
    if words.isascii() or not (found := _ANY.search(words)):
        return None
    script = _SCRIPTS[(found.lastindex or 1) - 1]
    return script._replace(leftward=False) if re.search("[A-Za-z]", words) else script


@cache
def font_file(families: str) -> str | None:
    with warnings.catch_warnings(action="ignore"):  # of a system that has no list of its fonts
        return pygame.font.match_font(f"{families},{_OF_MANY_SCRIPTS}")
