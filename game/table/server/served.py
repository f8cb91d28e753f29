"""All that the server needs of what it serves."""

from collections.abc import Callable, Mapping
from typing import Any, Protocol, TypeVar

from game.table import messages as m

CONSOLE = "console.html"
"""The page that phones open, unless the server is given another."""


class Visitor(Protocol):
    @property
    def token(self) -> str: ...

    @property
    def last_id(self) -> int: ...


V = TypeVar("V", bound=Visitor)


class Served(Protocol[V]):
    """The server calls it from its own thread, and nobody is answered while a call lasts."""

    url: str
    """Where phones join. Whoever starts the server sets it."""

    @property
    def noun(self) -> str:
        """Such as "table"."""

    @property
    def head(self) -> str:
        """Whoever runs it, such as "host"."""

    @property
    def clock(self) -> Callable[[], float]: ...

    @property
    def keep(self) -> Callable[[], None]:
        """It returns once all that has happened is on the disk. It is called on other threads."""

    @property
    def code(self) -> str: ...

    @property
    def host_token(self) -> str: ...

    def paper(self, name: str) -> bytes | None:
        """A file that only the host's own page may fetch. It is called on other threads."""

    def tick(self) -> None: ...

    def read(self, text: str) -> m.Hello | m.Ping | m.Numbered:
        """Raises `RefusalError`."""

    def arrive(self, hello: m.Hello) -> V:
        """Raises `RefusalError`. A person whose newer socket replaces an older arrives again, and does not depart."""

    def depart(self, person: V) -> None: ...

    def has(self, person: V) -> bool: ...

    def receive(self, person: V, act: Any) -> bool:
        """The act is from `read`. Says whether it must be kept before it is called done. Raises `RefusalError`."""

    def messages_for(self, person: V) -> Mapping[str, str]:
        """What they should now have, as JSON, in the order in which to send it, each under any name.

        A message is sent when it differs from the last that their socket was sent under that name. It is asked for
        many times a second, so keep the strings.
        """
