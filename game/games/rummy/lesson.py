"""Rummy for someone who has never played it."""

from game.core import Options
from game.core.cards import stacked
from game.games.rummy.melds import aces_go_high
from game.games.rummy.rules import GAME
from game.learn.lesson import Paragraph, guided_game, quietly, talk
from game.words import msg, sentences


def rule_page(options: Options) -> list[Paragraph]:
    return [
        Paragraph(
            msg("The aim"),
            msg("""Be the first to get rid of all your cards. You do it by laying them on the table
                in groups called melds."""),
        ),
        Paragraph(
            msg("The deal"),
            msg("""Two players get 10 cards each. Three or four players get 7, and five or six get
                6. The rest lie face down as the stock. One card is turned up to start the discards.
                The player on the dealer's left goes first."""),
            "?? | 9D",
            msg("The stock and the discards"),
        ),
        Paragraph(
            msg("Your turn"),
            msg("""First draw a card from the stock, or take the top discard. Next, meld or lay off
                if you can and want to. Last, discard one card. If you took the top discard, you
                must discard a different card."""),
        ),
        _melds(options),
        _aces(options),
        _laying_off(options),
        Paragraph(
            msg("Going out"),
            msg("""When your last card is gone, you go out. You may meld it, lay it off or discard
                it. You score for all the cards the others still hold. A picture card counts 10, an
                ace counts {n}, and any other card counts its
                number.""").filled(n=11 if aces_go_high(options) else 1),
            "KD 8S 3H",
            msg("10 + 8 + 3 = 21 points"),
        ),
        Paragraph(
            msg("Going rummy"),
            msg("""If you go out all in one turn, with nothing laid down before, you go rummy and
                score double. But while you wait, someone else may go out and score all your
                cards!"""),
        ),
        _empty_stock(options),
        _winning(options),
    ]


def _melds(options: Options) -> Paragraph:
    kinds = msg("""A set is three or four cards that match. A run is three or more cards of one
        suit, in order with no gaps. A card that is in no meld is loose.""")
    one = msg("You may lay down only one meld in a turn.")
    many = msg("You may lay down as many melds as you like in a turn.")
    text = sentences(kinds, one if options["one_meld"] else many)
    return Paragraph(msg("Melds"), text, "7H 7S 7D | 4C 5C 6C", msg("A set and a run"))


def _aces(options: Options) -> Paragraph:
    if not aces_go_high(options):
        text = msg("An ace is low. It goes before the 2, never after the king.")
        return Paragraph(msg("Aces"), text, "AH 2H 3H", msg("A run"))
    text = msg("""An ace can go before the 2 or after the king. A run cannot go round from king to
        ace to 2.""")
    return Paragraph(msg("Aces"), text, "AH 2H 3H | QS KS AS", msg("Both of these are runs"))


def _laying_off(options: Options) -> Paragraph:
    how = msg("""You may add a card to any meld that it fits, even someone else's. That is laying
        off. Cards on the table stay where they are.""")
    strict = msg("You must lay down a meld of your own before you lay off.")
    free = msg("You do not need a meld of your own first.")
    text = sentences(how, strict if options["meld_first"] else free)
    caption = msg("The 7 of clubs fits on the end of this run")
    return Paragraph(msg("Laying off"), text, "4C 5C 6C | 7C", caption)


def _empty_stock(options: Options) -> Paragraph:
    text = sentences(
        msg("The next player who wants to draw turns the discards over to make a new stock."),
        msg("Then they shuffle it.") if options["reshuffle"] else msg("Nobody shuffles it."),
        msg("Its top card starts the new discards."),
        msg("This can happen three times. The fourth time, the hand ends and nobody scores."),
    )
    return Paragraph(msg("When the stock runs out"), text)


def _winning(options: Options) -> Paragraph:
    if hands := options["hands"]:
        ending = msg("Play {n:#hand}. The player with the most points wins.", n=hands)
    else:
        ending = msg("The first player to reach {n:#point} wins.", n=options["target"])
    deals = msg("With two players, whoever goes out deals next. With more, the deal moves left.")
    return Paragraph(msg("Winning"), sentences(ending, deals))


_YOURS = "7H 7S 7D 4C 5C 9H TH QD KS 2D"
_THEIRS = "JC JD JS 3S 4S 8D 8C AH KH 9S"
_DEALT = " ".join(map(" ".join, zip(_YOURS.split(), _THEIRS.split(), strict=True)))

LESSON = guided_game(
    GAME,
    rule_page,
    talk("In Rummy you race to get rid of your cards. You lay them down in groups: melds."),
    talk("Every turn starts with one new card. Draw it from the stock.", "draw"),
    talk("You have three 7s. Cards that match make a set. Meld them!", "meld 7D 7H 7S"),
    talk("Every turn ends with a discard. Your king goes with nothing.", "discard KS"),
    talk("Now it is {s1:who}'s turn: draw, meld, discard. Watch what is discarded.", "draw"),
    *quietly("meld JC JD JS", "discard 6C"),
    talk("You may take the top discard instead of drawing. This 6 is useful. Take it.", "take"),
    talk("4, 5, 6, all clubs. Cards in order in one suit make a run. Meld it.", "meld 4C 5C 6C"),
    talk("Keep your 9 and 10 of hearts: they may become a run. Discard the 2.", "discard 2D"),
    *quietly("draw", "discard KH"),
    talk("That king is no help to you. Draw.", "draw"),
    talk("The 3 of clubs fits on your run. Adding a card is called laying off.", "layoff 3C 3"),
    talk("Cards left in your hand are points for the winner. Discard your queen.", "discard QD"),
    *quietly("draw", "discard 9S"),
    talk("Only three cards left! Draw, and hope for a heart.", "draw"),
    talk("The 8 of hearts! Meld your run.", "meld 8H 9H TH"),
    talk("Discard your last card to go out.", "discard AS"),
    talk("You went out! You score the cards {s1:who} still held. Most matches go to 100."),
    players=2,
    dealer=1,
    deck=stacked(f"{_DEALT} 5D AS 6C 6D 3C 2H 8H"),
    options={"hands": 1},
)
