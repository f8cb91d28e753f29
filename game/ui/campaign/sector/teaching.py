"""What the map explains to someone who has not seen it before."""

from collections.abc import Iterator, Sequence

from game.campaign.play import repairs_offered
from game.campaign.pursuit import lead
from game.campaign.run import Run
from game.campaign.wounds import is_at_risk
from game.ui.campaign.sector.marks import Mark


def map_hints(run: Run, marks: Sequence[Mark]) -> Iterator[tuple[str, str]]:
    """Those that matter now, the most pressing first."""
    next_ones = [each for each in marks if each.standing == "next"]
    yield "map", "Cross the sector to the gate. Click a place or use the arrows, then jump."
    if lead(run) <= 1:
        yield "map pursuit", "The pursuit is close. If it reaches a place first, you must beat it there."
    if repairs_offered(run):
        yield "map repair", "Damage stays until it is repaired. You can repair here, but a dock is cheaper."
    if any(is_at_risk(run, each) for each in run.officers):
        yield "map risk", "A skull marks an officer with a scar. The next time that they are knocked out, they may die."
    if any(each.place.way == "detours" for each in next_ones):
        yield "map detour", "A detour is one more stop, but the pursuit gains a jump on you."
    if run.jumps:
        yield "map front", f"The red front is {run.book.names.pursuit}, hunting you. It moves up each time you jump."
    yield "map threat", "More diamonds mean a harder battle. The gold figure is the salvage that it pays."
    if run.jumps:
        yield "map sheets", "Click a ship or a face below, or press F or O, to see their dice, gear and story."
