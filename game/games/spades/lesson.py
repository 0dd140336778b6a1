"""The rule page of Spades, and its guided first game."""

from collections.abc import Iterator

from game.core import Options
from game.games.spades.rules import GAME
from game.kits import match_length
from game.kits.tricks.rule_steps import (
    LED,
    deck_that_deals,
    first_lead,
    follow_suit,
    silent_plays,
    taking_the_trick,
)
from game.learn import rule_steps
from game.learn.lesson_script import Brief, Part, RuleStep, guided_game, narrate, silent_moves
from game.words import msg


def rule_page(options: Options) -> list[RuleStep]:
    return [*_steps_before_play(), *_trick_steps(options), *_scoring_steps(options)]


def _steps_before_play() -> Iterator[RuleStep]:
    partners = msg("Partners")
    yield RuleStep(
        msg("The aim"),
        msg("""Your partner sits opposite you. Each of you says how many tricks you will take, and
            then you try to take that many together."""),
        "@girl,@grandpa | @boy,@grandma",
        (partners, partners),
        briefs=[Brief(Part.DEAL, msg("Partners sit opposite, and add their bids."))],
    )
    yield RuleStep(
        msg("The deal"),
        msg("Deal out all the cards, one at a time."),
        "##,##,##,##",
        (msg("Four players get 13 each"),),
    )
    yield rule_steps.aces_high()
    yield RuleStep(
        msg("Bidding"),
        msg("""From the dealer's left, each player bids a number of tricks, just once. Partners
            add their bids together, up to 13 at most."""),
        "KD 5D | AH | AS",
        (msg("May win"), msg("Should win"), msg("Will win")),
        briefs=[
            Brief(
                Part.DEAL, msg("From the dealer's left, each says how many tricks they will take.")
            ),
            Brief(Part.RULING),
        ],
    )


def _trick_steps(options: Options) -> Iterator[RuleStep]:
    yield first_lead()
    yield follow_suit()
    yield taking_the_trick(
        msg("The highest spade, or else the highest of that suit, takes it and leads.")
    )
    yield RuleStep(
        msg("Spades are trumps"),
        msg("""If you cannot follow suit, play any card. A spade beats every other suit, so the
            highest spade takes the trick."""),
        "9C | AC,2S+,KC",
        (LED, msg("The 2 beats the ace")),
        briefs=[Brief(Part.RULING)],
    )
    if options["lead_spades_any_time"]:
        yield RuleStep(
            msg("Leading spades"),
            msg("You may lead a spade whenever you like."),
            "6C+ JD+ 4S+",
            (rule_steps.HAND,),
            briefs=[Brief(Part.TURN)],
        )
    else:
        yield RuleStep(
            msg("Leading spades"),
            msg("""You may not lead a spade until someone has played one, unless you hold only
                spades."""),
            "6C+ JD+ 4S-",
            (msg("No spades played yet"),),
            briefs=[
                Brief(Part.TURN, msg("Don't lead spades until one is played.")),
                Brief(Part.RULING),
            ],
        )


def _scoring_steps(options: Options) -> Iterator[RuleStep]:
    yield RuleStep(
        msg("Scoring"),
        msg("""If you and your partner take as many tricks as you bid, score 10 for each trick bid.
            If you take fewer, lose 10 for each trick bid."""),
        "@bid+ | @bid-",
        (msg("Bid 5, took 5: +50"), msg("Bid 5, took 4: −50")),
        briefs=[
            Brief(
                Part.END,
                msg("Make your bid: win 10 for each trick bid. Miss it: lose as much."),
            )
        ],
    )
    if options["no_bag_penalty"]:
        yield RuleStep(
            msg("Bags"),
            msg("Each trick over your bid is called a bag, and scores 1 point."),
            "@bag,@bag",
            (msg("Bid 5, took 7: +52"),),
            briefs=[Brief(Part.END, msg("Extra tricks are bags, worth 1."))],
        )
    else:
        yield RuleStep(
            msg("Bags"),
            msg("""Each trick over your bid is called a bag, and scores 1 point. But bags add up
                from hand to hand, and every tenth bag costs 100."""),
            "@bag,@bag | @glum",
            (msg("Bid 5, took 7: +52"), msg("Ten bags: −100")),
            briefs=[
                Brief(Part.END, msg("Extra tricks are bags, worth 1. Every tenth bag costs 100.")),
                Brief(Part.RULING),
            ],
        )
    yield RuleStep(
        msg("Nil"),
        msg("""A bid of no tricks is called nil. Take none, and score 100. Take any, and lose
            100, though those tricks still count for your side."""),
        "2C 5C 3D 7D 4H 3S",
        (msg("Low cards are good for a nil"),),
        briefs=[
            Brief(Part.END, msg("Bid 0 (nil): win 100 with no tricks, or else lose 100.")),
            Brief(Part.RULING),
        ],
    )
    yield _winning_step(options)
    yield RuleStep(
        msg("A tip"),
        msg("If your partner bids nil, play high cards, so that your partner can stay under them."),
        "KH | QH+",
        (rule_steps.YOU, msg("Your partner is safe")),
    )


