"""Klondike's rule page and its guided first game."""

from collections.abc import Iterator

from game.core import Options
from game.core.cards import PACK, stacked_deck
from game.games.klondike.rules import GAME
from game.games.klondike.scoring import POINTS, redeal_cost
from game.kits.tableau import rule_steps as tableau_steps
from game.learn import rule_steps as common
from game.learn.lesson_script import Brief, Part, RuleStep, guided_game, narrate, silent_moves
from game.words import msg, sentences


def rule_page(options: Options) -> list[RuleStep]:
    """Return the steps of the rule page for these options."""
    return [
        *_column_steps(options),
        *_stock_steps(options),
        *_scoring_steps(options),
        *_ending_steps(options),
    ]


def _column_steps(options: Options) -> Iterator[RuleStep]:
    yield tableau_steps.AIM
    tops = ("9D", "4C", "QH", "7S", "2D", "KC", "6H")
    yield RuleStep(
        msg("The deal"),
        msg("""Deal seven columns: one card, then two, and so on. Only the top cards are face up.
            The other 24 cards are the stock."""),
        ",".join("??/" * face_down_count + top for face_down_count, top in enumerate(tops)),
        briefs=[Brief(Part.DEAL)],
    )
    yield tableau_steps.BUILDING_UP
    yield tableau_steps.BUILDING_DOWN
    if options["split_runs"]:
        yield tableau_steps.MOVING_ANY_RUN
    else:
        yield RuleStep(
            msg("Moving a run"),
            msg("All the face-up cards of a column move together, or not at all."),
            "(8H/7C/6D)+,9C > __,9C/8H/7C/6D",
            common.CHANGE,
            briefs=[Brief(Part.TURN)],
        )
        yield RuleStep(
            msg("No splitting"),
            msg("""Part of a run cannot move to another column. But its top card can go to a
                foundation."""),
            "8H/(7C/6D)- > 8D",
            briefs=[Brief(Part.RULING)],
        )
    yield tableau_steps.TURNING_UP
    if options["any_in_gap"]:
        gap_text = msg("Any card can go in an empty column. Any cards on it go with it.")
        gap_picture = "QH+,??/(8S/7D)+ > __"
    else:
        gap_text = msg("Only a king can go in an empty column. Any cards on the king go with it.")
        gap_picture = "QH-,(KS/QD/JC)+ > __"
    yield tableau_steps.filling_gaps(gap_text, gap_picture)
    yield tableau_steps.taking_back(options)


def _stock_steps(options: Options) -> Iterator[RuleStep]:
    talon_label = msg("Talon")
    if options["draw"] == 1:
        draw_text = msg("Turn one card from the stock onto a face-up pile, the talon.")
        drawn_cards = "5D+"
    else:
        draw_text = msg("Turn three cards from the stock onto a face-up pile, the talon.")
        drawn_cards = "JC 2S 5D+"
    top_card_text = msg("Its top card can go to a column or a foundation.")
    yield RuleStep(
        msg("Drawing cards"),
        sentences(draw_text, top_card_text),
        f"## > {drawn_cards}",
        (common.STOCK, talon_label),
        briefs=[Brief(Part.TURN)],
    )
    if options["strict_draw"]:
        strict_text = sentences(
            msg("You may turn cards only when nothing else moves."),
            msg("But you never have to split a run.") if options["split_runs"] else None,
            msg("You never have to take a card back.") if options["take_back"] else None,
        )
        yield RuleStep(
            msg("Move first"),
            strict_text,
            "##- | 5D+ > 6S",
            (common.STOCK, talon_label),
            briefs=[Brief(Part.RULING)],
        )
    if options["redeals"] == 0:
        no_redeal_text = msg("You go through the stock only once. The talon is never turned over.")
        yield RuleStep(
            msg("No redeal"),
            no_redeal_text,
            "JC 2S 5D > ##-",
            (talon_label, common.STOCK),
            briefs=[Brief(Part.TURN)],
        )
        return
    redeal_text = msg(
        "When the stock is empty, turn the talon over, unshuffled, to make a new stock."
    )
    if options["redeals"] == "unlimited":
        limit_text = msg("You may do this as often as you like.")
    elif options["redeals"] == 2:
        limit_text = msg("You may do this twice.")
    else:
        limit_text = msg("You may do this only once.")
    yield RuleStep(
        msg("The redeal"),
        sentences(redeal_text, limit_text),
        "JC 2S 5D > ##",
        (talon_label, common.STOCK),
        briefs=[Brief(Part.TURN)],
    )


