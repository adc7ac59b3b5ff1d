import pytest

from garden_print.language.messages import LANGUAGES, LOCALE, domain
from garden_print.language.templates import names_used

DOMAINS = sorted({path.stem for path in LOCALE.glob("*/*.yaml")})


def entries(tree, prefix=""):
    for key, value in tree.items():
        if isinstance(value, dict):
            yield from entries(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


@pytest.mark.parametrize("name", DOMAINS)
@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_language_has_every_message(name, lang):
    def keys(code):
        return {key for key, _ in entries(domain(name, code)) if not key.startswith("nouns.")}

    assert keys(lang) == keys("en")


@pytest.mark.parametrize("name", DOMAINS)
@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_translation_leaves_no_message_without_its_values(name, lang):
    english = dict(entries(domain(name, "en")))
    for key, text in entries(domain(name, lang)):
        if isinstance(text, str) and isinstance(english.get(key), str) and names_used(english[key]):
            assert names_used(text), key
