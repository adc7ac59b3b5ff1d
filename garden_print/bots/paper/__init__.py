"""The paper opponents of solo.pdf. They hold no hand, and a deck of cards decides for them."""

from typing import Any

from garden_print.bots.paper.ogorod import Neighbour
from garden_print.bots.paper.opponent import Opponent
from garden_print.bots.paper.zhaicai import Monkey

OPPONENTS: dict[str, type[Opponent[Any, Any]]] = {"ogorod": Neighbour, "zhaicai": Monkey}
