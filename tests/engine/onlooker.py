"""What someone at the table would tap on the score pad, from the cards in sight as a hand ends."""

from game.core.cards import ACE_LOW, rank, suit


def _ranks(cards):
    return tuple(map(rank, cards))


def _one(value):
    return (str(value),)


def _seats_of(view, *kinds):
    return tuple(str(event.seat) for event in view.this_hand if event.kind in kinds)


def _cards_left(view):
    return {f"cards.{seat}": _ranks(view.pile(f"shown.{seat}")) for seat in view.seats}


def _hearts(view):
    taps = {"revokes": _seats_of(view, "revoke")}
    for seat in view.seats:
        won = view.pile(f"won.{seat}")
        taps[f"hearts.{seat}"] = _one([*map(suit, won)].count("H"))
        taps |= {key: _one(seat) for key, card in (("queen", "QS"), ("jack", "JD")) if card in won}
    return taps


def _authors(view):
    return {
        f"sets.{seat}": _one(len(view.pile(f"sets.{seat}") + view.pile(f"dealt-sets.{seat}")) // 4)
        for seat in view.seats
    }


def _spades(view):
    tricks, taps = [len(view.pile(f"won.{seat}")) // 4 for seat in view.seats], {}
    for seat in view.seats:
        taps[f"bid.{seat}"] = _one(view.facts.bids[seat])
        taps[f"nil.{seat}"] = _one(tricks[seat])
        taps[f"tricks.{seat}"] = _one(tricks[seat] + tricks[(seat + 2) % 4])
    return taps


def _rummy(view):
    out = _seats_of(view, "out", "rummy") or ("nobody",)
    return {"out": out, "rummy": _one("yes" if _seats_of(view, "rummy") else "no")} | _cards_left(
        view
    )


def _gin_rummy(view):
    taps = {"knocker": _seats_of(view, "knock") or ("nobody",)} | _cards_left(view)
    for seat in view.seats:
        points = sum(min(10, ACE_LOW[card]) for card in view.pile(f"shown.{seat}"))
        taps[f"deadwood.{seat}"] = _one(points)
    return taps


def _crazy_eights(view):
    return {"out": _seats_of(view, "out") or ("nobody",)} | _cards_left(view)


SCORED = {
    "hearts": _hearts,
    "authors": _authors,
    "spades": _spades,
    "rummy": _rummy,
    "gin-rummy": _gin_rummy,
    "crazy-eights": _crazy_eights,
}


def taps_for(view):
    """By the key of each question that the pad might ask."""
    return {"dealer": _one(view.dealer), **SCORED[view.game](view)}
