"""The baked sounds, the cues and the mix, by measurement."""

from functools import cache
from itertools import combinations, pairwise

import av
import numpy as np
import pytest

from game.content.loading import load_scenario
from game.host.feed import Feed
from game.host.host import Host
from game.host.seats import WATCHER
from game.report.roster import Roster
from game.rules import events as ev
from game.rules.looks import FACTIONS, WEAPONS
from game.ui.sound import catalogue
from game.ui.sound.catalogue import CALM, EFFECTS, LAYERS, LOOP_MARGIN, RATE, Mood, fire, music_file, take_file
from game.ui.sound.mixdown import CEILING, GAIN, Master, Mixdown, read
from game.ui.sound.studio import bake, meters, score
from game.ui.stage import mood
from game.ui.stage.sound_cues import cues, cues_between
from game.ui.stage.timeline import Timeline


@cache
def take(name, number=0):
    return read(take_file(name, number)).astype(np.float32)


def timelines(name):
    host = Host(load_scenario(name).captained_by("cadet", "cadet"), 1).play_on()
    feed, roster = Feed(host, WATCHER), Roster(host.history.opening)
    for turn in range(1, host.turns + 1):
        feed.prepare(turn)
        yield Timeline(feed.turn(turn), roster, duel=True)


@pytest.fixture(scope="module")
def duel():
    return list(timelines("knife-fight"))


def spectrum(samples):
    """The share of its strength in each half octave."""
    power = abs(np.fft.rfft(samples.mean(0), 1 << 15)) ** 2
    bands = np.add.reduceat(power, (np.geomspace(60, 11_000, 16) * (1 << 15) / RATE).astype(int))
    return np.sqrt(bands / bands.sum())


def envelope(samples):
    """In steps of 15 ms, over its first 0.45 s."""
    strengths = np.sqrt((samples[:, : 30 * 720] ** 2).sum(0).reshape(30, -1).mean(1))
    return strengths / strengths.max()


def test_every_sound_has_a_recipe_and_a_file_and_no_file_is_left_over():
    files = {take_file(name, number) for name, each in EFFECTS.items() for number in range(each.takes)}
    assert set(catalogue.FOLDER.iterdir()) == files | {music_file(part) for part in Mood._fields}
    assert set(bake.RECIPES) == set(EFFECTS)
    made, kept = bake.effect("hit", 1), take("hit", 1)
    assert made.shape == kept.shape
    assert np.corrcoef(made[0], kept[0])[0, 1] > 0.95


def test_every_sound_is_as_loud_as_stated_in_stereo_and_free_of_clipping_offset_and_clicks():
    for name, effect in EFFECTS.items():
        samples = take(name)
        assert meters.loudest(samples) == pytest.approx(effect.loudness, abs=1.2), name
        assert abs(samples).max() < 0.6, name
        assert abs(samples.mean(1)).max() < 0.002, name
        assert abs(samples[:, 0]).max() < 0.005, name
        assert abs(samples[:, -20:]).max() < 0.002, name
        assert 0 < np.corrcoef(samples)[0, 1] < 0.9999, name


@pytest.mark.parametrize("faction", FACTIONS)
def test_a_beam_is_held_a_mass_driver_strikes_thrice_and_a_missile_swells(faction):
    beam, driver, missile = (envelope(take(fire(faction, weapon))) for weapon in WEAPONS)
    blows = np.flatnonzero(np.diff(driver, prepend=0) > 0.25)
    assert 1 + (np.diff(blows) > 1).sum() == 3
    assert beam[:10].mean() > 1.5 * beam[20:].mean()
    assert np.convolve(beam, np.ones(3) / 3, "valid")[:12].min() > 0.3
    assert missile[14:24].mean() > 1.3 * missile[2:8].mean()


@pytest.mark.parametrize("weapon", WEAPONS)
def test_each_faction_has_its_own_voice_for_a_weapon(weapon):
    for first, second in combinations(FACTIONS, 2):
        assert spectrum(take(fire(first, weapon))) @ spectrum(take(fire(second, weapon))) < 0.9, (first, second)


def test_a_great_ship_dies_lower_and_longer_than_a_fighter():
    assert take("breakup").shape[1] > 4 * take("pop").shape[1]
    assert spectrum(take("breakup")).argmax() < spectrum(take("pop")).argmax()


