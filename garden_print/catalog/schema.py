"""JSON Schema for editors, which read `010` as a number, `no` as false and an empty value as null."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from garden_print.catalog.checking import Strict
from garden_print.catalog.game_format import GameEntry
from garden_print.catalog.layout_format import FILE_KEYS, FONT_KEYS, LAYOUT_KEYS, PART_KEYS, Holds
from garden_print.catalog.words import WordsEntry
from garden_print.catalog.yaml_tree import Keys

DIALECT = "http://json-schema.org/draft-07/schema#"
_SCALAR = ["string", "number", "boolean"]
_TYPES: dict[type, list[str]] = {str: _SCALAR, list: ["array"], Keys: ["object"]}


def json_schema(model: type[Strict]) -> JsonSchemaValue:
    return {"$schema": DIALECT, **_AsEditorsRead().generate(model.shape())}


def layout_schema() -> JsonSchemaValue:
    """A part that changes an inherited one need not name its kind, so any part may have the keys of any kind."""
    parts = {"items": _or_empty({"$ref": "#/$defs/Part"})}
    fonts = {"additionalProperties": {"anyOf": [{"type": "string"}, _mapping(FONT_KEYS)]}}
    layouts = {"additionalProperties": _or_empty(_mapping(LAYOUT_KEYS, parts=parts))}
    file = _mapping(FILE_KEYS, fonts=fonts, layouts=layouts)
    return {"$schema": DIALECT, "$defs": {"Part": _mapping(PART_KEYS, parts=parts)}, **file}


def _mapping(keys: Mapping[str, Holds], **contents: JsonSchemaValue) -> JsonSchemaValue:
    properties = {
        key: {"type": [*(name for kind in holds.types for name in _TYPES[kind]), "null"]} | contents.get(key, {})
        for key, holds in keys.items()
    }
    return {"type": "object", "properties": properties, "additionalProperties": False}


SCHEMAS: dict[str, Callable[[], JsonSchemaValue]] = {
    "game": partial(json_schema, GameEntry),
    "layouts": layout_schema,
    "words": partial(json_schema, WordsEntry),
}


class _AsEditorsRead(GenerateJsonSchema):
    def generate_inner(self, schema: Any) -> JsonSchemaValue:
        notes = schema.get("metadata", {})
        if "shapes" in notes:
            return {"anyOf": [self.generate_inner(shape) for shape in notes["shapes"]]}
        found = super().generate_inner(schema)
        return found | {"description": notes["about"]} if notes.get("about") else found

    def str_schema(self, schema: core_schema.StringSchema) -> JsonSchemaValue:
        return {"type": _SCALAR}

    def int_schema(self, schema: core_schema.IntSchema) -> JsonSchemaValue:
        return super().int_schema(schema) | {"type": ["integer", "string"], "pattern": r"^\+?[0-9０-９]+([.,]00?)?$"}

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        """A key with nothing after it counts as left out."""
        default = {"default": schema["default"]} if schema["default"] else {}
        return _or_empty(self.generate_inner(schema["schema"])) | default

    def list_schema(self, schema: core_schema.ListSchema) -> JsonSchemaValue:
        return {"type": "array", "items": _or_empty(self.generate_inner(schema["items_schema"]))}

    def dict_schema(self, schema: core_schema.DictSchema) -> JsonSchemaValue:
        values = self.generate_inner(schema["values_schema"])
        return {"type": "object", "additionalProperties": _or_empty(values) if values else True}

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def _or_empty(found: JsonSchemaValue) -> JsonSchemaValue:
    return {"anyOf": [*found.get("anyOf", [found]), {"type": "null"}]}
