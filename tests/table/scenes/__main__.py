"""`python -m tests.table.scenes FOLDER [SCENE...]` saves each page at 320 and 390 px, and lists its faults."""

import argparse
import os
import sys
from pathlib import Path

from tests.table.browser import LAPTOP, PHONE, SMALL, Party
from tests.table.scenes import all_scenes, pictures_of

PICTURES_LOADED = """Promise.all([...document.images].map((image) => {
  image.loading = "eager";
  return image.decode().catch(() => {});
}))"""


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("scenes", nargs="*", help="the start of a scene's name; with none, every scene")
    parser.add_argument("--laptop", action="store_true", help="at a laptop's size too")
    parser.add_argument("--whole", action="store_true", help="the whole page, and not only the first screen")
    asked = parser.parse_args()
    asked.folder.mkdir(parents=True, exist_ok=True)
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    scenes = {name: scene for name, scene in all_scenes().items() if name.startswith(tuple(asked.scenes) or "")}
    if not scenes:
        parser.error(f"The scenes are {', '.join(all_scenes())}.")
    faults = 0
    for name, scene in scenes.items():
        with Party() as party:
            for title, phone in pictures_of(name, scene, party):
                faults += save(phone, title, asked)
    return bool(faults)


def save(phone, title, asked):
    faults = []
    for size in [LAPTOP] * asked.laptop + [SMALL, PHONE]:
        phone.resize(size)
        phone.page.evaluate(PICTURES_LOADED)
        faults += [f"  at {size[0]}: {fault}" for fault in phone.faults()]
        phone.page.screenshot(path=asked.folder / f"{title}-{size[0]}.png", full_page=asked.whole)
    print(title, *faults, sep="\n")
    return len(faults)


sys.exit(main())
