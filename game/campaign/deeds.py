"""What a run has done, and so what it unlocks for later ones."""

from collections import Counter

from game.campaign.content.campaign import Sections
from game.campaign.run import Run


def tallies(run: Run) -> dict[str, int]:
    """By the words of `TALLIES`. Escorts and salvage are those held now."""
    kinds = Counter(each.kind for each in run.log)
    won = Counter(each.fight.kind for each in run.battles if each.result == "won")
    return {
        "sector": run.sector + 1,
        "won": int(won["boss"] == len(run.book.boss)),
        "battles": won.total(),
        "rivals": won["rival"],
        "landings": won["landing"],
        "promotions": kinds["promoted"],
        "scars": kinds["scarred"],
        "deaths": kinds["died"],
        "escorts": len(run.escorts),
        "salvage": run.salvage,
    }


def deeds_done(run: Run) -> set[str]:
    """Those that are true of it now. Ask after every choice, as some do not stay true."""
    counts = tallies(run)
    return {
        key
        for key, deed in run.book.deeds.items()
        if all(counts[word] >= least for word, least in deed.needs.items())
        and (not deed.flag or deed.flag in run.flags)
    }


def unlocked_by(book: Sections, deed: str) -> list[str]:
    """The names of its flagships and modules."""
    return [each.name for each in book.flagships.values() if each.deed == deed] + [
        each.name for each in book.modules.values() if each.deed == deed
    ]
