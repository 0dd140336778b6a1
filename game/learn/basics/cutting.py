"""Cutting the pack before a deal, and cutting to choose the dealer."""

from collections.abc import Sequence

from game.core.cards import PACK, Card, of_rank, rank
from game.core.deal import best_draws
from game.core.shuffle import SplitMix64, shuffled
from game.learn.basics.lesson_players import NAMES, SEATS, WHERE, seated, until_right
from game.learn.basics.pack_operations import cut, without
from game.learn.card_arrangements import (
    LessonPile,
    piles_side_by_side,
    round_table,
    spread,
    the_pack,
)
from game.learn.lesson_script import Lesson, LessonPart, LessonStep, Script, ScriptSection
from game.words import Message, msg, sentences

ABOUT_HALF = range(14, 39)
NO_PACK = LessonPile("pack", ())


def cutting(seed: int) -> Script:
    pack = shuffled(PACK, seed, "cutting")
    whole = the_pack(pack)
    table = round_table(
        seated({}, is_pickable=True), whole, {**WHERE, 3: msg("the dealer")}, in_turn=3
    )
    yield from until_right(
        LessonStep(
            msg("Max has shuffled. The player on the dealer’s left cuts. Tap who that is."), table
        ),
        [0],
        msg("The dealer’s left is the next seat clockwise. Max is on your right, so it is you!"),
    )
    words = msg("Yes, you! Lift off about half of the pack. Tap a card near the middle.")
    fanned = spread(whole, pickable=range(len(pack) - 1))
    while (lifted := int((yield LessonStep(words, fanned))) + 1) not in ABOUT_HALF:
        words = msg("That would lift {n:#card} of the 52. Try nearer the middle.", n=lifted)
    top = LessonPile("top", pack[:lifted], msg("Top part"), pick="top")
    bottom = LessonPile("pack", pack[lifted:], msg("Bottom part"), pick="bottom")
    words = msg("You lifted {n}. Now finish the cut. Tap the part that goes on top.", n=lifted)
    while (yield LessonStep(words, piles_side_by_side(top, bottom), sound="card")) == "top":
        yield LessonStep(None, piles_side_by_side(whole), seconds=0.9, sound="no")
        words = msg("That puts the pack back just as it was! The bottom part goes on top.")
    after = LessonPile("top", cut(pack, lifted), msg("The pack"))
    words = msg("That is a cut. But why do we do it?")
    yield LessonStep(words, piles_side_by_side(after), {"next": msg("Show me")}, sound="card")
    return LessonStep(
        msg("""Max might have glimpsed the bottom card, {card:card}. Your cut buried it in the
            middle. Now everyone can trust the deal!""").with_args(card=pack[-1]),
        spread(after._replace(facing="see-through")),
        marks={pack[-1]: "lit"},
        sound="win",
    )


def cutting_for_dealer(seed: int) -> Script:
    rng = SplitMix64(seed, "dealer")
    words = msg("Who deals first? Let the cards choose. Everyone takes one. Tap any card.")
    drawn = yield from _draw(rng, SEATS, words)
    found = yield from _find_dealer(rng, drawn, lowest=False)
    words = sentences(found.words, msg("In a few games the lowest card deals instead."))
    yield found._replace(words=words, buttons={"next": msg("Try that way")})
    words = msg("This time the lowest card deals. Take a card.")
    drawn = yield from _draw(rng, SEATS, words)
    found = yield from _find_dealer(rng, _with_a_tie(drawn), lowest=True)
    words = sentences(
        found.words, msg("Now you know how to choose a dealer, and nobody can argue!")
    )
    return found._replace(words=words, sound="win")


def _draw(rng: SplitMix64, seats: Sequence[int], words: Message) -> ScriptSection[dict[int, Card]]:
    pack = shuffled(PACK, rng.next(), "draw")
    drawn = {}
    if 0 in seats:
        fanned = spread(LessonPile("pack", pack, msg("in the pack")), pickable=range(len(pack)))
        drawn[0] = pack[int((yield LessonStep(words, fanned, sound="deal")))]
    others = [seat for seat in seats if seat]
    return drawn | dict(zip(others, without(pack, *drawn.values()), strict=False))


def _with_a_tie(drawn: dict[int, Card]) -> dict[int, Card]:
    """Ties are too rare to wait for, so a neighbour is given a card of the lowest rank drawn."""
    best = best_draws(drawn, lowest=True)
    if len(best) > 1:
        return drawn
    equal = without(of_rank(rank(drawn[best[0]])), drawn[best[0]])[0]
    return drawn | {next(seat for seat in SEATS[1:] if seat not in best): equal}


def _find_dealer(
    rng: SplitMix64, drawn: dict[int, Card], *, lowest: bool
) -> ScriptSection[LessonStep]:
    """Have the learner find the best card, drawing again after a tie. Return the last step."""
    if lowest:
        words = msg("The lowest card deals, and aces are low. Tap who has it.")
        help_words = msg("Look again. Suits do not matter. The lowest is {card:card}.")
    else:
        words = msg("The highest card deals, and aces are high. Tap who has it.")
        help_words = msg("Look again. Suits do not matter. The highest is {card:card}.")
    while True:
        best = best_draws(drawn, lowest=lowest)
        shown = {seat: (card,) for seat, card in drawn.items()}
        table = round_table(seated(shown, "up", is_pickable=True), NO_PACK, {})
        held = (msg("{name}: {card:name}.", name=NAMES[seat], card=drawn[seat]) for seat in drawn)
        question = LessonStep(words, table, screen_reader_text=sentences(*held), sound="card")
        yield from until_right(question, best, help_words.with_args(card=drawn[best[0]]))
        if len(best) == 1:
            break
        tied = round_table(seated(shown, "up"), NO_PACK, dict.fromkeys(best, msg("tied")))
        names = [NAMES[seat] for seat in best]
        again = msg("Yes, but it is a tie! {names:and} must draw again.", names=names)
        yield LessonStep(again, tied, {"next": msg("Draw again")})
        drawn = yield from _draw(rng, best, msg("Take another card."))
    (dealer,) = best
    table = round_table(seated(shown, "up"), NO_PACK, {dealer: msg("the dealer")}, in_turn=dealer)
    words = msg("Right! {name} deals.", name=NAMES[dealer]) if dealer else msg("Right! You deal.")
    return LessonStep(words, table, marks={drawn[dealer]: "lit"}, sound="turn")


CUTTING = Lesson(
    "cutting",
    msg("Cutting"),
    msg("Swap the top and the bottom, so all is fair."),
    (LessonPart(cutting),),
    "?? ??",
    (
        msg("The dealer shuffles, and puts the pack face down."),
        msg("The player on the dealer’s left lifts off about half, and sets it down."),
        msg("The bottom part goes on top."),
        msg("Now the dealer deals."),
    ),
)
FOR_DEALER = Lesson(
    "dealer",
    msg("Cutting for dealer"),
    msg("Let the cards choose who deals first."),
    (LessonPart(cutting_for_dealer),),
    "4C TD AS",
    (
        msg("Shuffle, and spread the pack face down."),
        msg("Everyone takes one card and shows it."),
        msg("""The highest card deals, and aces are high. In a few games the lowest
            deals, and aces are low."""),
        msg("Players who tie draw again."),
        msg("Put the cards back, and shuffle before the deal."),
    ),
)
