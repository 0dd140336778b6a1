"""Rummy for someone who has never played it."""

from collections.abc import Iterator

from game.core import Options
from game.core.cards import stacked_deck
from game.games.rummy.melds import aces_go_high
from game.games.rummy.rules import GAME
from game.learn import rule_steps as common
from game.learn.lesson_script import RuleStep, guided_game, narrate, silent_moves
from game.words import msg, sentences


def rule_page(options: Options) -> list[RuleStep]:
    return [*_melds(options), *_turn(options), *_ending(options)]


def _melds(options: Options) -> Iterator[RuleStep]:
    yield RuleStep(
        msg("The aim"),
        msg("Be the first to get rid of your cards, by laying them down in groups called melds."),
        "7H 7S 7D | 4C 5C 6C",
        (msg("A set"), msg("A run")),
    )
    yield RuleStep(
        msg("Sets"),
        msg("A set is three or four cards of the same rank."),
        "(7H 7S 7D)+ | (KC KD)-",
        ("", msg("Too few")),
    )
    yield RuleStep(
        msg("Runs"),
        msg("A run is three or more cards of one suit, in order with no gaps."),
        "(4C 5C 6C)+ | (8H 9S TH)-",
        ("", msg("Two suits")),
    )
    if aces_go_high(options):
        yield RuleStep(
            msg("Aces"),
            msg("An ace can go before the 2 or after the king, but not between them."),
            "(AH 2H 3H)+ | (QS KS AS)+ | (KD AD 2D)-",
        )
    else:
        yield RuleStep(
            msg("Aces"),
            msg("An ace is low. It goes before the 2, never after the king."),
            "(AH 2H 3H)+ | (QS KS AS)-",
        )


def _turn(options: Options) -> Iterator[RuleStep]:
    piles = common.STOCK, common.DISCARDS
    yield RuleStep(
        msg("The deal"),
        msg("""Deal 10 cards each to two players, 7 to three or four, or 6 to more. Turn one up
            beside the stock to start the discards."""),
        "?? ?? ?? ?? ?? ?? ?? | ## | 9D",
        (common.HAND, *piles),
    )
    yield RuleStep(
        msg("First, draw"),
        msg("""The player on the dealer's left starts. Begin your turn with one card: draw from the
            stock, or take the top discard."""),
        "##+ | 9D+",
        piles,
    )
    if options["one_meld"]:
        many, melds = msg("You may lay down one meld in a turn, if you want to."), "(4C 5C 6C)-"
    else:
        many, melds = msg("Lay down as many melds as you like, or none."), "(4C 5C 6C)+"
    yield RuleStep(
        msg("Next, meld"),
        sentences(many, msg("Cards on the table stay where they are.")),
        f"(7H 7S 7D)+ | {melds}",
        (msg("First meld"), msg("Second meld")),
    )
    how = msg("You may lay off: add a card to any meld that it fits, even someone else's.")
    strict = msg("You must lay down a meld of your own first.")
    free = msg("You do not need a meld of your own first.")
    yield RuleStep(
        msg("Laying off"),
        sentences(how, strict if options["meld_first"] else free),
        "7C+ 9C- > 4C 5C 6C",
        (common.HAND, msg("On the table")),
    )
    yield RuleStep(
        msg("Last, discard"),
        msg("End your turn with one discard. It cannot be a card you just took from the discards."),
        "9D- | KS+ > 2H",
        (msg("Just taken"), "", common.DISCARDS),
    )
    turn = msg("The next player to draw turns the discards over, unshuffled, as a new stock.")
    if options["reshuffle"]:
        turn = msg("The next player to draw shuffles the discards to make a new stock.")
    yield RuleStep(
        msg("When the stock runs out"),
        sentences(turn, msg("Its top card starts the new discards.")),
        "9D 2H KS > ## | " + ("2H" if options["reshuffle"] else "9D"),
        (common.DISCARDS, *piles),
    )
    yield RuleStep(
        msg("Three times only"),
        msg("""The stock can be remade three times. The fourth time, the hand ends and nobody
            scores."""),
        "##+ | ##+ | ##+ | __-",
        ("1", "2", "3", "4"),
    )


