"""What must hold of every caption, over whole battles."""

import re
from dataclasses import replace
from functools import cache
from itertools import pairwise

import pytest

from game.content.loading import load_scenario
from game.host.feed import Feed
from game.host.host import Host
from game.host.seats import WATCHER
from game.missions.mission import load_mission
from game.report.story.memory import Memory
from game.report.story.teller import Teller, tell
from game.report.tug import balance, percentages
from game.rules import events as ev
from game.rules.dice import Dice
from game.rules.turn import resolve
from tests.report.story import captions_of, every_caption, story, words_of

SCENARIOS = "picket-line", "giant-and-swarm", "beam-and-missile", "away-team"
BATTLES = *SCENARIOS, "04-convoy", "10-fortress"
WORDS = "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"


@cache
def battle(name):
    scenario = load_scenario(name) if name in SCENARIOS else load_mission(f"data/missions/{name}.yaml").scenario
    scenario = replace(scenario, turn_limit=min(scenario.turn_limit or 20, 20)).captained_by("cadet", "cadet")
    host = Host(scenario, 3).play_on()
    turns = list(host.history.turns("totals"))
    return host, turns, story(scenario, turns)


@pytest.mark.parametrize("name", BATTLES)
def test_a_story_opens_ends_and_never_tells_a_kind_twice_running(name):
    host, turns, told = battle(name)
    leads, results = [each.lead for each in told], [each.result for each in told if each.result]
    assert (leads[0].kind, results[-1].kind in ("victory", "draw")) == ("opening", True)
    captions = captions_of(host.scenario, turns)
    for run in (leads, results, captions):
        assert all(first.kind != second.kind for first, second in pairwise(run))
    assert len({each.kind for each in captions}) >= len(captions) / 3
    assert [words_of(each) for each in captions if len(each.title) > 44 or len(each.sentence) > 96] == []


@pytest.mark.parametrize("name", BATTLES)
def test_a_lead_spoils_no_roll_and_needs_no_secret(name):
    host, _, told = battle(name)
    for entry, before, after in zip(host.history.entries, [Memory(), *told], told, strict=False):
        other = resolve(entry.before, entry.inputs.scripts, Dice(99), "totals")
        public = other._replace(before=other.before._replace(plans=()), after=other.after._replace(plans=()))
        assert tell(host.scenario, public, before).lead == after.lead


def test_a_turn_is_told_the_same_however_it_is_reached_and_none_is_worked_out_twice():
    host, turns, told = battle("picket-line")
    feed, asked = Feed(host, WATCHER), []
    teller = Teller(feed.scenario, lambda number: asked.append(number) or feed.turn(number, "totals"))
    for number in (5, 2, len(turns), 6):
        assert teller.around(feed.turn(number), feed.boards(number))[1] == told[number - 1]
    assert len(asked) == len(set(asked))


def test_what_was_told_of_an_undone_turn_is_forgotten():
    host, _, _ = battle("beam-and-missile")
    other = Host(host.scenario, 4).play_on()
    feed = Feed(host, WATCHER)
    teller = Teller(feed.scenario, lambda number: feed.turn(number))
    teller.memory_after(feed.boards(3))
    feed = Feed(other, WATCHER)
    assert teller.memory_after(feed.boards(3)) == story(other.scenario, other.history.turns("totals"))[2]


