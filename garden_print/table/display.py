"""How a game is shown, whatever the mode. Everything here is drawn from a view, so it cannot leak a secret."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable
from typing import Any

from rich.text import Text

from garden_print.language.messages import say
from garden_print.table.names import Names
from garden_print.table.narration import Narrator


class Display(ABC):
    narrator_type: type[Narrator]

    def __init__(self, names: Names, defs: Any) -> None:
        self.names = names
        self.defs = defs
        self.narrator = self.narrator_type(names, defs)
        self.domain = self.narrator.domain

    @abstractmethod
    def status(self, seen: Any) -> str:
        """The round and the like, for the top line."""

    @abstractmethod
    def board(self, seen: Any) -> list[Text]: ...

    @abstractmethod
    def standings(self, seen: Any) -> list[Text]:
        """What everyone has won so far."""

    @abstractmethod
    def seat_data(self, seen: Any, seat: int) -> dict[str, Any]:
        """One player's part of `show --json`."""

    def heap(self, cards: Iterable[str]) -> list[str]:
        return [say("score.lines.plant", card=self.names.label(card), n=n) for card, n in Counter(cards).most_common()]
