"""Print-and-play kits from YAML, and a companion for the table."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from garden_print.api import GameError, build, check, load

__all__ = ["GameError", "build", "check", "load"]


def __getattr__(name: str) -> object:
    """The API loads on first use, so that the command line does not wait for it."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module("garden_print.api"), name)


def __dir__() -> list[str]:
    return __all__
