"""Checks a YAML tree against a model, turning each complaint into a problem with a line.

Models are written for pydantic's core. Importing pydantic itself would take a third of a rebuild's time.
"""

from functools import cache
from typing import Any, ClassVar, TypeVar

from pydantic_core import CoreSchema, ErrorDetails, SchemaValidator, ValidationError, core_schema

from garden_print.catalog.problems import Problems
from garden_print.catalog.yaml_tree import Keys
from garden_print.errors import Place, Refusal
from garden_print.language.expressions import nearest
from garden_print.language.templates import place_of

Model = TypeVar("Model", bound="Strict")

# Past this, the file is no game at all, and looking for each likely fix would take long.
_MOST_COMPLAINTS = 200
_MESSAGES = {
    "missing": "files.missing_key",
    "string_type": "files.expected_text",
    "string_too_short": "files.expected_text",
    "list_type": "files.expected_list",
    "tuple_type": "files.expected_list",
    "dict_type": "files.expected_keys",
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


def key(shape: CoreSchema, about: str = "", *, default: Any = None, required: bool = False) -> Any:
    """One key of a model. An editor shows `about` beside it."""
    schema = shape if required else core_schema.with_default_schema(shape, default=default)
    return core_schema.typed_dict_field(schema, required=required, metadata={"about": about})


class Strict:
    """A checked mapping. A subclass declares each of its keys with `key(...)`."""

    model_fields: ClassVar[dict[str, core_schema.TypedDictField]]
    other_keys: ClassVar[core_schema.ExtraBehavior] = "forbid"

    def __init_subclass__(cls) -> None:
        cls.model_fields = {name: vars(cls)[name] for name in cls.__annotations__}

    def __init__(self, values: dict[str, Any]) -> None:
        vars(self).update(values)

    @classmethod
    def shape(cls) -> CoreSchema:
        keys = core_schema.typed_dict_schema(cls.model_fields, extra_behavior=cls.other_keys)
        return core_schema.no_info_after_validator_function(
            cls, keys, ref=cls.__name__, metadata={"about": cls.__doc__}
        )

    @classmethod
    @cache
    def validator(cls) -> SchemaValidator:
        return SchemaValidator(cls.shape())


def conform(model: type[Model], tree: Keys, problems: Problems, card: str = "") -> Model | None:
    """Validate a mapping. Wrong keys are reported and taken out of the tree, so that checking can go on.

    A validator may raise `ValueError(Refusal(...))` to choose its own message.
    """
    for attempt in range(2):
        try:
            entry: Model = model.validator().validate_python(tree)
            return entry
        except ValidationError as invalid:
            if attempt:
                break
            errors = invalid.errors()
            for error in errors[:_MOST_COMPLAINTS]:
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


def _cause(error: ErrorDetails, name: str, model: type[Strict]) -> Refusal:
    context = error.get("ctx", {})
    for reason in getattr(context.get("error"), "args", ()):
        if isinstance(reason, Refusal):
            return reason
    if error["type"] == "extra_forbidden":
        owners = [model] if len(error["loc"]) == 1 else Strict.__subclasses__()
        known = [known for owner in owners for known in owner.model_fields if known != name]
        return Refusal("files.unknown_key", name=name, near=nearest(name, known))
    limit = next((context[bound] for bound in ("ge", "le", "min_length", "max_length") if bound in context), "")
    choices = context.get("expected", "").replace("'", "").replace(" or ", ", ")
    message = _MESSAGES.get(error["type"], "files.bad_value")
    return Refusal(message, name=name, value=str(error["input"])[:40], limit=limit, choices=choices)
