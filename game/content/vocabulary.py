"""The words that a YAML file may use for hulls, weapons, defences and bands, each in the order that a ruleset keeps.

The rest of the game takes these words from the `Ruleset` in play.
"""

from collections.abc import Iterable
from typing import Any

from pydantic import create_model

from game.content.validation import Schema
from game.rules.terms import Band, Defence, Size, Weapon

SIZES: tuple[Size, ...] = ("tiny", "small", "medium", "large", "huge")
WEAPONS: tuple[Weapon, ...] = ("beam", "mass_driver", "missile")
DEFENCES: tuple[Defence, ...] = ("shields", "armour", "point_defence")
BANDS: tuple[Band, ...] = ("close", "medium", "far")
TERRAIN = ("dust", "asteroids", "gravity_well", "ion_storm", "moon")
"""The stock kinds. A ruleset may define others, and draw each as one of these."""
DESIGN_LOOKS = ("freighter", "station")


def keyed_by(words: Iterable[str], kind: Any, default: Any = ..., base: type[Schema] = Schema) -> type[Schema]:
    """A schema with a key for each word, after those of `base`. With no `default`, every one must be given."""
    fields: dict[str, Any] = dict.fromkeys(words, (kind, default))
    return create_model("Keys", __base__=base, **fields)
