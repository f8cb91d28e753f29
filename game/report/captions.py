"""What mattered most in a turn, in a headline and a sentence. All of it is computed from the turn's events."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from game.report import phrases
from game.report.caption import Candidate, Caption, figured
from game.report.roster import Roster
from game.report.tactical_captions import TacticalStory
from game.rules import events as ev
from game.rules.actions import ACTION_RULES, usual_action
from game.rules.battle import Board
from game.rules.scenario import Scenario
from game.rules.turn import Turn
from game.text import counted, dice, share_in_words, signed, spaced

__all__ = ["Caption", "caption_for"]


def caption_for(scenario: Scenario, turn: Turn) -> Caption:
    story = _Story(scenario, turn)
    candidates = [*story.waste(), *story.losses(), *story.exchanges(), *story.dice(), *story.moves(), *story.consoles()]
    candidates += TacticalStory(scenario, turn).candidates()
    quiet = figured("A quiet turn: ", "no shot fired", "The crews Evade, Maneuver and wait for an opening.")
    return max(candidates, key=lambda each: each[0], default=(0, quiet))[1]


class _Story:
    def __init__(self, scenario: Scenario, turn: Turn) -> None:
        self.scenario, self.events = scenario, turn.events
        self.before: Board = turn.before.board
        self.after: Board = turn.after.board
        self.roster, self.stats = Roster(self.before), self.before.stats
        self.attacks = [event for event in turn.events if isinstance(event, ev.AttackLanded)]

    def _ships(self, side: int) -> int:
        return sum(len(each.units) for each in self.before.remaining(side))

    def _pair(self, attack: ev.AttackLanded) -> tuple[int, int]:
        return self.roster.squadron_of[attack.unit], self.roster.squadron_of[attack.victim]

    def waste(self) -> Iterator[Candidate]:
        killers = [attack for attack in self.attacks if attack.wasted and attack.damage]
        for attack in sorted(killers, key=lambda each: each.wasted)[-1:]:
            side, put = self.roster.side(attack.unit), attack.damage + attack.wasted
            own = [each for each in self.attacks if self.roster.side(each.unit) == side]
            wasted, dealt = sum(each.wasted for each in own), sum(each.damage for each in own)
            left = sum(len(each.units) for each in self.after.enemies_of(side))
            sentence = (
                f"{self.roster.name(attack.unit)} put {put:,} damage into a ship with {attack.damage:,} hull left."
            )
            sentence += f" {left:,} more still to face." if left else ""
            label = attack.victim, f"{put:,} − {attack.damage:,} hull = {attack.wasted:,} wasted"
            figure = f"{wasted:,} damage wasted"
            yield (
                3 * wasted / (wasted + dealt),
                figured("One target a turn: ", figure, sentence, side, self._pair(attack), label),
            )

    def losses(self) -> Iterator[Candidate]:
        groups: dict[tuple[int, str], Counter[int]] = defaultdict(Counter)
        for event in self.events:
            if isinstance(event, ev.UnitRemoved):
                groups[self.roster.side(event.unit), event.fate][self.roster.squadron_of[event.unit]] += 1
        for (side, fate), squadrons in groups.items():
            count, (worst, most), name = squadrons.total(), squadrons.most_common(1)[0], self.scenario.sides[side].name
            where = f"{self.stats[worst].name} loses {most} of {len(self.before.squadrons[worst].units)}"
            if len(self.before.squadrons[worst].units) == 1:
                where = f"{self.stats[worst].name} is gone"
            if fate == "broken":
                sentence = f"{where}. A crew with no Disposition left flees" + (
                    ", however much hull it has." if self.before.rules.volleys else "."
                )
                caption = figured(
                    "A rout: " if count > 1 else "Broken: ",
                    f"{phrases.units(count, self.before.on_surface)} flee{'s' * (count == 1)}",
                    sentence,
                    side,
                )
            else:
                sentence = f"{where}. {name}: {counted(self._ships(side), 'ship')} before this turn."
                caption = figured("Losses: ", f"{counted(count, 'ship')} destroyed", sentence, side)
            yield 0.6 + 1.6 * count / self._ships(side), caption._replace(squadrons=(worst,))

    def exchanges(self) -> Iterator[Candidate]:
        """What one squadron's fire did against another's defence."""
        pairs: dict[tuple[int, int], list[ev.AttackLanded]] = defaultdict(list)
        for attack in self.attacks:
            pairs[self._pair(attack)].append(attack)
        everything = sum(each.damage + each.blocked + each.wasted + each.shakes for each in self.attacks) or 1
        for pair, attacks in pairs.items():
            through, blocked = sum(each.damage + each.wasted for each in attacks), sum(each.blocked for each in attacks)
            shakes = sum(each.shakes for each in attacks)
            weight = 0.3 + 0.3 * (through + blocked + shakes) / everything
            attacker, victim = self.stats[pair[0]], self.stats[pair[1]]
            side, shot = (
                self.before.squadrons[pair[0]].side,
                max(attacker.volley(victim), key=lambda each: each.attack, default=None),
            )
            if not self.before.rules.volleys or not shot or not through + blocked:
                sentence = f"{attacker.name} attacks {victim.name}. Each shake costs a point of Disposition."
                yield weight * bool(shakes), figured("Under fire: ", counted(shakes, "shake"), sentence, side, pair)
                continue
            needed, share = self.before.rules.weapons[shot.weapon].stopped_by, through / (through + blocked)
            sums = f"{spaced(shot.weapon)} shots of 0–{shot.attack} meet a defence of 0–{shot.defence}"
            fitted = victim.design.defences
            if fitted.get(needed, 0) * 4 < max(fitted.values(), default=0):
                sentence = (
                    f"{victim.name} carries {spaced(max(fitted, key=fitted.__getitem__))}, not {spaced(needed)}: "
                    f"{sums}."
                )
                yield weight + 0.45, figured("The wrong defence: ", f"{share:.0%} gets through", sentence, side, pair)
                continue
            sentence = f"{attacker.name} on {victim.name}: {sums}."
            if share < 0.4:
                yield (
                    weight + 0.1,
                    figured("Each shot meets its own defence: ", f"{1 - share:.0%} blocked", sentence, side, pair),
                )
            else:
                yield weight, figured("Heavy fire: ", f"{through:,} damage", sentence, side, pair)

    def dice(self) -> Iterator[Candidate]:
        """Speeches, and the banks that they pay for."""
        banked, spent = Counter[int](), Counter[int]()
        for event in self.events:
            if isinstance(event, ev.DiceBanked):
                banked[self.roster.squadron_of[event.unit]] += event.dice
            elif isinstance(event, ev.DiceRolled) and event.pool.bank:
                spent[self.roster.squadron_of[event.unit]] += event.pool.bank
        counter = (ACTION_RULES[usual_action("banks")].countered_by or "nothing").title()
        rallies = f"rallies its crews. {counter} counters a Speech, and the bank never lapses."
        for counts, lesson, verb, why in (
            (banked, "A Speech: ", "banked", rallies),
            (spent, "The bank pays out: ", "spent", "puts what its Speeches earned behind one order."),
        ):
            for squadron, count in counts.most_common(1):
                each, side = self.before.squadrons[squadron], self.before.squadrons[squadron].side
                caption = figured(
                    lesson, f"{dice(count)} {verb}", f"{self.stats[squadron].name} {why}", side, (squadron,)
                )
                yield 0.25 + 0.14 * count / self._ships(side) + 0.02 * count / len(each.units), caption

    def moves(self) -> Iterator[Candidate]:
        for event in self.events:
            if isinstance(event, ev.SquadronMoved) and event.station != event.origin:
                stats, each = self.stats[event.squadron], self.after.squadrons[event.squadron]
                band = self.after.band(event.squadron, event.target)
                gain, theirs = stats.range_dice[band], self.stats[event.target].range_dice[band]
                if band != event.goal or gain == theirs or event.move == "withdraw":
                    continue
                if event.reach and (gain < theirs or band == self.before.band(event.squadron, event.target)):
                    continue
                sentence = (
                    f"At {band.title()} its Attacks get {signed(gain)} dice, and "
                    f"{self.stats[event.target].name}'s {signed(theirs)}."
                )
                caption = figured("Winning the range: ", f"{stats.name} to {band.title()}", sentence, each.side)
                share = len(each.units) / self._ships(each.side)
                yield (
                    0.45 + 0.1 * (gain - theirs) * share**0.5,
                    caption._replace(squadrons=(event.squadron, event.target)),
                )

    def consoles(self) -> Iterator[Candidate]:
        knockouts = [event for event in self.events if isinstance(event, ev.KnockedOut)]
        for event in knockouts[:1]:
            side, member = self.roster.side(event.unit), self.roster.member(event.unit, event.member)
            sentence = (
                f"Below {share_in_words(self.before.rules.saves_below)} Disposition every shake forces Saves. "
                f"{member.name} of {self.roster.name(event.unit)} rolled lowest."
            )
            what = ("is hit", "are hit") if self.before.on_surface else ("console explodes", "consoles explode")
            figure = counted(len(knockouts), *what)
            weight = 0.4 + 1.2 * min(0.4, len(knockouts) / (self._ships(0) + self._ships(1)))
            yield weight, figured("Shaken crews: ", figure, sentence, side, (self.roster.squadron_of[event.unit],))


def lead_for(scenario: Scenario, turn: Turn) -> Caption:
    first, second = scenario.sides
    headline = (first.name, 0), (" against ", None), (second.name, 1)
    return Caption("opening", headline, f"The orders for turn {turn.number} are revealed.")
