"""Stacked deals that several tests of the screens share."""

from game import Match, solve
from game.core.cards import PACK
from tests.browser.hands import short_match
from tests.engine.tables import dealing, wander

STOCK = "pile:stock"
NAMES = ("Ann", "Otter", "Badger", "Fox")


def klondike(tops="6H 7S 7C 8D AS 9C KD", stock="", **rules):
    """A deal with these cards face up, from left to right."""
    places = dict(zip((0, 7, 13, 18, 22, 25, 27), tops.split(), strict=True))
    places |= dict(enumerate(stock.split(), 28))
    spare = (card for card in PACK if card not in places.values())
    deck = [places.get(place) or next(spare) for place in range(52)]
    return Match.start("klondike", decks=[deck], **rules)


def rummy(hand="5H 6H 7H 8C 8D 8S 2C KD 4S 9C", then="QS TS"):
    deck = dealing(hand, "AC AD 3D 5D TC JC KC 3H 5S 7D", then=then)
    return Match.start("rummy", 2, dealer=1, decks=[deck])


def thrown_away():
    """A winnable Aces Up that has been played into a proved loss, with moves still left."""
    for seed in range(99):
        for match in wander(short_match("aces-up"), seed, 99):
            if not match.outcome and solve(match, work=10**5).verdict == "lost":
                match.play(match.moves()[0])
                return match
    raise AssertionError
