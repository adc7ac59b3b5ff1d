"""Refuses a long YAML file early: counting it takes a quarter of the time of reading it.

What this misses, such as cards that come from aliases, the reader itself still refuses.
"""

from contextlib import suppress
from typing import Any

import yaml

from garden_print.catalog import limits
from garden_print.errors import Place, Refusal


def refuse_oversized(text: str, file: Place) -> None:
    if sum(map(text.count, ":,\n")) < limits.YAML_VALUES // 4:
        return  # it is read in under half a second anyway
    values = cards = 0
    sizes: dict[str | None, int] = {}
    opened: list[tuple[str, str | None, int]] = []  # each list or mapping: its key, its anchor, the values before it
    key = ""
    event: Any
    with suppress(yaml.YAMLError):
        for event in iter(yaml.CBaseLoader(text).get_event, None):
            kind = type(event)
            if kind is yaml.ScalarEvent:
                if key == "copies" and event.value.isdecimal() and _in_cards(opened[:-1]):
                    cards += int(event.value[:9]) - 1
                values, key = values + 1, event.value
            elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
                cards += _in_cards(opened) and kind is yaml.MappingStartEvent
                opened.append((key if kind is yaml.SequenceStartEvent else "", event.anchor, values))
                values, key = values + 1, ""
                if len(opened) > limits.NESTING:
                    return
            elif kind is yaml.AliasEvent:
                values, key = values + sizes.get(event.anchor, 1), ""
            elif opened:
                _, anchor, before = opened.pop()
                sizes[anchor] = values - before
            if values > limits.YAML_VALUES or cards > limits.CARDS:
                what, limit = ("cards", limits.CARDS) if cards > limits.CARDS else ("values", limits.YAML_VALUES)
                raise Refusal(f"files.too_many_{what}", limit=limit).at(file._replace(line=event.start_mark.line + 1))


def _in_cards(opened: list[tuple[str, str | None, int]]) -> bool:
    return bool(opened) and opened[-1][0] == "cards"
