"""The rule page and the guided first game of Go Fish."""

from collections.abc import Iterator

from game.core import Options
from game.core.cards import Cards, stacked_deck
from game.games.go_fish.pond_layout import POND
from game.games.go_fish.rules import GAME, hand_size
from game.kits import short_pack
from game.kits.asking.rule_steps import COLLECT_SETS
from game.learn import rule_steps as common
from game.learn.lesson_script import Brief, Part, RuleStep, guided_game, narrate, silent_moves
from game.words import ContextMessage, msg, sentences

COLLECT_PAIRS = RuleStep(
    msg("The aim"),
    msg("Collect pairs. A pair is two cards of the same rank."),
    "5C 5H | QD QS",
    (msg("A pair"), msg("A pair")),
    briefs=[Brief(Part.TURN)],
)


def rule_page(options: Options) -> list[RuleStep]:
    return list(_rule_steps(options))


def _rule_steps(options: Options) -> Iterator[RuleStep]:
    yield COLLECT_PAIRS if options["collect_pairs"] else COLLECT_SETS
    yield from common.cards_used(short_pack.ranks_in_play(options))
    pond = msg("Spread the rest face down. They are the pond.")
    deal = msg("Deal five cards each, as far as the pack goes.")
    if hand_size(2, options) == 7:
        deal = msg("Deal five cards each, or seven each to two players.")
    yield RuleStep(
        msg("The deal"),
        sentences(deal, pond),
        "?? ?? ?? ?? ?? | ??,@fish,??",
        (common.HAND, POND),
        briefs=[Brief(Part.DEAL, pond)],
    )
    yield RuleStep(
        msg("Ask"),
        msg("""The player on the dealer's left starts. On your turn, ask one player for a rank
            that you hold."""),
        "4C QH* > @grandpa",
        (common.HAND, msg("Any {rank:ranks}?", rank="Q")),
        briefs=[
            Brief(Part.DEAL, common.LEFT_STARTS),
            Brief(Part.TURN, msg("Ask one player for a rank that you hold.")),
        ],
    )
    yield RuleStep(
        msg("Yes!"),
        msg("If they have any, they must hand them all over, and you ask again."),
        "@grandpa > QH QS*" if options["collect_pairs"] else "@grandpa > QH (QS QD)*",
        (msg("“Yes.”"), common.HAND),
        briefs=[Brief(Part.TURN)],
    )
    next_turn = msg("Then the player on your left goes next.")
    if options["turn_to_asked"]:
        next_turn = msg("Then the player whom you asked goes next.")
    yield RuleStep(
        msg("Go fish!"),
        sentences(msg("If they have none, take a card from the pond, if any are left."), next_turn),
        "@grandpa > @rod,??*",
        (msg("“No.”"), POND),
        briefs=[Brief(Part.TURN)],
    )
    yield RuleStep(
        msg("A lucky catch!"),
        msg("If you draw the rank that you asked for, show it and ask again."),
        "@rod > QH QC+",
        (POND, common.HAND),
        briefs=[
            Brief(
                Part.TURN,
                msg("But if you draw the rank that you asked for, show it and ask again."),
            )
        ],
    )
    yield _laying_down(options)
    yield RuleStep(
        msg("No cards left"),
        msg("""With no cards, draw one and play on. With nobody to ask, draw one and end your turn.
            Once the pond is empty, anyone with no cards sits out."""),
        "__ > ??*",
        (common.HAND, msg("Drawn")),
        briefs=[Brief(Part.RULING)],
    )
    ending = msg("When all the cards are down, the most sets win.")
    counts = tuple(msg("{n:#set}", n=count) for count in (3, 2, 1))
    if options["collect_pairs"]:
        ending = msg("When all the cards are down, the most pairs win.")
        counts = tuple(msg("{n:#pair}", n=count) for count in (6, 4, 2))
    yield common.winning(ending, counts)


def _laying_down(options: Options) -> RuleStep:
    if options["collect_pairs"]:
        text = msg("As soon as you hold a pair, lay it face up.")
        return RuleStep(msg("Pairs"), text, "(4C 4H)+", briefs=[Brief(Part.TURN)])
    text = msg("As soon as you hold all four of a rank, lay them face up.")
    return RuleStep(
        ContextMessage("Sets", "all four of a rank"),
        text,
        "(4C 4D 4H 4S)+",
        briefs=[Brief(Part.TURN)],
    )


def _lesson_deck() -> Cards:
    hands = ("5C 5D QH 2C 3C", "5H AC AD QS 4C", "5S AH 4D 4H 2D")
    # The cards are dealt singly, so the deck takes one from each hand in turn.
    dealt = (card for cards in zip(*map(str.split, hands), strict=True) for card in cards)
    return stacked_deck(f"{' '.join(dealt)} 3D AS 2H 3H 3S 2S QC 4S QD")


LESSON = guided_game(
    GAME,
    rule_page,
    narrate("In Go Fish you collect sets. A set is all four cards of one rank."),
    narrate("You hold two 5s. Ask {s1:who} for more: tap a 5, then tap {s1:who}.", "ask 1 5"),
    narrate("You got one, so you ask again. Ask {s2:who} for 5s.", "ask 2 5"),
    narrate("That made a set! Now ask {s1:who} for 2s.", "ask 1 2"),
    narrate("{s1:who} has no 2s. Go fish! Tap the pond.", "draw"),
    narrate("That is not a 2, so your turn is over. Listen to what the others ask.", "ask 2 A"),
    *silent_moves("ask 2 Q"),
    narrate("{s1:who} asked for queens, so {s1:who} must hold one. Remember that!", "draw"),
    *silent_moves("ask 1 4", "ask 0 4", "draw"),
    narrate("Your turn. Who has a queen? Ask for it!", "ask 1 Q"),
    narrate("Only {s2:who} has cards now, so one tap will do. Ask for 3s.", "ask 2 3"),
    narrate("Go fish! Tap the pond.", "draw"),
    narrate("A lucky catch! You drew what you asked for, so you go again. Ask for 2s.", "ask 2 2"),
    narrate("{s2:who} had to give you both. Now ask for the last 3.", "ask 2 3"),
    narrate("Go fish! Tap the pond.", "draw"),
    narrate("Lucky again, and another set! Ask for queens.", "ask 2 Q"),
    narrate("Go fish! Tap the pond.", "draw"),
    narrate("No queen, but that made a set of 2s. {s1:who} has no cards, and draws one.", "draw"),
    *silent_moves("ask 0 Q", "ask 2 Q", "draw", "ask 1 4", "draw", "ask 1 Q"),
    narrate("All the sets are down, and you have the most. You win!"),
    deck=_lesson_deck(),
    players=3,
    dealer=2,
    options={short_pack.OPTION.name: 6},
)
