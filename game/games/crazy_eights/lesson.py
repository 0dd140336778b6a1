"""The rule page of Crazy Eights, and a guided first game."""

from collections.abc import Iterator

from game.core import Options
from game.core.cards import stacked_deck
from game.games.crazy_eights.rules import GAME, MAX_RESHUFFLES
from game.learn import rule_steps as common
from game.learn.lesson_script import Brief, Part, RuleStep, guided_game, narrate, silent_moves
from game.words import msg, sentences

_HAND_AND_DISCARDS = common.HAND, common.DISCARDS  # Several pictures have these two labels.


_DRAW_UNTIL_YOU_CAN = msg("If you cannot play, draw until you can. No stock? Pass.")


def rule_page(options: Options) -> list[RuleStep]:
    """Return the steps of the rule page for these options."""
    steps = [*_playing_steps(options), *_drawing_steps(options)]
    if options["action_cards"]:
        steps += _action_card_steps(options)
    return [*steps, *_ending_steps(options)]


def _playing_steps(options: Options) -> Iterator[RuleStep]:
    yield RuleStep(
        msg("The aim"),
        msg("Be the first to play all your cards."),
        "9H 4S 8C JD 3D > __ > @trophy",
        (common.HAND,),
    )
    deal_text = msg("Everyone gets five cards.")
    if options["seven_cards"]:
        deal_text = msg("Everyone gets five cards, or seven if there are only two of you.")

    yield RuleStep(
        msg("The deal"),
        sentences(deal_text, common.TURN_ONE_UP),
        "?? ?? ?? ?? ?? | ## | 5H",
        (common.HAND, common.STOCK, common.DISCARDS),
        briefs=[Brief(Part.DEAL, common.TURN_ONE_UP)],
    )
    yield RuleStep(
        msg("Your turn"),
        msg("""Starting on the dealer's left, play one card on the discards. Match the top
            card's suit, or its number or picture."""),
        "KH+ 5C+ 9S- > 5H",
        _HAND_AND_DISCARDS,
        briefs=[
            Brief(Part.DEAL, common.LEFT_STARTS),
            Brief(Part.TURN, msg("Match the top discard by suit or by rank.")),
        ],
    )
    yield RuleStep(
        msg("Eights are wild"),
        msg("You can play an eight on anything. Then you name a suit."),
        "5H 8S+ > @D",
        (common.DISCARDS, msg("“Diamonds!”")),
        briefs=[Brief(Part.TURN)],
    )
    yield RuleStep(
        msg("After an eight"),
        msg("""The next card must be of that suit, or another eight. An eight turned up at the
            start stands for its own suit."""),
        "JD+ 8C+ 4S- > @D",
        (common.HAND, msg("Named suit")),
        briefs=[Brief(Part.RULING)],
    )


def _drawing_steps(options: Options) -> Iterator[RuleStep]:
    yield RuleStep(
        msg("Drawing cards"),
        msg("If you cannot play, draw from the stock, one card at a time, until you can."),
        "## > 7H+ > 5H" if options["draw_limit"] == 1 else "## > 2C- 7H+ > 5H",
        (common.STOCK, msg("Drawn"), common.DISCARDS),
        briefs=[] if options["draw_limit"] else [Brief(Part.TURN, _DRAW_UNTIL_YOU_CAN)],
    )
    if limit := options.number("draw_limit"):
        unplayable_cards = " ".join(["2C", "9S", "QD", "4C", "JS"][:limit])
        yield RuleStep(
            msg("The limit"),
            msg("You may draw only {n:#card} in a turn. Still stuck? Then you pass.", n=limit),
            f"## > ({unplayable_cards})- | 5H",
            (common.STOCK, msg("Drawn"), common.DISCARDS),
            briefs=[
                Brief(
                    Part.TURN,
                    msg("If you cannot play, draw up to {n:#card}. Still stuck? Pass.", n=limit),
                )
            ],
        )
    if options["free_draw"]:
        yield RuleStep(
            msg("Play or draw"),
            msg("You may also draw when you could play. But you may pass only if you cannot."),
            "##+ | 2C,8S+ > 5H",
            (common.STOCK, *_HAND_AND_DISCARDS),
            briefs=[
                Brief(Part.TURN, msg("You may draw even if you could play.")),
                Brief(Part.RULING),
            ],
        )
    else:
        yield RuleStep(
            msg("No holding back"),
            msg("If you can play, you must, even if it has to be an eight."),
            "##- | 2C,8S+ > 5H",
            (common.STOCK, *_HAND_AND_DISCARDS),
            briefs=[Brief(Part.RULING)],
        )
    empty_stock_heading = msg("When the stock runs out")
    if options["reshuffle"]:
        yield RuleStep(
            empty_stock_heading,
            msg(
                """Shuffle all but the top discard to make a new stock, up to {n:#time} in a hand.
                After that, pass if you cannot play.""",
                n=MAX_RESHUFFLES,
            ),
            "JC 7C 7H 5H > ## | 5H",
            (common.DISCARDS, common.STOCK, msg("Stays")),
            briefs=[
                Brief(Part.RULING, msg("Shuffle all but the top discard to make a new stock."))
            ],
        )
    else:
        yield RuleStep(
            empty_stock_heading,
            msg("Play goes on without it. If you cannot play, you pass."),
            "__ | 2C- 9S- | 5H",
            (common.STOCK, *_HAND_AND_DISCARDS),
            briefs=[
                Brief(Part.RULING, msg("Do not shuffle the discards. If you cannot play, pass."))
            ],
        )


