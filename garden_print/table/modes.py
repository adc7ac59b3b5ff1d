"""Every way to play, by the name that a save gives it and by the game's engine."""

from garden_print.errors import Refusal
from garden_print.games import AnyRules
from garden_print.saves.format import Setup
from garden_print.table.mode import Mode
from garden_print.table.ogorod.table import OgorodTable
from garden_print.table.paper.ogorod import NeighbourTable
from garden_print.table.paper.zhaicai import MonkeyTable
from garden_print.table.solo.ogorod.game import OgorodSolo
from garden_print.table.solo.zhaicai.game import ZhaicaiSolo
from garden_print.table.zhaicai.table import ZhaicaiTable

MODES: dict[tuple[str, str], type[Mode]] = {
    ("table", "ogorod"): OgorodTable,
    ("table", "zhaicai"): ZhaicaiTable,
    ("paper", "ogorod"): NeighbourTable,
    ("paper", "zhaicai"): MonkeyTable,
    ("solo", "ogorod"): OgorodSolo,
    ("solo", "zhaicai"): ZhaicaiSolo,
}


def mode_of(setup: Setup, rules: AnyRules) -> Mode:
    if (setup.mode, rules.engine) not in MODES:
        raise Refusal("saves.unknown_mode", mode=setup.mode)
    return MODES[setup.mode, rules.engine](setup, rules)
