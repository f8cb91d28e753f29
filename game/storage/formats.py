"""The format versions of the JSON files that the game writes, and the migrations between them."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

Data = dict[str, Any]


class NewerVersionError(ValueError):
    """The file is sound for all we know, so it must be left as it is."""


class Format(NamedTuple):
    noun: str
    migrations: Sequence[Callable[[Data], Data]] = ()
    """The first takes version 1 to version 2, and so on. To change the format, add one, and a sample to the tests."""

    @property
    def name(self) -> str:
        return f"rangeband-{self.noun}"

    @property
    def version(self) -> int:
        return len(self.migrations) + 1

    @property
    def header(self) -> Data:
        return {"format": self.name, "version": self.version}

    def upgraded(self, data: Any) -> Data:
        """A file's data in the present version. Raises `ValueError`, which says why not."""
        if not isinstance(data, dict) or data.get("format") != self.name:
            raise ValueError(f"not a Rangeband {self.noun} file")
        version = data.get("version")
        if type(version) is not int or version < 1:
            raise ValueError(f"this {self.noun} file has no format version")
        if version > self.version:
            raise NewerVersionError(
                f"this {self.noun} file was written by a later Rangeband, in format version {str(version)[:9]}; "
                f"this one reads up to version {self.version}. The file is left as it is"
            )
        for migrate in self.migrations[version - 1 :]:
            try:
                data = migrate(data) | {"version": data["version"] + 1}
            except (AttributeError, LookupError, TypeError):
                raise ValueError(f"this {self.noun} file is damaged: it is not as version {version} was") from None
        return dict(data)
