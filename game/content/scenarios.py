"""From a scenario's document to a `Scenario`, following its references and gathering every fault."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path

from game import limits
from game.content.designs import PartySchema, ShipSchema, adapted, build_design
from game.content.document import Node, read_document
from game.content.faults import ContentError, Fault, Field, advice
from game.content.rulesets import build_ruleset, stock_ruleset
from game.content.scenario_schema import ScenarioSchema, SideSchema, SquadronSchema
from game.content.soundness import flaws
from game.content.spelling import canonical
from game.content.stock import Kind, NotFoundError, locate, stock_file
from game.content.validation import salvage, validate
from game.content.vocabulary import updated
from game.rules.design import Design, crew_of
from game.rules.ruleset import Ruleset
from game.rules.scenario import Scenario, Side, SquadronSetup, Start
from game.rules.terms import Band

SIDE_NAMES = ("Concord", "Reavers")


@dataclass(frozen=True)
class Overrides:
    """What a command's flags change. A range also sets aside the stations, and rules the terrain that they lack."""

    rules: Ruleset | None = None
    range: Band | None = None
    captains: tuple[str, str] | None = None
    stretch: bool = False
    """Make room for what is over its space or its cap, instead of refusing it."""


NO_OVERRIDES = Overrides()


def build_scenario(root: Node, unnamed: str, overrides: Overrides = NO_OVERRIDES) -> Scenario:
    return _Builder(root, overrides).scenario(unnamed)


def _pair(numbers: list[int] | None) -> tuple[int, int] | None:
    return (numbers[0], numbers[1]) if numbers else None


