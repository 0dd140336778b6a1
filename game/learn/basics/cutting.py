"""Cutting the pack before a deal, and cutting to choose the dealer."""

from game.core.cards import PACK, Card, Cards, of_rank, rank
from game.core.shuffle import Generator, shuffled
from game.learn.basics.handling import best_draws, cut, without
from game.learn.basics.seats import NAMES, SEATS, WHERE, seated, until_right
from game.learn.pictures import Pile, heaps, round_table, spread
from game.learn.script import Beat, Lesson, Part, Script, Steps
from game.words.english import card_name, count, listing

ABOUT_HALF = range(14, 39)
NO_PACK = Pile("pack", ())


def cutting(seed: int) -> Script:
    pack = shuffled(PACK, seed, "cutting")
    whole = Pile("pack", pack, "The pack")
    table = round_table(seated({}, asking=True), whole, {**WHERE, 3: "the dealer"}, in_turn=3)
    yield from until_right(
        Beat("Max has shuffled. The player on the dealer’s left cuts. Tap who that is.", table),
        [0],
        "The dealer’s left is the next seat clockwise. Max is on your right, so it is you!",
    )
    words = "Yes, you! Lift off about half of the pack. Tap a card near the middle."
    fanned = spread(whole, pickable=range(len(pack) - 1))
    while (lifted := int((yield Beat(words, fanned))) + 1) not in ABOUT_HALF:
        words = f"That would lift {count(lifted, 'card')} of the 52. Try nearer the middle."
    top = Pile("top", pack[:lifted], "Top part", pick="top")
    bottom = Pile("pack", pack[lifted:], "Bottom part", pick="bottom")
    words = f"You lifted {lifted}. Now finish the cut. Tap the part that goes on top."
    while (yield Beat(words, heaps(top, bottom), sound="card")) == "top":
        yield Beat("", heaps(whole), wait=0.9, sound="no")
        words = "That puts the pack back just as it was! The bottom part goes on top."
    after = Pile("top", cut(pack, lifted), "The pack")
    yield Beat(
        "That is a cut. But why do we do it?", heaps(after), {"next": "Show me"}, sound="card"
    )
    return Beat(
        f"Max might have glimpsed the bottom card, the {card_name(pack[-1])}. Your cut buried it"
        " in the middle. Now everyone can trust the deal!",
        spread(after._replace(look="glass")),
        marks={pack[-1]: "lit"},
        sound="win",
    )


def cutting_for_dealer(seed: int) -> Script:
    luck = Generator(seed, "dealer")
    words = "Who deals first? Let the cards choose. Everyone takes one. Tap any card."
    drawn = yield from _draw(luck, list(SEATS), words)
    found = yield from _settle(luck, drawn, lowest=False)
    words = f"{found.say} In a few games the lowest card deals instead."
    yield found._replace(say=words, buttons={"next": "Try that way"})
    drawn = yield from _draw(luck, list(SEATS), "This time the lowest card deals. Take a card.")
    found = yield from _settle(luck, _with_a_tie(drawn), lowest=True)
    words = f"{found.say} Now you know how to choose a dealer, and nobody can argue!"
    return found._replace(say=words, sound="win")


def _draw(luck: Generator, seats: list[int], words: str) -> Steps[dict[int, Card]]:
    pack = shuffled(PACK, luck.next(), "draw")
    drawn = {}
    if 0 in seats:
        fanned = spread(Pile("pack", pack, "in the pack"), pickable=range(len(pack)))
        drawn[0] = pack[int((yield Beat(words, fanned, sound="deal")))]
    others = [seat for seat in seats if seat]
    return drawn | dict(zip(others, without(pack, *drawn.values()), strict=False))


def _with_a_tie(drawn: dict[int, Card]) -> dict[int, Card]:
    """Ties are too rare to wait for, so a neighbour is given the twin of the lowest card."""
    best = best_draws(drawn, lowest=True)
    if len(best) > 1:
        return drawn
    twin = without(of_rank(rank(drawn[best[0]])), drawn[best[0]])[0]
    return drawn | {next(seat for seat in SEATS[1:] if seat not in best): twin}


def _settle(luck: Generator, drawn: dict[int, Card], *, lowest: bool) -> Steps[Beat]:
    """Have the best card found, drawing again after a tie. The beat returned names the dealer."""
    end = "lowest" if lowest else "highest"
    while True:
        best = best_draws(drawn, lowest=lowest)
        table = round_table(seated(_shown(drawn), "up", asking=True), NO_PACK, {})
        aside = ". ".join(f"{NAMES[seat]}: {card_name(card)}" for seat, card in drawn.items())
        words = f"The {end} card deals, and aces are {'low' if lowest else 'high'}. Tap who has it."
        help_ = f"Look again. Suits do not matter. The {end} is the {card_name(drawn[best[0]])}."
        yield from until_right(Beat(words, table, aside=aside, sound="card"), best, help_)
        if len(best) == 1:
            return _announce(best[0], drawn)
        tied = round_table(seated(_shown(drawn), "up"), NO_PACK, dict.fromkeys(best, "tied"))
        who = listing([NAMES[seat] for seat in best])
        yield Beat(f"Yes, but it is a tie! {who} must draw again.", tied, {"next": "Draw again"})
        drawn = yield from _draw(luck, best, "Take another card.")


def _shown(drawn: dict[int, Card]) -> dict[int, Cards]:
    return {seat: (card,) for seat, card in drawn.items()}


def _announce(dealer: int, drawn: dict[int, Card]) -> Beat:
    table = round_table(
        seated(_shown(drawn), "up"), NO_PACK, {dealer: "the dealer"}, in_turn=dealer
    )
    who = f"{NAMES[dealer]} deals" if dealer else "You deal"
    return Beat(f"Right! {who}.", table, marks={drawn[dealer]: "lit"}, sound="turn")


CUTTING = Lesson(
    "cutting",
    "Cutting",
    "Swap the top and the bottom, so all is fair.",
    "?? ??",
    (Part("", "", cutting),),
    (
        "The dealer shuffles, and puts the pack face down.",
        "The player on the dealer’s left lifts off about half, and sets it down.",
        "The bottom part goes on top.",
        "Now the dealer deals.",
    ),
)
FOR_DEALER = Lesson(
    "dealer",
    "Cutting for dealer",
    "Let the cards choose who deals first.",
    "4C TD AS",
    (Part("", "", cutting_for_dealer),),
    (
        "Shuffle, and spread the pack face down.",
        "Everyone takes one card and shows it.",
        "The highest card deals, and aces are high."
        " In a few games the lowest deals, and aces are low.",
        "Players who tie draw again.",
        "Put the cards back, and shuffle before the deal.",
    ),
)
