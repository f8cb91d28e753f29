"""Where the pursuit is, and what the fleet can see ahead."""

from dataclasses import replace

from game.campaign.effects import fleet_perk
from game.campaign.places import Place
from game.campaign.run import Run


def front(run: Run) -> int:
    """The last column that it has taken. It is below 0 until the pursuit has entered the sector."""
    return run.pursuit - max(1, run.level.lead + fleet_perk(run, "lead"))


def lead(run: Run) -> int:
    """How many jumps it is behind. A jump onward keeps this, and a detour costs one."""
    return max(0, run.here.column - front(run))


def thrown_back(run: Run) -> int:
    """The jumps that the pursuit loses by being beaten where the fleet is: enough to leave it one behind."""
    return front(run) + 1 - run.here.column


def foreseen(run: Run, place: Place) -> Run:
    """For looking ahead. With no lead the next jump meets the pursuit, which must lose if the run is to go on."""
    beyond = not lead(run) and place.id not in (run.here.id, *run.here.onward)
    return replace(run, pursuit=run.pursuit - thrown_back(run)) if beyond else run


def would_be_taken(run: Run, place: Place) -> bool:
    """Whether the pursuit would be at the place on the fleet's coming there by the shortest way."""
    jumps = jumps_to(run).get(place.id)
    return place.column <= front(run) + (jumps or 0)


def jumps_to(run: Run) -> dict[int, int]:
    """The fewest, for each place that can still be reached."""
    jumps = {run.here.id: 0}
    for place in run.places:
        for onward in place.onward if place.id in jumps else ():
            jumps[onward] = min(jumps.get(onward, len(run.places)), jumps[place.id] + 1)
    return jumps


def is_in_sight(run: Run, place: Place) -> bool:
    """Whether its enemy, terrain and objective are known. Its kind, threat and reward always are."""
    jumps = jumps_to(run).get(place.id)
    return jumps is not None and (run.charted or jumps <= 1 + fleet_perk(run, "sight"))


def course_to(run: Run, number: int) -> list[int]:
    """The places on a shortest way to one that can still be reached, from the fleet's own."""
    jumps, course = jumps_to(run), [number]
    while left := jumps[course[0]]:
        course.insert(0, next(at for at in jumps if jumps[at] == left - 1 and course[0] in run.places[at].onward))
    return course


def time_in_hand(run: Run) -> int:
    """The salvage that the fleet would gather before going through the gate, with its present lead."""
    return lead(run) * run.book.numbers.jump_in_hand
