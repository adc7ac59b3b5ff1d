"""Consoles that are not UTF-8. A sign that one lacks gives way to a plain one of the same width."""

import codecs
import unicodedata

STAND_INS = "garden-print-stand-ins"
"""An `errors=` for a text stream."""
_PLAIN = dict(zip("«»“”‘’—–−×▪▫…·\xa0", '""""\'\'---x#... ', strict=True))


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    char = error.object[error.start]
    return _PLAIN.get(char, "?") * (1 + (unicodedata.east_asian_width(char) in "WF")), error.start + 1


codecs.register_error(STAND_INS, _stand_in)
