"""The rule page of Hearts, and its guided first game."""

from collections.abc import Iterator

from game.core import Options
from game.core.cards import PACK
from game.games.hearts.rules import GAME, points_in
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
from game.learn.lesson_script import Brief, Part, RuleStep, guided_game, narrate
from game.words import Message, msg, sentences

_JACK_BONUS_LABEL = msg("10 points off")
_PASSING = msg("Pass three cards left. Next hands: right, no pass, and again.")
_PASSING_WITH_ACROSS = msg("Pass three cards left. Next hands: right, across, no pass, and again.")


def rule_page(options: Options) -> list[RuleStep]:
    return [*_steps_before_play(options), *_trick_steps(options), *_scoring_steps(options)]


def _steps_before_play(options: Options) -> Iterator[RuleStep]:
    yield RuleStep(
        msg("The aim"),
        msg("Points are bad. Every heart you take is 1 point, so try not to take any."),
        "2H | 9H | AH",
        rule_steps.points(1, 1, 1),
        briefs=[Brief(Part.END, msg("Each heart you take is 1 point."))],
    )
    if options["queen_of_spades"]:
        yield RuleStep(
            msg("The queen"),
            msg("The queen of spades is far worse: she is 13 points."),
            "QS",
            rule_steps.points(13),
            briefs=[Brief(Part.END, msg("The queen of spades is 13."))],
        )
    if options["jack_of_diamonds"]:
        yield RuleStep(
            msg("The jack"),
            msg("""The jack of diamonds is good! Take him in a trick, and 10 points come off your
                total. It can even go below zero."""),
            "JD",
            (_JACK_BONUS_LABEL,),
            briefs=[Brief(Part.END, msg("The jack of diamonds takes 10 off."))],
        )
    yield RuleStep(
        msg("The deal"),
        msg("""Deal out all the cards. Four players is best: with any other number, first leave out
            the low cards shown after the last step."""),
        "##,##,##,##",
        (msg("Four players get 13 each"),),
    )
    yield rule_steps.aces_high()
    if options["passing"]:
        yield RuleStep(
            msg("Passing"),
            msg("""Before play, everyone gives three cards away, face down. High ones are good
                to pass."""),
            "AS KH QH > @grandma",
            briefs=[
                Brief(Part.DEAL, _PASSING_WITH_ACROSS, players=(4, 6)),
                Brief(Part.DEAL, _PASSING, players=(3, 5, 7)),
                Brief(Part.RULING, msg("Pass your cards before you look at the ones you get.")),
            ],
        )
        yield RuleStep(
            msg("Which way?"),
            msg("""The way changes with each hand, in this order. Leave out “across” if nobody sits
                opposite you."""),
            "@back | @next | @sort | @stop",
            (msg("1. Left"), msg("2. Right"), msg("3. Across"), msg("4. Keep")),
        )


def _trick_steps(options: Options) -> Iterator[RuleStep]:
    if options["lowest_club_leads"]:
        yield RuleStep(
            msg("Leading"),
            msg("Whoever holds the lowest club plays it to start. This is called leading."),
            "2C+ 9C KD 5S",
            (msg("The 2, unless it is left out"),),
            briefs=[Brief(Part.DEAL, msg("Whoever holds the lowest club leads it."))],
        )
    else:
        yield first_lead()
    yield follow_suit()
    yield RuleStep(
        msg("None of that suit?"),
        msg("Then you may play a card of any suit. It is a fine time to throw away a heart."),
        "9C | AD+ 3S+ KH+",
        (LED, rule_steps.HAND),
        briefs=[Brief(Part.RULING)],
    )
    yield taking_the_trick(msg("The highest of that suit takes it, and leads the next."))
    if options["safe_first_trick"]:
        first_card = "2C" if options["lowest_club_leads"] else "9C"
        queen = "QS-" if options["queen_of_spades"] else "QS+"
        diamond = "AD+"
        text = msg(
            "Nobody may put points on the first trick, unless they have nothing else to play."
        )
        if options["jack_of_diamonds"]:
            diamond = "JD+"
            text = sentences(text, msg("The jack of diamonds is allowed."))
        yield RuleStep(
            msg("The first trick"),
            text,
            f"{first_card} | {diamond} {queen} KH-",
            (LED, rule_steps.HAND),
            briefs=[
                Brief(Part.TURN, msg("Play no penalty card on the first trick.")),
                Brief(Part.RULING),
            ],
        )
    if options["break_hearts"]:
        yield RuleStep(
            msg("Breaking hearts"),
            msg("""You may not lead a heart until someone has played a heart or the queen of
                spades, unless you hold only hearts."""),
            "6C+ JD+ 4H-",
            (msg("No hearts played yet"),),
            briefs=[
                Brief(
                    Part.TURN,
                    msg("Don't lead hearts until a heart or the queen of spades is played."),
                ),
                Brief(Part.RULING),
            ],
        )
    definition = msg("Not following suit when you could is a revoke.")
    penalty = msg("With a real pack it costs 10 points, but this table will stop you.")
    if options["revoke"] == "fined":
        penalty = msg(
            "The table will not stop you, but each one costs 10 points when the hand ends."
        )
    yield RuleStep(
        msg("Revoking"),
        sentences(definition, penalty),
        "9C | 4C,7H-",
        (LED, msg("You still had a club")),
        briefs=[Brief(Part.RULING, sentences(definition, msg("Each one costs 10 points.")))],
    )


