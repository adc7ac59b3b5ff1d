"""Checks a YAML tree against a pydantic model, turning each complaint into a problem with a line."""

from collections.abc import Iterator
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic_core import ErrorDetails

from garden_print.catalog.problems import Problems
from garden_print.catalog.yaml_tree import Keys
from garden_print.errors import Place, Refusal
from garden_print.language.expressions import nearest
from garden_print.language.templates import place_of

Model = TypeVar("Model", bound=BaseModel)

_MESSAGES = {
    "missing": "files.missing_key",
    "string_type": "files.expected_text",
    "string_too_short": "files.expected_text",
    "list_type": "files.expected_list",
    "tuple_type": "files.expected_list",
    "dict_type": "files.expected_keys",
    "model_type": "files.expected_keys",
    "int_parsing": "files.expected_whole",
    "int_parsing_size": "files.expected_whole",
    "int_type": "files.expected_whole",
    "bool_parsing": "files.expected_flag",
    "too_short": "files.too_few",
    "too_long": "files.too_many",
    "greater_than_equal": "files.too_small",
    "less_than_equal": "files.too_big",
    "literal_error": "files.expected_choice",
}


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


def conform(model: type[Model], tree: Keys, problems: Problems, card: str = "") -> Model | None:
    """Validate a mapping. Wrong keys are reported and taken out of the tree, so that checking can go on.

    A validator may raise `ValueError(Refusal(...))` to choose its own message.
    """
    for attempt in range(2):
        try:
            return model.model_validate(tree)
        except ValidationError as invalid:
            if attempt:
                break
            errors = invalid.errors()
            for error in errors:
                place, name = _locate(tree, error["loc"])
                problems.add(_cause(error, name, model), place, card)
            for error in errors:
                if error["loc"]:
                    tree.pop(str(error["loc"][0]), None)
    return None


def _locate(tree: Keys, path: tuple[int | str, ...]) -> tuple[Place, str]:
    node: Any = tree
    place = tree.place
    for step in path:
        if isinstance(node, Keys) and step in node:
            place, node = node.place_of_key(str(step)), node[str(step)]
        elif isinstance(node, list) and isinstance(step, int) and step < len(node):
            node = node[step]
            place = place_of(node) or place
    return place, next((step for step in reversed(path) if isinstance(step, str)), "")


def _cause(error: ErrorDetails, name: str, model: type[BaseModel]) -> Refusal:
    context = error.get("ctx", {})
    for reason in getattr(context.get("error"), "args", ()):
        if isinstance(reason, Refusal):
            return reason
    if error["type"] == "extra_forbidden":
        return Refusal("files.unknown_key", name=name, near=nearest(name, _key_names(model)))
    limit = next((context[key] for key in ("ge", "le", "min_length", "max_length") if key in context), "")
    choices = context.get("expected", "").replace("'", "").replace(" or ", ", ")
    key = _MESSAGES.get(error["type"], "files.bad_value")
    return Refusal(key, name=name, value=str(error["input"])[:40], limit=limit, choices=choices)


def _key_names(annotation: Any) -> Iterator[str]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        for name, field in annotation.model_fields.items():
            yield field.alias or name
            yield from _key_names(field.annotation)
    for argument in get_args(annotation):
        yield from _key_names(argument)
