"""All that a program can tell is wrong with a translation."""

from collections.abc import Iterator, Sequence

from babel.messages.catalog import Catalog, Message

from game.words.english import COUNTED_NOUNS, ELISIONS, counted
from game.words.grammar import TemplatePiece, parse_elisions, pieces_of, variants_of

# Forms that a translation may swap. A card may be face down, so it cannot become a rank or a suit.
SWAPPABLE_FORMS = ({"name", "card"}, {"rank", "a_rank", "ranks"}, {"suit", "suits"}, {"", "number"})
COUNTS = {f"#{noun}" for noun in COUNTED_NOUNS}
LISTS = {"cards", "whom", "and", "or", "commas"}


def faults(messages: Catalog, english: Catalog) -> Iterator[str]:
    for message in [*messages, *messages.obsolete.values()]:
        if message.id and not english.get(_first(message), message.context):
            yield f"“{_first(message)}” is stale: the source no longer says it."
    for original in filter(lambda message: message.id, english):
        found = _faults_of(messages.get(_first(original), original.context), original, messages)
        yield from (f"“{_first(original)}” {fault}." for fault in dict.fromkeys(found))


def _first(message: Message) -> str:
    return _texts(message.id)[0]


def _texts(one_or_more: str | Sequence[str] | None) -> list[str]:
    return [one_or_more] if isinstance(one_or_more, str) else list(one_or_more or [""])


def _faults_of(message: Message | None, original: Message, messages: Catalog) -> Iterator[str]:
    if not message or not all(translations := _texts(message.string)):
        yield "is missing"
        return
    if message.fuzzy:
        yield "is fuzzy: check it, and take the mark off"
    if _texts(message.id) != _texts(original.id):
        yield "is stale: its plural has changed"
    if (message.context, message.id) == ELISIONS:
        rules = translations[0]
        if rules != ELISIONS[1] and len(parse_elisions(rules)) != len(rules.split(";")):
            yield "has a rule that is not like “de + a e = d’”"
    for template in (variant for text in translations for variant in variants_of(text).items()):
        try:
            yield from _faults_in_blanks(*template, original, messages)
        except ValueError:
            yield "has a { or a } too many"


def _faults_in_blanks(
    variant: str, template: str, original: Message, messages: Catalog
) -> Iterator[str]:
    wanted = [piece for piece in pieces_of(_texts(original.id)[-1]) if piece.blank is not None]
    given = [piece for piece in pieces_of(template) if piece.blank is not None]
    names, own = ({piece.blank for piece in pieces} for pieces in (wanted, given))
    # A variant of a card may be only an ending, for a word that has to agree with it.
    if own != names and not (variant and original.context and not own):
        yield f"has the blanks {sorted(map(str, own))}, and needs {sorted(map(str, names))}"
        return
    for piece in given:
        forms = {english.form for english in wanted if english.blank == piece.blank}
        if piece.form.startswith("?"):
            if not forms & {"", "number", *COUNTS, *LISTS}:
                yield f"has choices for {{{piece.blank}}}, which is no number or list"
            if piece.form.count("/") + 1 != messages.num_plurals:
                yield f"needs {messages.num_plurals} choices in {{{piece.blank}:{piece.form}}}"
        elif not any(piece.form in _instead_of(form) for form in forms):
            yield f"cannot give {{{piece.blank}}} the form “{piece.form}”"
        elif piece.variant and not _has_variant(piece, messages):
            yield f"asks for the variant “{piece.variant}”, which is not given for “{piece.form}”"


def _instead_of(form: str) -> set[str]:
    if form in COUNTS:
        return {"", "number", *COUNTS}
    return {form}.union(*(forms for forms in SWAPPABLE_FORMS if form in forms)) - (
        {"number"} if not form else set()
    )


def _has_variant(piece: TemplatePiece, messages: Catalog) -> bool:
    """Every entry of a card's or a count's form must have it. For other messages, one will do."""
    form = "card" if piece.form == "cards" else piece.form
    entries = [message for message in messages if message.context == form]
    if form in COUNTS:
        entries = [message for message in messages if _first(message) == counted(form[1:])[0]]
    texts = (text for message in entries or messages for text in _texts(message.string))
    return (all if entries else any)(piece.variant in variants_of(text) for text in texts)
