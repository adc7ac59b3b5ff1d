"""How large a game's files may be. `docs/formats.md` states the same figures."""

TEXT_FILE_BYTES = 10 * 2**20
NESTING = 40
# Keys and values in one YAML file, an alias counting as all that it stands for.
YAML_VALUES = 400_000
CARDS = 25_000
