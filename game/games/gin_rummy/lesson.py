"""Gin Rummy's rule page, and a guided game for someone who has never played it."""

from collections.abc import Iterator

from game.core import Options
from game.core.cards import stacked_deck
from game.games.gin_rummy.rules import GAME
from game.games.gin_rummy.scoring import bonuses_of, score_hand
from game.kits import match_length
from game.kits.melds.rule_steps import alternately, discard_step, meld_steps, winning_step
from game.kits.melds.words import DRAW_OR_TAKE
from game.learn import rule_steps as common
from game.learn.lesson_script import Brief, Part, RuleStep, guided_game, narrate, silent_moves
from game.words import msg

DEADWOOD = msg("Deadwood")


def rule_page(options: Options) -> list[RuleStep]:
    return [*_hand_steps(options), *_turn_steps(), *_ending_steps(options), winning_step(options)]


def _hand_steps(options: Options) -> Iterator[RuleStep]:
    yield RuleStep(
        msg("The aim"),
        msg("Make groups called melds in your hand, with as little left over as you can."),
        "7H 7S 7D | 4C 5C 6C | 2D",
        (msg("A set"), msg("A run"), DEADWOOD),
    )
    yield from meld_steps(options)
    yield RuleStep(
        DEADWOOD,
        msg("""Cards in no meld are your deadwood. A picture card is 10, an ace is 1, and the rest
            count their number."""),
        "KD | AS | 8S | 3H",
        common.points(10, 1, 8, 3),
        briefs=[
            Brief(
                Part.TURN,
                msg("""Keep melds in your hand. Other cards are deadwood: picture cards 10,
                    aces 1, the rest their number."""),
            )
        ],
    )


def _turn_steps() -> Iterator[RuleStep]:
    pile_labels = common.STOCK, common.DISCARDS
    yield RuleStep(
        msg("The deal"),
        msg("Deal 10 cards each. Turn one up beside the stock to start the discards."),
        "?? ?? ?? ?? ?? ?? ?? ?? ?? ?? | ## | 9D",
        (common.HAND, *pile_labels),
        briefs=[Brief(Part.DEAL, common.TURN_ONE_UP)],
    )
    yield RuleStep(
        msg("The first turn"),
        msg("""The player who did not deal may take that card or pass. Then the dealer may. If
            both pass, the first player draws from the stock."""),
        "##- | 9D+",
        pile_labels,
        briefs=[
            Brief(Part.DEAL, msg("The non-dealer may take it or pass, then the dealer.")),
            Brief(Part.RULING),
        ],
    )
    yield RuleStep(
        msg("First, draw"),
        msg("Begin each later turn with one card: draw from the stock, or take the top discard."),
        "##+ | 9D+",
        pile_labels,
        briefs=[Brief(Part.TURN, DRAW_OR_TAKE)],
    )
    yield discard_step()


def _ending_steps(options: Options) -> Iterator[RuleStep]:
    bonuses, can_knock = bonuses_of(options), options["knocking"] != "gin-only"
    if can_knock:
        yield from _knocking_steps(options)
    else:
        yield RuleStep(
            msg("Knocking"),
            msg("You may knock only with gin."),
            "__+ | AS-",
            common.points(0, 1),
            briefs=[
                Brief(Part.TURN, msg("With no deadwood at all, you may knock to end the hand."))
            ],
        )
    yield RuleStep(
        # Translators: in Gin Rummy, a hand with no deadwood. It is not the drink.
        msg("Gin"),
        msg(
            """Knock with no deadwood at all, and you have gin. Nothing can be laid off. You score
            the other player's deadwood, and {n} more.""",
            n=bonuses.gin,
        ),
        "7H 7S 7D,4C 5C 6C,9S TS JS QS > @party",
        briefs=[
            Brief(
                Part.END,
                msg(
                    """Gin (no deadwood) scores the other's deadwood and {n} extra. Nothing can be
                    added to it.""",
                    n=bonuses.gin,
                ),
            ),
            Brief(Part.RULING),
        ],
    )
    yield RuleStep(
        msg("When the stock runs out"),
        msg("If a discard leaves only two cards in the stock, the hand ends and nobody scores."),
        "?? ??",
        (common.STOCK,),
        briefs=[Brief(Part.RULING)],
    )


