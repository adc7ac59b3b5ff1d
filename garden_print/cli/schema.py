"""`garden-print schema`: the JSON Schema of a game's files."""

import json

import click

from garden_print.catalog.schema import SCHEMAS
from garden_print.cli.common import Translated, lang_option


@click.command("schema", cls=Translated)
@click.argument("kind", type=click.Choice(list(SCHEMAS), case_sensitive=False), default="game")
@lang_option
def command(kind: str) -> None:
    click.echo(json.dumps(SCHEMAS[kind](), indent=2))
