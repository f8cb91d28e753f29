"""Random small scenarios, for property tests."""

from dataclasses import replace

from hypothesis import strategies as st

from game.rules.design import Design
from game.rules.looks import BANDS, SIZES
from tests.tabletop import CREW, GUNNERY, SINGLE_ROLL, STANDARD, member, scenario, ship, squadron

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
