"""The rule page and the guided first game of Aces Up."""

from collections.abc import Iterator

from game.core import Options
from game.core.cards import stacked_deck
from game.games.aces_up.rules import GAME
from game.learn import rule_steps as common
from game.learn.lesson_script import Brief, Part, RuleStep, guided_game, narrate
from game.words import msg, sentences


def rule_page(options: Options) -> list[RuleStep]:
    return list(_steps(options))


def _steps(options: Options) -> Iterator[RuleStep]:
    yield RuleStep(
        msg("The aim"), msg("Clear the table until only the four aces are left."), "AC,AD,AH,AS"
    )
    yield RuleStep(
        msg("The start"),
        msg("Deal four cards face up, to start four columns. The rest are the stock."),
        "## | 9C,4H,JH,6S",
        (common.STOCK, msg("Four columns")),
        briefs=[Brief(Part.DEAL)],
    )
    yield RuleStep(
        msg("Discard"),
        msg("When two top cards are the same suit, you can discard the lower one."),
        "9C,4H+,JH,6S",
        (msg("The jack is higher, so the 4 can go"),),
        briefs=[Brief(Part.TURN)],
    )
    yield RuleStep(
        msg("Aces stay"),
        msg("Aces are highest, above kings, so an ace is never discarded."),
        "KD+ | AD-",
        (msg("Goes"), msg("Stays")),
        briefs=[Brief(Part.TURN, msg("Aces are high."))],
    )
    yield RuleStep(
        msg("Top cards only"),
        msg("A card that is covered does not count until you uncover it."),
        "9C/2D,4H/8S-,KS/5H,7C",
        (msg("The king is covered, so the 8 must stay"),),
        briefs=[Brief(Part.RULING)],
    )
    what_a_gap_is = msg("An empty column is a gap.")
    if options["aces_only"]:
        what_may_move = msg("Only an ace that is on top of other cards may move into a gap.")
        text = sentences(what_a_gap_is, what_may_move)
        yield RuleStep(
            msg("Move"), text, "5C/9H-,7D/AS+ > __", ("", common.GAP), briefs=[Brief(Part.TURN)]
        )
    else:
        what_may_move = msg("Any card that is on top of other cards may move into a gap.")
        text = sentences(what_a_gap_is, what_may_move)
        yield RuleStep(
            msg("Move"), text, "5C/9H+,7D/AS+ > __", ("", common.GAP), briefs=[Brief(Part.TURN)]
        )
    if not options["no_draw"]:
        yield RuleStep(
            msg("Draw"),
            msg("""If there is a gap and you cannot discard or move, draw one card. It goes in the
                gap that is furthest to the left."""),
            "## > 9C,__*,JH,__",
            (common.STOCK,),
            briefs=[Brief(Part.TURN)],
        )
    yield _deal_step(options)
    yield _winning_step(options)
    yield _losing_step()


def _deal_step(options: Options) -> RuleStep:
    # If the rules allow a deal onto a gap, the picture's second column shows one.
    when_to_deal = msg("Deal when there is no gap and nothing to discard.")
    second_column = "KD/5D*"
    if options["free_deal"]:
        when_to_deal = msg("You may deal whenever you like, even if there is a gap.")
        second_column = "5D*"
    elif options["no_draw"]:
        when_to_deal = msg("Deal when you cannot discard or move.")
        second_column = "5D*"
    how_to_deal = msg("One new card goes on each column, from left to right.")
    return RuleStep(
        msg("Deal"),
        sentences(when_to_deal, how_to_deal),
        f"## > 9C/2S*,{second_column},JH/8C*,6S/QH*",
        (common.STOCK,),
        briefs=[Brief(Part.TURN)],
    )


def _winning_step(options: Options) -> RuleStep:
    how_to_win = msg("You win when each column holds one ace and nothing else.")
    stock_rule = msg("It does not matter if there are cards left in the stock.")
    stock_picture = "##"
    if options["whole_stock"]:
        stock_rule = msg("The stock must be used up too.")
        stock_picture = "__"
    return RuleStep(
        msg("Winning"),
        sentences(how_to_win, stock_rule),
        f"{stock_picture} | AC+,AD+,AH+,AS+",
        (common.STOCK, msg("Aces up!")),
        briefs=[Brief(Part.END)],
    )


def _losing_step() -> RuleStep:
    return RuleStep(
        msg("Stuck?"),
        msg("You lose when the stock is gone and no move is left. Most deals end that way!"),
        "__ | AC/3D,AH/9S,AD/QC,AS/7H",
        (common.STOCK,),
        briefs=[Brief(Part.RULING)],
    )


LESSON = guided_game(
    GAME,
    rule_page,
    narrate("In Aces Up you clear cards away until only the four aces are left."),
    narrate("Two hearts are showing. The lower one can go. Discard the 4.", "discard 4H"),
    narrate("That left a gap. Nothing else can be played, so draw a card to fill it.", "draw"),
    narrate("Now all four suits are different. Deal a new card onto each column.", "deal"),
    narrate("Only the top cards count. Aces are highest, so the 5 can go.", "discard 5D"),
    narrate("You uncovered the jack of hearts. The ace of hearts beats it.", "discard JH"),
    narrate("A gap! A card that covers another can move there. Move the black ace.", "move AS 2"),
    narrate("That uncovered the king. Even a king is lower than an ace.", "discard KD"),
    narrate("Aces never go, so give each its own column. Move the ace of hearts.", "move AH 1"),
    narrate("Two spades are showing. Discard the lower one.", "discard 6S"),
    narrate("Move the ace of diamonds into the new gap.", "move AD 4"),
    narrate("No two suits match, and there is no gap. Deal again.", "deal"),
    narrate("Here is the last ace! Which club can go?", "discard 8C"),
    narrate("Now look at the hearts.", "discard 3H"),
    narrate("And now the spades.", "discard 7S"),
    narrate("There is one more club to clear.", "discard 9C"),
    narrate("Move the ace of clubs into the gap to win.", "move AC 3"),
    narrate("Aces up! You won. Most deals are much harder, so choose well when you fill a gap."),
    deck=stacked_deck("4H JH 9C 6S  KD  AS 5D AD AH  8C 3H 7S AC"),
)
