import json

import pytest

from game.errors import UserError
from game.storage.folders import home
from game.storage.profile import Progress, Settings
from game.ui import keys


def store(kind, **fields):
    home().mkdir(exist_ok=True)
    kind.path().write_text(json.dumps(kind.FORMAT.header | fields))
    return kind.path().read_bytes()


def two_copies(kind):
    return kind.load()[0], kind.load()[0]


def test_a_setting_is_written_only_by_the_copy_that_changed_it():
    store(Settings, volume=10, scale=80)
    one, other = two_copies(Settings)
    one.volume, other.scale = 20, 100
    one.save()
    other.save()
    assert Settings.load() == (Settings(volume=20), "")
    other.volume = 30
    other.save()
    one.shake = False
    one.save()
    assert Settings.load() == (Settings(volume=30, shake=False), "")


@pytest.mark.parametrize(
    ("first", "second", "kept"),
    [
        ({"log": "o", "attack": "j"}, {"log": "o", "evade": "u"}, {"log": "o", "attack": "j", "evade": "u"}),
        ({"log": "o", "attack": "j"}, {"log": "o"}, {"log": "o", "attack": "j"}),
        ({"log": "o", "attack": "j"}, {"log": "o", "evade": "j"}, {"log": "o", "evade": "j"}),
        ({"log": "o", "attack": "e", "evade": "a"}, {"log": "o", "evade": "j"}, {"log": "o", "evade": "j"}),
        ({}, {"log": "o", "evade": "l"}, {"log": "o", "evade": "l"}),
        ({"log": "o", "evade": "l"}, {}, {}),
    ],
)
def test_two_copies_key_bindings_are_joined_unless_they_could_clash(first, second, kept):
    store(Settings, keys={"log": "o"})
    for copy, bindings in zip(two_copies(Settings), (first, second), strict=True):
        copy.keys = bindings
        copy.save()
    assert Settings.load()[0].keys == kept


def test_progress_is_united_and_the_saving_copy_takes_up_the_others():
    one, other = two_copies(Progress)
    one.welcomed, one.steps, one.medals = True, {"dice": 5, "range": 1}, {"giant": ["victory", "thrift"]}
    other.steps, other.medals = {"dice": 2, "range": 3}, {"giant": ["victory", "flawless"]}
    one.save()
    other.save()
    united = Progress(True, {"dice": 5, "range": 3}, {"giant": ["victory", "flawless", "thrift"]})
    assert Progress.load()[0] == other == united


@pytest.mark.parametrize("kind", [Settings, Progress])
def test_a_newer_file_is_explained_once_and_left_as_it_is(kind):
    newer = store(kind, version=kind.FORMAT.version + 1, novelty=1)
    loaded, message = kind.load()
    loaded.save()
    assert (loaded, "a later Rangeband" in message, "will not be kept" in message) == (kind(), True, True)
    assert [path.read_bytes() for path in home().glob("*.json")] == [newer]


def test_a_newer_file_that_comes_while_the_game_runs_is_not_written_over():
    progress, _ = Progress.load()
    newer = store(Progress, version=99)
    with pytest.raises(UserError, match="will not be kept"):
        progress.save()
    progress.save()
    assert Progress.path().read_bytes() == newer


def test_a_file_that_is_damaged_while_the_game_runs_is_set_aside():
    damaged = store(Progress, steps=[])
    Progress(welcomed=True).save()
    assert (Progress.load(), (home() / "progress-damaged.json").read_bytes()) == ((Progress(True), ""), damaged)


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        (Settings, {"keys": {"attack": ["a"]}}),
        (Settings, {"keys": {"a": None}, "version": 1}),
        (Settings, {"keys": [], "version": 1}),
        (Settings, {"speed": True}),
        (Settings, {"shake": 1}),
        (Progress, {"medals": {"giant": [[]]}}),
        (Progress, {"steps": {"dice": "2"}}),
        (Progress, {"save": 1}),
    ],
)
def test_a_value_of_the_wrong_kind_is_damage(kind, fields):
    store(kind, **fields)
    loaded, message = kind.load()
    assert (loaded, "could not be read" in message) == (kind(), True)


def test_no_stored_key_stops_the_game(open_game):
    nonsense, odd = ["", " ", "\0", "\n", "\ud800", "a" * 9999], ["²", "ß", "🚀", "ctrl+", "[", "no such key"]
    names = [action.name for action in keys.REBINDABLE]
    store(Settings, keys=dict(zip(names, nonsense + odd, strict=False)))
    assert list(Settings.load()[0].keys.values()) == odd
    game = open_game().click("settings").press("escape").battle("beam-and-missile")
    assert game.press("e").orders[0].action == "evade"
    assert not (home() / "logs").exists()
