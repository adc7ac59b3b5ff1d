"""A family of three in each language, and the start of its games."""

from garden_print.language.messages import set_language
from garden_print.terminal.session import Refused
from tests.terminal.driver import sit_down

PLAYERS = {"en": "Mum,Tom,Sam", "ru": "Мама,Папа,Серёжа", "zh": "妈妈,小明,奶奶"}
SOWN = "sow p1 1 carrot; sow p2 2 potato"
SET_UP = "1 2; 1 2; 1 2; fix p1 1 7; fix p2 1 7"


def played(game, lang, script):
    set_language(lang)
    session = sit_down(game, PLAYERS[lang], seed=1)
    for line in script.split(";"):
        try:
            session.handle(line)
        except Refused:
            assert session.reader.asking and not session.reader.choices
    assert not session.reader.asking
    return session.companion.view()