def test_the_layers_are_of_one_length_loop_without_a_click_and_fit_in_memory_with_the_effects():
    loop = read(music_file("approach"))[:, LOOP_MARGIN:-LOOP_MARGIN]
    seam = abs(np.diff(np.concatenate([loop[:, -500:], loop[:, :500]], 1).astype(float)))
    assert loop.shape[1] == score.LOOP
    assert seam[:, 499].max() < 1.5 * np.delete(seam, 499, 1).max()
    assert len({av.open(str(music_file(part))).duration for part in LAYERS}) == 1
    samples = len(LAYERS) * score.LOOP + sum(take(name).shape[1] * each.takes for name, each in EFFECTS.items())
    assert samples * 4 < 42e6


def test_every_weapon_at_once_in_every_frame_is_dense_but_does_not_clip():
    mixdown = Mixdown()
    mixdown.cut_to(Mood())
    names = [fire(faction, weapon) for faction in FACTIONS for weapon in WEAPONS]
    for frame in range(25):
        for place, name in enumerate([*names, "hit", "pop", "kill", "breakup"]):
            mixdown.play(name, (-1) ** (place + frame) / 2)
        mixdown.advance(1 / 30)
    mix = mixdown.take()
    assert abs(mix).max() < 0.85
    assert meters.loudest(mix) > -17


def test_the_limiter_holds_peaks_under_its_ceiling_and_leaves_the_rest_alone():
    tone = np.tile(0.2 * np.sin(np.arange(RATE * 2) / 9), (2, 1))
    tone[:, 20_000:20_300] *= 12
    master = Master()
    out = np.concatenate([*map(master.feed, np.array_split(tone, 37, 1)), master.finish()], 1)
    assert out.shape == tone.shape
    assert abs(out).max() <= CEILING + 1e-9
    assert np.allclose(out[:, 60_000:70_000], tone[:, 60_000:70_000] * GAIN)
    assert abs(out[:, [0, -1]]).max() < 1e-3


def test_the_music_builds_with_the_battle_gives_nothing_away_and_ends_with_a_sting(duel):
    last = duel[-1]
    assert mood.mood_at(duel[0], 0) == mood.APPROACH
    assert {mood.mood_at(each, each.duration) for each in duel} >= {mood.CRISIS, CALM}
    for earlier, later in pairwise(duel):
        assert mood.mood_at(later, later.beats["apply"].end - 0.01).crisis == mood.mood_at(earlier, 99).crisis
    winner = last.after.outcome.winner
    for people, sting in (((winner,), "victory"), ((1 - winner,), "defeat"), ((), "victory"), (None, "finale")):
        assert sting in {cue.name for cue in cues_between(last, 0, last.duration, people)}


def test_red_alert_sounds_as_a_crew_is_first_shaken_and_not_at_every_knockout(duel):
    alerts = [each for each in duel if "red_alert" in {cue.name for cue in cues(each)}]
    struck = [each for each in duel if each.all(ev.KnockedOut)]
    assert alerts[0].number <= struck[0].number
    assert len(alerts) <= 2
    assert alerts[-1].number < duel[-1].number


def test_shots_come_from_the_side_that_fires_them(duel):
    timeline = next(each for each in duel if any(salvo.shots for salvo in each.salvos))
    shot = next(salvo.shots[0] for salvo in timeline.salvos if salvo.shots)
    assert (fire(timeline.roster.faction(shot.unit), shot.look), shot.unit) in {cue[1:3] for cue in cues(timeline)}
    mixdown = Mixdown()
    mixdown.cut_to(Mood())
    mixdown.play("hit", -0.5)
    mixdown.advance(0.3)
    left, right = mixdown.take().std(1)
    assert left > 1.5 * right


def test_the_music_holds_back_while_a_battle_stands_still_and_is_calm_once_it_is_left():
    mixdown = Mixdown()
    mixdown.cut_to(mood.BATTLE)
    mixdown._played = lambda _part, places: np.zeros((2, len(places)))
    for _ in range(14):
        mixdown.follow(mood.BATTLE, moving=False)
        mixdown.advance(0.5)
    assert mixdown.music == Mood(approach=mood.BATTLE.approach)
    for _ in range(10):
        mixdown.advance(0.5)
    assert mixdown.music == CALM
