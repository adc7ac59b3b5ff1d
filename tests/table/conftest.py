import pytest

from tests.table.driver import Table


@pytest.fixture
def table(tmp_path):
    return Table(tmp_path / "game.json")
