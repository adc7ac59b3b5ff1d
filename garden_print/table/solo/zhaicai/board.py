"""The fields as at the table, with the size of each bot's hand."""

from garden_print.games.zhaicai.view import View
from garden_print.language.messages import say
from garden_print.table.solo.cast import YOU
from garden_print.table.zhaicai.board import ZhaicaiDisplay


class ZhaicaiBoard(ZhaicaiDisplay):
    def _notes(self, seen: View, seat: int) -> list[str]:
        notes = super()._notes(seen, seat)
        if seat == YOU or not seen.round or len(notes) > 1:  # there is one short line for them all
            return notes
        return [say("solo_zhaicai.holds", n=seen.hand_sizes[seat]), *notes]