def _ending(options: Options) -> Iterator[RuleStep]:
    out = msg("Meld, lay off or discard your last card, and you go out. That ends the hand.")
    if options["must_discard"]:
        out = msg("Discard your last card, and you go out. That ends the hand.")
    yield RuleStep(msg("Going out"), out, "2D > __+", (msg("Your last card"), common.HAND))
    if options["must_discard"]:
        yield RuleStep(
            msg("Keep a discard"),
            msg("""You may not meld or lay off if that would leave you no card, or only the one you
                just took from the discards."""),
            "(7H 7S 7D)- | (4C 5C 6C)+,2D",
            (msg("Nothing to discard"), msg("The 2 is left to discard")),
        )
    ace = 11 if aces_go_high(options) else 1
    yield RuleStep(
        msg("Scoring"),
        msg(
            """You score the cards that the others still hold. A picture card is 10, an ace is
            {n}, and the rest count their number.""",
            n=ace,
        ),
        "KD | AS | 8S | 3H",
        common.points(10, ace, 8, 3),
    )
    yield RuleStep(
        msg("Going rummy"),
        msg("Go out all in one turn, with nothing laid down before, and you score double."),
        "4C 5C 6C 7C 8C 9C TC > @party",
        (msg("All at once"), msg("Double!")),
    )
    yield RuleStep(
        msg("The next hand"),
        msg("With two players, whoever goes out deals next. With more, the deal moves left."),
        "@girl,__+ > @girl,##",
        (msg("Goes out"), msg("Deals next")),
    )
    target = options.number("target")
    ending = msg("The first player to reach {n:#point} wins.", n=target)
    scores = target + 6, target - 17
    if hands := options.number("hands"):
        ending = msg("Play {n:#hand}. The most points win.", n=hands)
        scores = 22 * hands, 15 * (hands - 1)
    yield common.winning(ending, common.points(*scores))


_YOURS = "7H 7S 7D 4C 5C 9H TH QD KS 2D"
_THEIRS = "JC JD JS 3S 4S 8D 8C AH KH 9S"
_DEALT = " ".join(map(" ".join, zip(_YOURS.split(), _THEIRS.split(), strict=True)))

LESSON = guided_game(
    GAME,
    rule_page,
    narrate("In Rummy you race to get rid of your cards. You lay them down in groups: melds."),
    narrate("Every turn starts with one new card. Draw it from the stock.", "draw"),
    narrate("You have three 7s. Cards that match make a set. Meld them!", "meld 7D 7H 7S"),
    narrate("Every turn ends with a discard. Your king goes with nothing.", "discard KS"),
    narrate("Now it is {s1:who}'s turn: draw, meld, discard. Watch what is discarded.", "draw"),
    *silent_moves("meld JC JD JS", "discard 6C"),
    narrate("You may take the top discard instead of drawing. This 6 is useful. Take it.", "take"),
    narrate("4, 5, 6, all clubs. Cards in order in one suit make a run. Meld it.", "meld 4C 5C 6C"),
    narrate("Keep your 9 and 10 of hearts: they may become a run. Discard the 2.", "discard 2D"),
    *silent_moves("draw", "discard KH"),
    narrate("That king is no help to you. Draw.", "draw"),
    narrate("The 3 of clubs fits on your run. Adding a card is called laying off.", "layoff 3C 3"),
    narrate("Cards left in your hand are points for the winner. Discard your queen.", "discard QD"),
    *silent_moves("draw", "discard 9S"),
    narrate("Only three cards left! Draw, and hope for a heart.", "draw"),
    narrate("The 8 of hearts! Meld your run.", "meld 8H 9H TH"),
    narrate("Discard your last card to go out.", "discard AS"),
    narrate("You went out! You score the cards {s1:who} still held. Most matches go to 100."),
    players=2,
    dealer=1,
    deck=stacked_deck(f"{_DEALT} 5D AS 6C 6D 3C 2H 8H"),
    options={"hands": 1},
)
