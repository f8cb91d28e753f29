from dataclasses import replace

import pygame
import pytest

from game.content.loading import load_scenario
from game.host.host import Host
from game.rules import events as ev
from game.rules.orders import Order
from game.ui.battle.session import Session
from tests.tabletop import WORDS, member, scenario, ship, squadron
from tests.ui.scenes.duels import rolled_at_the_table

ATTACK = Order("attack", leadership=4)


def scripted(*orders, design=None, **start):
    return replace(squadron(*[design] * bool(design), **start), orders=orders)


def at(game, time):
    game.playback.paused, game.playback.time = True, time
    return game.frame(0)


def timelines(name, seed):
    session = Session(Host(load_scenario(name).captained_by("cadet", "cadet"), seed), patient=True)
    while not session.playback.over:
        session.update(99)
        if session.playback.time == 0:
            yield session.playback.timeline


def test_a_turn_takes_about_three_to_six_seconds_plus_any_speech():
    lengths = [
        timeline.duration - (timeline.beats["speech"].end - timeline.beats["speech"].start)
        for seed, name in enumerate(["beam-and-missile", "flagships", "knife-fight"])
        for timeline in timelines(name, seed)
        if not timeline.after.outcome
    ]
    assert 2.99 < min(lengths) < max(lengths) < 7
    assert 3 < sum(lengths) / len(lengths) < 5


def test_what_is_shown_runs_from_the_turns_opening_state_to_its_closing_one():
    for timeline in timelines("beam-and-missile", 3):
        for unit, (before, after) in enumerate(zip(timeline.before.squadrons, timeline.after.squadrons, strict=True)):
            assert (timeline.unit(unit, 0), timeline.unit(unit, timeline.duration)) == (
                before.units[0],
                (after.units + after.lost)[0],
            )
            hulls = [timeline.hull(unit, stop) for stop in timeline.stops()]
            assert hulls == sorted(hulls, reverse=True)


def test_the_enemys_cards_stay_face_down_until_they_turn_over(game):
    enemy = scripted(Order("speech", words=WORDS), Order("maneuver"), Order("evade"))
    game.battle(scenario(None, enemy, captains=("human", "script"))).press("return").frame()
    assert (at(game, 0).text.count("?"), "Speech" in game.text) == (3, False)
    assert (at(game, 1.2).text.count("?"), "Maneuver" in game.text, "Evade" in game.text) == (2, False, False)
    assert "CAPTAIN SPEAKS Hold this line 1 home is behind us 2" in game.text
    assert "Maneuver" not in game.press("l").text


def test_the_counters_subtraction_and_every_die_are_shown(game):
    game.battle(scenario(scripted(Order("attack", leadership=4, member=1)), scripted(Order("evade"))), seed=20)
    timeline = game.playback.timeline
    (sum_,), text = timeline.all(ev.Countered), at(game, timeline.beats["counter"].end).text
    assert sum_.rolled > sum_.minus > 1
    assert f"{sum_.rolled} Attack successes − {sum_.minus} Evade successes = {sum_.left} volley" in text
    assert all(" ".join(map(str, rolled.roll.faces)) in text for rolled in timeline.all(ev.DiceRolled))


def test_a_roll_made_with_real_dice_shows_its_successes_and_says_where_it_was_made(game):
    text = rolled_at_the_table(game, 9).text
    (sum_,) = game.playback.timeline.all(ev.Countered)
    assert text.count("Rolled at the table") == 1
    assert "9 successes Rolled at the table" in text
    assert f"9 Attack successes − {sum_.minus} Evade success" in text


def test_the_sum_gives_what_the_rules_made_of_each_sides_successes(game):
    orders = Order("maneuver", leadership=4), Order("speech", words=WORDS, leadership=4)
    game.battle(scenario(*map(scripted, orders), bonus_per_success=3, bank_per_success=5), seed=20)
    timeline = game.playback.timeline
    flown, spoken = (each.roll.successes for each in timeline.all(ev.DiceRolled))
    assert min(flown, spoken) > 0
    text = at(game, timeline.beats["counter"].end).text
    assert f"{flown} Maneuver → {3 * flown} bonus dice {spoken} Speech → {5 * spoken} dice banked" in text


def label(shot):
    return f"{shot.attack} − {shot.defence} " + (f"= {shot.damage}" if shot.damage else "blocked")


def test_a_long_attack_labels_its_first_volley_totals_the_rest_and_steps_through_each_shot(game):
    game.battle(scenario(scripted(Order("attack", bank=9), bank=9), scripted(Order("maneuver"))))
    timeline = game.playback.timeline
    shots, (landed,) = timeline.all(ev.ShotFired), timeline.all(ev.AttackLanded)
    assert len(shots) > 10
    game.until(lambda: game.playback.time > timeline.settles)
    assert " ".join(map(label, shots[:5])) in game.text
    assert f"−{landed.damage} HULL volley {landed.successes} of {landed.successes}" in game.text
    at(game, timeline.beats["counter"].end)
    for shot in shots:
        assert f"{label(shot)} " in game.press("right").wait(0.7, 0.7).text.split("HULL")[0].split("NO DAMAGE")[0][-40:]


def test_pause_step_back_skip_and_speeds(game):
    session = game.battle(scenario()).session
    before = game.click("pause").session.playback.time
    assert game.wait(0.5).session.playback.time == before
    assert game.click("step").wait(1).session.playback.time == session.playback.timeline.beats["reveal"].end
    assert game.press("left").session.playback.time == 0
    for key, speed in zip("1234", (0.5, 1, 2, 4), strict=True):
        session.playback.time = 0
        assert game.press(key, "space").frame(0.1).press("space").session.playback.time == pytest.approx(0.1 * speed)
    assert game.press("n").session.playback.time == session.playback.timeline.duration
    assert game.press("n", "left").frame(0).session.playback.timeline.number == 1


