"""The five translations, and changing between them."""

import json
import re
from types import SimpleNamespace

import pytest

from game import IllegalMove, Match
from game.games import GAMES
from game.learn.glossary import GLOSSARY, split_at_glossary_words
from game.scene.geometry import font_size_for_box
from game.words import msg
from game.words.dates import full_date
from game.words.grammar import pieces_of
from game.words.language import ENGLISH, Language
from tests.browser.hands import short_match
from tests.engine.worst import played
from tests.languages import language, po_file, source_catalogue
from tests.screens.rig import Visitor
from tools.proofread import faults
from web.site.catalogues import po_files
from web.store.bulk.backup import make_backup
from web.ui.components.read_aloud import by_script
from web.ui.learn.glossary_page import _alphabetical

TAGS = list(po_files())


def choose(visitor, tag):
    visitor.go("#/settings")
    return visitor.do(visitor.app.on_click, f"language:{tag}")


def test_the_five_are_there():
    assert {"de", "es", "fr", "pl", "zh-Hans"} <= set(TAGS)


@pytest.mark.parametrize("tag", TAGS)
def test_nothing_is_missing_fuzzy_or_stale_and_the_blanks_are_the_englishs(tag):
    assert list(faults(po_file(tag), source_catalogue())) == []


def sample(form, card, n):
    lists = {"whom": (0, 1, 2)[:n], "cards": (card, "2C", "3C", "4C", "5C")[:n]}
    lists |= dict.fromkeys(("and", "or", "commas", "sentences"), ("x", "y")[:n])
    return lists.get(form, n if form in ("", "who", "number") or form[0] == "#" else card)


@pytest.mark.parametrize("tag", TAGS)
@pytest.mark.parametrize(("card", "n"), [("QH", 1), ("AS", 2), ("JC", 5)])
def test_every_message_can_be_said_and_shows_none_of_its_grammar(tag, card, n):
    for message in (it for it in source_catalogue() if it.id and not it.context):
        one, many = message.id if message.pluralizable else (message.id, "")
        blanks = sorted(pieces_of(many or one), key=lambda it: it.form == "cards")
        args = {it.blank: sample(it.form, card, n) for it in blanks if it.blank}
        assert not re.search(r"[{}|]|  ", language(tag).translate(one, args, "ABCDEF", many)), one


@pytest.mark.parametrize(
    ("tag", "lacking", "counts", "day"),
    [
        ("de", "Herz-Dame", "1 Karte, 2 Karten, 5 Karten und 22 Karten", "1. Mai 2026"),
        ("es", "la reina de", "1 carta, 2 cartas, 5 cartas y 22 cartas", "1 de mayo de 2026"),
        ("fr", "la dame de cœur", "1 carte, 2 cartes, 5 cartes et 22 cartes", "1er mai 2026"),
        ("pl", "damy kier", "1 karta, 2 karty, 5 kart i 22 karty", "1 maja 2026"),
        ("zh-Hans", "红桃Q", "1张牌、2张牌、5张牌和22张牌", "2026年5月1日"),
    ],
)  # fmt: skip
def test_cards_counts_lists_and_dates_follow_the_language(tag, lacking, counts, day):
    def said(message):
        return message.render(language=language(tag)).replace("\u00a0", " ")

    assert lacking in said(msg("You do not hold {card:card}.", card="QH"))
    assert said(msg("{x:and}", x=[msg("{n:#card}", n=n) for n in (1, 2, 5, 22)])) == counts
    assert said(full_date("2026-05-01")) == day


@pytest.mark.parametrize("tag", TAGS)
def test_every_word_of_the_glossary_is_found_and_rules_can_be_tapped(visitor, tag):
    choose(visitor, tag)
    for entry in GLOSSARY:
        assert [it for _, it in split_at_glossary_words(entry.word) if it] == [entry], entry.word
    assert len(visitor.go("#/rummy/rules").all("term")) > 10


