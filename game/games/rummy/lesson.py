"""Rummy's rule page, and a guided game for someone who has never played it."""

from collections.abc import Iterator

from game.core import Options
from game.core.cards import stacked_deck
from game.games.rummy.rules import GAME
from game.kits import match_length
from game.kits.melds.rule_steps import alternately, discard_step, meld_steps, winning_step
from game.kits.melds.sets_and_runs import aces_go_high
from game.kits.melds.words import DRAW_OR_TAKE
from game.learn import rule_steps as common
from game.learn.lesson_script import Brief, Part, RuleStep, guided_game, narrate, silent_moves
from game.words import msg, sentences


def rule_page(options: Options) -> list[RuleStep]:
    return [*_meld_steps(options), *_turn_steps(options), *_ending_steps(options)]


def _meld_steps(options: Options) -> Iterator[RuleStep]:
    yield RuleStep(
        msg("The aim"),
        msg("Be the first to get rid of your cards, by laying them down in groups called melds."),
        "7H 7S 7D | 4C 5C 6C",
        (msg("A set"), msg("A run")),
    )
    yield from meld_steps(options)


def _turn_steps(options: Options) -> Iterator[RuleStep]:
    pile_labels = common.STOCK, common.DISCARDS
    yield RuleStep(
        msg("The deal"),
        msg("""Deal 10 cards each to two players, 7 to three or four, or 6 to more. Turn one up
            beside the stock to start the discards."""),
        "?? ?? ?? ?? ?? ?? ?? | ## | 9D",
        (common.HAND, *pile_labels),
        briefs=[Brief(Part.DEAL, common.TURN_ONE_UP)],
    )
    yield RuleStep(
        msg("First, draw"),
        msg("""The player on the dealer's left starts. Begin your turn with one card: draw from
            the stock, or take the top discard."""),
        "##+ | 9D+",
        pile_labels,
        briefs=[Brief(Part.DEAL, common.LEFT_STARTS), Brief(Part.TURN, DRAW_OR_TAKE)],
    )
    if options["one_meld"]:
        how_many = msg("You may lay down one meld in a turn, if you want to.")
        second_meld = "(4C 5C 6C)-"
    else:
        how_many = msg("Lay down as many melds as you like, or none.")
        second_meld = "(4C 5C 6C)+"
    yield RuleStep(
        msg("Next, meld"),
        sentences(how_many, msg("Cards on the table stay where they are.")),
        f"(7H 7S 7D)+ | {second_meld}",
        (msg("First meld"), msg("Second meld")),
        briefs=[Brief(Part.TURN, how_many), Brief(Part.RULING)],
    )
    how_to = msg("You may lay off: add a card to any meld that it fits, even someone else's.")
    if options["meld_first"]:
        condition = msg("You must lay down a meld of your own first.")
        in_brief = msg("Once you have melded, you may add to anyone's melds.")
    else:
        condition = msg("You do not need a meld of your own first.")
        in_brief = msg("You may add to anyone's melds.")
    yield RuleStep(
        msg("Laying off"),
        sentences(how_to, condition),
        "7C+ 9C- > 4C 5C 6C",
        (common.HAND, msg("On the table")),
        briefs=[Brief(Part.TURN, in_brief), Brief(Part.RULING)],
    )
    yield discard_step()
    if options["reshuffle"]:
        new_stock = msg("The next player to draw shuffles the discards to make a new stock.")
        turned_up = "2H"
    else:
        new_stock = msg(
            "The next player to draw turns the discards over, unshuffled, as a new stock."
        )
        turned_up = "9D"
    yield RuleStep(
        msg("When the stock runs out"),
        sentences(new_stock, msg("Its top card starts the new discards.")),
        f"9D 2H KS > ## | {turned_up}",
        (common.DISCARDS, *pile_labels),
        briefs=[Brief(Part.RULING)],
    )
    yield RuleStep(
        msg("Three times only"),
        msg("""The stock can be remade three times. The fourth time, the hand ends and nobody
            scores."""),
        "##+ | ##+ | ##+ | __-",
        ("1", "2", "3", "4"),
        briefs=[Brief(Part.RULING)],
    )


def _ending_steps(options: Options) -> Iterator[RuleStep]:
    if options["must_discard"]:
        going_out = msg("Discard your last card, and you go out. That ends the hand.")
        who_wins = msg("The first to discard their last card wins the hand.")
    else:
        who_wins = msg("The first player with no cards wins the hand.")
        going_out = msg(
            "Meld, lay off or discard your last card, and you go out. That ends the hand."
        )
    yield RuleStep(
        msg("Going out"),
        going_out,
        "2D > __+",
        (msg("Your last card"), common.HAND),
        briefs=[
            Brief(Part.END, who_wins),
            Brief(Part.RULING),
        ],
    )
    if options["must_discard"]:
        yield RuleStep(
            msg("Keep a discard"),
            msg("""You may not meld or lay off if that would leave you no card, or only the one you
                just took from the discards."""),
            "(7H 7S 7D)- | (4C 5C 6C)+,2D",
            (msg("Nothing to discard"), msg("The 2 is left to discard")),
            briefs=[Brief(Part.RULING)],
        )
    ace_points = 11 if aces_go_high(options) else 1
    yield RuleStep(
        msg("Scoring"),
        msg(
            """You score the cards that the others still hold. A picture card is 10, an ace is
            {n}, and the rest count their number.""",
            n=ace_points,
        ),
        "KD | AS | 8S | 3H",
        common.points(10, ace_points, 8, 3),
        briefs=[
            Brief(
                Part.END,
                msg(
                    """The winner scores the others' cards: picture cards 10, aces {n}, the rest
                    their number.""",
                    n=ace_points,
                ),
            )
        ],
    )
    yield RuleStep(
        msg("Going rummy"),
        msg("Go out all in one turn, with nothing laid down before, and you score double."),
        "4C 5C 6C 7C 8C 9C TC > @party",
        (msg("All at once"), msg("Double!")),
        briefs=[
            Brief(Part.END, msg("Play your whole hand in one turn, and score double.")),
            Brief(Part.RULING),
        ],
    )
    yield RuleStep(
        msg("The next hand"),
        msg("With two players, whoever goes out deals next. With more, the deal moves left."),
        "@girl,__+ > @girl,##",
        (msg("Goes out"), msg("Deals next")),
        briefs=[Brief(Part.RULING)],
    )
    yield winning_step(options)


_LEARNER_HAND = "7H 7S 7D 4C 5C 9H TH QD KS 2D"
_OPPONENT_HAND = "JC JD JS 3S 4S 8D 8C AH KH 9S"
_DEALT_CARDS = alternately(_LEARNER_HAND, _OPPONENT_HAND)
_FIRST_DISCARD = "5D"
_TOP_OF_STOCK = "AS 6C 6D 3C 2H 8H"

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
    deck=stacked_deck(f"{_DEALT_CARDS} {_FIRST_DISCARD} {_TOP_OF_STOCK}"),
    options={match_length.HANDS.name: 1},
)