def _action_card_steps(options: Options) -> Iterator[RuleStep]:
    penalty_text = msg("Play a 2, and the next player takes two cards and misses a turn.")
    answer_text = msg("They cannot answer with another 2.")
    if options["stack_twos"]:
        answer_text = msg("Or they may answer with any other 2, but not with an eight.")
    yield RuleStep(
        msg("Twos"),
        sentences(penalty_text, answer_text),
        "2H > @boy-,?? ??",
        ("", msg("Draws two")),
        briefs=[
            Brief(Part.TURN, penalty_text),
            Brief(Part.RULING),
        ],
    )
    if options["stack_twos"]:
        yield RuleStep(
            msg("Stacking twos"),
            msg("""Each new 2 adds two cards and passes them all on. Whoever does not play a 2
                takes them all, as far as the stock goes, and misses a turn."""),
            "2H 2S > @grandma-,?? ?? ?? ??",
            ("", msg("Draws four")),
            briefs=[
                Brief(Part.TURN, msg("Or they play a 2, and pass on two more.")),
                Brief(Part.RULING),
            ],
        )
    yield RuleStep(
        msg("Queens"),
        msg("Play a queen, and the next player misses a turn."),
        "QH > @boy- > @grandma*",
        ("", msg("Skipped"), msg("Plays next")),
        briefs=[Brief(Part.TURN, msg("A queen skips a player."))],
    )
    yield RuleStep(
        msg("Aces"),
        msg("""Play an ace, and the turns go the other way round. With two players, nothing
            changes."""),
        "AH > @reverse",
        ("", msg("Reverse")),
        briefs=[
            Brief(Part.TURN, msg("An ace reverses the play."), players=range(3, 9)),
            Brief(Part.RULING),
        ],
    )
    yield RuleStep(
        msg("No action"),
        msg("The card turned up at the start does none of this, and nor does your last card."),
        "## | 2H",
        (common.STOCK, msg("Nobody draws two")),
        briefs=[Brief(Part.RULING)],
    )


def _ending_steps(options: Options) -> Iterator[RuleStep]:
    yield RuleStep(
        msg("Going out"),
        msg("""The first player with no cards wins the hand. If everyone has to pass and there
            is nothing to draw, the fewest cards win."""),
        "__+ | ?? ?? | ?? ?? ?? ??",
        common.cards(0, 2, 4),
        briefs=[
            Brief(Part.END, msg("The first player with no cards wins the hand.")),
            Brief(Part.RULING),
        ],
    )
    if target := options.number("target"):
        yield RuleStep(
            msg("Scoring"),
            msg("""Each winner scores the cards that the losers hold. An eight is 50, a picture
                card 10, an ace 1, and the rest count their number."""),
            "8C | KD | AS | 6H",
            common.points(50, 10, 1, 6),
            briefs=[
                Brief(
                    Part.END,
                    msg(
                        """The winner scores the others' cards: eights 50, picture cards 10,
                        aces 1, the rest their number."""
                    ),
                ),
                Brief(Part.RULING),
            ],
        )
        ending = msg("Play more hands until someone has {n:#point}. The most points win.", n=target)
        yield common.winning(ending, common.points(target + 7, target - 12, 21))


LESSON = guided_game(
    GAME,
    rule_page,
    narrate("You have five cards. Be the first to play them all, and you win."),
    narrate("The card in the middle is a heart. Any heart can go on it. Play your 9.", "play 9H"),
    narrate("{s1:who} has a heart too.", "play 4H"),
    narrate("No more hearts! But the same number matches too. Put your 4 on the 4.", "play 4S"),
    narrate("Now the suit is spades.", "play KS"),
    narrate(
        "You have no spade and no king. But an eight is wild: it goes on anything, and you "
        "choose the suit. Play your 8 and choose diamonds, because you have two.",
        "play 8C D",
    ),
    narrate("Now {s1:who} must play a diamond.", "play 6D"),
    narrate("Just what you wanted. Play your jack of diamonds.", "play JD"),
    narrate("{s1:who} has no diamond and no jack, and must draw until a card fits.", "draw"),
    *silent_moves("draw", "play JC"),
    narrate("Now you are stuck: no club and no jack. Tap the stock to draw a card.", "draw"),
    narrate("That 7 does not fit. Draw again.", "draw"),
    narrate("A club! Play it.", "play TC"),
    *silent_moves("play 7C"),
    narrate("Which of your cards matches the 7 of clubs? Play it.", "play 7D"),
    narrate("{s1:who} had no diamond before. So {s1:who} must draw again.", "draw"),
    *silent_moves("play 9D"),
    narrate("One card left, and it is a diamond. Play it to win!", "play 3D"),
    narrate("You won! Match the suit or the number, and save your eights for when you are stuck."),
    players=2,
    dealer=1,
    deck=stacked_deck("9H 4H 4S KS 8C 6D JD 7C 3D QC 5H 2S JC 7D TC 9D"),
)
