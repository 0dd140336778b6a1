"""The rule page and the guided first game of Beggar My Neighbour."""

from collections.abc import Iterator

from game.core import Options
from game.core.cards import PACK, Cards
from game.games.beggar_my_neighbour.rules import GAME
from game.learn import rule_steps as common
from game.learn.lesson_script import Brief, Part, RuleStep, guided_game, narrate, silent_moves
from game.words import msg


def rule_page(options: Options) -> list[RuleStep]:
    return list(_rule_steps(options))


def _rule_steps(options: Options) -> Iterator[RuleStep]:
    yield common.piles_dealt()
    yield RuleStep(
        msg("Your turn"),
        msg("Starting on the dealer's left, take turns to lay your top card face up on the pot."),
        "## > 4C 9H*",
        (common.PILE, common.POT),
        briefs=[
            Brief(Part.DEAL, common.LEFT_STARTS),
            Brief(Part.TURN, msg("Lay your top card face up in the middle: the pot.")),
        ],
    )
    yield RuleStep(
        msg("Spot cards"),
        msg("If it is a spot card, from 2 to 10, nothing happens. The next player goes."),
        "2S 4C 7D 9H TS",
    )
    yield RuleStep(
        msg("Pay up!"),
        msg("A picture card or an ace makes the next player pay a forfeit, one card at a time."),
        "JH | QS | KD | AC",
        common.cards(1, 2, 3, 4),
        briefs=[
            Brief(
                Part.TURN,
                msg("A jack makes the next player pay 1 card, a queen 2, a king 3 and an ace 4."),
            )
        ],
    )
    yield RuleStep(
        msg("Taking the pot"),
        msg("If only spot cards are paid, whoever laid the picture card or ace takes the pot."),
        "QS+ | 5D 8C",
        (msg("Takes the pot"), msg("Paid")),
        briefs=[
            Brief(
                Part.TURN,
                msg("""If only number cards are paid, the player who was owed puts the pot under
                their pile, and starts again."""),
            )
        ],
    )
    yield RuleStep(
        msg("Picking up"),
        msg("Put the pot under your pile, without shuffling it. Then lead the next card."),
        "4C QS 5D 8C > ##",
        (common.POT, common.PILE),
        briefs=[Brief(Part.RULING)],
    )
    yield RuleStep(
        msg("Saved!"),
        msg("If you turn up a picture card or an ace as you pay, stop. The next player pays you."),
        "KD | 3H JC+ > ??",
        ("", msg("Paid"), msg("Next player pays")),
        briefs=[Brief(Part.TURN)],
    )
    yield RuleStep(
        msg("Running out"),
        msg("""You are out if you must lay a card and have none, or have none after a pot is taken.
            So your last card can still win the pot!"""),
        "__ | 6H JD+ 9S",
        (common.PILE, msg("Your jack takes the pot")),
        briefs=[Brief(Part.RULING)],
    )
    yield RuleStep(
        msg("Cannot pay?"),
        msg("""If you run out while paying, the next player pays the rest. If it comes round to the
            player who is owed, they take the pot."""),
        "KD | 3H | 7S 9C",
        ("", msg("Your last card"), msg("Next player pays")),
        briefs=[Brief(Part.RULING)],
    )
    if pots := options["short_game"]:
        ending = msg(
            "Stop after {n:#pot}, or when one player has every card. The most cards win.", n=pots
        )
        yield common.winning(ending, common.cards(31, 21))
    else:
        yield common.winning(
            msg("The player who ends up with all the cards wins."), common.cards(52, 0)
        )
    yield common.circle(
        msg("""Once in a very long while the piles come back to how they were before. That is a
            draw.""")
    )


def _lesson_deck() -> Cards:
    """Return a deck that puts the lesson's cards on top of the two piles."""
    # The cards are listed in the order in which they are played.
    learner_top = "4C JH 7D 5D 8C 3H QC AC 6H KS"
    opponent_top = "9H 6S QS KD 2S TD 5C 9S 3D 8H 4D 2H 7S TC"
    piles = [learner_top.split(), opponent_top.split()]
    spare_cards = [card for card in PACK if not any(card in pile for pile in piles)]
    pile_size = len(PACK) // 2
    for pile in piles:
        while len(pile) < pile_size:
            pile.append(spare_cards.pop(0))
    # The cards are dealt singly, and the last ones dealt end up on top.
    return tuple(pile[depth] for depth in reversed(range(pile_size)) for pile in piles)


LESSON = guided_game(
    GAME,
    rule_page,
    narrate("You and {s1:who} have half the pack each, face down. No peeking!"),
    narrate("Tap your pile to lay your top card on the pot.", "flip"),
    narrate("A 4 is a spot card, so nothing happens. Now {s1:who} lays one.", "flip"),
    narrate("Another spot card. Your turn.", "flip"),
    narrate("A jack! {s1:who} must pay you one card.", "flip"),
    narrate("That was a spot card, so you won the pot. The winner leads.", "flip"),
    *silent_moves("flip"),
    narrate("A queen costs two cards. Pay the first.", "flip"),
    narrate("Pay the second.", "flip"),
    narrate("Two spot cards, so {s1:who} won the pot and leads.", "flip"),
    narrate("A king costs three cards. Start paying.", "flip"),
    narrate("Pay another.", "flip"),
    narrate("Saved by a queen! You stop, and {s1:who} must pay you two cards.", "flip"),
    *silent_moves("flip"),
    narrate("The pot is yours. Lead again.", "flip"),
    narrate("An ace costs four cards. Watch {s1:who} pay.", "flip"),
    *silent_moves("flip") * 3,
    narrate("This is a short game of five pots, so this one is the last. Lead.", "flip"),
    *silent_moves("flip"),
    narrate("Your turn.", "flip"),
    narrate("A king! {s1:who} owes you three cards.", "flip"),
    *silent_moves("flip") * 2,
    narrate("You have the most cards, so you win! A full game goes on until someone has them all."),
    deck=_lesson_deck(),
    players=2,
    dealer=1,
    options={"short_game": 5},
)