@pytest.mark.parametrize(("game", "tag"), list(zip(GAMES, TAGS * 2, strict=False)))
def test_a_change_in_mid_game_loses_nothing_and_leaves_no_word_behind(game, tag):
    def labels():
        return {it.attributes.get("aria-label") for it in visitor.all("item")} - {None}

    visitor = choose(Visitor(), "en").sit(played(game, short_match(game).record.deal.players, 3))
    save, faces, english = visitor.settle().match(game).save(), visitor.faces(), labels()
    choose(visitor, tag).go(f"#/{game}").settle()
    assert (visitor.match(game).save(), visitor.faces()) == (save, faces)
    assert english and not english & labels()
    assert json.loads(visitor.storage[f"square-deal:3:picture:{game}"])["lang"] == tag
    assert choose(visitor, "en").go(f"#/{game}").settle() and labels() == english


def test_a_backup_is_the_same_in_every_language_and_leaves_the_language_alone(visitor):
    visitor.sit(played("hearts", 4, 9)).settle()
    backups = {make_backup(choose(visitor, tag).own_store) for tag in ("en", *TAGS)}
    assert len(backups) == 1
    other = choose(Visitor(), "pl")
    other.host.file = backups.pop().encode()
    for english in ("Restore a backup", "Replace", "Restore"):
        other.press(language("pl").translate(english, {})).settle()
    assert other.match("hearts").save() == visitor.match("hearts").save()
    assert other.storage["square-deal:3:language"] == "pl"


def test_a_reason_stays_english_for_programs(monkeypatch):
    monkeypatch.setattr(Language, "current", language("pl"))
    with pytest.raises(IllegalMove, match=r"^There is no move to take back\.$"):
        Match.start("klondike", seed=1).undo()


def test_a_language_that_cannot_be_fetched_changes_nothing(visitor):
    choose(visitor, "en").host.is_online = False
    assert "could not be fetched" in choose(visitor, "fr").text("dialog")
    assert (Language.current, visitor.storage["square-deal:3:language"]) == (ENGLISH, "en")


def test_court_letters_are_offered_only_where_they_differ(visitor):
    offered = {tag: choose(visitor, tag).app.controls.get("letters:local") for tag in ("en", *TAGS)}
    letters = {tag: it.children[0].children[0] for tag, it in offered.items() if it}
    assert letters == {"de": "B D K", "fr": "V D R", "pl": "W D K"}


def test_a_name_in_another_script_goes_to_a_voice_that_can_say_it(monkeypatch):
    monkeypatch.setattr(Language, "current", ENGLISH)
    stretches = [("ru", "Оля, "), ("", "Zoë and "), ("zh", "小明!")]
    assert by_script("Оля, Zoë and 小明!") == stretches
    monkeypatch.setattr(Language, "current", language("zh-Hans"))
    assert by_script("轮到Max了，Оля") == [("", "轮到Max了，"), ("ru", "Оля")]


def test_chinese_wraps_between_any_two_signs():
    assert font_size_for_box("红桃已经出过了。", 80, 60, 20) > 1.8 * font_size_for_box(
        "红桃已经出过了。", 80, 12, 20
    )


@pytest.mark.parametrize(
    ("tag", "count", "words"),
    [
        ("en", -1, "1 point"),
        ("pl", -8, "8 punktów"),
        ("pl", -2, "2 punkty"),
        ("fr", -8, "8 points"),
    ],
)
def test_a_negative_count_takes_the_plural_of_its_size(tag, count, words):
    assert msg("{n:#point}", n=count).render(language=language(tag))[1:] == words


def test_the_polish_glossary_is_in_the_order_of_the_polish_alphabet(monkeypatch):
    monkeypatch.setattr(Language, "current", language("pl"))
    words = ["lewa", "łączyć", "mały", "stos", "ściana", "śle", "talia", "źle", "żołądź"]
    entries = [SimpleNamespace(word=word) for word in words]
    assert sorted(entries[4:] + entries[:4], key=_alphabetical) == entries
