"""The learner performs the Fifteen Card Trick. Nothing is refused: a slip plays itself out."""

from collections.abc import Sequence

from game.core.cards import Card, Cards
from game.core.shuffle import Generator
from game.learn.audience import COMPUTER, choose_spectator
from game.learn.fifteen.moves import (
    counting,
    face_up,
    fifteen,
    in_hand,
    names,
    narrowed,
    on_table,
    see_through,
    show_deal,
)
from game.learn.fifteen.rules import PILES, ROUNDS, SIZE, Round, Run, deal, slip
from game.learn.pictures import heaps
from game.learn.script import Beat, Script, Steps
from game.words.english import card_name, count

THEY_SAY = {"yes": "They say yes", "no": "They say no"}
EVERY_PILE = range(PILES)


def perform(seed: int) -> Script:
    run = Run(fifteen(seed))
    who = yield from choose_spectator(heaps(in_hand(run.start)))
    # A friend's card is in the friend's head alone, so they must answer for themselves.
    thought = run.start[Generator(seed, "spectator").below(SIZE)] if who == COMPUTER else ""
    yield Beat(
        "Show the cards and say: “Think of one of these, but don’t tell me which.”",
        face_up(run.start),
        {"next": "Deal three piles"},
        aside="" if thought else names(run.start),
        spectator=who,
        reply="I’ve thought of one!" if thought else "",
        sound="deal",
    )
    pick = "deal"
    while pick == "deal":
        yield from show_deal(run.packet)
        piles = deal(run.packet)
        answer = yield from _show_piles(piles, thought)
        run = run.then(Round(answer, (yield from _gather(piles, answer))))
        pick = yield Beat(
            f"You have dealt and gathered {count(len(run.rounds), 'time')}. What next?",
            on_table(piles, gathered=run.rounds[-1].order),
            {"deal": "Deal three piles", "find": "Find the card"},
            sound="card",
        )
    down = yield from _count_down(run.packet)
    return (yield from _take_a_bow(run, down, thought))


def _show_piles(piles: Sequence[Cards], thought: Card) -> Steps[int]:
    refused: set[int] = set()
    beat = Beat("Tap a pile to show it.", on_table(piles, pickable=EVERY_PILE))
    while True:
        shown = int((yield beat))
        held = on_table(piles, shown=shown)
        asking = Beat("“Is your card in this pile?”", held, sound="card")
        if thought:
            yield asking._replace(wait=1.2)
            is_there = thought in piles[shown]
        else:
            is_there = (yield asking._replace(buttons=THEY_SAY, aside=names(piles[shown]))) == "yes"
        if is_there:
            if thought:
                yield Beat("", held, wait=1.1, reply="Yes, it’s there!")
            return shown
        refused.add(shown)
        words = "Not that one. Tap another pile to show it."
        if len(refused) == PILES:
            words = "No to all three? It must be in one of them. Smile, and show the piles again."
            refused.clear()
        others = set(EVERY_PILE) - refused
        reply = "No, it’s not there." if thought else ""
        beat = Beat(words, on_table(piles, pickable=others), reply=reply)


def _gather(piles: Sequence[Cards], answer: int) -> Steps[tuple[int, ...]]:
    order: list[int] = []
    for words in (
        "They said yes! Now gather the piles. Tap the one that goes at the bottom.",
        "Tap the pile that goes in the middle.",
        "And the last pile goes on top.",
    ):
        left = set(EVERY_PILE) - set(order)
        picture = on_table(piles, gathered=tuple(order), pickable=left, yes=answer)
        order.insert(0, int((yield Beat(words, picture, sound="card"))))
    return tuple(order)


def _count_down(packet: Cards) -> Steps[int]:
    words = "Deal cards face down, counting in your head. When you reach theirs, turn it up."
    buttons = {"down": "Deal one down", "up": "Turn it up"}
    for down in range(SIZE - 1):
        picture = counting(packet, down, pick="down")
        aside = f"{down} down" if down else ""
        if (yield Beat(words, picture, buttons, aside=aside, sound="card")) == "up":
            return down
    yield Beat("There is only one card left.", counting(packet, SIZE - 1), {"up": buttons["up"]})
    return SIZE - 1


def _take_a_bow(run: Run, down: int, thought: Card) -> Script:
    turned, picture = run.packet[down], counting(run.packet, down, is_turned=True)
    words, reply = f"“You are thinking of the {card_name(turned)}!”", ""
    if thought:
        is_right = turned == thought
        reply = "Yes! You read my mind!" if is_right else f"No! It was the {card_name(thought)}."
    else:
        is_right = (yield Beat(words, picture, THEY_SAY, sound="turn")) == "yes"
    if is_right and not slip(run, down):
        words = "Bravo! Three deals, the yes pile in the middle, seven down. Now try a real pack."
        return Beat(words, picture, marks={turned: "lit"}, reply=reply, sound="win")
    if thought:
        sound = "card" if is_right else "no"
        yield Beat(words, picture, {"next": "What happened?"}, reply=reply, sound=sound)
    marks = narrowed(run.start, run.candidates) | ({thought: "chosen"} if thought else {})
    return Beat(
        "That was lucky! " * is_right + _why(run, down), see_through(run.packet), marks=marks
    )


def _why(run: Run, down: int) -> str:
    match slip(run, down):
        case "not-in-the-middle":
            number, played = [it for it in enumerate(run.rounds, 1) if not it[1].is_sandwiched][-1]
            where = "on top" if played.order[0] == played.answer else "at the bottom"
            return (
                f"After deal {number} you put the yes pile {where}. It must go in the middle"
                " every time, to be sure of bringing their card to place 8."
            )
        case "too-few-rounds":
            return (
                f"You dealt the piles only {count(len(run.rounds), 'time')}."
                f" It takes {ROUNDS} to be sure of bringing their card to place 8."
            )
        case "miscounted":
            return (
                f"You turned up card {down + 1}, but the trick brings theirs to place 8."
                " Deal seven face down, then turn up the next."
            )
    if run.candidates:
        return (
            "You did everything right. Only the card in place 8 fits all the answers,"
            " so your friend must have mixed one up."
        )
    return "You did everything right. No card fits all the answers, so your friend mixed one up."