def _scoring_steps(options: Options) -> Iterator[RuleStep]:
    points = POINTS[options["scoring"]]
    if not points:
        return
    if "deal" in points:
        start_text = msg("You start {n:#point} below zero, one for each card.", n=-points["deal"])
    else:
        start_text = msg("You start at zero, and never go below it.")
    up_text = msg("Each card that goes to a foundation scores {n:#point}.", n=points["up"])
    yield RuleStep(
        msg("Scoring"),
        sentences(start_text, up_text),
        "4H+ > AH 2H 3H",
        common.points(points["up"]),
        briefs=[Brief(Part.END if "deal" in points else Part.RULING)],
    )
    if "turn-up" in points:
        from_talon = points["from-talon"]
        turn_up = points["turn-up"]
        more_text = sentences(
            msg("Moving the talon’s card to a column scores {n:#point}.", n=from_talon),
            msg("Turning up a face-down card of a column scores {n:#point}.", n=turn_up),
        )
        yield RuleStep(
            msg("More points"),
            more_text,
            "8S/7D+ | ??/JS*",
            common.points(from_talon, turn_up),
            briefs=[Brief(Part.RULING)],
        )
    if options["take_back"]:
        back_text = msg("Taking a card back from a foundation costs {n:#point}.", n=-points["back"])
        yield RuleStep(
            msg("The cost of taking back"),
            back_text,
            "AH 2H 3H* > 5D/4S",
            briefs=[Brief(Part.RULING)],
        )
    if options["redeals"] != 0 and (cost := redeal_cost(options, 1)):
        cost_text = msg("Each redeal costs {n:#point}.", n=cost)
    elif options["redeals"] == "unlimited" and (cost := redeal_cost(options, 3)):
        cost_text = msg("Two redeals are free. Each one after that costs {n:#point}.", n=cost)
    else:
        return
    yield RuleStep(
        msg("The cost of a redeal"), cost_text, "JC 2S 5D > ##*", briefs=[Brief(Part.RULING)]
    )


def _ending_steps(options: Options) -> Iterator[RuleStep]:
    if options["redeals"] != "unlimited":
        losing_text = msg("You lose when no move is left: some deals cannot be won.")
    else:
        losing_text = msg("If the stock only goes round and round, it is time for a new deal.")
    yield tableau_steps.winning(losing_text)


# The deck lists the columns row by row, and then the stock. The ranks fall along each column, so
# every card can go straight up once the guided moves are over.
_ROWS = "6H 9D JD KS KC KD QS  AS 9C TC QD QH JC  7S 8D JS TD TH  KH 9H 8C 9S  4D 6S 7D  4H 6C  4C"
_DECK = stacked_deck(f"{_ROWS} 2S 5C")


def _moves_until_last_card() -> Iterator[str]:
    """Yield the moves that send up every card but the last, after the guided moves."""
    still_in_stock = _DECK[_DECK.index("5C") + 1 :]
    for card in PACK[:-1]:
        if card in still_in_stock:
            yield "draw"
        if card not in ("AS", "2S"):  # The guided moves send these two up.
            yield f"move {card} F"


LESSON = guided_game(
    GAME,
    rule_page,
    narrate("Klondike is a game for one. You win by moving every card up to the four foundations."),
    narrate("A foundation starts with an ace. Send the ace of spades up.", "move AS F"),
    narrate("The card under it turned face up. Try to turn up all the hidden cards."),
    narrate(
        "In the columns you build down, red on black and black on red. "
        "Put the red 6 on the black 7.",
        "move 6H 3",
    ),
    narrate("Now a column is empty. Only a king can go there. Move the king.", "move KH 1"),
    narrate("The spare cards are the stock. Tap it to turn one over.", "draw"),
    narrate("Foundations go up in one suit. The 2 of spades goes on its ace.", "move 2S F"),
    narrate("Turn over another card.", "draw"),
    narrate("A black 5! It fits on the red 6.", "move 5C 3"),
    narrate(
        "The face-up cards of a column move all together. "
        "Move the black 7 onto the red 8, and the others go too.",
        "move 7S 4",
    ),
    narrate("When the stock runs out, you may turn it over and go through it once more."),
    narrate("That is all there is to it! This deal is a lucky one. Watch the rest go up quickly."),
    *silent_moves(*_moves_until_last_card()),
    narrate("One card is left, and it is yours. Send the king up!", "move KS F"),
    narrate(
        "You won! Real deals are harder, and some cannot be won. If you are stuck, try a hint."
    ),
    deck=_DECK,
)
