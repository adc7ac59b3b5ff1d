"""The fields as at the table, with the size of each bot's hand."""

from garden_print.games.zhaicai.view import View
from garden_print.language.messages import say
from garden_print.table.solo.cast import YOU
from garden_print.table.zhaicai.board import ZhaicaiDisplay


class ZhaicaiBoard(ZhaicaiDisplay):
    def _notes(self, seen: View, seat: int) -> list[str]:
        hand = [say("solo_zhaicai.holds", n=seen.hand_sizes[seat])] if seen.round and seat != YOU else []
        return [*super()._notes(seen, seat), *hand]
