import pytest

from garden_print.catalog.edition import Edition
from garden_print.errors import Refusal


def test_a_text_reads_rules_its_own_fields_and_other_cards(read_cards):
    text = "${rules.draw + cost} ${friend.name} ${decks.main.count} $${x}"
    found = read_cards(f"- {{name: Sun, cost: 3, friend: moon, text: '{text}'}}\n- name: Moon", "rules: {draw: 2}")
    assert Edition(found.game, "en").text("sun", "text") == "5 Moon 2 ${x}"


def test_a_filled_text_is_not_filled_again(read_cards):
    found = read_cards("- {name: Sun, hint: '$${name}', text: 'See ${hint}'}")
    assert Edition(found.game, "en").text("sun", "text") == "See ${name}"


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("'${text}'", "circular"),
        ("'${nmae}'", "unknown_name"),
        ("'${icon:none}'", "unknown_icon"),
        ("'${icon:leak}'", "outside"),
        ("{ru: Текст}", "missing_translation"),
    ],
)
def test_a_text_that_cannot_be_filled_gives_its_line(read_cards, text, key):
    found = read_cards(f"- name: Sun\n  text: {text}", "icons:\n  leak: ../x.svg")
    with pytest.raises(Refusal, match=key) as caught:
        Edition(found.game, "en").text("sun", "text")
    assert caught.value.place.line == (7 if key == "outside" else 5)


def test_texts_that_multiply_each_other_are_cut_short(read_cards):
    fields = "".join(f"  t{n}: '{f'${{t{n + 1}}}' * 30}'\n" for n in range(8))
    found = read_cards(f"- name: Sun\n{fields}  t8: {'x' * 500}")
    with pytest.raises(Refusal, match="text_too_long"):
        Edition(found.game, "en").text("sun", "t0")


def test_a_new_language_needs_only_words(read_cards, write):
    write(
        "words/de/a.yaml", "plural: n != 1\nnouns: {card: ['# Karte', '# Karten']}\ncards: {sun: {name: '${3|card}'}}"
    )
    assert Edition(read_cards("- id: sun", "words: words").game, "de").text("sun") == "3 Karten"
