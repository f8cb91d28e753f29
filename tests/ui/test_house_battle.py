"""A fourth weapon, a sixth hull, a fourth band and a d6, by YAML alone."""

from PIL import Image, ImageChops

from game.content.loading import load_scenario
from game.host.snapshot import Snapshot
from game.records import saves
from game.records.record import read_record
from game.rules.events import DiceRolled, ShotFired
from tests.content.typed import SAMPLES

TITAN = SAMPLES / "titan.yaml"


def test_it_is_played_and_replayed_from_its_record_alone_and_drawn_alike_from_both(rangeband, write, tmp_path):
    rules, battle = (write((SAMPLES / name).read_bytes(), name) for name in ("frontier.yaml", "titan.yaml"))
    record, flags = tmp_path / "record.json", ("--turn", 1, "--size", "640x360")
    report = rangeband("run", battle, "--seed", 1, "--record", record).out
    rangeband("render", battle, "--seed", 1, "--out", tmp_path / "played.png", *flags)
    rules.unlink()
    rangeband("render", record, "--out", tmp_path / "replayed.png", *flags)

    wanted = ("Atlas: titan · plasma 900", "flux screen 200", "plots 5 orders", "at Extreme")
    assert [words for words in wanted if words not in report] == []
    replay = read_record(record).host().play_on().history
    events = [event for number in range(1, replay.board.turn + 1) for event in replay.turn(number).events]
    assert {face for each in events if isinstance(each, DiceRolled) for face in each.roll.faces} == {1, 2, 3, 4, 5, 6}
    assert "plasma" in {each.weapon for each in events if isinstance(each, ShotFired)}
    assert (replay.board.outcome is not None, rangeband("replay", record, "--verify").code) == (True, 0)
    played, replayed = (Image.open(tmp_path / f"{each}.png") for each in ("played", "replayed"))
    assert (ImageChops.difference(played, replayed).getbbox(), len(played.getcolors(10**6)) > 2000) == (None, True)


def test_its_save_has_a_card(game):
    saves.keep_save(saves.Save(Snapshot(load_scenario(TITAN), 1, [])))
    assert "the titan" in game.click("saved games").settle().text.casefold()


def test_a_person_plots_it_in_its_own_words_and_watches_it_fire(game):
    game.battle(load_scenario(TITAN).captained_by("human", "script"))
    assert (len(game.orders), "Extreme" in game.text, "WRECKAGE" in game.text) == (5, True, True)
    assert "two thirds" in game.press("i").frame().text
    game.press("escape", "return", "return").until(lambda: not game.plotting and game.playback.timeline.all(ShotFired))
    shots = [shot for salvos in game.playback.timeline.salvos_at.values() for each in salvos for shot in each.shots]
    shot = next(each for each in shots if each.fired and each.fired.weapon == "plasma")
    game.playback.paused, game.playback.time = True, shot.lands + 0.05
    assert f"{shot.fired.attack} − {shot.fired.defence}" in game.frame().text