class _Builder:
    def __init__(self, root: Node, overrides: Overrides) -> None:
        self.root, self.overrides = root, overrides
        self.faults: list[Fault] = []
        self.hopeless = False
        """Too little could be read for the rest to be checked."""
        self.unread: list[Field] = []
        """Squadrons in which a bare hull stands for a design that could not be read."""
        self.documents: dict[Path, Node] = {}
        self.designs: dict[Field, Design] = {}
        squadrons = list(self._squadron_fields())
        on_surface = bool(squadrons) and root.at(squadrons[0]).child("party") is not None
        self.rules = overrides.rules or stock_ruleset("crew" if on_surface else "standard")
        self.words: Ruleset | None = self.rules
        """The ruleset whose words the file must use: none, if it has its own and that could not be read."""
        if root.child("rules") and not overrides.rules:
            with self._gathering():
                node, unnamed, within = self._follow("rules", ("rules",))
                self.words = None
                self.rules = self.words = build_ruleset(node, unnamed or "house rules", within)
        for field in squadrons:
            try:
                self.designs[field] = self._design(field)
            except ContentError as error:
                self.faults += error.faults
                self.unread.append(field)
                self.designs[field] = Design("?", None if on_surface else self.rules.smallest_hull)

    def scenario(self, unnamed: str) -> Scenario:
        root = self.root.without(("range",)) if self.overrides.range else self.root
        with self._gathering():
            spec = salvage(ScenarioSchema, root, self.faults, rules=self.words)
        if self.hopeless:
            raise ContentError(self.faults)
        doubtful = [
            fault.field[: 2 if fault.field[2:3] == ("technology",) else 4]
            for fault in self.faults
            if {"at", "technology", "route", "speed"} & set(fault.field)
        ]
        doubtful += self.unread
        first, second = (self._side(number, side) for number, side in enumerate(spec.sides))
        band = updated(self.rules, "bands", self.overrides.range or spec.range)
        title = spec.title or unnamed
        scenario = Scenario(title, self.rules, (first, second), band, spec.turn_limit, spec.seed, spec.description)
        zones = [
            each.build() for each in spec.zones or () if not self.overrides.rules or each.kind in self.rules.terrain
        ]
        scenario = replace(
            scenario, zones=tuple(zones), field=_pair(spec.field), centre=_pair(spec.centre), backdrop=spec.backdrop
        )
        if self.overrides.stretch:
            scenario = replace(scenario, sides=(first.stretched(self.rules), second.stretched(self.rules)))
        self.faults += [
            self.root.fault(field, problem)
            for field, problem in flaws(scenario)
            if not any(field[: len(each)] == each for each in doubtful)
        ]
        if self.faults:
            raise ContentError(self.faults)
        return scenario.captained_by(*self.overrides.captains) if self.overrides.captains else scenario

    @contextmanager
    def _gathering(self) -> Iterator[None]:
        try:
            yield
        except ContentError as error:
            self.faults += error.faults
            self.hopeless = True

    def _squadron_fields(self) -> Iterator[Field]:
        """Where the squadrons are, as far as the document has the right shape. The schema reports where it has not."""

        def places(node: Node, key: str, most: int) -> range:
            child = node.child(key)
            return range(min(most, len(child.value)) if child and isinstance(child.value, list) else 0)

        for side in places(self.root, "sides", len(SIDE_NAMES)):
            for place in places(self.root.at(("sides", side)), "squadrons", limits.SQUADRONS_A_SIDE):
                field = ("sides", side, "squadrons", place)
                if isinstance(self.root.at(field).value, dict):
                    yield field

    def _follow(self, kind: Kind, field: Field) -> tuple[Node, str, Field]:
        """What stands at `field`, or the file it names: the node, that file's name, and the node's place."""
        node = self.root.at(field)
        if not isinstance(node.value, str):
            return node, "", field
        try:
            path = locate(kind, node.value, Path(node.file).parent)
            if path.resolve() == Path(node.file).resolve():
                raise NotFoundError(f"{path.name} refers to itself; name another file, or a stock one")
        except NotFoundError as error:
            raise ContentError([self.root.fault(field, str(error))]) from None
        if path not in self.documents:
            self.documents[path] = read_document(path)
        return self.documents[path], path.stem, ()

    def _design(self, field: Field) -> Design:
        given = [key for key in ("ship", "party") if self.root.at(field).child(key)]
        if len(given) != 1:
            raise ContentError([self.root.fault(field, "needs either 'ship: ...' or 'party: ...'")])
        node, unnamed, within = self._follow("ships", (*field, given[0]))
        if self.words is None:
            validate(PartySchema if given[0] == "party" else ShipSchema, node, within)
            return Design("?")
        stock = not within and stock_file("ships", str(self.root.at((*field, given[0])).value))
        if stock or self.overrides.rules:
            node = adapted(node, self.rules)
        if not stock:
            return build_design(node, self.rules, given[0] == "party", unnamed, within, self.faults)
        try:
            return build_design(node, self.rules, given[0] == "party", unnamed)
        except ContentError as error:  # the fault is in choosing it, as nobody can mend a stock file
            why = error.faults[0].problem.partition(";")[0]
            problem = f"the stock {unnamed} cannot be used, as {why}; choose another, or write a design in place"
            raise ContentError([self.root.fault((*field, given[0]), problem)]) from None

    def _side(self, number: int, spec: SideSchema) -> Side:
        technology = spec.technology.build() if spec.technology else None
        side = Side(
            spec.name or SIDE_NAMES[number], spec.captain, (), technology, spec.credits, spec.logistics, look=spec.look
        )
        objectives = tuple(each.build() for each in spec.objectives or ())
        fields = [("sides", number, "squadrons", place) for place in range(len(spec.squadrons))]
        squadrons = (self._squadron(field, each, side) for field, each in zip(fields, spec.squadrons, strict=True))
        return replace(side, squadrons=tuple(squadrons), squadron_cap=spec.squadron_cap, objectives=objectives)

    def _squadron(self, field: Field, spec: SquadronSchema, side: Side) -> SquadronSetup:
        design, start = self.designs[field], Start()
        if spec.start and field not in self.unread:
            out = self._out((*field, "start", "out"), spec.start.out or {}, side.fielded(self.rules, design))
            start = Start(spec.start.hull, spec.start.disposition, spec.start.bank, out)
        at = None if self.overrides.range else _pair(spec.at)
        orders = tuple(order.build() for order in spec.orders or ())
        arrives = (spec.arrives.turn or spec.arrives.after) if spec.arrives else None
        course = tuple((x, y) for x, y in spec.route or ()), spec.speed, spec.anchored
        return SquadronSetup(
            design, spec.count, spec.name, at, start, spec.focus, orders, arrives, *course, spec.attached
        )

    def _out(self, field: Field, turns: dict[str, int], design: Design) -> dict[int, int]:
        """Knocked-out members, given by name, by post, or by place in the crew list from 1."""
        crew, out = crew_of(self.rules, design), {}
        labels = [(canonical(member.name), canonical(member.post)) for member in crew]
        for key, count in turns.items():
            meant = [place for place, each in enumerate(labels) if key in each]
            meant = [place for place in range(len(crew)) if key == str(place + 1)] or meant
            if len(meant) == 1 and meant[0] not in out:
                out[meant[0]] = count
                continue
            if meant:
                problem = "must mean one member, once; use their name, or their place in the crew list"
            else:
                problem = f"is nobody in this crew; {advice(key, dict.fromkeys(filter(None, chain(*labels))))}"
            self.faults.append(self.root.fault((*field, key), problem))
        return out
