"""What a blind player asks in Spades."""

from game.games.spades.layout import figures
from game.games.spades.rules import TRUMPS
from game.kits.tricks.questions import trick_questions
from game.scene.questions import common
from game.scene.questions.question import Question, Situation, from_felt
from game.scene.questions.topics import Topic
from game.words import Message, msg, sentences


def _bids(situation: Situation) -> Message:
    """The first figure on a plate is the seat's bid, with its tricks."""
    return sentences(
        *(
            common.SEAT_AND_LIST.with_args(seat=seat, all=[figures(situation.view, seat)[0].words])
            for seat in common.seats_from_viewer(situation)
        )
    )


def _scores(situation: Situation) -> Message:
    view, lines = situation.view, []
    for seat in common.seats_from_viewer(situation)[:2]:
        scores = [figure.words for figure in figures(view, seat)[1:]]
        lines.append(msg("{seats:whom}: {all:commas}.", seats=view.side_of(seat), all=scores))
    return sentences(*lines)


QUESTIONS = (
    *trick_questions(TRUMPS),
    Question(Topic.BIDS, _bids),
    Question(Topic.SCORES, _scores),
    from_felt(Topic.NOTICES, "side.0", "side.1", "broken"),
)
