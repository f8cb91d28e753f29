"""What has been chosen for a run that has not begun."""

from collections.abc import Collection, Sequence

from game.campaign.content.campaign import Campaign
from game.campaign.content.sectors import Deed, DifficultyName
from game.campaign.run import Officer, Run
from game.campaign.setting_out import officer_name, renamed, set_out, typed_name


class Draft:
    def __init__(
        self, campaign: Campaign, deeds: Collection[str], survivors: Sequence[Officer], level: DifficultyName, seed: int
    ) -> None:
        self.campaign, self.deeds, self.survivors = campaign, deeds, survivors
        self.difficulty, self.seed = level, seed
        self.veteran: Officer | None = None
        self._ship_names: dict[str, str] = {}
        self._officer_names: dict[int, str] = {}
        """By face, so that a name stays with its owner."""
        self.choose(min(campaign.book.flagships, key=lambda key: bool(self.lock(key))))

    def lock(self, flagship: str) -> Deed | None:
        """The deed that has yet to be done for it."""
        book = self.campaign.book
        deed = book.flagships[flagship].deed
        return book.deeds[deed] if deed and deed not in self.deeds else None

    def choose(self, flagship: str) -> None:
        self.flagship = flagship
        self.preview = self._run(self.campaign.book.deeds)
        """The fleet as it would set out, locked or not."""

    def bring(self, veteran: Officer | None) -> None:
        self.veteran = veteran
        self.choose(self.flagship)

    def rename_ship(self, typed: str) -> None:
        self._ship_names[self.flagship] = typed_name(typed)
        self.choose(self.flagship)

    def rename(self, officer: Officer, typed: str) -> None:
        self._officer_names[officer.face] = officer_name(self.preview, officer, typed)
        self.choose(self.flagship)

    def run(self) -> Run:
        """Raises `UserError` if the flagship is locked."""
        return self._run(self.deeds)

    def _run(self, deeds: Collection[str]) -> Run:
        run = set_out(self.campaign, self.flagship, self.difficulty, self.seed, deeds, self.veteran)
        names = {each.id: self._officer_names.get(each.face, each.name) for each in run.roster}
        return renamed(run, self._ship_names.get(self.flagship, run.flagship.name), names)