class Truth:
    """A turn's figures, counted afresh from its events, for those whom a caption says it is about."""

    def __init__(self, scenario, turn, caption):
        self.turn, self.caption, self.before, self.after = turn, caption, turn.before.board, turn.after.board
        self.squadron_of = [number for number, stats in enumerate(self.before.stats) for _ in stats.units]
        names = "|".join(map(re.escape, sorted(scenario.squadron_names, key=len, reverse=True)))
        self.named = {scenario.squadron_names.index(each) for each in re.findall(names, self.words)}
        self.about = set(caption.squadrons or range(len(self.before.squadrons))) | self.named

    @property
    def words(self):
        return re.sub("“.*”", "", words_of(self.caption))

    def said(self, pattern):
        """The numbers that stand for the N in a pattern."""
        found = re.findall(pattern.replace("N", rf"(?<![#\d,])\b(\d[\d,]*|{'|'.join(WORDS)})"), self.words, re.I)
        return {WORDS.index(each.lower()) if each.isalpha() else int(each.replace(",", "")) for each in found}

    def events(self, kind):
        return [each for each in self.turn.events if isinstance(each, kind)]

    def sums(self, kind, figure):
        """By unit, by squadron, and by squadron and victim."""
        totals = {}
        hurt = {
            (self.squadron_of[each.unit], each.victim)
            for each in self.events(ev.AttackLanded)
            if each.damage or each.shakes
        }
        for each in self.events(kind):
            own, victim = self.squadron_of[each.unit], getattr(each, "victim", None)
            keys = [
                ("unit", each.unit),
                own,
                (own, "on", victim),
                (own, victim is not None and self.squadron_of[victim], 0),
            ]
            keys.append((own, "on the lost", victim in self.caption.units))
            keys.append((own, "on the hurt", keys[3], (own, victim) in hurt))
            for key in keys if own in self.about else ():
                totals[key] = totals.get(key, 0) + figure(each)
        return set(totals.values())

    def removed(self, *fates):
        gone = [self.squadron_of[each.unit] for each in self.events(ev.UnitRemoved) if each.fate in fates]
        return [sum(self.before.squadrons[each].side == side for each in gone) for side in (0, 1)]

    def checks(self):
        """Each way of giving a figure, and what it may be."""
        board = self.before if self.caption.moment == "orders" else self.after
        units = [unit for number in self.about for unit in board.squadrons[number].survivors]
        rolls = [each for each in self.events(ev.DiceRolled) if self.squadron_of[each.unit] in self.about]
        ranges = {abs(dice) for number in self.about for dice in board.stats[number].range_dice.values()}
        named = {abs(each.dice) for roll in rolls for each in roll.modifiers}
        wasted = self.caption.kind == "overkill"
        shares = {*percentages(balance(self.before)), *percentages(balance(self.after))}
        ships = [sum(len(each.units) for each in self.before.remaining(side)) for side in (0, 1)]
        left = [count - lost for count, lost in zip(ships, self.removed("destroyed", "broken"), strict=True)]
        firing = {
            self.squadron_of[each.unit]
            for each in self.events(ev.DiceRolled) + self.events(ev.AttackLanded)
            if each.victim in self.caption.units and getattr(each, "action", "attack") == "attack"
        }
        return {
            "N damage": self.sums(ev.AttackLanded, lambda each: each.damage + wasted * each.wasted),
            "(?:dealt|landed) N shake": self.sums(ev.AttackLanded, lambda each: each.shakes),
            "(?:turn with|hull is down to|winner has) N of": {each.hull for each in units},
            "Disposition is (?:down to )?N of": {each.disposition for each in units},
            "(?:rolls|with) N di(?:ce|e) (?:at|against|to|each)": {sum(each.pool) for each in rolls},
            "N di(?:ce|e) to (?:hit|dodge)": {sum(each.pool) for each in rolls},
            "(?:gains?|loses?|takes) N di": ranges | named,
            "N extra di": ranges | named,
            "(?:spent|saved up|put) N di(?:ce|e) (?:from|with)": self.sums(ev.DiceRolled, lambda each: each.pool.bank),
            "(?:can put|banked) N di": self.sums(ev.DiceBanked, lambda each: each.dice),
            "(?:out|without .*) for N turn": {each.turns for each in self.events(ev.KnockedOut)},
            "N ships (?:fall to|go down)": set(self.removed("destroyed")),
            "N ships (?:break and run|flee)": set(self.removed("broken")),
            "N ships lost in one turn": {sum(self.removed("destroyed", "broken"))},
            "leaves .* with N (?:ship|part)": set(left),
            "(?:facing|Only|Down to) N(?: ship| of .* as)": set(ships),
            "(?:makes it|ahead with|from|opens at|% to) N%": shares,
            "N squadrons fired on one target": {len(firing)} if self.caption.units else set(range(2, 99)),
            "(?:after|took|decided in) N turn": {self.turn.number},
        }


def untruths(scenario, turn, caption):
    truth = Truth(scenario, turn, caption)
    yield from (pattern for pattern, true in truth.checks().items() if not truth.said(pattern) <= true)
    if caption.squadrons and caption.kind != "victory" and not truth.named <= set(caption.squadrons):
        yield "it names a squadron that may be out of the picture"
    was, now = (percentages(balance(board))[caption.side] for board in (truth.before, truth.after))
    if caption.kind == "lead_change" and not was <= 50 < now:
        yield "the lead has not changed"
    groups = [each.name for each in truth.before.stats if len(each.units) > 1 or scenario.on_surface]
    names = "|".join(map(re.escape, groups + [side.name for side in scenario.sides]))
    if re.search(rf"(?:^|[./] )(?:{names}) (?:is|are|was|were|has|have|[a-z]+[^s ]s)\b", truth.words):
        yield "a verb agrees with a name that may be plural"


@pytest.mark.parametrize("name", BATTLES)
def test_every_figure_and_name_is_true_of_the_turn(name):
    """Of what was told, and on two turns of all that could have been."""
    host, turns, told = battle(name)
    for turn, before, after in zip(turns, [Memory(), *told], told, strict=False):
        others = every_caption(host.scenario, turn, before) if turn.number in (3, 7) else ()
        for caption in filter(None, (after.lead, after.result, *others)):
            assert list(untruths(host.scenario, turn, caption)) == [], words_of(caption)


def test_a_wrong_figure_would_be_noticed():
    host, turns, told = battle("picket-line")
    wrong = told[0].result._replace(sentence="Wardens did 99,999 damage. Reavers is winning.", squadrons=())
    assert list(untruths(host.scenario, turns[0], wrong)) == [
        "N damage",
        "a verb agrees with a name that may be plural",
    ]
