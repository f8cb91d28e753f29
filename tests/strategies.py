"""Random small scenarios, for property tests."""

from dataclasses import replace

from hypothesis import assume
from hypothesis import strategies as st

from game.content.soundness import flaws
from game.rules.design import Design
from game.rules.looks import BANDS, SIZES
from game.rules.objectives import Objective
from game.rules.scenario import Scenario, Side
from game.rules.zones import Zone
from tests.tabletop import CREW, GUNNERY, SINGLE_ROLL, STANDARD, TACTICS, member, scenario, ship, squadron

SKILL = st.integers(0, 9)
CREWS = st.lists(
    st.builds(member, attack=SKILL, maneuver=SKILL, evade=SKILL, save=SKILL, npc=st.booleans()), max_size=6
)
RATING = st.sampled_from([0, 1, 15, 60])
SHIPS = st.builds(
    ship, st.sampled_from(SIZES), crew=CREWS, leadership=SKILL, beam=RATING, missile=RATING, shields=RATING
)
PARTIES = st.builds(Design, st.just("Party"), crew=CREWS.map(tuple), leadership=SKILL)
SEEDS = st.integers(0, 10**6)


@st.composite
def scenarios(draw):
    rules = draw(st.sampled_from([STANDARD, STANDARD, CREW, GUNNERY, SINGLE_ROLL]))
    designs = PARTIES if rules is CREW and draw(st.booleans()) else SHIPS
    side = st.lists(st.builds(squadron, designs, st.integers(1, 3)), min_size=1, max_size=3)
    captains = draw(st.tuples(*[st.sampled_from(["random", "cadet", "script"])] * 2))
    return replace(scenario(draw(side), draw(side), rules, draw(st.sampled_from(BANDS)), captains), turn_limit=25)


POINTS = st.tuples(st.integers(-2000, 5000), st.integers(-2500, 2500))
ROLES = st.one_of(
    st.sampled_from([{}, {}, {"anchored": True}, {"arrives": 3}, {"arrives": "S00"}]),
    st.builds(dict, route=st.tuples(POINTS, POINTS), speed=st.just(700)),
)


def _objectives(side):
    own, enemy = f"S{side}0", f"S{1 - side}0"
    return st.one_of(
        st.sampled_from(
            [Objective("destroy", enemy), Objective("protect", own, at_least=1), Objective("survive", turns=9)]
        ),
        st.builds(Objective, st.just("reach"), st.sampled_from(["", own]), POINTS, st.just(500)),
        st.builds(Objective, st.just("hold"), st.just(""), POINTS, st.just(700), st.just(3)),
    )


@st.composite
def tactical_scenarios(draw, captains=("random", "cadet", "script")):
    """With any zones, objectives, routes and arrivals, and with any one of the tactical rules left out."""
    left_out = [
        {},
        {},
        {"spill_fire": False},
        {"move_distance": None},
        {"field": None},
        {"flank": None},
        {"crews": False},
    ]
    rules, sides = replace(TACTICS, point_space=0, **draw(st.sampled_from(left_out))), []
    for side in (0, 1):
        setups = draw(st.lists(st.builds(squadron, SHIPS, st.integers(1, 3)), min_size=1, max_size=3))
        roles = [draw(ROLES) if side or place else {} for place in range(len(setups))]
        setups = [replace(each, name=f"S{side}{place}", **roles[place]) for place, each in enumerate(setups)]
        objectives = tuple(draw(st.lists(_objectives(side), max_size=2)))
        sides.append(Side(f"Side {side}", draw(st.sampled_from(captains)), tuple(setups), objectives=objectives))
    zones = draw(
        st.lists(st.builds(Zone, st.sampled_from(list(rules.terrain)), POINTS, st.integers(50, 900)), max_size=6)
    )
    setup = Scenario("Test", rules, tuple(sides), draw(st.sampled_from(BANDS)), 12, zones=tuple(zones))
    assume(not list(flaws(setup)))
    return setup
