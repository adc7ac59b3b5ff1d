"""What each export costs."""

from pathlib import Path
from tempfile import TemporaryDirectory

from bench.processes import garden_print

FORMATS = ("png", "mpc", "tgc", "tts")


def measure(deck: Path) -> dict[str, float]:
    """Each format once, with an empty cache."""
    figures = {}
    for target in FORMATS:
        with TemporaryDirectory() as folder:
            cost = garden_print("export", deck, "--to", target, "--out", folder, cache=Path(folder) / "cache")
        figures |= {f"export --to {target}, peak MiB": cost.mib, f"export --to {target}, seconds": cost.seconds}
    return figures