def _scoring_steps(options: Options) -> Iterator[RuleStep]:
    queen_points = 13 if options["queen_of_spades"] else 0
    jack_labels = [_JACK_BONUS_LABEL] if options["jack_of_diamonds"] else rule_steps.points(0)
    yield RuleStep(
        msg("Scoring"),
        msg("""When all the cards are played, count the points in your tricks. The next player
            deals."""),
        "3H 8H KH | QS | 5C JD",
        (*rule_steps.points(3, queen_points), *jack_labels),
        briefs=[Brief(Part.RULING, left_out)]
        if (left_out := _usual_rules_left_out(options))
        else [],
    )
    if options["shoot_the_moon"]:
        yield from _moon_steps(options)
    yield _winning_step(options)
    yield RuleStep(
        msg("A tip"),
        msg("Play low when others still have to play after you."),
        "9H | 8H+ QH",
        (LED, msg("The 8 stays under the 9")),
    )


def _usual_rules_left_out(options: Options) -> Message | None:
    """Families who know Hearts expect these, so the rulings say which do not hold."""
    absences = {
        "passing": msg("Nobody passes cards."),
        "queen_of_spades": msg("The queen of spades costs nothing."),
        "shoot_the_moon": msg("Taking every heart earns no reward."),
        "break_hearts": msg("A heart may be led at any time."),
    }
    missing = [words for option, words in absences.items() if not options[option]]
    return sentences(*missing) if missing else None


def _moon_steps(options: Options) -> Iterator[RuleStep]:
    condition = msg("If you take all 13 hearts, you have shot the moon!")
    picture = "2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH"
    if options["queen_of_spades"]:
        condition = msg("""If you take all 13 hearts and the queen of spades, you have shot the
            moon!""")
        picture += " QS"
    reward = msg("You get no points, and everyone else gets {n}.")
    in_brief = msg("Take all {n} points: you score 0, and the others {n} each.")
    if options["moon_subtracts"]:
        reward = msg("Take {n} off your total, even below zero. The others get no points.")
        in_brief = msg("Take all {n} points, and they come off your total instead.")
    points = points_in(PACK, options)
    reward = reward.with_args(n=points)
    yield RuleStep(
        msg("Shooting the moon"),
        sentences(condition, reward),
        picture,
        briefs=[Brief(Part.END, in_brief.with_args(n=points)), Brief(Part.RULING)],
    )
    if options["jack_of_diamonds"]:
        yield RuleStep(
            msg("The moon and the jack"),
            msg("""You do not need the jack of diamonds to shoot the moon. Whoever takes him
                still gets 10 points off."""),
            "@moon | JD",
            ("", _JACK_BONUS_LABEL),
            briefs=[Brief(Part.RULING)],
        )


def _winning_step(options: Options) -> RuleStep:
    target = options.number("target")
    text = msg(
        """The match ends after a hand in which someone reaches {n:#point}. The fewest points
        win.""",
        n=target,
    )
    example_totals = target // 3, target - 8, target + 2
    if hands := options.number(match_length.HANDS.name):
        text = msg("Play {n:#hand}, whatever the totals. The fewest points win.", n=hands)
        example_totals = 2 * hands, 4 * hands, 7 * hands
    return rule_steps.winning(text, rule_steps.points(*example_totals))


# The hands are in the order of the deal. The learner deals, so the learner's hand is the last.
_HANDS = (
    "QC 7S KD 8C JH 2C 6C 7D JD 6S KS 3H 7H",
    "9C TS 8D TC 4H 3C KC 9D AD 8S QS 5H KH",
    "5C 3S 5D AC 9H 7C JC TD QD 9S JS 6H TH",
    "4C AS 2D AH 8H QH 2H 3D 4D 6D 2S 4S 5S",
)


LESSON = guided_game(
    GAME,
    rule_page,
    narrate("In Hearts, points are bad. Each heart you take is 1 point. Try not to take any!"),
    narrate("Everyone plays one card. That is called a trick. {s1:who} starts.", "play QC"),
    *silent_plays("9C 5C"),
    narrate("A club came first, so you must play a club. That is following suit.", "play 4C"),
    narrate("The highest club took the trick. It was {s1:who}'s, so {s1:who} starts the next."),
    *silent_plays("7S TS 3S"),
    narrate("Aces are highest. No hearts are in this trick, so take it with your ace.", "play AS"),
    narrate("Now you start. That is called leading. A low card is safest.", "play 2D"),
    *silent_plays("KD 8D 5D 8C TC AC"),
    narrate("You have no clubs left, so you may play any card. Throw away a big heart!", "play AH"),
    narrate("Only a club could take that trick. {s3:who} got your heart, and 1 point."),
    *silent_plays("9H"),
    narrate("A heart was led. Your queen might take them all. Slip under the 9.", "play 8H"),
    *silent_plays("JH 4H"),
    narrate("{s1:who} took four hearts. That is 4 points!"),
    *silent_plays("2C 3C 7C"),
    narrate("Clubs again, and you have none. Now your queen of hearts can go.", "play QH"),
    narrate("You know all you need. Watch the next tricks go by quickly."),
    *silent_plays("6H 2H 3H 5H  9S 5S 6S QS  8S JS 4S KS  6C KC JC 6D  9D TD 4D JD  7D AD QD 3D"),
    *silent_plays("KH TH"),
    narrate("Here is the last trick. A spade cannot take it, so you are safe.", "play 2S"),
    *silent_plays("7H"),
    narrate("""You took no hearts at all! In a match you play more hands, until someone has 30
        points. Then the player with the fewest points wins."""),
    players=4,
    deck=deck_that_deals(*_HANDS),
)