def _winning_step(options: Options) -> RuleStep:
    target = options.number("target")
    text = msg(
        """The match ends after a hand in which a side reaches {n:#point}, or falls to −200. The
        side with more points wins.""",
        n=target,
    )
    example_totals = target + 12, target - 39
    if hands := options.number(match_length.HANDS.name):
        text = msg("Play {n:#hand}, whatever the totals. The side with more points wins.", n=hands)
        example_totals = 61 * hands, 42 * hands
    picture = "@girl+,@grandpa+ | @boy,@grandma"
    return RuleStep(
        msg("Winning"), text, picture, rule_steps.points(*example_totals), briefs=[Brief(Part.END)]
    )


# The hands are in the order of the deal. The learner deals, so the learner's hand is the last.
_HANDS = (
    "5C QC 8C 9D KD 4D 2H 9H JH 4S 9S QS 7C",
    "2C AC 9C 6C AD 6D 7D 3H KH 5H 6S 7S TS",
    "JC KC TC 3C QD JD TD QH TH 8H 5S JS KS",
    "4C 2D 3D 5D 8D AH 4H 6H 7H 2S 3S 8S AS",
)

LESSON = guided_game(
    GAME,
    rule_page,
    narrate("In Spades you have a partner. Yours is {s2:who}. You win tricks together."),
    narrate(
        "Everyone plays one card to a trick. First, each bids how many they will win.", "bid 2"
    ),
    *silent_moves("bid 3", "bid 3"),
    narrate("You have two aces, and a small spade may win too. Bid 3.", "bid 3"),
    narrate("{s2:who} bid 3 as well, so together you need 6 tricks. {s1:who} starts.", "play 5C"),
    *silent_plays("AC 3C"),
    narrate("A club came first, so you must play a club. That is following suit.", "play 4C"),
    narrate("The highest club took the trick. It was your partner's, so it counts for you both."),
    *silent_plays("2C KC"),
    narrate("You have no clubs left. Spades are trumps: even the 2 beats that king!", "play 2S"),
    *silent_plays("7C"),
    narrate("You won, so you start the next trick. Aces are highest. Lead yours.", "play AH"),
    *silent_plays("2H 3H 8H"),
    narrate("Now lead a low card, and let your partner try.", "play 4H"),
    *silent_plays("9H KH TH  AD TD"),
    narrate("Your partner's ace is winning, so play your lowest diamond.", "play 2D"),
    *silent_plays("4D"),
    narrate("That makes 5 tricks for your side. You need one more."),
    *silent_plays("6S JS"),
    narrate("Nothing beats the ace of spades. Take the trick!", "play AS"),
    *silent_plays("4S"),
    narrate("You have made your bid! Extra tricks are called bags. Ten bags cost 100 points."),
    narrate("So now try to lose. Lead a low card, and watch the rest go by.", "play 3D"),
    *silent_plays("KD 6D JD  QS 7S 5S 3S  9S TS KS 8S  QD 5D 9D 7D  QH 6H JH 5H  JC 7H QC 6C"),
    *silent_plays("8C 9C TC 8D"),
    narrate("""You bid 6 and took 6, so you score 60. In a match you play more hands, until a side
        has 500 points."""),
    players=4,
    deck=deck_that_deals(*_HANDS),
)
