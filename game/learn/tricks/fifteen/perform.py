"""The learner performs the Fifteen Card Trick. No mistake is refused: each plays itself out."""

from collections.abc import Sequence

from game.core.cards import Card, Cards
from game.core.shuffle import SplitMix64
from game.learn.card_arrangements import piles_side_by_side
from game.learn.lesson_script import LessonStep, Script, ScriptSection
from game.learn.tricks.fifteen import shared_steps
from game.learn.tricks.fifteen.rules import (
    PILES,
    SIZE,
    FifteenPerformance,
    GatheringRound,
    deal,
    mistake_in,
)
from game.learn.tricks.trick_parts import choose_spectator, spectator
from game.scene.sounds import SoundName
from game.words import Message, msg, sentences

THEY_SAY = {"yes": msg("They say yes"), "no": msg("They say no")}
EVERY_PILE = range(PILES)


def perform(seed: int) -> Script:
    run = FifteenPerformance(shared_steps.packet_for(seed))
    for_friend = yield from choose_spectator(piles_side_by_side(shared_steps.in_hand(run.start)))
    # A friend's card is in the friend's head alone, so they must answer for themselves.
    thought = "" if for_friend else run.start[SplitMix64(seed, "spectator").below(SIZE)]
    yield LessonStep(
        msg("Show the cards and say: “Think of one of these, but don’t tell me which.”"),
        shared_steps.face_up(run.start),
        {"next": msg("Deal three piles")},
        screen_reader_text=None if thought else shared_steps.read_out(run.start),
        spectator=spectator(for_friend),
        reply=msg("I’ve thought of one!") if thought else None,
        sound="deal",
    )
    pick = "deal"
    while pick == "deal":
        yield from shared_steps.show_deal(run.packet)
        piles = deal(run.packet)
        answer = yield from _show_piles(piles, thought)
        run = run.with_round(GatheringRound(answer, (yield from _gather(piles, answer))))
        pick = yield LessonStep(
            msg("You have dealt and gathered {n:#time}. What next?", n=len(run.rounds)),
            shared_steps.on_table(piles, gathered=run.rounds[-1].order),
            {"deal": msg("Deal three piles"), "find": msg("Find the card")},
            sound="card",
        )
    down = yield from _count_down(run.packet)
    return (yield from _reveal(run, down, thought))


def _show_piles(piles: Sequence[Cards], thought: Card) -> ScriptSection[int]:
    refused: set[int] = set()
    step = LessonStep(
        msg("Tap a pile to show it."), shared_steps.on_table(piles, pickable=EVERY_PILE)
    )
    while True:
        shown = int((yield step))
        held = shared_steps.on_table(piles, shown=shown)
        asking = LessonStep(msg("“Is your card in this pile?”"), held, sound="card")
        if thought:
            yield asking._replace(seconds=1.2)
            is_there = thought in piles[shown]
        else:
            reader_text = shared_steps.read_out(piles[shown])
            is_there = (
                yield asking._replace(buttons=THEY_SAY, screen_reader_text=reader_text)
            ) == "yes"
        if is_there:
            if thought:
                yield LessonStep(None, held, seconds=1.1, reply=msg("Yes, it’s there!"))
            return shown
        refused.add(shown)
        words = msg("Not that one. Tap another pile to show it.")
        if len(refused) == PILES:
            words = msg("""No to all three? It must be in one of them. Smile, and
                show the piles again.""")
            refused.clear()
        others = set(EVERY_PILE) - refused
        reply = msg("No, it’s not there.") if thought else None
        step = LessonStep(words, shared_steps.on_table(piles, pickable=others), reply=reply)


def _gather(piles: Sequence[Cards], answer: int) -> ScriptSection[tuple[int, ...]]:
    order: list[int] = []
    for words in (
        msg("They said yes! Now gather the piles. Tap the one that goes at the bottom."),
        msg("Tap the pile that goes in the middle."),
        msg("And the last pile goes on top."),
    ):
        left = set(EVERY_PILE) - set(order)
        picture = shared_steps.on_table(piles, gathered=tuple(order), pickable=left, yes=answer)
        order.insert(0, int((yield LessonStep(words, picture, sound="card"))))
    return tuple(order)


def _count_down(packet: Cards) -> ScriptSection[int]:
    words = msg("Deal cards face down, counting in your head. When you reach theirs, turn it up.")
    buttons = {"down": msg("Deal one down"), "up": msg("Turn it up")}
    for down in range(SIZE - 1):
        picture = shared_steps.counting(packet, down, pick="down")
        reader_text = msg("{n} down", n=down) if down else None
        if (
            yield LessonStep(words, picture, buttons, screen_reader_text=reader_text, sound="card")
        ) == "up":
            return down
    words = msg("There is only one card left.")
    yield LessonStep(words, shared_steps.counting(packet, SIZE - 1), {"up": buttons["up"]})
    return SIZE - 1


def _reveal(run: FifteenPerformance, down: int, thought: Card) -> Script:
    turned, picture = run.packet[down], shared_steps.counting(run.packet, down, is_turned=True)
    words, reply = msg("“You are thinking of {card:card}!”", card=turned), None
    if thought:
        is_right = turned == thought
        reply = msg("No! It was {card:card}.", card=thought)
        if is_right:
            reply = msg("Yes! You read my mind!")
    else:
        is_right = (yield LessonStep(words, picture, THEY_SAY, sound="turn")) == "yes"
    if is_right and not mistake_in(run, down):
        words = msg("""Bravo! Three deals, the yes pile in the middle, seven down. Now
            try a real pack.""")
        return LessonStep(words, picture, marks={turned: "lit"}, reply=reply, sound="win")
    if thought:
        sound: SoundName = "card" if is_right else "no"
        yield LessonStep(words, picture, {"next": msg("What happened?")}, reply=reply, sound=sound)
    marks = shared_steps.marks_for(run.start, run.candidates) | (
        {thought: "chosen"} if thought else {}
    )
    words = sentences(msg("That was lucky!") if is_right else None, _why(run, down))
    return LessonStep(words, shared_steps.see_through(run.packet), marks=marks)


def _why(run: FifteenPerformance, down: int) -> Message:
    match mistake_in(run, down):
        case "not-in-the-middle":
            rounds = enumerate(run.rounds, 1)
            wrong = [
                (number, played) for number, played in rounds if not played.is_answer_in_middle
            ]
            number, played = wrong[-1]
            if played.order[0] == played.answer:
                slipped = msg("After deal {n} you put the yes pile on top.", n=number)
            else:
                slipped = msg("After deal {n} you put the yes pile at the bottom.", n=number)
            rule = msg("""It must go in the middle every time, to be sure of bringing
                their card to place 8.""")
            return sentences(slipped, rule)
        case "too-few-rounds":
            return msg("""You dealt the piles only {n:#time}. It takes 3 to be sure of bringing
                their card to place 8.""").with_args(n=len(run.rounds))
        case "miscounted":
            return msg("""You turned up card {n}, but the trick brings theirs to place 8. Deal seven
                face down, then turn up the next.""").with_args(n=down + 1)
    if run.candidates:
        return msg("""You did everything right. Only the card in place 8 fits all the answers, so
            your friend must have mixed one up.""")
    return msg("""You did everything right. No card fits all the answers, so your
        friend mixed one up.""")
