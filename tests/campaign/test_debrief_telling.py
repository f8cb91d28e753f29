"""A debrief says nothing that the battle's events do not bear out."""

import re
from dataclasses import replace
from functools import cache

import pytest

from game.campaign.bots import BOTS, battle_by
from game.campaign.changes import escort_gained
from game.campaign.fights import boss_fight, fight_at
from game.campaign.play import fought
from game.campaign.scenarios import crew_in
from game.campaign.stages import InBattle
from game.campaign.telling import debrief as telling
from game.report.roster import Roster
from game.rules import events as told
from tests.campaign.ground import at, changed, ended, on_map, proving

WRECKED = "nothing left", "wreckage", "went dark", "came apart", "no hull left", "stops there", "Finished", "last word"
RAN = "decided to live", " ran", "thought better", "gave ", "had enough", "no more", "broke off", "nerve", "too much"


@cache
def battles():
    """Each as the run before, its turns, and the run after. Some flagships are nearly wrecked before they start."""
    found = []
    for seed in range(24):
        run = at(("battle", "rival", "landing")[seed % 3], on_map(seed))
        run = replace(run, stage=InBattle(fight_at(run, run.here)))
        if seed % 4 == 0:
            run = replace(run, flagship=replace(run.flagship, hull=40))
        turns = battle_by(BOTS["careless" if seed % 5 else "steady"], run)
        found.append((run, turns, fought(run, turns).run))
    return found


def of_kind(turn, kind):
    return [each for each in turn.events if isinstance(each, kind)]


def harm(turn, attack):
    return attack.shakes if turn.before.board.on_surface else attack.damage


def fate_in(turn, unit):
    return next((each.fate for each in of_kind(turn, told.UnitRemoved) if each.unit == unit), "")


def fate_told(words):
    return "destroyed" if any(map(words.count, WRECKED)) else "broken" if any(map(words.count, RAN)) else ""


def turns_of(member, turns):
    """Those in which this member of the flagship's crew had the order."""
    return [turn for turn in turns if any(each[:2] == (0, member) for each in of_kind(turn, told.DiceRolled))]


def test_the_turning_point_happened_on_that_turn_at_that_range_and_ended_that_way():
    checked = set()
    for before, turns, run in battles():
        log = run.battles[-1]
        text, name = telling.turning_point(run, log)
        if not re.search("Close|Medium|Far", text):
            continue
        turn, won = turns[int(re.match(r"Turn (\d+): ", text)[1]) - 1], log.result == "won"
        board, amount = turn.before.board, re.search(r"(\d+) (damage|shake)", text)
        if won:
            assert turn in turns_of([each.name for each in crew_in(before, log.fight)].index(name), turns)
        assert any(
            board.band(0, Roster(board).squadron_of[each.victim or each.unit]).title() in text
            and fate_in(turn, each.victim) == fate_told(text)
            and (not amount or harm(turn, each) == int(amount[1]))
            for each in of_kind(turn, told.AttackLanded)
            if (each.unit if won else each.victim) == 0
        ), text
        checked.add((won, fate_told(text)))
    assert checked >= {(True, "destroyed"), (True, "broken"), (False, "destroyed")}


def test_what_is_said_of_an_officer_is_what_their_orders_did():
    checked = set()
    for _, turns, run in battles():
        for member, report in enumerate(telling.reports(run, run.stage)):
            own, words = turns_of(member, turns), f"{report.deed}. {report.besides}"
            hits = [(turn, each) for turn in own for each in of_kind(turn, told.AttackLanded) if each.unit == 0]
            fates = [fate_in(turn, each.victim) for turn, each in hits if harm(turn, each)]
            banked = [each.dice for turn in own for each in of_kind(turn, told.DiceBanked) if each.unit == 0]
            bonus = [each.dice for turn in own for each in of_kind(turn, told.BonusGained) if each.unit == 0]
            figures = {
                r"(\d+) (?:damage|shake)": sum(harm(*each) for each in hits),
                r"(\d+) orders?\b": len(own),
                r"(\d+) ships": len(list(filter(None, fates))),
                r"(?:Talked|banked) (\d+)": sum(banked),
                r"(?:worth |Set up |position: \+)(\d+)": sum(bonus),
            }
            for pattern, figure in figures.items():
                for said in re.findall(pattern, words):
                    assert int(said) == figure, words
                    checked.add(pattern)
            assert fate_told(words) in ("", *fates), words
            assert bool(own) != bool(re.search("never came|not called on|head down|Went down", words)), words
    assert len(checked) >= 3


def test_the_log_knows_which_of_the_enemy_are_wrecks_and_which_still_stand():
    for _, turns, run in battles():
        log = run.battles[-1]
        enemies = [each for each in turns[-1].after.board.squadrons if each.side]
        assert len(log.wrecks) == log.destroyed
        assert set(log.standing) == {place for place, each in enumerate(enemies) if each.units}


def test_officers_who_did_the_same_are_not_told_alike():
    run = ended(at("battle"), 0)
    assert len({each.deed.split()[0] for each in telling.reports(run, run.stage)[:3]}) == 3


def test_a_name_stays_text():
    run = next(run for *_, run in battles() if run.battles[-1].result == "won" and run.battles[-1].destroyed)
    for officer in run.roster:
        run = changed(run, officer.id, name="{band} 100%")
    assert "{band} 100%" in telling.turning_point(run, run.battles[-1]).text


@pytest.mark.parametrize(
    ("winner", "fate", "line", "note"),
    [(0, "destroyed", "destroyed", "Last words"), (0, "broken", "escaping", "will be back"), (1, None, "gloating", "")],
)
def test_a_rivals_parting_line_suits_their_fate_though_an_escort_was_lost(winner, fate, line, note):
    run = at("rival", escort_gained(on_map(escorts=()), next(iter(proving().book.escorts))))
    fight = run.stage.fight
    rival = len(run.ships) + [each.name for each in run.book.battles[fight.key].enemies].index("Rival")
    run = ended(run, winner, {1: "destroyed", rival: fate})
    assert telling.parting(run, run.battles[-1]).says == getattr(run.book.rivals[fight.rival].says, line)
    said = telling.rival_fate(run.stage, run.battles[-1])
    assert note in said if note else not said


def test_each_phase_of_the_boss_is_numbered_whether_it_is_won_or_not():
    run = on_map()
    last = len(run.maps) - 1
    run, told_of = replace(run, sector=last, routes=(*[(0,)] * last, (0, run.maps[-1][-1].id))), []
    for winner in (1, *[0] * len(run.book.boss)):
        run = ended(replace(run, stage=InBattle(boss_fight(run))), winner)
        told_of.append(int(re.search(r"Phase (\d)", telling.occasion(run, run.battles[-1]))[1]))
    assert told_of == [1, *range(1, len(run.book.boss) + 1)]


def test_a_death_is_the_headline():
    run = at("battle", changed(on_map(), 2, scars=("burn",)))
    safe, after = ended(run, 0), ended(run, 0, events=[told.KnockedOut(0, 2, 1, False, None)] * 9)
    assert telling.story(safe, safe.stage)[0] == telling.turning_point(safe, safe.battles[-1])
    headline, beneath = telling.story(after, after.stage)
    assert headline == ("Sato went down on the bridge on turn 1, and died that night.", "Sato")
    assert beneath == telling.turning_point(after, after.battles[-1]).text
