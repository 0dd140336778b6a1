"""What a blind player asks in a game of asking."""

from game.core.cards import RANKS, rank
from game.kits.asking.rules import sets_pile
from game.scene.questions import common
from game.scene.questions.question import NOTHING_YET, Question, Situation
from game.scene.questions.topics import Topic
from game.words import Message, msg, sentences

MAX_ASKS = 12  # The other players share these out, so that the answer is short at a full table.
MAX_ASKS_EACH = 3


def _ranks_by_seat(ranks: dict[int, list[str]]) -> list[Message]:
    return [
        common.SEAT_AND_LIST.with_args(
            seat=seat, all=[msg("{card:ranks}", card=letter) for letter in letters]
        )
        for seat, letters in ranks.items()
        if letters
    ]


def _asks(situation: Situation) -> Message:
    """Tell each other player's latest asks, apart from those for sets that have been laid down."""
    view = situation.view
    others = [seat for seat in common.seats_from_viewer(situation) if seat != view.seat]
    most = min(MAX_ASKS_EACH, MAX_ASKS // len(others))
    gone = {rank(event.cards[0]) for event in view.this_hand if event.kind == "set"}
    asked: dict[int, list[str]] = {seat: [] for seat in others}
    for event in reversed(view.this_hand):
        if event.kind == "ask" and event.seat in asked:
            letter, letters = event.rank or rank(event.cards[0]), asked[event.seat]
            if letter not in (*gone, *letters) and len(letters) < most:
                letters.append(letter)
    lines = _ranks_by_seat(asked)
    return sentences(*lines) if lines else NOTHING_YET


def _sets(situation: Situation) -> Message:
    laid = {}
    for seat in common.seats_from_viewer(situation):
        ranks = set(map(rank, situation.view.pile(sets_pile(seat))))
        laid[seat] = [letter for letter in RANKS if letter in ranks]
    lines = _ranks_by_seat(laid)
    return sentences(*lines) if lines else msg("Nothing has been laid down yet.")


ASKING_QUESTIONS = (
    common.HAND_BY_RANK,
    Question(Topic.ASKS, _asks),
    Question(Topic.SETS, _sets),
    common.CARD_COUNTS,
    *common.BASIC_QUESTIONS,
    *common.RANK_QUESTIONS,
)
