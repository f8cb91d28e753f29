"""What a seed makes of a face."""

from dataclasses import dataclass
from random import Random

from game.campaign.looks import pronoun_of
from game.ui.kit.theme import Colour

_SKINS = (
    *((244, 200, 170), (164, 106, 70), (222, 168, 118), (124, 80, 58)),
    *((236, 186, 146), (188, 128, 86), (240, 198, 178)),
)
_DARK_HAIR = (38, 32, 44), (58, 40, 38), (30, 34, 52), (84, 52, 38)
_FAIR_HAIR = (186, 78, 40), (226, 184, 104), (122, 74, 44), (150, 52, 40), (40, 34, 46)
_GREY_HAIR = (196, 198, 208), (150, 156, 172)
_IRISES = (84, 52, 34), (52, 34, 28), (62, 122, 150), (78, 120, 78)
_SOFT_CUTS = "bob", "afro", "bun", "swept", "scarf", "braid", "locs", "long", "tail", "curls", "crest"
_HARD_CUTS = "part", "buzz", "quiff", "bald", "curls", "receding", "locs", "crop", "bun", "crest", "swept"
_BEARDS = "full", "", "stubble", "goatee", "", "moustache", "short"
_GEAR = "", "cap", "headset", "", "goggles", "glasses", "", "visor", "earring", "headset", "monocle", "", "beret"
HATS = "cap", "beret", "goggles"
_TOO_TALL_FOR_A_HAT = "afro", "scarf", "crest", "quiff", "curls", "bun"


@dataclass(frozen=True)
class Features:
    soft: bool
    age: int
    """From 0 to 2."""
    skin: Colour
    hair: Colour
    iris: Colour
    cut: str
    beard: str
    gear: str
    width: float
    jaw: float
    chin: float
    length: float
    eye: float
    slant: float
    brow: float
    nose: float
    mouth: float
    smile: float
    tilt: float
    freckles: bool


def features_of(seed: int) -> Features:
    """The big features step through lists of coprime lengths, so neighbouring seeds never look alike."""
    rng, soft, step = Random(seed), pronoun_of(seed) == "she", seed // 2
    age, skin = (0, 2, 1, 0, 1)[seed % 5], _SKINS[(step * 3 + seed % 2 * 4) % 7]
    cut, gear = (_SOFT_CUTS if soft else _HARD_CUTS)[step % 11], _GEAR[seed % 13]
    span, fair = rng.uniform, skin[0] > 230
    return Features(
        soft,
        age,
        skin,
        hair=rng.choice(_GREY_HAIR if age == 2 else _FAIR_HAIR if fair else _DARK_HAIR),
        iris=rng.choice(_IRISES if fair else _IRISES[:2]),
        cut=cut,
        beard="" if soft else _BEARDS[(step + step // 35) % 7],
        gear="earring" if gear in HATS and cut in _TOO_TALL_FOR_A_HAT else gear,
        width=span(0.92, 1.03) if soft else span(0.93, 1.12),
        jaw=span(11.5, 14.2) if soft else span(12.6, 15.6),
        chin=span(3, 4.6) if soft else span(4.6, 7.6),
        length=span(0.9, 1) if soft else span(0.95, 1.1),
        eye=span(1.9, 2.5) if soft else span(1.5, 2.15),
        slant=span(-0.1, 1.0),
        brow=span(-0.9, 1.1),
        nose=span(2.4, 3.3) if soft else span(2.9, 4.3),
        mouth=span(4.6, 6.2),
        smile=rng.choice([-0.3, 0.3, 0.7, 1.1, 1.6]),
        tilt=span(-4, 4),
        freckles=rng.random() < 0.22,
    )
