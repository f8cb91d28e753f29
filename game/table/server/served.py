"""All that the server needs of what it serves."""

from collections.abc import Mapping
from typing import Protocol, TypeVar

from game.table import messages as m


class Visitor(Protocol):
    @property
    def token(self) -> str: ...

    @property
    def last_id(self) -> int: ...


V = TypeVar("V", bound=Visitor)


class Served(Protocol[V]):
    """The server calls it from its own thread, and nobody is answered while a call lasts."""

    @property
    def code(self) -> str: ...

    @property
    def host_token(self) -> str: ...

    def clock(self) -> float: ...

    def tick(self) -> None: ...

    def arrive(self, hello: m.Hello) -> V:
        """Raises `RefusalError`. A person whose newer socket replaces an older arrives again, and does not depart."""

    def depart(self, person: V) -> None: ...

    def has(self, person: V) -> bool: ...

    def receive(self, person: V, act: m.Act) -> bool:
        """Says whether the act must be kept before it is called done. Raises `RefusalError`."""

    def keep(self) -> None:
        """Returns once all that has happened is on the disk. It alone is called on other threads."""

    def messages_for(self, person: V) -> Mapping[str, str]:
        """What they should now have, as JSON, in the order in which to send it, each under any name.

        A message is sent when it differs from the last that their socket was sent under that name. It is asked for
        many times a second, so keep the strings.
        """
