"""JSON Schema for editors, which read `010` as a number, `no` as false and an empty value as null."""

from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from garden_print.catalog.checking import Strict

DIALECT = "http://json-schema.org/draft-07/schema#"


def json_schema(model: type[Strict]) -> JsonSchemaValue:
    return {"$schema": DIALECT, **_AsEditorsRead().generate(model.shape())}


class _AsEditorsRead(GenerateJsonSchema):
    def generate_inner(self, schema: Any) -> JsonSchemaValue:
        notes = schema.get("metadata", {})
        if "shapes" in notes:
            return {"anyOf": [self.generate_inner(shape) for shape in notes["shapes"]]}
        found = super().generate_inner(schema)
        return found | {"description": notes["about"]} if notes.get("about") else found

    def str_schema(self, schema: core_schema.StringSchema) -> JsonSchemaValue:
        return {"type": ["string", "number", "boolean"]}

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
