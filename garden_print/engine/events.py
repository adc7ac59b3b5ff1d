"""What happened, as data. Narrators turn events into sentences; rules never do."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

NOBODY = -1
"""No seat, bed or plot. As a viewer, it is the screen that everyone shares."""


class Event(NamedTuple):
    kind: str
    seat: int
    facts: dict[str, Any]
    secret: dict[str, Any] | None = None
    """Further facts that only `seat` may see."""

    def seen_by(self, viewer: int) -> "Event":
        """The event with all that this viewer may know in `facts`, and nothing else."""
        if self.secret is None:
            return self
        return Event(self.kind, self.seat, self.facts | self.secret if viewer == self.seat else self.facts)


make_event: Callable[[tuple[str, int, dict[str, Any], dict[str, Any] | None]], Event] = partial(tuple.__new__, Event)
"""From all four fields. It is quicker than `Event(...)`, and every move makes some."""
