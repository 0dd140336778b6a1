"""What a blind player asks in Rummy."""

from game.core import Move, number_of
from game.games.rummy.layout import NEW_MELD
from game.kits.melds.questions import MELD_QUESTIONS, meld_name
from game.kits.melds.turns import DISCARDS, melds_of
from game.scene.questions import common
from game.scene.questions.question import Question, Situation, as_sentences, first_few
from game.scene.questions.topics import Topic
from game.words import Message, msg

MELD = msg("Meld {number}: {cards:commas}")
MAX_MELDS = 5
MAX_PLAYS = 4


def _melds(situation: Situation) -> Message:
    view = situation.view
    lines = [
        as_sentences([MELD.with_args(number=number, cards=[meld_name(meld, view.options)])])
        for number, meld in melds_of(view).items()
    ]
    return first_few(lines, MAX_MELDS) if lines else msg("Nothing has been laid down yet.")


def _place_name(situation: Situation, place: str) -> Message:
    if place == DISCARDS:
        return msg("Discards")
    # Translators: a place where a card can go, as in "5 of clubs: meld 2."
    return msg("New meld") if place == NEW_MELD else msg("meld {number}", number=number_of(place))


def _playable(situation: Situation) -> Message:
    """Tell the melds that are no part of a longer one, and then the lay-offs."""
    view = situation.view
    if not (situation.picker.legal and view.facts.has_drawn):
        return situation.prompt
    moves = [Move.split(move) for move in view.moves]
    melds = [move.cards for move in moves if move.verb == "meld"]
    lines = [
        msg("{all:commas}.", all=[meld_name(meld, view.options)])
        for meld in melds
        if not any(set(meld) < set(other) for other in melds)
    ]
    lines += [
        common.describe_places(move.card, [msg("meld {number}", number=move.number)])
        for move in moves
        if move.verb == "layoff"
    ]
    return first_few(lines, MAX_PLAYS) if lines else msg("You can only discard.")


def _destinations(situation: Situation) -> Message:
    """Until a card has been drawn, none can go anywhere."""
    has_drawn = situation.view.facts.has_drawn
    return common.destinations(_place_name, situation) if has_drawn else situation.prompt


QUESTIONS = (
    *MELD_QUESTIONS,
    Question(Topic.MELDS, _melds),
    Question(Topic.PLAYABLE, _playable),
    Question(Topic.DESTINATIONS, _destinations),
    common.CARD_COUNTS,
)
