"""`garden-print schema`: the JSON Schema of a game file."""

import json

import click

from garden_print.catalog.game_format import GameEntry
from garden_print.catalog.schema import json_schema
from garden_print.cli.common import Translated, lang_option


@click.command("schema", cls=Translated)
@lang_option
def command() -> None:
    click.echo(json.dumps(json_schema(GameEntry), indent=2))
