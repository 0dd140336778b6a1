"""Klondike's rule page and its guided first game."""

from collections.abc import Iterator, Sequence

from game.core import Options
from game.core.cards import PACK, stacked
from game.games.klondike.rules import GAME
from game.learn.lesson import Paragraph, guided_game, quietly, talk
from game.words import Message, msg, sentences


def rule_page(options: Options) -> Sequence[Paragraph]:
    aim = msg("""Move all 52 cards up to the four foundations. There is one foundation for each
        suit. It starts with the ace and goes up, one card at a time, to the king.""")
    back = msg("Once a card is on a foundation, it stays there.")
    if options["take_back"]:
        back = msg("The top card of a foundation may come back down to a column where it fits.")
    runs = msg("""All the face-up cards of a column move to another column together, or not at all.
        The top card can still go up to its foundation by itself.""")
    if options["split_runs"]:
        runs = msg("""You may move a whole run to another column, or just part of it. Any card that
            moves takes the cards on top of it along.""")
    end = msg("""You win when every card is on the foundations. You lose when no move is left. Some
        deals cannot be won, however well you play.""")
    if options["redeals"] == "unlimited":
        stuck = msg("If the stock only goes round and round, it is time for a new deal.")
        end = sentences(end, stuck)
    return [
        Paragraph(
            msg("The aim"),
            sentences(aim, back),
            "AH 2H 3H | AS 2S",
            msg("Next come the 4 of hearts and the 3 of spades."),
        ),
        Paragraph(
            msg("The deal"),
            msg("""Deal seven columns. The first has one card, the second has two, and so on up to
                seven. Only the top card of each is face up. The other 24 cards are the stock."""),
            "9D | ?? 4C | ?? ?? QH",
            msg("The first three columns."),
        ),
        Paragraph(
            msg("Building down"),
            msg("""In the columns, a card goes on one that is one higher and the other colour: red
                on black, black on red. Cards built like this are a run. When a face-down card is
                uncovered, it turns face up."""),
            "9S 8H 7C 6D",
            msg("A black 5 can go next."),
        ),
        Paragraph(
            msg("Moving a run"),
            runs,
            "8H 7C 6D | 9C",
            msg("The red 8 can go on the black 9, and the 7 and the 6 go with it."),
        ),
        Paragraph(
            msg("Empty columns"),
            msg("Only a king can go in an empty column. Any cards on the king go with it."),
            "KS QD JC",
        ),
        Paragraph(msg("The stock"), sentences(*_about_the_stock(options)), "?? | 5D"),
        Paragraph(msg("The end"), end),
        Paragraph(
            msg("A tip"),
            msg("""Try hardest to turn up the face-down cards. Send aces and 2s up at once, but
                think before you send a higher card: a column may still need it."""),
        ),
    ]


def _about_the_stock(options: Options) -> Iterator[Message]:
    if options["draw"] == 1:
        yield msg("To draw, turn one card from the stock onto a face-up pile called the talon.")
    else:
        yield msg("To draw, turn three cards from the stock onto a face-up pile called the talon.")
    yield msg("The talon's top card can go to a column or a foundation.")
    if options["strict_draw"]:
        yield msg("You may turn cards only when nothing else moves.")
        if options["split_runs"]:
            yield msg("But you never have to split a run.")
        if options["take_back"]:
            yield msg("You never have to take a card back from a foundation.")
    yield msg("""When the stock is empty, turn the talon over, without shuffling, to
        make a new stock.""")
    if options["redeals"] == "unlimited":
        yield msg("This is a redeal, and you may have as many as you like.")
    else:
        yield msg("This is a redeal, and you get only one.")


# Row by row, then the stock. Each column falls in rank, so after the lesson all go straight up.
_ROWS = "6H 9D JD KS KC KD QS  AS 9C TC QD QH JC  7S 8D JS TD TH  KH 9H 8C 9S  4D 6S 7D  4H 6C  4C"
_DECK = stacked(f"{_ROWS} 2S 5C")


def _all_but_the_last_card() -> Iterator[str]:
    still_in_stock = _DECK[_DECK.index("5C") + 1 :]
    for card in PACK[:-1]:
        if card in still_in_stock:
            yield "draw"
        if card not in ("AS", "2S"):
            yield f"move {card} F"


LESSON = guided_game(
    GAME,
    rule_page,
    talk("Klondike is a game for one. You win by moving every card up to the four foundations."),
    talk("A foundation starts with an ace. Send the ace of spades up.", "move AS F"),
    talk("The card under it turned face up. Try to turn up all the hidden cards."),
    talk(
        "In the columns you build down, red on black and black on red. "
        "Put the red 6 on the black 7.",
        "move 6H 3",
    ),
    talk("Now a column is empty. Only a king can go there. Move the king.", "move KH 1"),
    talk("The spare cards are the stock. Tap it to turn one over.", "draw"),
    talk("Foundations go up in one suit. The 2 of spades goes on its ace.", "move 2S F"),
    talk("Turn over another card.", "draw"),
    talk("A black 5! It fits on the red 6.", "move 5C 3"),
    talk(
        "The face-up cards of a column move all together. "
        "Move the black 7 onto the red 8, and the others go too.",
        "move 7S 4",
    ),
    talk("When the stock runs out, you may turn it over and go through it once more."),
    talk("That is all there is to it! This deal is a lucky one. Watch the rest go up quickly."),
    *quietly(*_all_but_the_last_card()),
    talk("One card is left, and it is yours. Send the king up!", "move KS F"),
    talk("You won! Real deals are harder, and some cannot be won. If you are stuck, try a hint."),
    deck=_DECK,
)
