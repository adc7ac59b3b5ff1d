"""Moves, menus and beds are immutable and recur all game, and finding one again is quicker than making it."""

from collections.abc import Callable
from functools import lru_cache
from typing import ParamSpec, TypeVar, cast

P = ParamSpec("P")
T = TypeVar("T")

KEPT = 4096
"""Results of each function, so that a long simulation's memory stays flat."""


def remembered(make: Callable[P, T]) -> Callable[P, T]:
    """`lru_cache`, with the arguments still type-checked."""
    return cast(Callable[P, T], lru_cache(KEPT)(make))
