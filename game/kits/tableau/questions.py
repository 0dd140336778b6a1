"""What a blind player asks in a solitaire with columns."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from game.core import kind_of, number_of
from game.core.cards import Card, Cards
from game.kits.tableau.columns import column, face_down, is_next_in_other_colour
from game.kits.tableau.foundations import foundation_tops
from game.scene import card_name
from game.scene.layout import all_picked
from game.scene.questions import common
from game.scene.questions.question import Question, Situation, as_sentences, first_few
from game.scene.questions.topics import Topic
from game.words import Message, msg

MAX_CARDS_TO_MOVE = 4
MAX_PARTS_OF_COLUMN = 7
MIN_RUN = 3  # A run of so many cards is told by its ends.
# Return whether the first card makes a run with the second, on which it lies.
IsNext = Callable[[Card, Card], bool]


def _is_spare(situation: Situation, place: str) -> bool:
    """Whether this is an empty column or a cell, which takes nearly any card."""
    return kind_of(place) in ("cell", "column") and not situation.view.pile(place)


def _place_name(situation: Situation, place: str) -> Message:
    if kind_of(place) == "column" and situation.view.pile(place):
        return msg("column {number}", number=number_of(place))
    # Translators: these are places where a card can go, as in "5 of clubs: a cell."
    names = {
        "column": msg("an empty column"),
        "cell": msg("a cell"),
        "foundation": msg("its foundation"),
        "discards": msg("Discards"),
    }
    return names[kind_of(place)]


MORE_CARDS = msg("more cards")


def _playable(situation: Situation) -> Message:
    """Moves to spare places are many and plain, so they are told only for a card with no other."""
    picks = tuple(pick for move in situation.picker.legal for pick in move.picks)
    built: list[Message] = []
    parked: list[Message] = []
    for card in dict.fromkeys(all_picked(picks, "card")):
        places = common.places_for(situation, card)
        on_cards = [place for place in places if not _is_spare(situation, place)]
        names = [_place_name(situation, place) for place in (on_cards or places)[:2]]
        (built if on_cards else parked).append(common.describe_places(card, names))
    if built or parked:
        return first_few(common.distinct(built + parked), MAX_CARDS_TO_MOVE)
    can_only_draw = msg("No card can move. Tap the stock.")
    return can_only_draw if situation.picker.legal else situation.prompt


def _runs(cards: Cards, is_next: IsNext) -> list[Message]:
    """Name each card, or each run by its ends, starting with the card that is free to move."""
    runs: list[list[Card]] = []
    for card in reversed(cards):
        if runs and is_next(runs[-1][-1], card):
            runs[-1].append(card)
        else:
            runs.append([card])
    # Translators: a run of cards by its two ends, such as "4 of clubs up to 9 of hearts".
    whole_run = msg("{low:name} up to {high:name}")
    parts = []
    for run in runs:
        if len(run) >= MIN_RUN:
            parts.append(whole_run.with_args(low=run[0], high=run[-1]))
        else:
            parts += map(card_name, run)
    return parts


def _column(number: int, is_next: IsNext, situation: Situation) -> Message:
    parts = _runs(situation.view.pile(column(number)), is_next)
    if not parts:
        return as_sentences([msg("Column {number}, empty", number=number)])
    hidden = situation.view.pile(face_down(number))
    is_cut_short = len(parts) > MAX_PARTS_OF_COLUMN
    return msg(
        "Column {number}: {all:commas}.",
        number=number,
        all=[
            *parts[:MAX_PARTS_OF_COLUMN],
            *([MORE_CARDS] if is_cut_short else []),
            *([msg("over {n} face down", n=len(hidden))] if hidden else []),
        ],
    )


def _column_tops(numbers: Iterable[int], situation: Situation) -> Message:
    """They go by their order, since a column's number would run into the rank of its card."""
    tops = [situation.view.top(column(number)) for number in numbers]
    return msg("{all:commas}.", all=[card_name(top) if top else msg("empty") for top in tops])


def _foundations(situation: Situation) -> Message:
    tops = [card_name(card) for card in foundation_tops(situation.view)]
    return msg("{all:commas}.", all=tops) if tops else msg("The foundations are empty.")


def column_questions(
    numbers: Sequence[int], is_next: IsNext = is_next_in_other_colour
) -> list[Question]:
    each_column = (
        Question(
            Topic.COLUMN,
            partial(_column, number, is_next),
            str(number % 10),
            msg("column {number}", number=number),
        )
        for number in numbers
    )
    return [
        Question(Topic.COLUMNS, partial(_column_tops, numbers)),
        Question(Topic.PLAYABLE, _playable),
        Question(Topic.DESTINATIONS, partial(common.destinations, _place_name)),
        common.NEWS,
        *each_column,
    ]


FOUNDATIONS = Question(Topic.FOUNDATIONS, _foundations)
