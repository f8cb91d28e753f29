"""The lessons that many tests open are built once in each process, and so is each setting of their dials.

Lessons and scenarios never change, and no test edits these files. Every other lesson is built afresh.
"""

from pathlib import Path

from game.dials import reading
from game.lessons import building
from game.paths import DATA

FOLDERS = DATA / "lessons", Path(__file__).parent / "lessons"


def share_lessons():
    build, refit = building._built, reading._refitted
    lessons, settings = {}, {}

    def built(root, unnamed, rules):
        if rules or Path(root.file).parent not in FOLDERS:
            return build(root, unnamed, rules)
        if (key := (unnamed, repr(root))) not in lessons:
            lessons.setdefault(key, build(root, unnamed, rules))
            settings.setdefault(id(lessons[key].scenario), {})
        return lessons[key]

    def refitted(scenario, dials, to_caps):
        known = settings.get(id(scenario), {})
        if (key := (*dials.items(), to_caps)) not in known:
            known[key] = refit(scenario, dials, to_caps)
        return known[key]

    building._built, reading._refitted = built, refitted