def knockout(game, crew=4):
    design = ship(beam=120, shields=80, crew=[member(f"M{n}") for n in range(crew)], leadership=12)
    game.battle(
        scenario(
            scripted(ATTACK, Order("maneuver"), Order("maneuver")),
            scripted(Order("maneuver"), design=design, disposition=5, hull=449),
        )
    )
    (hit,) = game.playback.timeline.all(ev.KnockedOut)
    return hit


def fire_on_bridge(game):
    bridge = game.surface.subsurface((965, 445, 300, 195))
    return pygame.mask.from_threshold(bridge, (255, 245, 215), (25, 25, 50)).count()


def test_a_knockout_shows_the_saves_the_blast_the_count_and_the_return(game):
    hit, timeline = knockout(game), game.playback.timeline
    (saves,) = timeline.all(ev.SavesRolled)
    text, calm = at(game, timeline.blast - 0.35).text, fire_on_bridge(game)
    assert all(f"M{save.member} Save {save.roll.successes}" in text for save in saves.saves)
    assert f"M{hit.member} out {hit.turns} turn" in at(game, timeline.blast + 0.35).text
    assert fire_on_bridge(game) > calm + 150
    for left in range(hit.turns - 1, -1, -1):
        timeline = game.press("n", "n").session.playback.timeline
        assert (f"M{hit.member} out {left} turn" if left else f"M{hit.member} is back") in at(
            game, timeline.duration - 0.01
        ).text


def test_the_cards_of_a_member_who_is_out_go_dark(game):
    solo = ship(beam=9, crew=[member("Solo")])
    game.battle(scenario(squadron(solo, out={0: 2}), captains=("human", "script"))).press("return").frame()
    assert "Attack Solo lost NOW Attack Solo out Attack Solo" in at(game, 0.5).text.replace("+4 ", "")
    assert "Solo is not able: no dice are rolled" in game.text


@pytest.mark.parametrize("crew", [1, 2, 3, 5, 6, 7, 9, 12])
def test_every_size_of_crew_has_a_place_on_the_bridge(game, crew):
    knockout(game, crew)
    for time in (0.5, game.playback.timeline.blast - 0.1, game.playback.timeline.blast + 0.6):
        assert all(f"M{n}" in at(game, time).text for n in range(crew))
        assert not game.text_faults()


@pytest.mark.parametrize(
    ("zone", "working"),
    [
        ("hull 0", "96 hit points × 5 480"),
        ("disposition 0", "Leadership 4 Defence rating, √(80 ÷ 5) +4"),
        ("fit 1", "Defence against a missile (0 + √80) ÷ 5 → 0–2"),
        ("dice 0", "Tactical's Attack 7 Leadership dice +4 Range dice +2"),
        ("shot 0 0", "Defence, 80 ÷ 5 → 0–16"),
        ("step Counter", "Attack counters Maneuver, Maneuver counters Evade and Evade counters Attack."),
        ("band far", "Beam Attacks −2 dice"),
    ],
)
def test_tooltips_break_numbers_down(game, zone, working):
    game.battle(scenario(scripted(ATTACK._replace(member=1), Order("evade")), band="close"))
    assert working in at(game, game.playback.timeline.settles).hover(zone).text


def test_the_log_scrolls_back_and_opens_down_to_each_shot(game):
    game.battle(scenario(scripted(ATTACK), scripted(Order("maneuver")))).press("n", "n")
    assert "T1" not in at(game, game.playback.timeline.settles).text
    assert "T1" in game.wheel("log strip", 99).text
    assert "volley 1, beam" not in game.press("l").text
    row = next(words for words, _ in game.written if " fires " in words)
    game.click(tuple(each / 0.8 for each in next(ink for words, ink in game.written if words == row).center))
    assert "volley 1, beam 0–24 against 0–16" in game.text


def test_the_camera_keeps_both_ships_clear_of_the_panels(game):
    run = Order("maneuver", leadership=4, move="farther")
    game.battle(
        scenario(replace(scripted(run), at=(0, 0)), replace(scripted(run._replace(leadership=0)), at=(600, 800)))
    )
    camera = game.window.screen.view.camera
    while game.playback.timeline.number < 4:
        leg, share = game.frame(0.05).session.playback.staged.leg_at(game.playback.time)
        assert all(
            100 < point.real < 1500 and 280 < point.imag < 440 for point in camera.points(leg.at(share).position)
        )
    assert game.playback.timeline.after.band(0, 1) == "far"


@pytest.mark.parametrize("name", ["beam-and-missile", "picket-line"])
def test_panels_kept_from_earlier_frames_are_what_would_be_drawn_afresh(game, name):
    game.battle(load_scenario(name).captained_by("cadet", "cadet"))
    controls = game.window.controls
    for _ in range(40):
        kept = game.wait(0.3).frame(0).surface.copy()
        store, controls.kept = controls.kept, {}
        differing = 1280 * 720 - pygame.mask.from_threshold(kept, (0, 0, 0), (9, 9, 9), game.frame(0).surface).count()
        controls.kept = store
        assert differing < 60, (game.playback.timeline.number, game.playback.time)
    assert any(each.filled for each in store.values())


@pytest.mark.parametrize("size", [(1280, 720), (1411, 1003)])
def test_no_pixel_of_a_duel_is_left_from_the_last_frame(open_game, size):
    game, stain = open_game(size).battle("knife-fight"), (255, 0, 255)
    for keys in ((), ("return",), ("n",)):
        game.press(*keys)
        for _ in range(8):
            game.wait(0.2).surface.fill(stain)
            assert not pygame.mask.from_threshold(game.frame(0).surface, stain, (40, 40, 40)).count()