def _knocking_steps(options: Options) -> Iterator[RuleStep]:
    bonuses = bonuses_of(options)
    if options["knocking"] == "oklahoma":
        yield RuleStep(
            msg("Knocking"),
            msg("""Knock as you discard, to end the hand. Your deadwood may count no more than
                the card that was turned up. If that was an ace, you need gin."""),
            "6D | (AS 4H)+ | (3S 5H)-",
            (msg("Turned up"), *common.points(5, 8)),
            briefs=[
                Brief(
                    Part.TURN,
                    msg("""With no more deadwood than the first card turned up, you may knock
                    to end the hand."""),
                ),
                Brief(Part.RULING),
            ],
        )
    else:
        yield RuleStep(
            msg("Knocking"),
            msg(
                "If your discard leaves deadwood of 10 or less, you may knock. That ends the hand."
            ),
            "(AS 4H)+ | (3S 9H)-",
            common.points(5, 12),
            briefs=[
                Brief(Part.TURN, msg("With deadwood of 10 or less, you may knock to end the hand."))
            ],
        )
    yield RuleStep(
        msg("Laying off"),
        msg(
            """Both hands are laid out. The other player lays off any deadwood that fits the
            knocker's melds."""
        ),
        "7C+ 9C- > 4C 5C 6C",
        (DEADWOOD, msg("On the table")),
        briefs=[
            Brief(Part.END, msg("The other player may add to the knocker's melds.")),
            Brief(Part.RULING),
        ],
    )
    yield RuleStep(
        msg("Scoring"),
        msg("If you knocked and have less deadwood, you score the difference."),
        "AS 4H | 8D KC > @girl+",
        common.points(5, 18, score_hand(5, 18, bonuses).points),
        briefs=[Brief(Part.END, msg("Less deadwood scores the difference."))],
    )
    yield RuleStep(
        msg("The undercut"),
        msg(
            """If you knocked and have as much or more, you are undercut. The other player scores
            the difference, and {n} more.""",
            n=bonuses.undercut,
        ),
        "AS 4H | 3D > @grandpa+",
        common.points(5, 3, score_hand(5, 3, bonuses).points),
        briefs=[
            Brief(
                Part.END,
                msg(
                    "If the knocker has as much or more, the other gets {n} extra.",
                    n=bonuses.undercut,
                ),
            ),
            Brief(Part.RULING),
        ],
    )


_DEALT_CARDS = alternately("7H 7S 7D 4C 5C 9H TH AS QD KS", "JC JD JS 3S 4S 5S 7C 2D 8D 9C")
_FIRST_DISCARD = "6C"
_TOP_OF_STOCK = "KH 2H QC 8H"

LESSON = guided_game(
    GAME,
    rule_page,
    narrate("In Gin Rummy you make melds in your hand. Your three 7s are one already: a set."),
    narrate("The cards in no meld are your deadwood. It counts 49 now. Make it small!"),
    narrate("The 6 of clubs makes a run with your 4 and 5. Take it.", "take"),
    narrate("Every turn ends with a discard. Your king goes with nothing.", "discard KS"),
    *silent_moves("draw", "discard KH"),
    narrate("That king is no help to you. Draw.", "draw"),
    narrate("A 2 counts less than a queen. Keep it, and discard the queen.", "discard QD"),
    *silent_moves("draw", "discard QC"),
    narrate("Your 9 and 10 of hearts may become a run. Draw, and hope for a heart.", "draw"),
    narrate("The 8 of hearts! With deadwood of 10 or less, you may knock to end the hand."),
    narrate("Pick the 2 as your last discard, and tap Knock.", "knock 2H"),
    narrate("{s1:who} laid off the 7 of clubs on your run, and still has 19. You have only 1."),
    narrate("You score the difference: 18! No deadwood at all is gin, and scores even more."),
    players=2,
    dealer=1,
    deck=stacked_deck(f"{_DEALT_CARDS} {_FIRST_DISCARD} {_TOP_OF_STOCK}"),
    options={match_length.HANDS.name: 1},
)
