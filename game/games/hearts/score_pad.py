"""Hearts with real cards: the hearts that each player took, and who has the queen."""

from game.core import Score, State, Table
from game.games.hearts import rules, words
from game.games.hearts.rules import Facts, Takings
from game.pad.hand_form import HandForm
from game.pad.pad_rules import PadRules, Reminder
from game.words import Message, msg

HEARTS = 13


def enter_hand(table: Table[Facts], form: HandForm) -> None:
    state, revoke = table.state, words.SOME_REVOKE()
    # A real pack cannot refuse a card, so a revoke is fined whatever the options.
    revokers = form.seats("revokes", msg("Who revoked?"), revoke, is_optional=True)
    questions: dict[tuple[int, ...], Message] = {
        (seat,): msg("How many hearts did {seat:who} take?", seat=seat) for seat in state.seats
    }
    hearts = form.shares("hearts", questions, HEARTS, lambda count: words.HEARTS(count=count))
    queen = jack = None
    if state.options["queen_of_spades"]:
        queen = form.seat("queen", msg("Who took {card:card}?", card=rules.QUEEN), words.QUEEN())
    if state.options["jack_of_diamonds"]:
        jack = form.seat("jack", msg("Who took {card:card}?", card=rules.JACK), words.JACK())
    fines = [Score(seat, rules.REVOKE_FINE, revoke) for seat in revokers]
    rules.end_hand(table, Takings(hearts, queen, jack), fines)


def way_to_pass(state: State[Facts]) -> Reminder | None:
    if not state.options["passing"]:
        return None
    ways = {
        0: Reminder(msg("No passing"), "stop"),
        1: Reminder(msg("Pass to the left"), "back"),
        state.players - 1: Reminder(msg("Pass to the right"), "next"),
    }
    # Translators: in Hearts, cards are passed to the player who sits opposite.
    return ways.get(rules.pass_recipient(state, 0), Reminder(msg("Pass across"), "sort"))


PAD = PadRules(enter_hand, has_sheet=lambda options: True, news=("moon",), reminder=way_to_pass)
