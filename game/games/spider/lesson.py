"""Spider's rule page and its guided first game."""

from collections.abc import Iterator

from game.core import Options
from game.games.spider.rules import GAME, MOVE_COST, RUN_POINTS, STARTING_SCORE
from game.kits.tableau.rule_steps import TURNING_UP, filling_gaps
from game.learn import rule_steps as common
from game.learn.lesson_script import Brief, Part, RuleStep, guided_game, narrate, silent_moves
from game.words import msg, sentences

PACKS = {
    1: (msg("There are 104 cards, and all of them are spades."), "KS"),
    2: (msg("There are 104 cards: half are spades, and half are hearts."), "KS,KH"),
    4: (msg("There are 104 cards: two whole packs, shuffled together."), "KS,KH,KC,KD"),
}
REAL_PACKS = {
    1: msg("Shuffle two packs together. Count them all as one suit."),
    2: msg("Shuffle two packs together. Count red as one suit, and black as the other."),
    4: msg("Shuffle two packs together."),
}


def rule_page(options: Options) -> list[RuleStep]:
    """Return the steps of the rule page for these options."""
    return [*_opening_steps(options), *_column_steps(options), *_closing_steps(options)]


def _opening_steps(options: Options) -> Iterator[RuleStep]:
    suits = options.number("suits")
    yield RuleStep(
        msg("The aim"),
        msg("Build eight runs, each in one suit from the king down to the ace."),
        "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS",
    )
    yield RuleStep(msg("The pack"), *PACKS[suits], briefs=[Brief(Part.PACK, REAL_PACKS[suits])])
    yield RuleStep(
        msg("The deal"),
        msg("""Deal 54 cards into ten columns, row by row. Only the top cards are face up. The
            other 50 cards are the stock."""),
        "??/??/??/9S,??/??/??/4S,??/??/QS,??/??/7S | ##",
        ("", common.STOCK),
        briefs=[Brief(Part.DEAL)],
    )


def _column_steps(options: Options) -> Iterator[RuleStep]:
    has_one_suit = options["suits"] == 1
    yield RuleStep(
        msg("Building down"),
        sentences(
            msg("A card goes on any card that is one higher."),
            None if has_one_suit else msg("The suit does not matter, but the same suit is best."),
        ),
        "7S+ 5S- > 9S/8S" if has_one_suit else "7S+ 7H+ 5S- > 9S/8S",
        briefs=[
            Brief(Part.TURN, msg("A card goes on any card that is one higher.")),
            Brief(Part.TURN, common.ACES_ARE_LOW),
        ],
    )
    yield RuleStep(
        msg("Moving a run"),
        msg(
            "Cards of one suit that go down in order can move together. Move all of them, or some."
        ),
        "(7S/6S)+,(4S/9S)- > 8S" if has_one_suit else "(7S/6S)+,(7H/6H/5S)- > 8S",
        briefs=[Brief(Part.TURN)],
    )
    yield TURNING_UP
    gap_text = msg("Any card, or a run of one suit, can go in an empty column.")
    yield filling_gaps(gap_text, "QS+,??/(8S/7S)+ > __")


def _closing_steps(options: Options) -> Iterator[RuleStep]:

    gap_text, mark = msg("Put a card in every empty column before you deal."), "-"
    if options["deal_on_gaps"]:
        gap_text, mark = msg("You may deal even when a column is empty."), "+"
    yield RuleStep(
        msg("Dealing more"),
        sentences(msg("When you like, deal one card from the stock onto each column."), gap_text),
        f"##{mark} > 9S,__,4S",
        (common.STOCK,),
        briefs=[Brief(Part.TURN)],
    )
    yield RuleStep(
        msg("Finishing a run"),
        msg("A run of one suit from king to ace leaves the table by itself."),
        "AS+ > KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S",
        briefs=[Brief(Part.END, msg("Take away each run of one suit from king to ace."))],
    )
    yield RuleStep(
        msg("Scoring"),
        sentences(
            msg("You start with {n:#point}.", n=STARTING_SCORE),
            msg("Each move or deal costs {n:#point}.", n=MOVE_COST),
            msg("Each finished run scores {n:#point}.", n=RUN_POINTS),
        ),
        "KS+",
        common.points(RUN_POINTS),
        briefs=[Brief(Part.RULING)],
    )
    yield RuleStep(
        msg("Winning"),
        sentences(
            msg("You win when all eight runs have left the table."),
            msg("You lose when no move is left: some deals cannot be won."),
        ),
        "KS+",
        briefs=[Brief(Part.END)],
    )


