"""The rule page and the guided first game of Authors."""

from collections.abc import Iterator

from game.core import Options
from game.core.cards import BACK, PACK, Cards, rank
from game.games.authors.rules import GAME, MOST_SETS_BONUS
from game.kits import match_length, short_pack
from game.kits.asking.rule_steps import COLLECT_SETS
from game.learn import rule_steps as common
from game.learn.lesson_script import Brief, Part, RuleStep, guided_game, narrate, silent_moves
from game.words import ContextMessage, msg, sentences

# By the number of ranks in the pack, the sets that three players win in the page's example.
EXAMPLE_SETS = {13: (6, 4, 3), 9: (4, 3, 2), 6: (3, 2, 1)}


def rule_page(options: Options) -> list[RuleStep]:
    return list(_rule_steps(options))


def _rule_steps(options: Options) -> Iterator[RuleStep]:
    ranks = short_pack.ranks_in_play(options)
    yield COLLECT_SETS
    yield from common.cards_used(ranks)
    yield common.whole_pack()
    yield RuleStep(
        msg("Ask"),
        msg("""The player on the dealer's left starts. On your turn, ask one player for one
            exact card."""),
        "@girl > QS > @grandpa",
        (common.YOU, msg("“Have you got this?”")),
        briefs=[
            Brief(Part.DEAL, common.LEFT_STARTS),
            Brief(
                Part.TURN,
                msg("""Ask one player for one exact card, of a rank that you hold. With a 7,
                you might ask for the 7 of clubs."""),
            ),
        ],
    )
    yield RuleStep(
        msg("What to ask for"),
        msg("You must already hold a card of that rank. You cannot ask for a card that you hold."),
        "4C QH | QS+,QD+,2D-",
        (common.HAND, msg("Ask for another queen")),
        briefs=[Brief(Part.RULING)],
    )
    yield RuleStep(
        msg("Yes!"),
        msg("If they have the card, they must hand it over, and you ask again."),
        "@grandpa > QH QS*",
        (msg("“Yes.”"), common.HAND),
        briefs=[Brief(Part.TURN)],
    )
    yield RuleStep(
        msg("No!"),
        msg("If they do not have it, it is their turn."),
        "QD- > @grandpa*",
        (msg("“No.”"), msg("Asks next")),
        briefs=[Brief(Part.TURN)],
    )
    yield RuleStep(
        msg("Listen well"),
        msg("A player who asks for a queen must hold a queen. Remember whom to ask!"),
        "QC > QD,QH,QS",
        (msg("They ask for this"), msg("So they hold one of these")),
    )
    yield RuleStep(
        ContextMessage("Sets", "all four of a rank"),
        msg("As soon as you hold all four of a rank, lay them face down."),
        "4C 4D 4H 4S > ##",
        briefs=[Brief(Part.TURN)],
    )
    yield RuleStep(
        msg("No cards left"),
        msg("""Sit out until the next hand. If a set used up your cards, the turn goes to whoever
            gave you the fourth, or else to the next player with cards."""),
        "__ > @grandpa*",
        (common.HAND, msg("Asks next")),
        briefs=[Brief(Part.RULING)],
    )
    most, second, third = EXAMPLE_SETS[len(ranks)]
    points = most + MOST_SETS_BONUS, second, third
    yield RuleStep(
        msg("Scoring"),
        msg("""When all the sets are down, each scores 1 point. Whoever has the most, even in a tie,
            scores 10 more."""),
        f"({' '.join([BACK] * most)})+ | {' '.join([BACK] * second)} | {' '.join([BACK] * third)}",
        common.points(*points),
        briefs=[
            Brief(
                Part.END,
                msg("When all the sets are down, score 1 for each. The most sets score 10 more."),
            ),
            Brief(Part.RULING),
        ],
    )
    ending = msg("Deal again and again, until a hand ends with someone on 26 points or more.")
    if hands := options.number(match_length.HANDS.name):
        ending = msg("The match lasts for {n:#hand}.", n=hands)
    scores = [hand_points * (hands or 2) for hand_points in points]
    yield common.winning(sentences(ending, msg("The most points win.")), common.points(*scores))


def _lesson_deck() -> Cards:
    """Return a deck that deals each player three whole sets, leaving four ranks to play for."""

    def hand_with(set_ranks: str, other_cards: str) -> list[str]:
        return [card for card in PACK if rank(card) in set_ranks] + other_cards.split()

    hands = [
        hand_with("A23", "7C 7D 7H QH KC KD"),
        hand_with("456", "7S QC QD JC JD"),
        hand_with("89T", "QS KH KS JH JS"),
    ]
    # The cards are dealt singly, so the deck takes one from each hand in turn.
    return tuple(hands[index % 3][index // 3] for index in range(len(PACK)))


LESSON = guided_game(
    GAME,
    rule_page,
    narrate("In Authors you collect sets. A set is all four cards of one rank."),
    narrate("What luck! Everyone was dealt three whole sets. There are four left to win."),
    narrate("You hold three 7s. Ask {s1:who} for the 7 of spades.", "ask 1 7S"),
    narrate("That made a set, so it went down. When you get your card, you ask again."),
    narrate(
        "You may only ask for a rank that you hold. Ask {s1:who} for the king of hearts.",
        "ask 1 KH",
    ),
    narrate("{s1:who} did not have it, so it is {s1:who}'s turn. Listen well.", "ask 2 QS"),
    narrate("{s1:who} got the queen of spades, and asks again.", "ask 2 QH"),
    narrate("{s2:who} did not have that one. Now {s2:who} asks.", "ask 0 JC"),
    narrate("Your turn. You saw who got the queen of spades. Ask for it!", "ask 1 QS"),
    narrate(
        "{s1:who} could ask for queens, so {s1:who} must hold another. Try the queen of clubs.",
        "ask 1 QC",
    ),
    narrate("One queen to go. Ask {s1:who} for the queen of diamonds.", "ask 1 QD"),
    narrate("{s1:who} did not have the king of hearts. So {s2:who} must have it.", "ask 2 KH"),
    narrate("Ask {s2:who} for the last king.", "ask 2 KS"),
    narrate("You have no cards left, so you sit out. The others play for the jacks.", "ask 1 JC"),
    *silent_moves("ask 1 JD"),
    narrate("Each set scores 1 point. You had the most sets, so you score 10 more. You win!"),
    deck=_lesson_deck(),
    players=3,
    dealer=2,
    options={match_length.HANDS.name: 1},
)
