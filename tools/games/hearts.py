"""Hearts: the quick choice of a card plays itself, in the fast copy of the rules."""

from collections.abc import Mapping
from functools import cache
from itertools import islice
from typing import Any

from game.core import View
from game.games.hearts import rules
from game.games.hearts.ai.card_bits import BITS
from game.games.hearts.ai.card_memory import honest_cards, recall
from game.games.hearts.ai.deal_sampler import sample_deals
from game.games.hearts.ai.evaluation import Stakes
from game.games.hearts.ai.fast_rules import Model
from game.games.hearts.ai.rollout import dodge, grab, play_out, worst_cards
from game.games.hearts.ai.weights import Tactics
from game.games.hearts.rules import Facts
from game.search import Job, SeededRandom, finished_job
from game.search.card_bits import Mask, single_bits
from tools.games import MatchSetup, MoveEvaluator, WeightFit

SLIPS = 0.1  # of the opponents' cards, since people are not so regular
BLUNDER = 3  # points
PILOT = 60  # deals that settle whether a move is followed up by a shot at the moon
HOUSE = {"jack_of_diamonds": True, "moon_subtracts": True}
TABLES = (
    *[MatchSetup(4, "classic")] * 4,
    *[MatchSetup(4)] * 2,
    MatchSetup(4, "classic", HOUSE),
    MatchSetup(4, "book", {"queen_of_spades": True}),
    MatchSetup(3, "classic"),
    MatchSetup(5, "classic", HOUSE),
    MatchSetup(6),
)

Deal = tuple[list[Mask], list[float]]  # the hands, and a random number a card

_starts: dict[str, tuple[View[Facts], Model]] = {}  # by repr, since a table's options do not hash


def _start(table: MatchSetup) -> tuple[View[Facts], Model]:
    if (key := repr(table)) not in _starts:
        view = table.dealt("hearts", 0).view(0)
        _starts[key] = view, Model.of(view)
    return _starts[key]


def _penalties(
    table: MatchSetup, hands: list[Mask], seats: list[Tactics], me: int, luck: list[float]
) -> list[int]:
    view, model = _start(table)
    model = model.dealt(hands)
    if rules.is_passing(view):
        model.exchange(
            view, [sum(worst_cards(model, it, 3, seats[at])) for at, it in enumerate(hands)]
        )
    while model.unplayed:
        cards, seat = model.choices(), model.seat
        if (chance := luck[model.unplayed.bit_count() - 1]) < SLIPS and seat != me:
            model.play(single_bits(cards)[int(chance / SLIPS * cards.bit_count())])
        else:
            model.play(
                grab(model, cards) if seat == model.threat else dodge(model, cards, seats[seat])
            )
    return model.penalties()


def score(
    ours: Mapping[str, Any], theirs: Mapping[str, Any], table: MatchSetup, seed: int
) -> float:
    players, dice, lead = table.players, SeededRandom(seed), 0.0
    dice.shuffle(pack := single_bits(_start(table)[1].unplayed))
    hands = [sum(pack[seat::players]) for seat in range(players)]
    luck, rival = [dice.random() for _ in pack], theirs["TACTICS"]
    for seat in range(players):
        seats = [ours["TACTICS"] if it == seat else rival for it in range(players)]
        penalties = _penalties(table, hands, seats, seat, luck)
        lead += (sum(penalties) - players * penalties[seat]) / (players - 1)
    return lead / players


FITS = [
    WeightFit(("TACTICS",), TABLES, score, "points a hand", 30, 2750, least_step=0.4, reach=0.2)
]


def judge(view: View[Facts], dice: SeededRandom) -> MoveEvaluator | None:
    if rules.is_passing(view):
        return None
    now, stakes = Model.of(view), Stakes(view)

    deals = (
        (hands, [dice.random() for _ in range(now.unplayed.bit_count())])
        for hands in sample_deals(view, recall(view), dice)
    )
    pilot = list(islice(deals, PILOT if now.can_shoot(view.mover) else 0))

    def worth(move: str, deal: Deal, is_shooting: bool) -> float:
        (model := now.dealt(deal[0])).play(BITS.bit[move[-2:]])
        play_out(model, view.mover, deal[1], is_shooting)
        return stakes.worth(model.penalties(), model.shooter())

    @cache
    def shoots(move: str) -> bool:
        return sum(worth(move, it, True) - worth(move, it, False) for it in pilot) > 0

    def result(move: str, deal: Deal) -> Job[float]:
        return finished_job(worth(move, deal, shoots(move)))

    return MoveEvaluator(deals, result, [f"play {card}" for card in honest_cards(view)])