# These are the ranks of the deck, row by row and then deal by deal. All are spades.
_ROWS = "JA37J5A286 28KA264422 995337KTTQ 9QJ548A749 5JT3T9K586 KQQ7"
_STOCK = "425Q2J3A66 5K6QQ4K46K 7A79TTJ9Q7 2756TTJ89A 8A33388KJ4"
# These moves win, but for the last. Each is a deal, or its two columns and its count of cards.
_LATER_MOVES = """
    1-10-2 8-5-1 8-9-1 10-8-3 7-8-1 6-4-1 5-8-2 4-7-2 10-4-1 3-4-1 3-6-1 10-3-1 5-10-1 7-5-3
    7-9-1 7-2-1 8-7-7 8-10-1 8-4-1 1-10-1 3-5-2 3-6-1 deal 6-1-1 5-10-1 4-7-1 1-9-2 deal 8-6-1
    5-7-1 4-7-1 deal 10-1-1 10-8-1 9-6-1 8-6-2 8-3-1 7-10-1 6-10-4 3-4-2 4-3-3 deal 4-7-5 4-10-1
    10-4-2 9-8-2 9-10-3 5-10-1 5-8-1 3-6-5 4-3-3 4-9-1 1-5-1 1-10-2 9-1-4 9-10-1 1-10-5 1-8-1
    4-1-1 1-7-2 7-5-7 3-4-4 9-3-1 9-1-1 9-10-1 2-10-1 10-8-8 2-9-1 2-8-1 8-6-2 10-2-4 10-4-1
    3-10-2 3-5-1 10-9-3 9-2-5 3-2-1 2-3-11 2-3-2 2-5-1 2-1-1 2-1-1 4-1-6 2-1-1
"""


def _later_moves() -> Iterator[str]:
    for move in _LATER_MOVES.split():
        yield move if move == "deal" else f"move {move.replace('-', ' ')}"


LESSON = guided_game(
    GAME,
    rule_page,
    narrate("Spider is a game for one. You win by building eight runs, from king down to ace."),
    narrate(
        "A card goes on one that is one higher. Tap the queen to put it on the king.", "move 2 1 1"
    ),
    narrate("The card under it turned face up. Try to turn up all the hidden cards."),
    narrate("Now put the 9 on the 10.", "move 6 5 1"),
    narrate("Cards in order move together. Tap the 10, and the 9 goes with it.", "move 5 2 2"),
    narrate("Now move all three onto the queen.", "move 2 1 3"),
    narrate("The run is growing. Watch the next cards join it."),
    *silent_moves("move 6 1 1", "move 6 1 1", "move 6 1 1"),
    narrate("Add the 5, which is the last card of its column.", "move 6 1 1"),
    narrate("Now a column is empty. Any card can go there. Move the king.", "move 7 6 1"),
    *silent_moves("move 5 1 1", "move 5 1 1", "move 5 1 1"),
    narrate("Only the ace is missing. Finish the run!", "move 7 1 1"),
    narrate("A finished run leaves the table. Seven more to go."),
    narrate("When you are stuck, tap the stock. Every column gets a new card.", "deal"),
    narrate("That is all there is to it! Watch the rest of this deal go by quickly."),
    *silent_moves(*_later_moves()),
    narrate("The last move is yours. Finish the eighth run!", "move 1 5 11"),
    narrate(
        "You won! Real deals are harder, and some cannot be won. If you are stuck, try a hint."
    ),
    deck=tuple(f"{rank}S" for rank in _ROWS + _STOCK if rank != " "),
)
