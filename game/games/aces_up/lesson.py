"""The rule page and the guided first game of Aces Up."""

from collections.abc import Sequence

from game.core import Options
from game.core.cards import stacked
from game.games.aces_up.rules import GAME
from game.learn.lesson import Paragraph, guided_game, talk
from game.words import msg, sentences


def rule_page(options: Options) -> Sequence[Paragraph]:
    movers = msg("Any card that is on top of other cards may move into a gap.")
    if options["aces_only"]:
        movers = msg("Only an ace that is on top of other cards may move into a gap.")
    draw = msg("""If there is a gap and you cannot discard or move, draw one card from the stock. It
        goes in the gap that is furthest to the left.""")
    when = msg("Deal when there is no gap and nothing to discard.")
    if options["free_deal"]:
        when = msg("You may deal whenever you like, even if there is a gap.")
    elif options["no_draw"]:
        when = msg("Deal when you cannot discard or move.")
    how = msg("One new card goes on each column, from left to right, while the stock lasts.")
    win = msg("You win when each column holds one ace and nothing else.")
    stock = msg("It does not matter if there are cards left in the stock.")
    if options["whole_stock"]:
        stock = msg("The stock must be used up too.")
    loss = msg("""When the stock runs out, keep discarding and moving. You lose if no move is left.
        Most deals do not come out, so be proud when one does!""")
    return (
        Paragraph(
            msg("The aim"),
            msg("Clear the table until only the four aces are left. You play on your own."),
            "AC | AD | AH | AS",
            msg("Aces up!"),
        ),
        Paragraph(
            msg("The start"),
            msg("""Four cards are dealt face up. Each one starts a column, and the rest are the
                stock. Only the top card of a column can be played."""),
            "?? | 9C | 4H | JH | 6S",
            msg("The stock and four columns."),
        ),
        Paragraph(
            msg("Discard"),
            msg("""When two top cards are the same suit, you can discard the lower one. Aces are
                highest, above kings, so an ace always stays."""),
            "4H | JH",
            msg("Two hearts: the 4 can go, because the jack is higher."),
        ),
        Paragraph(
            msg("Move"),
            sentences(
                msg("An empty column is a gap."), movers, msg("That uncovers the card under it.")
            ),
            "7D AS",
            msg("Move the ace to a gap, and the 7 can be played again."),
        ),
        *([] if options["no_draw"] else [Paragraph(msg("Draw"), draw)]),
        Paragraph(msg("Deal"), sentences(when, how)),
        Paragraph(msg("The end"), sentences(win, stock, loss)),
    )


LESSON = guided_game(
    GAME,
    rule_page,
    talk("In Aces Up you clear cards away until only the four aces are left."),
    talk("Two hearts are showing. The lower one can go. Discard the 4.", "discard 4H"),
    talk("That left a gap. Nothing else can be played, so draw a card to fill it.", "draw"),
    talk("Now all four suits are different. Deal a new card onto each column.", "deal"),
    talk("Only the top cards count. Aces are highest, so the 5 can go.", "discard 5D"),
    talk("You uncovered the jack of hearts. The ace of hearts beats it.", "discard JH"),
    talk("A gap! A card that covers another can move there. Move the black ace.", "move AS 2"),
    talk("That uncovered the king. Even a king is lower than an ace.", "discard KD"),
    talk("Aces never go, so give each its own column. Move the ace of hearts.", "move AH 1"),
    talk("Two spades are showing. Discard the lower one.", "discard 6S"),
    talk("Move the ace of diamonds into the new gap.", "move AD 4"),
    talk("No two suits match, and there is no gap. Deal again.", "deal"),
    talk("Here is the last ace! Which club can go?", "discard 8C"),
    talk("Now look at the hearts.", "discard 3H"),
    talk("And now the spades.", "discard 7S"),
    talk("There is one more club to clear.", "discard 9C"),
    talk("Move the ace of clubs into the gap to win.", "move AC 3"),
    talk("Aces up! You won. Most deals are much harder, so choose well when you fill a gap."),
    deck=stacked("4H JH 9C 6S  KD  AS 5D AD AH  8C 3H 7S AC"),
)
