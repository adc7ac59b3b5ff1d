import pytest

from garden_print.catalog import limits
from garden_print.catalog.yaml_size import refuse_oversized
from garden_print.errors import Place, Refusal


@pytest.fixture
def small(monkeypatch):
    monkeypatch.setattr(limits, "YAML_VALUES", 40)
    monkeypatch.setattr(limits, "CARDS", 5)


@pytest.mark.parametrize(
    ("text", "key", "line"),
    [
        ("a:\n" + "- 1\n" * 50, "too_many_values", 39),
        ("a: &a [1,2,3,4,5,6,7,8,9]\nb: &b [*a,*a]\nc: *b", "too_many_values", 3),
        ("cards:\n" + "- name: a\n" * 6, "too_many_cards", 7),
        ("cards:\n- name: a\n  copies: 3\n- name: b\n  copies: 3\n", "too_many_cards", 5),
    ],
)
def test_a_long_file_is_refused_where_it_passes_the_limit(small, text, key, line):
    with pytest.raises(Refusal) as refused:
        refuse_oversized(text, Place("game.yaml"))
    assert (refused.value.key, refused.value.place.line) == (f"files.{key}", line)


def test_only_cards_count_as_cards(small, read):
    text = "rules:\n  copies: 90\n  cards: [1,2,3,4,5,6]\ndecks:\n- cards:\n  - name: cards\n    copies: 5\n"
    assert read("game.yaml", text).decks == {"main": ["cards"] * 5}


def test_a_flood_of_mistakes_stops_the_check(run, write):
    result = run("check", write("game.yaml", "a: 1\n" * 3000))
    assert len(result.output.splitlines()) == limits.MISTAKES + 1 and "there may be more" in result.output


def test_a_runaway_text_stops_the_check_at_the_first_card(run, write):
    rules = "".join(f"  a{n}: '{f'${{rules.a{n - 1}}}' * 10}'\n" for n in range(1, 9))
    cards = "  - {name: A, text: '${rules.a8}'}\n" * 50
    result = run("check", write("game.yaml", f"rules:\n  a0: x\n{rules}decks:\n- cards:\n{cards}"))
    assert "50000 references" in result.output and len(result.output.splitlines()) == 2
