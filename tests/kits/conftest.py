from tests.printing.conftest import rare_collections

__all__ = ["rare_collections"]
