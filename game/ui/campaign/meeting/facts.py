"""What is known of a battle before it is joined."""

from collections import Counter
from collections.abc import Sequence

from game.campaign.aftermath import flight_ends_the_run
from game.campaign.run import Run
from game.campaign.scenarios import crew_in
from game.campaign.stages import Fight
from game.campaign.wounds import is_at_risk
from game.report import objectives, terrain
from game.rules.scenario import Scenario, SquadronSetup
from game.text import listed, spaced
from game.ui.campaign.meeting.setting import Block, Sizes, prose_block
from game.ui.common.badges import PROSE_SPACING, glyph
from game.ui.kit.controls import Frame
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Space
from game.ui.kit.painter import Span
from game.ui.kit.theme import CASUALTY, ENEMY, GOLD, MUTED, PLAYER, TEXT, Colour
from game.ui.kit.widgets import heading

Fact = tuple[str, str, Colour, list[Span]]
"""Its symbol, its name, their colour, and the words."""
NAME_WIDTH, SYMBOL = 84, 9


def _enemies(squadrons: Sequence[SquadronSetup]) -> list[Span]:
    """Those of one design are counted together."""
    kinds = Counter[tuple[str, str]]()
    for each in squadrons:
        kinds[each.design.name, spaced(each.design.main_weapon or "unarmed")] += each.count
    spans: list[Span] = []
    for (name, weapon), count in kinds.items():
        spans += [(", ", MUTED), (f"{count} × {name}" if count > 1 else name, TEXT), (f" ({weapon})", MUTED)]
    return spans[1:]


def _terrain(scenario: Scenario) -> list[Span]:
    spans: list[Span] = []
    for kind in dict.fromkeys(zone.kind for zone in scenario.zones):
        spans += [
            (f"{terrain.kind_name(kind)}. ", TEXT),
            (f"{'. '.join(terrain.effects(scenario.rules, kind))}. ", MUTED),
        ]
    return spans


def reward_fact(run: Run, fight: Fight) -> Fact:
    gains = [f"{fight.salvage} salvage"] * bool(fight.salvage)
    gains += [run.book.modules[fight.module].name] if fight.module else []
    return "salvage", "Reward", GOLD, [(listed(gains), GOLD)] if gains else []


def facts_of(run: Run, fight: Fight, scenario: Scenario, advice: str) -> list[Fact]:
    at_risk = [each.name for each in crew_in(run, fight) if is_at_risk(run, each)]
    facts: list[Fact] = []
    if not scenario.on_surface:
        facts += [
            ("objective", "To win", PLAYER, [(" · ".join(objectives.briefing(scenario, 0)), PLAYER)]),
            ("battle", "Enemy", ENEMY, _enemies(scenario.sides[1].squadrons)),
            ("terrain", "Terrain", MUTED, _terrain(scenario)),
        ]
    return [
        *facts,
        ("eye", "Advice", MUTED, [(advice, TEXT)] if advice else []),
        reward_fact(run, fight),
        (
            "skull",
            "At risk",
            CASUALTY,
            [(listed(at_risk), CASUALTY), (" may die if knocked out", MUTED)] if at_risk else [],
        ),
        (
            "pursuit",
            "No escape",
            CASUALTY,
            [("If you do not win, the run ends", CASUALTY)] * flight_ends_the_run(run, fight),
        ),
    ]


def fact_blocks(ui: Frame, facts: Sequence[Fact], width: float, sizes: Sizes) -> list[Block]:
    """One with no words is left out."""
    parts, size = (2 * SYMBOL, NAME_WIDTH, FILL), sizes.small + 1
    room = Box(0, 0, width, 0).columns(*parts, gap=Space.GAP)[-1].width

    def block(symbol: str, name: str, colour: Colour, spans: list[Span]) -> Block:
        prose = prose_block(ui, spans, room, size)

        def draw(box: Box) -> None:
            sign, label, words = box.columns(*parts, gap=Space.GAP)
            middle = box.y + size * PROSE_SPACING / 2 + 1
            glyph(ui, (sign.centre_x, middle), symbol, colour, SYMBOL)
            heading(ui, name, (label.x, middle), colour)
            prose.draw(words)

        return Block(prose.height + sizes.gap / 2, draw)

    return [block(*fact) for fact in facts if fact[-1]]
