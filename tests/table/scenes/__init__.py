"""Every page of the table, ready to be looked at.

Each file here has functions named `scene_NAME(party)`. One returns the `Phone` that shows its page, or yields
`(step, phone)` for each of several pictures.
"""

import inspect
import pkgutil
from importlib import import_module

PREFIX = "scene_"


def all_scenes():
    files = [each.name for each in pkgutil.iter_modules(__path__) if not each.name.startswith("_")]
    found = [item for name in files for item in vars(import_module(f"{__name__}.{name}")).items()]
    return {name.removeprefix(PREFIX): scene for name, scene in found if name.startswith(PREFIX)}


def pictures_of(name, scene, party):
    made = scene(party)
    if inspect.isgenerator(made):
        yield from ((f"{name}-{step}", phone) for step, phone in made)
    else:
        yield name, made
