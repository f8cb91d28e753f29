"""A lesson under a house rule that has removed what it is about."""

import pytest

from game.content.loading import load_ruleset
from game.lessons.as_data import lesson_data, lesson_from_data
from game.lessons.loading import load_lesson
from game.lessons.workings import Workings

LESSON = "steps: [{tell: '{first.range_dice with range=far} {second.range_dice with range=far} {first.damage}'}]"
NEW = "{stopped_by: armour, range_dice: {close: 1, medium: 2, far: 3}}"


def told(lesson):
    return Workings(lesson.scenario, lesson.steps[0]).said(lesson.steps[0].text)


@pytest.mark.parametrize(
    ("house", "name"),
    [
        ("weapons: {missile: no, mass driver: no}", "House (plus missile)"),
        ("weapons: {beam: no}, defences: {shields: no}", "House (plus beam and shields)"),
        ("hulls: {medium: no, tiny: no}", "House (plus medium hull)"),
        ("bands: {far: no}, weapons: {missile: no, laser: {was: beam}}", "House (plus missile and far range)"),
        ("hulls: {huge: no}", "House"),
    ],
)
def test_it_borrows_only_what_it_needs_and_says_so(tmp_path, write, house, name):
    (path := tmp_path / "house.yaml").write_text(f"{{base: standard, name: House, die_sides: 6, {house}}}")
    lesson = load_lesson(write(LESSON), load_ruleset(path))
    assert (lesson.scenario.rules.name, lesson.scenario.rules.die_sides) == (name, 6)
    assert bool(lesson.borrowing) == (name != "House")
    assert told(lesson) == told(load_lesson(write(LESSON))) == told(lesson_from_data(lesson_data(lesson), "kept"))


def test_the_commands_say_what_is_borrowed_or_why_it_cannot_be(tmp_path, write, rangeband):
    (path := tmp_path / "house.yaml").write_text("{base: standard, name: House, weapons: {missile: no}}")
    assert "House has no missile, so the lesson borrows" in rangeband("check", write(LESSON), "--rules", path).out
    rangeband("worksheet", write(LESSON), "--rules", path, "--out", tmp_path / "sheet.html")
    assert "House (plus missile)" in (tmp_path / "sheet-key.html").read_text(encoding="utf-8")
    others = ", ".join(f"gun {each}: {NEW}" for each in "abcd")
    path.write_text(f"{{base: standard, name: House, weapons: {{missile: no, {others}}}}}")
    assert "Give the lesson under its own rules" in rangeband("check", write(LESSON), "--rules", path).err
