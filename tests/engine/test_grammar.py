"""What a catalogue can say, and what the proofreader refuses."""

import pytest
from babel.messages.catalog import Catalog

from game.words import ContextMessage, msg
from game.words.dates import full_date, month_and_year
from game.words.language import Language
from tests import languages
from tools.proofread import faults
from web.site.build_inputs import BuildError
from web.site.catalogues import compiled, read_catalogue

QUEEN, KING = ("card", "the queen of {card:suits}"), ("card", "the king of {card:suits}")
COURTS = {
    QUEEN: "la dame de {card:suit} | de: de la dame de {card:suit} | e: e",
    KING: "le roi de {card:suit} | de: du roi de {card:suit} | e:",
    ("suit", "heart"): "cœur",
}


def catalogue(entries, locale="de"):
    found = Catalog(locale, fuzzy=False)
    for key, words in entries.items():
        context, template = key if isinstance(key, tuple) else (None, key)
        found.add(template, words, context=context)
    return found


def said(translation, entries=COURTS, locale="de", names=(), **args):
    language = Language.compiled(compiled(catalogue({"it": translation, **entries}, locale)))
    return msg("it", **args).render(names, language)


def test_a_blank_asks_for_a_variant_and_a_list_hands_it_on():
    assert said("{c:card} est pris{c:card.e}.", c="QH") == "La dame de cœur est prise."
    assert said("{c:card} est pris{c:card.e}.", c="KH") == "Le roi de cœur est pris."
    assert said("{c:cards.de}", c=("QH", "KH")) == "de la dame de cœur and du roi de cœur"


def test_a_message_in_a_blank_gives_its_variant_or_else_its_plain_words():
    months = {"May": "maj | gen: maja", "June": "VI"}
    assert [said("3 {m:.gen}", months, m=msg(it)) for it in months] == ["3 maja", "3 VI"]
    assert said("{m}", months, m=msg("May")) == "maj"


def test_choices_follow_the_languages_own_plurals():
    chosen = [said("{n:?a/b/c}", locale="pl", n=n) for n in (1, 2, 5, 12, 22, 0, -1, (0, 3))]
    assert "".join(chosen) == "abccbcab"


@pytest.mark.parametrize(
    ("translation", "name", "expected"),
    [
        ("tour de {s:who}", "Élise", "tour d’Élise"),
        ("tour de {s:who}", "Max", "tour de Max"),
        ("aide {s:who}", "Anne", "aide Anne"),
        ("Ana y {s:who}", "Isabel", "Ana e Isabel"),
        ("Ana y {s:who}", "Hierro", "Ana y Hierro"),
    ],
)
def test_a_word_changes_before_certain_sounds(translation, name, expected):
    joins = {("joins", "none"): "de + a é = d’; y + hie = y; y + i hi = e"}
    assert said(translation, joins, names=[name], s=0) == expected


def test_what_a_player_types_is_never_taken_for_grammar():
    name = "a | gen: {s}"
    assert said("{s:who} {t:.gen}", names=[name], s=0, t=name) == f"{name} {name}"


def test_a_sentence_gets_its_capital_after_an_opening_mark():
    assert said("¡{c:card}!", c="QH") == "¡La dame de cœur!"


@pytest.mark.parametrize(
    ("tag", "number", "date", "month"),
    [
        ("en", "1,234,567", "24 December 2026", "May 2027"),
        ("de", "1.234.567", "24. Dezember 2026", "Mai 2027"),
        ("es", "1.234.567", "24 de diciembre de 2026", "Mayo de 2027"),
        ("pl", "1 234 567", "24 grudnia 2026", "Maj 2027"),
        ("zh-Hans", "1,234,567", "2026年12月24日", "2027年5月"),
    ],
)
def test_numbers_and_months_are_written_as_the_locale_has_them(tag, number, date, month):
    messages = msg("{n:number}", n=1234567), full_date("2026-12-24"), month_and_year("2027-05-01")
    rendered = [message.render(language=languages.language(tag)) for message in messages]
    assert [text.replace("\u00a0", " ") for text in rendered] == [number, date, month]


def test_a_homonym_is_translated_apart():
    entries = {"Hearts": "Cœur", ("the game", "Hearts"): "Dame de pique"}
    both = said("{a}, {b}", entries, a=msg("Hearts"), b=ContextMessage("Hearts", "the game"))
    assert both == "Cœur, Dame de pique"


def test_a_day_that_is_no_date_shows_as_it_was_stored():
    days = [str(full_date(it)) for it in ("2026-12-04", "", "2026-13-04")]
    assert days == ["4 December 2026", "", "2026-13-04"]


TOOK = "{seat:who} took {cards:card} for {n:#point}."


@pytest.mark.parametrize(
    ("translation", "fault"),
    [
        ("{n} {n:?a/b} {cards:name} {cards:card.de} {seat:who}", None),
        ("", "is missing"),
        ("{seat:who} {cards:card}", "has the blanks"),
        ("{seat:who} {cards:card} {n} {m}", "has the blanks"),
        ("{seat:who} {cards:card} {n} | gen: {n}", "has the blanks"),
        ("{seat:who} {cards:card} {n", "too many"),
        ("{seat} {cards:card} {n}", "cannot give {seat}"),
        ("{seat:who} {cards:suit} {n}", "cannot give {cards}"),
        ("{seat:who} {cards:card} {n:#cow}", "cannot give {n}"),
        ("{seat:who} {cards:card.gen} {n}", "variant “gen”"),
        ("{seat:who} {cards:card} {n:?a/b/c}", "needs 2 choices"),
        ("{seat:who} {cards:card} {n} {seat:?a/b}", "no number or list"),
    ],
)
def test_the_proofreader_names_each_fault(translation, fault):
    english = catalogue(dict.fromkeys([TOOK, QUEEN, KING], ""))
    courts = {it: COURTS[it] for it in (QUEEN, KING)}
    found = list(faults(catalogue({TOOK: translation, **courts}), english))
    assert [fault in it for it in found] == ([True] if fault else [])


def test_the_proofreader_refuses_what_is_fuzzy_stale_or_absent():
    messages = catalogue({"Old": "Alt", "Deal": "Geben", ("joins", "none"): "de a d’"})
    messages["Deal"].flags.add("fuzzy")
    english = catalogue({"Deal": "", "New": "", ("joins", "none"): ""})
    found = [" ".join(it.split()[:3]).rstrip(".:") for it in faults(messages, english)]
    assert found == ["“Old” is stale", "“Deal” is fuzzy", "“New” is missing", "“none” has a"]


def test_a_file_is_read_however_an_editor_saved_it_and_a_broken_one_is_named(tmp_path):
    (file := tmp_path / "it.po").write_bytes('\ufeffmsgid "Yes"\r\nmsgstr "Sì"\r\n'.encode())
    assert read_catalogue(file)["Yes"].string == "Sì"
    file.write_text('msgid "Yes"\nmsgtsr "Si"\n')
    with pytest.raises(BuildError, match=r"it\.po cannot be read"):
        read_catalogue(file)
