"""The questions that games of any kind may have."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby

from game.core.cards import RANKS, SUITS, Card, Cards, of_rank, of_suit, suit
from game.scene.layout import all_picked, card_pick, one_picked
from game.scene.questions.question import Answer, Question, Situation
from game.scene.questions.topics import Topic
from game.scene.scoreboard import card_count_figure, cards_held
from game.scene.seats.hand_seating import sorted_hand
from game.words import Message, msg, sentences

# Numbers are spelled out, since "3 3s" is hard to follow by ear.
SO_MANY_OF_A_RANK = (
    msg("{card:a_rank}"),
    msg("two {card:ranks}"),
    msg("three {card:ranks}"),
    msg("four {card:ranks}"),
)
# Translators: a heading and a list, such as "Clubs: 3, 5, king."
SUIT_AND_LIST = msg("{suit:suits}: {all:commas}.")
SEAT_AND_LIST = msg("{seat:who}: {all:commas}.")
# Given a place where a card can go, such as "column.3", return its name.
PlaceName = Callable[[Situation, str], Message]


def by_suit(cards: Cards, *, aces_high: bool = False) -> Message:
    """The suits come in the order in which a sorted hand has them."""
    lines = []
    for letter, held in groupby(sorted_hand(cards, "suit", aces_high=aces_high), suit):
        ranks = [msg("{card:rank}", card=card) for card in held]
        lines.append(SUIT_AND_LIST.with_args(suit=letter, all=ranks))
    return sentences(*lines)


def by_rank(cards: Cards) -> Message:
    groups = [held for letter in RANKS if (held := of_rank(letter, cards))]
    counts = [SO_MANY_OF_A_RANK[len(held) - 1].with_args(card=held[0]) for held in groups]
    return msg("{all:commas}.", all=counts)


def about_hand(describe: Callable[[Cards], Message]) -> Answer:
    def answer(situation: Situation) -> Message:
        view = situation.view
        if view.seat is None:
            return msg("The cards are hidden.")
        cards = cards_held(view, view.seat)
        return describe(cards) if cards else msg("You have no cards.")

    return answer


def _one_suit(letter: str, describe: Callable[[Cards], Message], cards: Cards) -> Message:
    held = of_suit(letter, cards)
    return describe(held) if held else msg("You have no {suit:suits}.", suit=letter)


def _one_rank(letter: str, cards: Cards) -> Message:
    suits = [msg("{card:suits}", card=card) for card in sorted(of_rank(letter, cards))]
    if not suits:
        return msg("You have no {rank:ranks}.", rank=letter)
    return msg("{rank:ranks}: {all:commas}.", rank=letter, all=suits)


def suit_questions(describe: Callable[[Cards], Message] = by_suit) -> list[Question]:
    """Return the questions about the whole hand, and about each suit of it."""
    questions = [Question(Topic.HAND, about_hand(describe))]
    for letter in SUITS:
        answer = about_hand(partial(_one_suit, letter, describe))
        label = msg("{card:suits}", card=letter)
        questions.append(Question(Topic.SUIT, answer, f"shift+{letter.lower()}", label))
    return questions


RANK_QUESTIONS = [
    Question(
        Topic.RANK,
        about_hand(partial(_one_rank, letter)),
        "0" if letter == "T" else letter.lower(),
        msg("{card:ranks}", card=letter),
    )
    for letter in RANKS
]


def playable_question(describe: Callable[[Cards], Message] = by_suit) -> Question:
    def answer(situation: Situation) -> Message:
        cards = all_picked(tuple(situation.picker.next_picks(())), "card")
        if not cards:
            return situation.prompt
        is_free_choice = len(cards) > 2 and len(cards) == len(situation.view.hand)
        return msg("Any of your cards will do.") if is_free_choice else describe(cards)

    return Question(Topic.PLAYABLE, answer)


def places_for(situation: Situation, card: Card) -> list[str]:
    """Return the places that a legal move takes this card to."""
    moves = situation.picker.moves_fitting((card_pick(card),))
    return list(
        dict.fromkeys(place for move in moves if (place := one_picked(tuple(move.picks), "to")))
    )


def distinct(messages: Sequence[Message]) -> list[Message]:
    """Twins, or two empty columns, would sound the same."""
    return list({str(message): message for message in messages}.values())


def describe_places(card: Card, names: Sequence[Message]) -> Message:
    if not names:
        return msg("{card:card} has nowhere to go.", card=card)
    # Translators: a card and where it can go, such as "5 of clubs: column 2 or column 6."
    return msg("{card:name}: {places:or}.", card=card, places=distinct(names))


def destinations(place_name: PlaceName, situation: Situation) -> Message:
    card = one_picked(situation.in_focus, "card")
    if not card:
        return msg("Go to a card first.")
    if not situation.picker.legal:
        return situation.prompt
    names = [place_name(situation, place) for place in places_for(situation, card)]
    return describe_places(card, names)


def seats_from_viewer(situation: Situation) -> list[int]:
    return situation.view.clockwise_from(situation.scene.stage.near_seat)


def _scores(situation: Situation) -> Message:
    """The size of a hand has a question of its own, unless it is all that a plate shows."""
    lines = []
    for seat in seats_from_viewer(situation):
        figures = situation.layout.scoreboard.figures(situation.view, seat)
        scores = [figure for figure in figures if figure.icon != "cards"] or figures
        lines.append(SEAT_AND_LIST.with_args(seat=seat, all=[figure.words for figure in scores]))
    return sentences(*lines)


def _card_counts(situation: Situation) -> Message:
    return sentences(
        *(
            SEAT_AND_LIST.with_args(
                seat=seat, all=[card_count_figure(cards_held(situation.view, seat)).words]
            )
            for seat in seats_from_viewer(situation)
        )
    )


HAND_BY_RANK = Question(Topic.HAND, about_hand(by_rank))
CARD_COUNTS = Question(Topic.CARD_COUNTS, _card_counts)
SCORES = Question(Topic.SCORES, _scores)
NEWS = Question(Topic.NEWS, lambda situation: sentences(*situation.news))
TURN = Question(Topic.TURN, lambda situation: situation.prompt)
# A game that names no questions has these.
BASIC_QUESTIONS = (NEWS, SCORES, TURN)
