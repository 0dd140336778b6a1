"""FreeCell's rule page and its guided first game."""

from collections.abc import Iterator
from itertools import chain, zip_longest

from game.core import Options
from game.core.cards import PACK
from game.games.freecell.rules import GAME
from game.kits.tableau import rule_steps as tableau_steps
from game.learn import rule_steps as common
from game.learn.lesson_script import Brief, Part, RuleStep, guided_game, narrate, silent_moves
from game.words import msg, sentences


def rule_page(options: Options) -> list[RuleStep]:
    """Return the steps of the rule page for these options."""
    cell_count = options.number("cells")
    real_cells = msg(
        "Leave room for {n:#card}: the cells. Each holds one card until you can play it.",
        n=cell_count,
    )
    cells_text = sentences(
        msg("You start with {n:#empty cell}.", n=cell_count),
        msg("""Each can hold one card from the top of a column, until it goes on to a column or a
            foundation."""),
    )
    return [
        tableau_steps.AIM,
        RuleStep(
            msg("The deal"),
            msg("Deal the whole pack face up, in rows, to make eight columns."),
            "JD/2S,2D/KC,9H/9S,JC/5S,5D/AD,7H/QC,7C/KH,5H/3H",
            briefs=[Brief(Part.DEAL)],
        ),
        tableau_steps.BUILDING_UP,
        tableau_steps.BUILDING_DOWN,
        RuleStep(
            msg("Cells"),
            cells_text,
            "AH/9C+ > " + ",".join(["__"] * cell_count),
            ("", msg("Cells")),
            briefs=[Brief(Part.DEAL, real_cells)],
        ),
        tableau_steps.filling_gaps(msg("Any card can go in an empty column."), "QH+,3S+ > __"),
        *_run_steps(options),
        tableau_steps.taking_back(options),
        tableau_steps.winning(msg("You lose when no move is left, so keep some cells empty.")),
    ]


def _run_steps(options: Options) -> Iterator[RuleStep]:
    if options["long_runs"]:
        yield tableau_steps.MOVING_ANY_RUN
        return
    yield RuleStep(
        msg("Moving a run"),
        msg("""A run moves as one if there is room. You can move one card, and one more for each
            empty cell."""),
        "__,__ | (8H/7C/6D)+ > 9S",
        (msg("{n:#empty cell}", n=2), *common.cards(3)),
        briefs=[Brief(Part.TURN)],
    )
    yield RuleStep(
        msg("Longer runs"),
        msg("Each empty column doubles that number, unless the run is going into it."),
        "__ | __ | (8H/7C/6D/5S)+ > 9S",
        (msg("{n:#empty cell}", n=1), msg("{n:#empty column}", n=1), *common.cards(4)),
        briefs=[Brief(Part.TURN)],
    )


# The ranks fall along each column but for a few cards on top, which the guided moves clear away.
_COLUMNS = (
    "KC TH 8C 5D AD AC QD",
    "KH JD 9C 7H 5S 4D 2C",
    "QS TS 8S 6C 4H 3S 3C",
    "KS QH JC TD 9S 9H 8D",
    "7S 2H 2S AH 5C AS",
    "KD JS TC 8H 7D 6H",
    "QC 9D 6S 5H 4C 2D",
    "JH 7C 6D 4S 3H 3D",
)
_DECK = tuple(filter(None, chain(*zip_longest(*map(str.split, _COLUMNS)))))
_GUIDED_UP = ("AS", "AH", "2S", "2H", "KS")

LESSON = guided_game(
    GAME,
    rule_page,
    narrate("FreeCell is a game for one. You win by moving every card up to the four foundations."),
    narrate("A foundation starts with an ace. Send the ace of spades up.", "move AS F"),
    narrate(
        "The 5 of clubs is in the way of another ace. A cell can hold any one card. "
        "Put the 5 in a cell.",
        "move 5C cell",
    ),
    narrate("Now the ace of hearts is free. Send it up.", "move AH F"),
    narrate("Foundations go up in one suit. The 2 of spades goes on its ace.", "move 2S F"),
    *silent_moves("move 2H F"),
    narrate(
        "In the columns you build down, red on black and black on red. "
        "Put the red 6 on the black 7.",
        "move 6H 5",
    ),
    narrate("Empty your cells whenever you can. The black 5 fits on the red 6.", "move 5C 5"),
    narrate(
        "A run moves as one, if enough cells are empty. "
        "Move the black 7 onto the red 8, and the others go too.",
        "move 7S 4",
    ),
    narrate(
        "Any card can go in an empty column. Move the queen there, to free the last two aces.",
        "move QD 5",
    ),
    narrate("That is all there is to it! This deal is a lucky one. Watch the rest go up quickly."),
    *silent_moves(*(f"move {card} F" for card in PACK if card not in _GUIDED_UP)),
    narrate("One card is left, and it is yours. Send the king up!", "move KS F"),
    narrate(
        "You won! In a real game, a tap sends a card to its best place. "
        "Drag it to choose another. If you are stuck, try a hint."
    ),
    deck=_DECK,
)
