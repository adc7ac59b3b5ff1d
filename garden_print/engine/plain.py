"""Dataclasses and named tuples to JSON-able data and back, led by their annotations."""

from dataclasses import fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Any, TypeVar, Union, get_args, get_origin, get_type_hints

from garden_print.errors import Refusal

T = TypeVar("T")


@cache
def _stored(shape: Any) -> dict[str, Any]:
    """The annotation of each field that is saved. A field left out of comparisons is left out of saves."""
    hints = get_type_hints(shape)
    return {field.name: hints[field.name] for field in fields(shape) if field.compare} if is_dataclass(shape) else hints


def to_plain(value: Any) -> Any:
    """A dataclass becomes a mapping; a named tuple, of which a game has many, becomes a list."""
    if value is None or isinstance(value, str | int):
        return value
    if isinstance(value, list | tuple):
        return [to_plain(item) for item in value]
    if isinstance(value, dict):
        return {key: to_plain(item) for key, item in value.items()}
    shape: type = type(value)
    return {name: to_plain(getattr(value, name)) for name in _stored(shape)}


def from_plain(shape: type[T], data: Any, **given: Any) -> T:
    """The inverse of `to_plain`. Data of another shape is refused; `given` fills the fields that are not saved."""
    try:
        value: T = _build(shape, data, given)
    except (TypeError, ValueError, KeyError):
        raise Refusal("rules.damaged") from None
    return value


def _build(shape: Any, data: Any, given: dict[str, Any]) -> Any:
    origin, inner = get_origin(shape), get_args(shape)
    if shape is Any:
        return data
    if shape in (str, int, bool):
        return _exactly(shape, data)
    if origin in (Union, UnionType):
        return None if data is None else _build(next(one for one in inner if one is not NoneType), data, {})
    if origin in (list, tuple):
        return origin(_build(inner[0], item, {}) for item in _exactly(list, data))
    if origin is dict:
        return {key: _build(inner[1], item, {}) for key, item in _exactly(dict, data).items()}
    parts = _stored(shape)
    if issubclass(shape, tuple):
        data = dict(zip(parts, _exactly(list, data), strict=True))
    return shape(**{name: _build(part, data[name], {}) for name, part in parts.items()}, **given)


def _exactly(shape: type, data: Any) -> Any:
    if type(data) is not shape:
        raise TypeError
    return data
