"""What the hand shows of the cards that belong together."""

from game import Match
from tests.engine.tables import dealing
from tests.screens.rig import classes


def marked(visitor, mark):
    return {node.attributes["data-card"] for node in visitor.all(mark) if "card" in classes(node)}


def test_in_old_maid_a_picked_card_marks_its_twin_and_shades_the_rest(visitor):
    match = Match.start("old-maid", 3, seed=1, dealer=2)
    hand = set(match.view(0).hand)
    picked = match.moves()[0].split()[1]
    twins = {card for card in hand if card[0] == picked[0]} - {picked}
    visitor.sit(match).tap(f"card:{picked}")
    assert marked(visitor, "target") == twins
    assert marked(visitor, "dim") == hand - twins - {picked}


def test_in_rummy_sort_goes_round_melds_suits_and_ranks_and_is_remembered(visitor):
    deck = dealing("6C 6D 6H 2S 4D 7C 9H TS QD KC", "AC AD 2C 3H 5S 8S 8H JC JD KS")
    visitor.sit(Match.start("rummy", 2, dealer=1, decks=[deck]))
    for first_cards in ("6C 6D 6H", "6C 7C KC", "2S 4D 6C", "6C 6D 6H"):
        assert visitor.reload().hand()[:3] == first_cards.split()
        assert marked(visitor, "melded") == {"6C", "6D", "6H"}
        visitor.press("Sort")
